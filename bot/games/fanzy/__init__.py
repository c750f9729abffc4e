"""Fanzy, the real-time dice race."""
