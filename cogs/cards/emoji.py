"""A server's own emoji on the faces of its dice."""

from functools import partial

import discord

from bot.games.fanzy.dice import FOOTBALL, SHIELD, Face, dice_set
from bot.games.fanzy.teams import face_named_by, read_face
from bot.games.play import Refusal
from bot.language import tr, trn
from bot.services.fanzy.names import as_typed, face_name, nickname
from bot.storage.cards import clear_emoji, face_emoji, set_emoji
from cogs.cards import views
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.shell.panel import Panel
from cogs.fanzy.emoji import Tiles

DEFAULT = "default"


def full_name(face: Face, dice: str) -> str:
    if face == SHIELD:
        return face_name(face)
    team = dice_set(dice).faces[face]
    name = f"{team.place} {nickname(team)}".strip()
    return name if team.full_name == face else f"{name} ({face})"


def usable_emoji(guild: discord.Guild | None) -> list[discord.Emoji]:
    return [emoji for emoji in guild.emojis if emoji.is_usable()] if guild else []


def _find_emoji(guild: discord.Guild | None, typed: str) -> discord.Emoji:
    """By the markup that Discord's picker puts in, or by name."""
    own = guild.emojis if guild else ()
    wanted = discord.PartialEmoji.from_str(typed)
    if wanted.id is not None:
        found = [emoji for emoji in own if emoji.id == wanted.id]
    else:
        name = typed.strip(":")
        found = [emoji for emoji in own if emoji.name.casefold() == name.casefold()]
        found.sort(key=lambda emoji: emoji.name != name)
    if not found:
        raise Refusal(
            "no_such_emoji",
            tr(
                "That isn't one of this server's own emoji. Pick one from the list, or upload it "
                "first under Server Settings, Emoji."
            ),
        )
    if not found[0].is_usable():
        raise Refusal(
            "unusable_emoji",
            tr("I can't use that emoji: it is limited to roles that I lack, or needs more boosts."),
        )
    return found[0]


class DicePanel(Panel):
    area = "cards"

    async def give(self, press: Press, dice: str, typed_face: str, typed_emoji: str) -> None:
        face, typed = read_face(typed_face, as_typed(dice)), typed_emoji.strip()
        if typed.casefold() == DEFAULT or typed == dice_set(dice).emoji[face]:
            await clear_emoji(self.db, press.guild_id, [face], dice)
            shown = Tiles.of(self.bot).emoji(dice)[face]
        else:
            emoji = _find_emoji(press.interaction.guild, typed)
            shown = str(emoji)
            await set_emoji(self.db, press.guild_id, {face: (emoji.id, shown)}, dice)
        await self.show(
            press,
            dice,
            "✅ " + tr("{face} now shows {emoji}.", face=full_name(face, dice), emoji=shown),
        )

    @on_press("dice")
    async def show(self, press: Press, dice: str = FOOTBALL, note: str = "") -> None:
        own = await face_emoji(self.db, press.guild_id, dice)
        draw = partial(views.dice_panel, dice_set(dice), own, note, press.controls)
        await press.update(Tiles.of(self.bot).screen(draw, dice, own))

    @on_press("match")
    async def on_match(self, press: Press, dice: str = FOOTBALL) -> None:
        given = await face_emoji(self.db, press.guild_id, dice)
        found = {
            face: (emoji.id, str(emoji))
            for emoji in usable_emoji(press.interaction.guild)
            if (face := face_named_by(emoji.name, dice)) and face not in given
        }
        await set_emoji(self.db, press.guild_id, found, dice)
        nothing = tr("No emoji here is named after a face that still has its default.")
        matched = "✅ " + trn("Matched {count} face.", "Matched {count} faces.", len(found))
        await self.show(press, dice, matched if found else nothing)

    @on_press("reset")
    async def on_reset(self, press: Press, dice: str = FOOTBALL) -> None:
        own = await face_emoji(self.db, press.guild_id, dice)
        await press.update(views.confirm_reset(len(own), dice, press.controls))

    @on_press("defaults")
    async def on_defaults(self, press: Press, dice: str = FOOTBALL) -> None:
        await clear_emoji(self.db, press.guild_id, dice_set(dice).emoji, dice)
        await self.show(press, dice, tr("✅ Every face has its default emoji again."))
