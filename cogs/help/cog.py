"""What to type, and enough of each game to start playing."""

from discord import Interaction, app_commands
from discord.ext import commands

from cogs.common.client import Tailgate
from cogs.common.press import Press
from cogs.common.router import custom_id
from cogs.common.screen import Screen, box, button, divider, lines, row
from cogs.fanzy.guide import HOW_TO_PLAY as FANZY
from cogs.fanzy.table import TURF

FEUD = lines(
    "Two teams guess the most popular answers to a question, for points.",
    "1. One player from each team races to **Buzz** and answer. The better answer takes control.",
    "2. That team takes turns to **Answer**. Find them all to win the pot.",
    "3. After three misses, the other team gets one guess to steal it.",
    "4. Three rounds, then five quick Fast Money questions. Most points wins.",
)


class HelpCog(commands.Cog):
    def __init__(self, bot: Tailgate) -> None:
        self.bot = bot

    @app_commands.command(description="What to type, and how to play each game")
    async def help(self, interaction: Interaction) -> None:
        await Press.of(interaction).reply(self._screen())

    def _screen(self) -> Screen:
        return Screen(
            box(
                lines(
                    "## 🎲 Fanzy",
                    "Type `/fanzy start`. For 2 to 8, or just you and a computer.",
                    FANZY,
                ),
                row(button("Fanzy's full rules", custom_id("fanzy:rules"))),
                divider(),
                lines("## 📋 Feud", "Type `/feud start`. For two teams of 1 to 10.", FEUD),
                row(button("Feud's full rules", custom_id("feud:rules"))),
                divider(),
                lines("### More to type", *self._commands(for_admins=False)),
                lines("### For admins", *self._commands(for_admins=True)),
                colour=TURF,
            )
        )

    def _commands(self, *, for_admins: bool) -> list[str]:
        """From the commands themselves, so that none is ever missing."""
        shown = [
            command
            for command in self.bot.tree.walk_commands()
            if command.parent is None
            and command.name not in ("help", *self.bot.sessions.drivers)
            and (command.default_permissions is not None) == for_admins
        ]
        shown.sort(key=lambda command: command.name)
        return [f"- `/{command.name}` {command.description}" for command in shown]
