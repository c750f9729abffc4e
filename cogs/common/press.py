"""One interaction: a button, a select, a submitted form or a slash command."""

import asyncio
import logging
from collections.abc import Awaitable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

import discord

from cogs.common.forms import read_form
from cogs.common.gateway import in_full
from cogs.common.screen import Part, Screen
from cogs.common.text import plain
from cogs.common.wire import FAILURES, Answer, Code

if TYPE_CHECKING:
    from cogs.common.client import Tailgate

log = logging.getLogger(__name__)

T = TypeVar("T")

DEFER_SECONDS = 1.5
NAME_LENGTH = 32


def stamp_of(snowflake: int) -> float:
    return ((snowflake >> 22) + discord.utils.DISCORD_EPOCH) / 1000


class Press:
    """Gets exactly one acknowledgement, deferring by itself if that is slow to come.

    A failure to answer is logged and never raised: whatever the press did stands.
    """

    def __init__(self, bot: "Tailgate", payload: Any) -> None:
        self.bot, self._payload, self._wire = bot, payload, bot.wire
        self.id, self.token = int(payload["id"]), str(payload["token"])
        self.data: Any = payload.get("data") or {}
        self.user_id = int((payload.get("member") or payload)["user"]["id"])
        self.guild_id = int(payload.get("guild_id") or 0)
        self.channel_id = int(payload["channel"]["id"])
        self.message_id = int(payload["message"]["id"]) if "message" in payload else None
        self.stamp = stamp_of(self.id)
        self.public = False  # set before slow work, if a command's reply will be public
        self._answer: Answer | None = None
        self._deferring: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_SECONDS, self._defer)

    @cached_property
    def interaction(self) -> "discord.Interaction[Tailgate]":
        """Built only if asked for: parsing the pressed message costs more than a Roll's rules."""
        state: Any = self.bot._connection
        return discord.Interaction(data=in_full(self._payload), state=state)

    @property
    def bot_can(self) -> discord.Permissions:
        return discord.Permissions(int(self._payload.get("app_permissions", 0)))

    @property
    def posting_needs(self) -> dict[str, bool]:
        """Each permission that the bot needs to post here, by name, and whether it has it."""
        can = self.bot_can
        needs = {"View Channel": can.view_channel}
        if isinstance(self.interaction.channel, discord.Thread):
            return needs | {"Send Messages in Threads": can.send_messages_in_threads}
        return needs | {"Send Messages": can.send_messages}

    @property
    def on_private(self) -> bool:
        """Whether what was pressed is on a private message."""
        flags = self._payload.get("message", {}).get("flags", 0)
        return bool(flags & discord.MessageFlags.ephemeral.flag)

    @staticmethod
    def of(interaction: discord.Interaction[Any]) -> "Press":
        """The press of a slash command."""
        press: Press = interaction.extras["press"]
        return press

    @property
    def name(self) -> str:
        return plain(self.interaction.user.display_name, NAME_LENGTH) or "Player"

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
    def custom_id(self) -> str:
        """Empty for a slash command."""
        return str(self.data.get("custom_id", ""))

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

    async def reply(self, screen: Screen | str, *, private: bool = True) -> int | None:
        """Send a new message. Returns its id if this press's token can edit it."""
        sent = await self._reply(Screen(screen) if isinstance(screen, str) else screen, private)
        if sent and private:
            self.bot.chatter.ignore(sent)
        return sent

    async def _reply(self, screen: Screen, private: bool) -> int | None:
        token = self.token
        before = await self._claim(Answer.MESSAGE)
        if before is None:
            send = self._wire.answer(self.id, token, Answer.MESSAGE, screen, private=private)
            return await self._try(send, first=True)
        if before is Answer.THINKING:
            self._answer = Answer.MESSAGE
            if private != self.public:
                return await self._try(self._wire.edit_by_token(token, screen))
            # Who sees a deferred reply is fixed, so this one needs a message of its own.
            await self._try(self._wire.edit_by_token(token, Screen("…")))
            await self._try(self._wire.follow_up(token, screen, private=private))
            await self._try(self._wire.delete_by_token(token))
        else:
            await self._try(self._wire.follow_up(token, screen, private=private))
        return None

    async def update(self, screen: Screen | str) -> bool:
        """Redraw the message that was pressed, or reply if there is none. True if it landed."""
        if self.message_id is None and self._answer is not Answer.MESSAGE:
            return await self.reply(screen) is not None
        screen = Screen(screen) if isinstance(screen, str) else screen
        token = self.token
        if await self._claim(Answer.UPDATE) is None:
            send = self._wire.answer(self.id, token, Answer.UPDATE, screen)
            return await self._try(send, first=True) is not None
        return await self._try(self._wire.edit_by_token(token, screen)) is not None

    async def form(self, form: Part) -> None:
        """Open a form. It can't follow a defer, or answer another form."""
        if await self._claim(Answer.FORM) is None:
            send = self._wire.answer_bare(self.id, self.token, Answer.FORM, form)
            await self._try(send, first=True)
        else:
            await self.reply("I was too slow to open the form. Please try again.")

    async def acknowledge(self) -> None:
        """Answer without showing anything new."""
        if self.message_id is None:
            if self._answer in (None, Answer.THINKING):
                await self.reply("Done.")
        elif await self._claim(Answer.NO_CHANGE) is None:
            await self._send_defer()

    async def dismiss(self) -> None:
        """Remove the private message that was pressed, once it has served."""
        await self.acknowledge()
        await self._try(self._wire.delete_by_token(self.token))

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

    def _defer(self) -> None:
        self._answer = Answer.THINKING if self.message_id is None else Answer.NO_CHANGE
        self._deferring = self.bot.spawn(self._send_defer())

    async def _send_defer(self) -> None:
        press, token = self.id, self.token
        if self._answer is Answer.THINKING:
            await self._try(self._wire.think(press, token, private=not self.public))
        else:
            await self._try(self._wire.answer_bare(press, token, Answer.NO_CHANGE, None))

    async def _try(self, request: Awaitable[T], *, first: bool = False) -> T | None:
        try:
            return await request
        except FAILURES as error:
            if first and getattr(error, "code", None) == Code.UNKNOWN_MESSAGE:
                # What was pressed has been deleted since, and the press still needs its answer.
                await self._send_defer()
                return None
            self.bot.counts["failed_answers"] += 1
            if not (isinstance(error, discord.HTTPException) and error.status == 400):
                log.warning("Couldn't answer a press: %r", error)
                return None
            log.error("Discord rejected an answer: %s", error)
            if first:
                # A rejected answer doesn't use up the acknowledgement.
                sorry = Screen("Sorry, Discord wouldn't show that. Please try again.")
                press, token = self.id, self.token
                await self._try(
                    self._wire.answer(press, token, Answer.MESSAGE, sorry, private=True)
                )
            return None
