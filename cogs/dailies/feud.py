"""/feud daily's buttons and forms, and those of the question that follows it (P7)."""

import msgspec
from msgspec.structs import replace

from bot.games.daily.feud import Board, Guess
from bot.games.feud.state import Said
from bot.games.feud.survey import Question
from bot.games.play import Refusal
from bot.language import tr
from bot.services.dailies.feud import DailyFeudDriver, Typed
from bot.services.surveys import asking, responses
from cogs.common.client import Tailgate
from cogs.common.delivery.presenter import OWN
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.dailies import feud_screens as screens
from cogs.dailies.shell import DailyShell


class DailyFeud(DailyShell[Board, Question]):
    def __init__(self, bot: Tailgate) -> None:
        driver = DailyFeudDriver(bot.db, bot.judge, self._in_play, bot.languages.of_server)
        super().__init__(bot, driver, screens.BoardPresenter())
        self.add_command(self.daily_command, "Play today's board, alone and in private")

    def _in_play(self, guild_id: int, question: str) -> bool:
        """Whatever the game, its save holds the text of each question that it was dealt."""
        here = (game for game in self.bot.sessions.live if game.place.guild_id == guild_id)
        others = (game for game in here if game.driver is not self.driver)
        piece = msgspec.msgpack.encode(question)
        return any(piece in game.driver.encode(game.state) for game in others)

    @on_press("answer")
    async def on_answer(self, press: Press, game_id: str) -> None:
        live = await self.live(press, game_id)
        if live.session.over or live.room.game is None:
            await live.privates.redraw(press, OWN)
        else:
            await press.form(screens.answer_form(game_id, live.room.game))

    @on_press("answered")
    async def on_answered(self, press: Press, game_id: str, turn: str) -> None:
        await self._move(press, game_id, Typed(int(turn), press.fields["guess"]))

    @on_press("strike")
    async def on_strike(self, press: Press, game_id: str, turn: str) -> None:
        await self._move(press, game_id, Guess(int(turn), Said(press.user_id)))

    async def _move(self, press: Press, game_id: str, move: Typed | Guess) -> None:
        live = await self.live(press, game_id)
        try:
            await live.act(press, move)
        except Refusal as refusal:
            if refusal.reason not in ("stale", "over"):  # for these, the screen was behind
                raise
        await live.privates.redraw(press, OWN)

    @on_press("ask")
    async def on_ask(self, press: Press, day: str, survey_id: str) -> None:
        db = self.bot.db
        survey = await asking.get_open(db, press.guild_id, int(survey_id), self.bot.now())
        ((question, answer),) = (await responses.sheet(db, survey, press.user_id)).items()
        await press.form(screens.survey_form(int(day), survey.id, question, answer))

    @on_press("told")
    async def on_told(self, press: Press, day: str, survey_id: str) -> None:
        typed = {0: press.fields["answer"]}
        _, sheet = await responses.respond(
            self.bot.db, press.guild_id, int(survey_id), press.user_id, typed, self.bot.now()
        )
        question, standing = await self.result(press, int(day))
        if not any(sheet.values()):
            await self.on_skip(press, day)
        elif standing.asked and standing.asked.survey_id == int(survey_id):
            await press.update(self.presenter.result(question, standing))
        else:  # theirs was the answer that closed it, and one question a day is enough
            thanks = "✅ " + tr("Thank you! Yours was the last answer that the question needed.")
            await press.update(
                self.presenter.result(question, replace(standing, asked=None), thanks)
            )

    @on_press("skip")
    async def on_skip(self, press: Press, day: str) -> None:
        question, standing = await self.result(press, int(day))
        await press.update(self.presenter.result(question, replace(standing, asked=None)))
