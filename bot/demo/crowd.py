"""Computer players for the demo's parties, so that one person can see what thirty looks like.

They make the same moves as people, straight to the game, and have no screens.
"""

import asyncio
import random
from contextlib import suppress
from typing import Any

from bot.games.fanzy.actions import Call, Roll, Tap
from bot.games.fanzy.cards import matching
from bot.games.party.fanzy import FanzyParty, Racer
from bot.games.party.feud import Answer, FeudParty, Mark
from bot.games.party.sheets import GUESSES
from bot.games.party.state import AnyParty, Join, Phase
from bot.games.play import Level, Refusal, Seat
from bot.sessions.manager import AnySession
from cogs.common.client import Tailgate
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.controls import custom_id
from cogs.common.screens.screen import Part, button
from cogs.party.presenter import PartyPresenter

COMPUTERS = 29
BLANK = "no idea"


def _fill_button(game_id: str, party: AnyParty) -> Part | None:
    if _has_computers(party):
        return None
    return button(f"Add {COMPUTERS} computers", custom_id("demo:crowd", game_id), emoji="🤖")


def _has_computers(party: AnyParty) -> bool:
    return any(guest.seat.is_computer for guest in party.guests.values())


class Crowd:
    def __init__(self, bot: Tailgate) -> None:
        self._bot, self._luck = bot, random.Random()
        self._filled: set[str] = set()
        bot.router.add_marked(self)
        for presenter in bot.live_games.presenters.values():
            if isinstance(presenter, PartyPresenter):
                presenter.extra = _fill_button

    @on_press("demo:crowd")
    async def on_fill(self, press: Press, game_id: str) -> None:
        session = await self._bot.sessions.find(game_id)
        if session is None or session.over:
            raise Refusal("party.over")
        if game_id in self._filled:
            return
        self._filled.add(game_id)
        seats = [Seat(-n, f"Bot {n}", Level.PRO) for n in range(1, COMPUTERS + 1)]
        for seat in seats:
            await self._act(session, Join(seat))
        self._bot.live_games.of(session).refresh()
        for seat in seats:
            self._later(session, seat, skill=self._luck.random())

    async def _act(self, session: AnySession, action: Any) -> None:
        await session.act(action, self._bot.now())

    def _later(self, session: AnySession, seat: Seat, skill: float) -> None:
        """A timer, since the bot would wait for a sleeping task before it stopped."""
        slowest = 9 if isinstance(session.state.game, FeudParty) else 1.5
        wait = self._luck.uniform(1, 2 + slowest * (1 - skill))
        asyncio.get_running_loop().call_later(
            wait, lambda: self._bot.spawn(self._move(session, seat, skill))
        )

    async def _move(self, session: AnySession, seat: Seat, skill: float) -> None:
        party = session.state.game
        if session.over or not self._bot.hears(session.place.guild_id):
            return
        with suppress(Refusal):  # the round has ended meanwhile
            if isinstance(party, FeudParty) and party.phase is Phase.ROUND:
                await self._answer(session, party, seat, skill)
            elif isinstance(party, FanzyParty) and party.phase is Phase.ROUND:
                await self._act(session, _dice_move(party, party.guests[seat.id]))
        self._later(session, seat, skill)

    async def _answer(
        self, session: AnySession, party: FeudParty, seat: Seat, skill: float
    ) -> None:
        """Popular answers come to mind more often. They know the board, so no judge is asked."""
        answers, luck = party.question.answers, self._luck
        places = luck.choices(range(len(answers)), [a.points + 1 for a in answers], k=GUESSES)
        found = {answers[n].text: n for n in places if luck.random() < 0.3 + skill / 2}
        await self._act(session, Answer(seat, party.round, list(found) or [BLANK]))
        await self._act(session, Mark(party.round, {BLANK: None, **found}, seat.id))


def _dice_move(party: FanzyParty, racer: Racer) -> Roll | Tap | Call:
    hand, player = racer.tray.hand, racer.seat.id
    wanted = matching(party.card, hand.dice)
    if len(wanted) >= party.card.count:
        return Call(player, party.round)
    loose = [die for die in wanted if die not in hand.aside]
    return Tap(player, party.round, loose[0]) if loose else Roll(player, party.round)
