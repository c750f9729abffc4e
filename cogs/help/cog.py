"""/help: enough of each game to start playing, and every command that the asker can use."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import Any

from discord import Interaction, app_commands
from discord.ext import commands

from bot.language import tr, trc
from bot.sessions.declaration import Declaration, Seating
from cogs.common.client import Tailgate
from cogs.common.presses.press import Press
from cogs.common.screens.controls import custom_id
from cogs.common.screens.screen import Part, Screen, box, button, divider, lines, row

GREEN = 0x2E7D32

Command = app_commands.Command[Any, ..., Any]


class Detail(Enum):
    """The first that fits a message is shown. Each has every command."""

    ALL = auto()
    UNDESCRIBED = auto()
    COMMANDS_ONLY = auto()


class HelpCog(commands.Cog):
    def __init__(self, bot: Tailgate) -> None:
        self.bot = bot

    @app_commands.command(description="What to type, and how to play each game")
    async def help(self, interaction: Interaction) -> None:
        for detail in Detail:
            if (screen := self._screen(interaction, detail)).fits:
                break
        await Press.of(interaction).reply(screen)

    def _screen(self, interaction: Interaction, detail: Detail) -> Screen:
        """From the commands themselves, so that none is ever missing."""
        groups: dict[str, list[Command]] = {}
        admins: list[str] = []
        for top in sorted(self.bot.tree.get_commands(), key=lambda top: top.name):
            if isinstance(top, app_commands.ContextMenu) or top.name == "help":
                continue
            within = top.walk_commands() if isinstance(top, app_commands.Group) else [top]
            own = [command for command in within if isinstance(command, app_commands.Command)]
            if top.default_permissions is None:
                groups[top.name] = own
            elif top.default_permissions <= interaction.permissions:
                admins.append(f"- {_names(own)}")
            else:
                # A server can open them to others, which the bot isn't told.
                admins.append(f"- `/{top.name}`")
        games = [game for game in self.bot.games.values() if game.seating is Seating.LOBBY]
        sections = [_game(game, groups.pop(game.group, []), detail) for game in games]
        others = [command for group in groups.values() for command in group]
        return Screen(
            box(
                *(part for section in sections for part in section),
                lines("### " + tr("More to type"), _listing(others, detail)),
                lines("### " + tr("For admins"), *admins),
                colour=GREEN,
            )
        )


def _game(game: Declaration, own: list[Command], detail: Detail) -> list[Part | str | None]:
    title, how = tr(game.title), None if detail is Detail.COMMANDS_ONLY else tr(game.help)
    rules = button(tr("{game}'s full rules", game=title), custom_id(f"{game.name}:rules"))
    intro = lines(f"## {game.emoji} {title}", tr("Type `/{command}`.", command=game.command), how)
    rest = [command for command in own if command.qualified_name != game.command]
    return [
        lines(
            intro, "### " + trc("heading: a game's other commands", "Also"), _listing(rest, detail)
        ),
        row(rules),
        divider(),
    ]


def _listing(commands: list[Command], detail: Detail) -> str:
    if detail is not Detail.ALL:
        return _names(commands)
    return lines(
        *(f"- `/{command.qualified_name}` {tr(command.description)}" for command in commands)
    )


def _names(commands: Iterable[Command]) -> str:
    return " · ".join(f"`/{command.qualified_name}`" for command in commands)
