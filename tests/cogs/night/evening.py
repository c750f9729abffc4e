"""Ends made-up games in a channel, and reads a night's table."""

import itertools
import re

from bot.games.play import Outcome, Result
from bot.services.standings import books
from bot.sessions.declaration import Declaration, Seating
from bot.sessions.driver import Place
from tests.services.standings.books import result

PARTY = Declaration("quiz", "Quiz party", "quiz party", seating=Seating.OPEN, rated=False)
_ids = itertools.count()


async def play(host, *order, game=PARTY):
    """In the host's channel. Returns the game's id and its headlines."""
    sim, game_id = host.sim, f"evening{next(_ids)}"
    results = [it if isinstance(it, Result) else result(it, n) for n, it in enumerate(order, 1)]

    async def record():
        async with sim.db.transaction() as tx:
            place = Place(game_id, host.channel.server.id, host.channel.id)
            return await books.record(tx, place, game, Outcome(game.name, False, results), sim.now)

    sim.bot.games.declare(game)
    return game_id, await sim.run(record())


def table(shown):
    found = re.findall(r"^(\d+)\. (.+?) · (\d+)", shown.text.replace("**", ""), re.M)
    return [(int(place), name, int(points)) for place, name, points in found]
