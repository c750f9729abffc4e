"""A party's standings in words: the top ten for everyone, and your own place for you."""

from collections import defaultdict
from collections.abc import Callable

from bot.games.party import results
from bot.games.party.state import AnyParty, Guest
from bot.language import tr, trn
from cogs.common.screens.screen import lines
from cogs.common.shell.lobby import seat_name

SHOWN = 10


def top_ten(party: AnyParty, firsts: Callable[[int], str], *, gains: bool = True) -> str:
    """`firsts` words what breaks a tie. It is shown where it has broken one."""
    table = results.standings(party)
    places = defaultdict(set)
    for place, guest in table:
        places[guest.score].add(place)

    def line(place: int, guest: Guest) -> str:
        gained = f" (+{guest.gained})" if gains and guest.gained else ""
        tie = f" · {firsts(guest.firsts)}" if len(places[guest.score]) > 1 else ""
        return f"{place}\\. {seat_name(guest.seat)} · **{guest.score}**{gained}{tie}"

    more = "-# " + tr("And {more} more.", more=len(table) - SHOWN) if len(table) > SHOWN else ""
    return lines(*(line(*entry) for entry in table[:SHOWN]), more)


def own_place(party: AnyParty, guest: Guest) -> str:
    if not guest.played or party.is_in_round(1):
        return tr("You have no score yet.")
    place, players = results.place_of(party, guest), len(results.players(party))
    return trn(
        "You're **#{place}** of {players}, with **{count:,} point**.",
        "You're **#{place}** of {players}, with **{count:,} points**.",
        guest.score,
        place=place,
        players=players,
    )
