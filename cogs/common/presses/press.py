"""One interaction (a button, a select, a submitted form or a slash command) and its answer."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Coroutine
from contextlib import AbstractContextManager
from enum import Enum, auto
from functools import partial
from typing import Any, Protocol, TypeVar

import discord

from bot import language
from bot.language import tr
from cogs.common.presses.heavy import HeavyCommands
from cogs.common.presses.languages import Languages
from cogs.common.presses.load import Extra, Load
from cogs.common.screens.controls import Controls
from cogs.common.screens.forms import Form, read_form
from cogs.common.screens.screen import Screen
from cogs.common.screens.text import plain
from cogs.common.wire import tokens
from cogs.common.wire.failures import FAILURES, Code
from cogs.common.wire.messenger import Messenger

log = logging.getLogger(__name__)

T = TypeVar("T")

DEFER_SECONDS = 1.5
LATEST_DEFER_SECONDS = 2.2  # when the bot is behind, since deferring doubles a press's requests
NAME_LENGTH = 32


class Bot(Protocol):
    """What a press needs of the bot."""

    counts: Counter[str]
    messenger: Messenger
    languages: Languages
    load: Load
    heavy: HeavyCommands

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]: ...

    async def admit(self, interaction: discord.Interaction[Any]) -> bool: ...


class Answer(Enum):
    MESSAGE = auto()
    THINKING = auto()
    NO_CHANGE = auto()
    UPDATE = auto()
    FORM = auto()


def stamp_of(snowflake: int) -> float:
    return ((snowflake >> 22) + discord.utils.DISCORD_EPOCH) / 1000


def name_of(user: discord.abc.User) -> str:
    """The first of their names that shows as anything."""
    names = (user.display_name, user.global_name or "", user.name)
    return next(filter(None, (plain(name, NAME_LENGTH) for name in names)), tr("Player"))


class Press:
    """Gets exactly one acknowledgement, deferring by itself if that is slow to come.

    A failure to answer is logged and never raised: whatever the press did stands.
    """

    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction = interaction
        self.bot: Bot = interaction.client
        self.data: Any = interaction.data or {}
        self.id, self.user_id = interaction.id, interaction.user.id
        self.guild_id, self.channel_id = interaction.guild_id or 0, interaction.channel_id or 0
        self.message_id = interaction.message.id if interaction.message else None
        self._on_private = bool(interaction.message and interaction.message.flags.ephemeral)
        self.stamp = stamp_of(self.id)
        self.public = False  # set before slow work, if a command's reply will be public
        # Set it likewise if a control is to get a new message, which then needs no follow-up.
        self.will_reply = self.message_id is None
        self._answer = Answer.MESSAGE if interaction.response.is_done() else None
        self._deferring: asyncio.Task[None] | None = None
        loop, behind = asyncio.get_running_loop(), self.bot.load.lag >= Extra.PICTURES.value
        self._received = loop.time()
        self._timer = loop.call_later(
            LATEST_DEFER_SECONDS if behind else DEFER_SECONDS, self._defer
        )

    @staticmethod
    def of(interaction: discord.Interaction[Any]) -> "Press":
        """The press of a slash command. One that never asks for it is left to answer for itself."""
        if "press" not in interaction.extras:
            interaction.extras["press"] = Press(interaction)
        press: Press = interaction.extras["press"]
        return press

    @property
    def bot_can(self) -> discord.Permissions:
        return self.interaction.app_permissions

    @property
    def parent_id(self) -> int | None:
        """In a thread, its channel."""
        channel = self.interaction.channel
        return channel.parent_id if isinstance(channel, discord.Thread) else None

    @property
    def on_private(self) -> bool:
        """Whether what was pressed is on a private message."""
        return self._on_private

    @property
    def name(self) -> str:
        return name_of(self.interaction.user)

    @property
    def is_moderator(self) -> bool:
        return self.interaction.permissions.manage_messages

    @property
    def is_admin(self) -> bool:
        return self.interaction.permissions.manage_guild

    @property
    def owner(self) -> str:
        """Put in a custom id, it makes the control answer this person alone.

        A server may open admin commands to others, so Manage Server can't simply be required.
        It is remembered instead: someone who has since lost it loses their open panels too.
        """
        return f"{self.user_id}{'a' if self.is_admin else ''}"

    @property
    def controls(self) -> Controls:
        """For this person alone, in the area of what they pressed or of the command they ran."""
        return Controls(self.custom_id.partition(":")[0] or self.data["name"], owner=self.owner)

    @property
    def custom_id(self) -> str:
        """Empty for a slash command."""
        return self.interaction.custom_id or ""

    @property
    def values(self) -> list[str]:
        """What was chosen from a select."""
        return list(self.data.get("values", ()))

    @property
    def fields(self) -> dict[str, Any]:
        return read_form(self.data.get("components", ()))

    @property
    def answered(self) -> bool:
        return self._answer is not None

    @property
    def server_language(self) -> str:
        return self.bot.languages.of_server(self.guild_id, self.interaction.guild_locale)

    def in_public(self) -> AbstractContextManager[None]:
        """A handler speaks the member's language, but within this the server's."""
        return language.speaking(self.server_language)

    async def take_heavy_turn(self) -> None:
        """Call this before real work that no game waits for. It may refuse, or wait in line."""
        await self.bot.heavy.take_turn(self.guild_id, self.user_id)

    async def reply(self, screen: Screen | str, *, private: bool = True) -> int | None:
        """Send a new message. Returns its id if this press's token can edit it."""
        sent = await self._reply(Screen(screen) if isinstance(screen, str) else screen, private)
        if sent and private:
            self.bot.messenger.private_messages[sent] = None
        return sent

    async def _reply(self, screen: Screen, private: bool) -> int | None:
        interaction = self.interaction
        if screen.uploads and not self.answered:
            # Drawing and uploading could outlast Discord's three seconds.
            self.public = not private
            self._defer(Answer.THINKING)
        before = await self._claim(Answer.MESSAGE)
        if before is None:
            return await self._first(tokens.answer(interaction, screen, private=private))
        if before is Answer.THINKING:
            self._answer = Answer.MESSAGE
            if private != self.public:
                return await self._try(tokens.edit(interaction, screen))
            # Who sees a deferred reply is fixed, so this one needs a message of its own.
            await self._try(tokens.edit(interaction, Screen("…")))
            await self._try(tokens.follow_up(interaction, screen, private=private))
            await self._try(tokens.delete(interaction))
        else:
            await self._try(tokens.follow_up(interaction, screen, private=private))
        return None

    async def update(self, screen: Screen | str) -> bool:
        """Redraw the message that was pressed, or reply if there is none. True if it landed."""
        if self.message_id is None and self._answer is not Answer.MESSAGE:
            return await self.reply(screen) is not None
        screen = Screen(screen) if isinstance(screen, str) else screen
        if screen.uploads and not screen.attached:
            self._defer()
        if await self._claim(Answer.UPDATE) is None:
            return await self._first(tokens.redraw(self.interaction, screen)) is not None
        return await self._try(tokens.edit(self.interaction, screen)) is not None

    async def form(self, form: Form) -> None:
        """Open a form. It can't follow a defer, or answer another form."""
        send = partial(self.interaction.response.send_modal, form.modal())
        if await self._claim(Answer.FORM) is None:
            await self._first(tokens.acknowledge(send))
        else:
            await self.reply(tr("I was too slow to open the form. Please try again."))

    async def acknowledge(self) -> None:
        """Answer without showing anything new."""
        if self.message_id is None:
            if self._answer in (None, Answer.THINKING):
                await self.reply(tr("Done."))
        elif await self._claim(Answer.NO_CHANGE) is None:
            await self._send_defer()

    async def dismiss(self) -> None:
        """Remove the private message that was pressed, once it has served."""
        await self.acknowledge()
        await self._try(tokens.delete(self.interaction))

    def finish(self) -> None:
        self._timer.cancel()

    async def _claim(self, answer: Answer) -> Answer | None:
        """Take the acknowledgement, or else say how it was given."""
        self._timer.cancel()
        if self._deferring:
            await self._deferring
        before = self._answer
        self._answer = before or answer
        return before

    def _defer(self, how: Answer | None = None) -> None:
        if not self.answered:
            self._answer = how or (Answer.THINKING if self.will_reply else Answer.NO_CHANGE)
            self._deferring = self.bot.spawn(self._send_defer())

    async def _send_defer(self) -> None:
        thinking, defer = self._answer is Answer.THINKING, self.interaction.response.defer
        send = partial(defer, thinking=thinking, ephemeral=not self.public)
        await self._try(self._timed(tokens.acknowledge(send)))

    async def _first(self, request: Awaitable[T]) -> T | None:
        """The acknowledgement. One that is rejected isn't used up, so the press still gets one."""
        try:
            return await self._timed(request)
        except FAILURES as error:
            if getattr(error, "code", None) == Code.UNKNOWN_MESSAGE:
                await self._send_defer()  # what was pressed has been deleted since
            elif self._note(error):
                sorry = Screen(tr("Sorry, Discord wouldn't show that. Please try again."))
                await self._try(tokens.answer(self.interaction, sorry, private=True))
        except ValueError:  # discord.py wouldn't send it
            self._answer = None
            raise
        return None

    async def _timed(self, acknowledgement: Awaitable[T]) -> T:
        result = await acknowledgement
        self.bot.load.answers.observe(asyncio.get_running_loop().time() - self._received)
        return result

    async def _try(self, request: Awaitable[T]) -> T | None:
        try:
            return await request
        except FAILURES as error:
            self._note(error)
            return None

    def _note(self, error: Exception) -> bool:
        """True if Discord found fault with the answer itself."""
        self.bot.counts["failed_answers"] += 1
        if isinstance(error, discord.HTTPException) and error.status == 400:
            log.error("Discord rejected an answer: %s", error)
            return True
        log.warning("Couldn't answer a press: %r", error)
        return False
