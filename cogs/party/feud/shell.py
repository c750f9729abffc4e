"""/feud party and its buttons."""

import asyncio
import sqlite3
from contextlib import suppress
from typing import Literal

from discord import Interaction, app_commands
from msgspec.structs import replace

from bot.games.party import feud as rules
from bot.games.party.feud import Answer, FeudParty, MoveOn, Pause
from bot.games.party.sheets import Sheet
from bot.games.party.state import MOST_ROUNDS, Join, Phase
from bot.games.play import Refusal
from bot.services.feud.declaration import FEUD
from bot.services.library.tables import Table
from bot.services.party.feud import FeudPartyDriver, Options
from cogs.common.client import Tailgate
from cogs.common.delivery.live_game import LiveGame
from cogs.common.delivery.presenter import OWN
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.text import plain
from cogs.packs import suggestions
from cogs.party.feud.presenter import FeudPartyPresenter
from cogs.party.feud.sheet import answer_form, rewording_form
from cogs.party.shell import PartyShell, party_of, seat_of

# A reply waits this long for the judge. After that, word of a close guess follows in an edit.
JUDGE_SECONDS = 0.05

Live = LiveGame[Options, FeudParty]


class FeudPartyShell(PartyShell[Options, FeudParty]):
    driver: FeudPartyDriver

    def __init__(self, bot: Tailgate) -> None:
        super().__init__(bot, FeudPartyDriver(bot.db, bot.judge), FeudPartyPresenter())
        self.add_command(self.start, "Everyone answers every question: up to 200, with no lobby")

    @app_commands.describe(
        questions="How many questions to play, if not five",
        pack="Play one pack of questions, instead of all that are enabled",
        pace="Relaxed doubles every time limit",
        order="Shuffle the pack's questions, or play them as written",
    )
    @app_commands.autocomplete(pack=suggestions.playable)
    async def start(
        self,
        interaction: Interaction,
        questions: app_commands.Range[int, 1, MOST_ROUNDS] = rules.USUAL_QUESTIONS,
        pack: str | None = None,
        pace: Literal["normal", "relaxed"] | None = None,
        order: Literal["shuffled", "as written"] = "shuffled",
    ) -> None:
        press = Press.of(interaction)
        press.public = True
        usual = await self.driver.usual(press.guild_id, FEUD)
        relaxed = (pace or usual["pace"]) == "relaxed"
        pack = await suggestions.chosen(self.bot.db, press.guild_id, pack)
        await self.open_game(press, Options(questions, pack, order == "as written", relaxed))

    def opened_by(self, press: Press, options: Options) -> Options:
        return replace(options, table=Table(press.channel_id, press.is_admin))

    @on_press("answer")
    async def on_answer(self, press: Press, game_id: str) -> None:
        """Whichever question it was pressed on, the form is for the one that is up now."""
        live = await self.live(press, game_id)
        party, join = party_of(live), Join(seat_of(press))
        sheet = party.admit(Sheet(seat=join.seat), rules.MOST_GUESTS)
        if not rules.may_write(party, sheet):
            await live.act(press, join)
            await live.privates.open(press, OWN)
            return
        # A form can't be deferred, and it promises nothing, so it doesn't queue for the game.
        again = sheet.played == party.round
        form = rewording_form(game_id, party, sheet) if again else answer_form(game_id, party)
        await press.form(form)
        with suppress(Refusal, sqlite3.OperationalError):  # its answer would be told the same
            await live.act(press, join)

    @on_press("answered")
    async def on_answered(self, press: Press, game_id: str, number: str, again: str = "") -> None:
        press.will_reply = not press.on_private
        live = await self.live(press, game_id)
        texts = [plain(text) for text in press.fields.values()]
        await live.act(press, Answer(seat_of(press), int(number), texts, rewording=bool(again)))
        await asyncio.wait([self.bot.spawn(self._mark(press, live))], timeout=JUDGE_SECONDS)
        await live.privates.redraw(press, OWN)

    async def _mark(self, press: Press, live: Live) -> None:
        """Outside the game's lock, or a crowd's forms would queue behind the model."""
        with suppress(Refusal, sqlite3.OperationalError):
            mark = await self.driver.mark(live.session.place, party_of(live), press.user_id)
            # No other verdict is told, so no other need be saved, before the board turns.
            if "close" in mark.verdicts.values():
                await live.act(press, mark)
                live.privates.push(press.user_id, OWN)

    @on_press("on")
    async def on_move_on(self, press: Press, game_id: str, number: str, phase: str) -> None:
        order = MoveOn(press.user_id, press.is_moderator, int(number), Phase(phase))
        await (await self.live(press, game_id)).act(press, order)

    @on_press("pause")
    async def on_pause(self, press: Press, game_id: str, number: str) -> None:
        order = Pause(press.user_id, press.is_moderator, int(number))
        await (await self.live(press, game_id)).act(press, order)
