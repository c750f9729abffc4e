"""Feud, the survey board game."""
