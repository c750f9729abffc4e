"""Does this guess match that answer?"""
