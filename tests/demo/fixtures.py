"""Fixtures for playing the demo in a browser."""
