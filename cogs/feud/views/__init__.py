"""Feud's screens. Those of a game in play are drawn from its scene, which holds no secrets."""
