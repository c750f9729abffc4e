"""Slash commands: their errors, and telling Discord about them."""

import asyncio
import logging
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import discord
from discord import app_commands

from bot.games.play import Refusal
from cogs.common.press import Press
from cogs.common.router import explain

if TYPE_CHECKING:
    from cogs.common.client import Tailgate

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    embed_links=True,
)

# Discord adds ids and defaults of its own to what it is sent, so only these are compared.
_COMPARED = (
    *("name", "description", "type", "required", "autocomplete", "value", "channel_types"),
    *("min_value", "max_value", "min_length", "max_length", "default_member_permissions"),
)
_GLOBAL_ONLY = ("contexts", "integration_types")


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


class Tree(app_commands.CommandTree["Tailgate"]):
    async def interaction_check(self, interaction: "discord.Interaction[Tailgate]", /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        press = interaction.extras["press"] = self.client.commands_received.pop(interaction.id)
        if task := asyncio.current_task():
            self.client.watch(task)  # shutting down waits for it
        return await self.client.admit(press)

    async def on_error(
        self, interaction: "discord.Interaction[Tailgate]", error: app_commands.AppCommandError, /
    ) -> None:
        if "press" not in interaction.extras:
            log.warning("Couldn't suggest anything: %s", error)
            return
        cause: BaseException = getattr(error, "original", error)
        if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            cause = Refusal("outdated", "That command has changed. Reload Discord and try again.")
        elif isinstance(error, app_commands.TransformerError):
            cause = Refusal(
                "bad_option", "I couldn't use one of those options. Pick from the list."
            )
        await explain(Press.of(interaction), cause)

    async def is_synced(self, server: int | None) -> bool:
        """Whether Discord has exactly these commands, for one server or for all."""
        http, application = self.client.http, self.client.application_id or 0
        if server is None:
            theirs = await http.get_global_commands(application)
        else:
            theirs = await http.get_guild_commands(application, server)
        keys = _COMPARED if server else (*_COMPARED, *_GLOBAL_ONLY)
        ours = [command.to_dict(self) for command in self.get_commands()]
        return {c["name"]: _gist(c, keys) for c in ours} == {
            c["name"]: _gist(c, keys) for c in theirs
        }

    async def sync_if_changed(self, server: int | None) -> None:
        if await self.is_synced(server):
            return
        guild = discord.Object(server) if server else None
        if guild:
            self.copy_global_to(guild=guild)
        synced = await self.sync(guild=guild)
        log.info(
            "Synced %d commands to %s", len(synced), f"server {server}" if guild else "Discord"
        )


def _gist(node: Mapping[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    gist: dict[str, Any] = {
        key: str(value)
        for key in keys
        if (value := node.get(key)) is not None and value is not False and value != []
    }
    for nested in ("options", "choices"):
        gist[nested] = [_gist(child, keys) for child in node.get(nested) or ()]
    return gist
