"""/cards."""

from collections.abc import Sequence

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.games.fanzy.cards import MAX_TITLE
from bot.games.fanzy.dice import dice_set
from bot.games.play import Refusal
from bot.language import tr
from bot.services.fanzy import cards, decks
from bot.services.fanzy.names import find_set
from bot.storage.cards import all_cards, servers_with_emoji
from cogs.cards import views
from cogs.cards.editor import Editor
from cogs.cards.emoji import DEFAULT, DicePanel, full_name, usable_emoji
from cogs.common.client import Tailgate
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.presses.suggesting import matching
from cogs.fanzy import suggestions


@app_commands.default_permissions(manage_guild=True)
class CardsCog(
    commands.GroupCog, name="cards", description="Make your own Challenge Cards for Fanzy"
):
    def __init__(self, bot: Tailgate) -> None:
        self.bot, self.editor, self.dice = bot, Editor(bot), DicePanel(bot)
        bot.every(3600, lambda: cards.expire_drafts(bot.db, bot.now()))

    @app_commands.command(description="Make a Challenge Card, and see how hard it is before saving")
    @app_commands.describe(
        title="The card's name, such as Old Rivals",
        number="How many of the six dice must match",
        teams="Such as: Bears, GB, Detroit. Leave it out to pick from menus",
        dice=suggestions.ABOUT_DICE,
    )
    @app_commands.autocomplete(dice=suggestions.dice)
    async def add(
        self,
        interaction: Interaction,
        title: Range[str, 1, MAX_TITLE],
        number: Range[int, 1, 6],
        teams: Range[str, 1, views.MAX_TYPED] | None = None,
        dice: str | None = None,
    ) -> None:
        press = Press.of(interaction)
        dice = await decks.dice_for(self.bot.db, press.guild_id, dice)
        await self.editor.open_new(press, title, number, teams or "", dice)

    @app_commands.command(name="list", description="See this server's own cards")
    @app_commands.describe(dice="Only the cards for this set of dice")
    @app_commands.autocomplete(dice=suggestions.dice)
    async def list_cards(self, interaction: Interaction, dice: str | None = None) -> None:
        await self.on_page(Press.of(interaction), "0", find_set(dice) if dice else "")

    @on_press("page")
    async def on_page(self, press: Press, page: str, dice: str = "") -> None:
        own = await all_cards(self.bot.db, press.guild_id, dice or None)
        await press.update(views.listing(own, int(page), dice, press.controls))

    @app_commands.command(description="Change a card's title, number or teams")
    @app_commands.describe(card="The card to change")
    async def edit(self, interaction: Interaction, card: str) -> None:
        press = Press.of(interaction)
        await self.editor.open_saved(press, await cards.find(self.bot.db, press.guild_id, card))

    @app_commands.command(description="Remove one of this server's cards")
    @app_commands.describe(card="The card to remove")
    async def remove(self, interaction: Interaction, card: str) -> None:
        press = Press.of(interaction)
        doomed = await cards.find(self.bot.db, press.guild_id, card)
        await press.reply(views.confirm_removal(doomed, press.controls))

    @on_press("remove")
    async def on_remove(self, press: Press, card_id: str) -> None:
        await press.update(
            views.removed(await cards.remove(self.bot.db, press.guild_id, int(card_id)))
        )

    @on_press("keep")
    async def on_keep(self, press: Press) -> None:
        await press.update(tr("The card stays."))

    @edit.autocomplete("card")
    @remove.autocomplete("card")
    async def suggest_cards(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        own = await all_cards(self.bot.db, interaction.guild_id or 0)
        return matching(((saved.card.title, saved.card.title) for saved in own), typed)

    @app_commands.command(
        description="Put this server's own emoji, such as team logos, on the dice"
    )
    @app_commands.describe(
        face="A team, or the Shield. Leave it out to see the dice",
        emoji="One of this server's emoji, or default",
        dice=suggestions.ABOUT_DICE,
    )
    @app_commands.autocomplete(dice=suggestions.dice)
    async def emoji(
        self,
        interaction: Interaction,
        face: Range[str, 1, 100] | None = None,
        emoji: Range[str, 1, 100] | None = None,
        dice: str | None = None,
    ) -> None:
        press = Press.of(interaction)
        dice = await decks.dice_for(self.bot.db, press.guild_id, dice)
        if face and emoji:
            await self.dice.give(press, dice, face, emoji)
        elif face or emoji:
            raise Refusal(
                "incomplete", tr("Give both a `face` and an `emoji`, or neither to see the dice.")
            )
        else:
            await self.dice.show(press, dice)

    @emoji.autocomplete("face")
    async def suggest_faces(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        dice = await suggestions.dice_so_far(self.bot.db, interaction)
        names = sorted((full_name(face, dice), face) for face in dice_set(dice).emoji)
        return matching(names, typed)

    @emoji.autocomplete("emoji")
    async def suggest_emoji(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        own = sorted((emoji.name, str(emoji)) for emoji in usable_emoji(interaction.guild))
        name = discord.PartialEmoji.from_str(typed).name
        return matching([(tr("The default emoji"), DEFAULT), *own], name)

    @commands.Cog.listener()
    async def on_guild_emojis_update(
        self, guild: discord.Guild, before: object, after: Sequence[discord.Emoji]
    ) -> None:
        await cards.drop_lost_emoji(self.bot.db, guild.id, {emoji.id for emoji in after})

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    async def catch_up(self, guild: discord.Guild) -> None:
        """An emoji may have been deleted while the bot was away."""
        # At start, `on_ready` sees to all the servers with one query.
        if self.bot.is_ready():
            await self.on_guild_emojis_update(guild, (), guild.emojis)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for guild_id in await servers_with_emoji(self.bot.db):
            if (guild := self.bot.get_guild(guild_id)) and not guild.unavailable:
                await self.catch_up(guild)
