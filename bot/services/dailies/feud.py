"""Deals the daily Feud, and has its guesses judged."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bot.games.daily import feud
from bot.games.daily.feud import Board, Guess
from bot.games.feud.moves import checked_text
from bot.games.feud.rulings import heard
from bot.games.feud.survey import Question
from bot.games.play import Moment, Refusal, Seat
from bot.judge import Judge
from bot.language import ENGLISH, mark
from bot.services.dailies import standings
from bot.services.dailies.driver import DailyDriver, Options
from bot.services.dailies.standings import Standing
from bot.services.library import shelf
from bot.services.library.dealer import Dealer
from bot.services.library.verdicts import verdicts
from bot.services.surveys import daily_question
from bot.sessions.declaration import Declaration, Seating
from bot.sessions.driver import Place
from bot.sessions.room import Room
from bot.storage import dailies
from bot.storage.daily_tries import Key, Tried
from bot.storage.database import Database, Transaction
from bot.storage.library.keys import text_key

_CANDIDATES = 30


class Typed(Struct, frozen=True):
    """A guess that has yet to be judged."""

    turn: int
    text: str


class DailyFeudDriver(DailyDriver[Board, Question]):
    declared = Declaration(
        name="feud-daily",
        title=mark("Daily Feud"),
        command="feud daily",
        emoji="📋",
        seating=Seating.ALONE,
        recorded=False,
    )
    rules = feud
    low_wins = False

    def __init__(
        self,
        db: Database,
        judge: Judge,
        in_play: Callable[[int, str], bool],
        language_of: Callable[[int], str] = lambda guild_id: ENGLISH,
    ) -> None:
        """`in_play` says whether a game under way in a server has been dealt a question's text."""
        super().__init__(db, Board, Question)
        self._judge, self._in_play, self._language_of = judge, in_play, language_of

    async def draw(self, key: Key, seed: str) -> Question:
        """The server's own answers if they are due (P7), or else the next board in its packs."""
        guild_id = key.guild_id
        due = (await dailies.held(self.db, guild_id)).get(key.day, "")
        if question := (await shelf.find_questions(self.db, guild_id, [due])).get(due):
            return question
        dealer, language = Dealer(self.db), self._language_of(guild_id)
        for question in await dealer.spares(guild_id, _CANDIDATES, language=language, seed=seed):
            if not self._in_play(guild_id, question.text):
                return question
        raise Refusal("dailies.no_question")

    async def keep(self, tx: Transaction, key: Key, puzzle: Question) -> None:
        await super().keep(tx, key, puzzle)
        await dailies.hold(tx, key.guild_id, key.day, puzzle.id, text_key(puzzle.text))
        await Dealer(tx).mark_seen(tx, key.guild_id, [puzzle.id])

    def new_try(self, seat: Seat, puzzle: Question, day: int, closes_at: float) -> Board:
        return Board(puzzle, seat=seat, day=day, closes_at=closes_at)

    async def play(self, place: Place, game: Board, action: Any, at: Moment) -> Board:
        if isinstance(action, Typed):
            text = checked_text(action.text)
            (verdict,) = await verdicts(self.db, self._judge, place.guild_id, game.question, [text])
            action = Guess(action.turn, heard(game.seat.id, text, verdict))
        return feud.apply(game, action, at)

    def forget(self, state: Room[Options, Board], person: int) -> Room[Options, Board]:
        """Their guesses go too."""
        room = super().forget(state, person)
        for said, _ in room.game.guesses if room.game else ():
            said.text = ""
        return room

    async def result(self, key: Key, user_id: int, tried: Tried, now: float) -> Standing:
        standing = await self.standing(key, user_id, tried)
        finders = await standings.finders(self.db, key, len(tried.marks), but=user_id)
        if standing.place:
            finders = [others + own for others, own in zip(finders, tried.marks, strict=True)]
        asked = await daily_question.to_ask(
            self.db, key.guild_id, user_id, now, self._language_of(key.guild_id)
        )
        return replace(standing, finders=finders, asked=asked)
