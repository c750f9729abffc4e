"""Leaderboards, ratings, stats and the admin's tools, over what bot.services.results records."""
