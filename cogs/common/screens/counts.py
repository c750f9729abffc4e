"""The things that many screens count, in words."""

from bot.language import trn


def in_points(count: int) -> str:
    return trn("{count:,} point", "{count:,} points", count)


def in_cards(count: int) -> str:
    return trn("{count:,} card", "{count:,} cards", count)


def in_wins(count: int) -> str:
    return trn("{count:,} win", "{count:,} wins", count)


def in_players(count: int) -> str:
    return trn("{count:,} player", "{count:,} players", count)
