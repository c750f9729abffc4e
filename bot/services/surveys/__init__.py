"""Asking a server's own members, and making a Feud pack of what they say."""
