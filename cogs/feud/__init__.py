"""Feud on Discord."""
