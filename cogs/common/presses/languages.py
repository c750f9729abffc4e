"""Which language each server and member is spoken to in."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Where

from bot import language
from bot.language import ENGLISH, tr, trc
from bot.storage import server_settings
from bot.storage.database import Database

OPTION = "option name"  # the context of those phrases, which Discord wants as one lower-case word

# Left by the migration, until the servers that the bot was already in are known.
_BEFORE_LANGUAGES = 0


class Languages:
    def __init__(self, client: discord.Client, db: Database) -> None:
        self._guild, self._db = client.get_guild, db
        self._chosen: dict[int, str | None] = {}

    async def load(self) -> None:
        """Before games resume, so that none waits for a catalogue to be read."""
        for code in language.available():
            language.catalogue(code)
        everyone = await server_settings.load_all(self._db, "language")
        self._chosen = {guild_id: its.language for guild_id, its in everyone.items()}

    def of_server(self, guild_id: int, locale: discord.Locale | None = None) -> str:
        """For public messages: its admins' choice, or else its language on Discord."""
        if chosen := self._chosen.get(guild_id) or self._chosen.get(_BEFORE_LANGUAGES):
            return language.nearest(chosen) or ENGLISH
        if locale is None and (guild := self._guild(guild_id)):
            locale = guild.preferred_locale
        return language.nearest(str(locale)) or ENGLISH

    def of_member(self, interaction: discord.Interaction[Any]) -> str:
        """For private ones."""
        own = language.nearest(str(interaction.locale))
        return own or self.of_server(interaction.guild_id or 0, interaction.guild_locale)

    async def choose(self, guild_id: int, code: str) -> None:
        await server_settings.change(self._db, guild_id, language=code)
        self._chosen[guild_id] = code

    async def keep_older_servers_english(self, guild_ids: list[int]) -> None:
        if _BEFORE_LANGUAGES in self._chosen:
            async with self._db.transaction() as tx:
                await server_settings.hand_out(tx, _BEFORE_LANGUAGES, guild_ids)
            await self.load()


class Commands(app_commands.Translator):
    """Localises descriptions, options and choices. Commands keep their names."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContext[Any, Any],
    ) -> str | None:
        code = language.nearest(str(locale))
        if code in (None, ENGLISH) or context.location in (Where.command_name, Where.group_name):
            return None
        english = string.message
        with language.speaking(code or ENGLISH):
            words = (
                trc(OPTION, english) if context.location is Where.parameter_name else tr(english)
            )
        return None if words == english else words
