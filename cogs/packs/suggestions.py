"""The packs that a game's `pack` option offers."""

from discord import Interaction
from discord.app_commands import Choice

from bot.language import tr, trc
from bot.services.library import shelf
from bot.services.library.shelf import Pack
from bot.storage.database import Reader
from bot.storage.library.keys import fold
from cogs.common.client import Tailgate
from cogs.common.presses.suggesting import MOST_CHOICES
from cogs.common.screens.text import plain


def server_language(interaction: Interaction[Tailgate]) -> str:
    return interaction.client.languages.of_server(
        interaction.guild_id or 0, interaction.guild_locale
    )


async def to_suggest(interaction: Interaction[Tailgate]) -> list[Pack]:
    """There are more than a menu holds, so other languages' come last."""
    packs = await shelf.all_packs(interaction.client.db, interaction.guild_id or 0)
    return shelf.ours_first(packs, server_language(interaction))


async def playable(interaction: Interaction[Tailgate], typed: str) -> list[Choice[str]]:
    packs = await to_suggest(interaction)
    admin = interaction.permissions.manage_guild
    found = [pack for pack in packs if pack.is_open_to(admin) and fold(typed) in fold(pack.name)]
    return [Choice(name=_label(pack), value=pack.name) for pack in found[:MOST_CHOICES]]


def _label(pack: Pack) -> str:
    facts = (
        trc("a pack", "reserved") * pack.reserved,
        tr("needs an American background") * pack.american,
    )
    return plain(" · ".join(filter(None, (pack.name, *facts))), 100)


async def chosen(db: Reader, guild_id: int, typed: str | None) -> str | None:
    """The pack's own name. A command that is pasted or edited sends a suggestion's label."""
    if not typed:
        return None
    for pack in await shelf.all_packs(db, guild_id):
        if _label(pack) == typed:
            return pack.name
    return (await shelf.by_name(db, guild_id, typed)).name
