"""Tailgate: a Discord bot that hosts Fanzy and Feud."""
