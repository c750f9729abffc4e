"""What a command suggests as its options are typed."""

from discord import Interaction
from discord.app_commands import Choice

from bot.games.fanzy.dice import dice_sets
from bot.games.play import Refusal
from bot.services.fanzy import decks
from bot.services.fanzy.names import find_set, set_title
from bot.storage.database import Reader
from cogs.common.client import Tailgate
from cogs.common.presses.suggesting import matching

ABOUT_DICE = "Which set of dice, such as Football, World or Animals"


async def dice(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return matching(((set_title(box.slug), box.slug) for box in dice_sets()), typed)


async def deck(interaction: Interaction[Tailgate], typed: str) -> list[Choice[str]]:
    db = interaction.client.db
    dice = await dice_so_far(db, interaction)
    choices = await decks.deck_choices(db, interaction.guild_id or 0, dice)
    return matching(((label, value) for value, label in choices), typed)


async def dice_so_far(db: Reader, interaction: Interaction) -> str:
    """The set that the command's `dice` option names, or else the server's."""
    try:
        if typed := interaction.namespace.dice:
            return find_set(typed)
    except Refusal:
        pass  # still being typed
    return await decks.dice_for(db, interaction.guild_id or 0, None)
