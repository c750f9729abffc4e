"""What both dailies do: begin or pick up today's try, show its result, and Share."""

from abc import abstractmethod
from typing import Generic

from discord import Interaction

from bot.games.daily.tries import T
from bot.games.play import Refusal
from bot.language import tr
from bot.services.dailies.driver import DailyDriver, Options, P
from bot.services.dailies.standings import Standing
from bot.sessions.declaration import Declaration
from bot.sessions.room import Room
from bot.storage import daily_tries, server_settings
from bot.storage.daily_tries import Key, Tried
from cogs.common.client import Tailgate
from cogs.common.delivery.presenter import OWN, Presenter, Setting
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.screen import Screen, box, lines, row
from cogs.common.screens.text import safe
from cogs.common.shell.game_shell import GameShell
from cogs.dailies import words
from cogs.dailies.books import DailyBooks


class DailyPresenter(Presenter[Options, T], Generic[T, P]):
    declared: Declaration
    colour: int

    @abstractmethod
    def playing(self, setting: Setting, options: Options, game: T) -> Screen: ...

    @abstractmethod
    def finished(self, game: T, standing: Standing) -> Screen:
        """The result, with what came of the last move."""

    @abstractmethod
    def result(self, puzzle: P, standing: Standing, news: str = "") -> Screen: ...

    @abstractmethod
    def squares(self, standing: Standing) -> str:
        """How it went, giving nothing away. It must read without its colours too."""

    def private(self, setting: Setting, room: Room[Options, T], viewer: int, kind: str) -> Screen:
        game, standing = room.game, room.options.standing
        if game is None or game.lapsed:
            over = tr("That day ended before you finished, so the try doesn't count.")
            return Screen(box(over, row(words.play_button(self.declared, main=True))))
        if standing:
            return self.finished(game, standing)
        return self.playing(setting, room.options, game)


class DailyShell(GameShell[Options, T], Generic[T, P]):
    def __init__(
        self, bot: Tailgate, driver: DailyDriver[T, P], presenter: DailyPresenter[T, P]
    ) -> None:
        super().__init__(bot, driver, presenter)
        self.daily, self.presenter = driver, presenter
        bot.extras.add(DailyBooks(driver, bot.now))

    async def daily_command(self, interaction: Interaction) -> None:
        await self.on_play(Press.of(interaction))

    @on_press("play")
    async def on_play(self, press: Press) -> None:
        live = self.own_game(press)
        if live is None:
            key = await self.daily.today(press.guild_id, self.bot.now())
            tried = await daily_tries.find(self.bot.db, key, press.user_id)
            if tried and tried.score is not None:
                await press.reply(self.presenter.result(*await self.result(press, key.day)))
                return
            live = self.own_game(press) or await self.open_game(press, Options())
        await live.privates.open(press, OWN)

    async def result(self, press: Press, day: int) -> tuple[P, Standing]:
        """As it stands now."""
        key, tried = await self._finished(press, day)
        if (puzzle := await self.daily.puzzle(key)) is None:
            raise Refusal("dailies.no_result", command=self.declared.command)
        return puzzle, await self.daily.result(key, press.user_id, tried, self.bot.now())

    async def _finished(self, press: Press, day: int) -> tuple[Key, Tried]:
        key = self.daily.key(press.guild_id, day)
        tried = await daily_tries.find(self.bot.db, key, press.user_id)
        if tried is None or tried.score is None:
            raise Refusal("dailies.no_result", command=self.declared.command)
        return key, tried

    @on_press("share")
    async def on_share(self, press: Press, day: str) -> None:
        key, tried = await self._finished(press, int(day))
        await self._check_may_share(press)
        standing = await self.daily.standing(key, press.user_id, tried)
        if not await daily_tries.set_shared(self.bot.db, key, press.user_id, True):
            raise Refusal("dailies.shared")
        with press.in_public():
            shared = self._shared(press.name, standing)
        if await press.reply(shared, private=False) is None:
            # It may not have got there.
            await daily_tries.set_shared(self.bot.db, key, press.user_id, False)

    def _shared(self, name: str, standing: Standing) -> Screen:
        score = words.score(standing.score, timed=self.daily.low_wins)
        text = lines(
            f"-# {words.heading(self.declared, standing.day)}",
            f"**{safe(name)}** · **{score}**",
            self.presenter.squares(standing),
            words.streak(standing.streak),
        )
        play = row(words.play_button(self.declared))
        return Screen(box(text, play, colour=self.presenter.colour))

    async def _check_may_share(self, press: Press) -> None:
        """A reply would get into any channel, a read-only one too."""
        can = press.interaction.permissions
        if not (can.send_messages_in_threads if press.parent_id else can.send_messages):
            raise Refusal("dailies.no_chat", command=self.declared.command)
        settings = await server_settings.load(self.bot.db, press.guild_id)
        allowed = settings.allows(press.channel_id, press.parent_id)
        if not allowed and press.channel_id != settings.daily_channel:
            raise Refusal("dailies.wrong_channel", channels=settings.channels)
