"""Every passing fault at once, while people play. Afterwards no screen is out of date."""

import asyncio
import random
from contextlib import suppress
from functools import partial

from bot.games.feud.state import Phase
from tests.faults.crowd import FanzyRegulars, FeudRegulars
from tests.faults.tables import shows
from tests.faults.world import LONG, SEED
from tests.loopback.faults import CUT

STORMS, SECONDS = (12, 20) if LONG else (1, 6)
ROUTES = ["answer"] * 3 + ["edit_original"] * 2 + ["post", "edit", "delete", "delete_original"]


async def keep_trying(people):
    while True:
        with suppress(TimeoutError):  # they press again
            async with asyncio.timeout(2):
                await people.step()


async def storm(discord, luck):
    for _ in range(SECONDS * 10):
        await asyncio.sleep(0.1)
        status = luck.choice([None, None, 429, 500, 503, CUT])
        lands = status != 429 and luck.random() < 0.5
        discord.inject(luck.choice(ROUTES), status=status, lands=lands, delay=luck.random())
        if luck.random() < 0.02 and discord.gateway.connected:
            discord.gateway.drop()
    discord.heal()


def up_to_date(people):
    game_id = people.world.game_id(people.channel)
    room = game_id and people.world.room(game_id)
    if not room:
        return True
    if room.game is None:
        lobby = people.showing("join", game_id)
        return lobby and ("Ben" in lobby[1].text) == (len(room.lobby.seats) == 2)
    if people.name == "feud":
        return room.game.play.phase not in (Phase.READING, Phase.RECAP) and people.turn()
    trays = (people.showing("roll", game_id, person) for person in people.people)
    return all(shows(tray[1], room.game) for tray in trays if tray)


async def test_games_outlast_a_storm(world):
    luck = random.Random(SEED)
    crowd = [
        *(FanzyRegulars(world, random.Random(luck.random()), assist=True) for _ in range(3)),
        *(FeudRegulars(world, random.Random(luck.random())) for _ in range(2)),
    ]
    await world.bot.start()
    for _ in range(STORMS):
        async with asyncio.TaskGroup() as group:
            busy = [group.create_task(keep_trying(people)) for people in crowd]
            await storm(world.discord, luck)
            for task in busy:
                task.cancel()
        # Sooner than a round runs out, which would redraw it anyway.
        await asyncio.gather(*(world.until(partial(up_to_date, people), 40) for people in crowd))
    await asyncio.gather(*(people.wind_up() for people in crowd))
    await world.until(lambda: not world.bot.rows("SELECT 1 FROM ended_games WHERE NOT announced"))
    assert all(people.audit() for people in crowd)
