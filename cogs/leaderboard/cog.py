"""/leaderboard"""

from contextlib import AbstractContextManager, nullcontext

from discord import Interaction, app_commands
from discord.app_commands import Choice, locale_str
from discord.ext import commands

from bot.games.play import Refusal
from bot.language import tr
from bot.services.standings import leaderboard
from bot.services.standings.leaderboard import Query
from bot.services.standings.periods import Period
from bot.storage import leaderboards, matches, seasons
from cogs.common.client import Tailgate
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.screen import Screen
from cogs.leaderboard import views


def _speaking_to(press: Press, viewer: str) -> AbstractContextManager[None]:
    """The public board stays in the server's language, and a private copy is in the member's."""
    public = press.user_id == int(viewer) and not press.on_private
    return press.in_public() if public else nullcontext()


class LeaderboardCog(commands.Cog):
    def __init__(self, bot: Tailgate) -> None:
        self.bot = bot
        bot.games.on_add = bot.extras.on_add = self._offer_games
        self._offer_games()

    def _offer_games(self) -> None:
        boards = views.boards(self.bot.games, self.bot.extras)
        # discord.py marks for translation only the choices that a command is made with.
        games = [Choice(name=locale_str(title), value=name) for name, title in boards.items()]
        app_commands.choices(game=games)(self.show)

    @app_commands.command(name="leaderboard", description="See who leads this server")
    @app_commands.describe(
        game="Which game (the one played last, unless you say)",
        period="Which games count (this season's, unless you say)",
        by="Rank by wins or by skill rating",
        season="The number of an earlier season to look back on",
    )
    @app_commands.choices(
        period=[Choice(name=label, value=it.value) for it, label in views.PERIODS.items()],
        by=[Choice(name="Wins", value="wins"), Choice(name="Rating", value="rating")],
    )
    async def show(
        self,
        interaction: Interaction,
        game: str | None = None,
        period: str | None = None,
        by: str = "wins",
        season: app_commands.Range[int, 1] | None = None,
    ) -> None:
        press = Press.of(interaction)
        press.public = True
        db, guild_id = self.bot.db, press.guild_id
        if season and period not in (None, Period.SEASON):
            raise Refusal("period_and_season", tr("Choose a period or a season, not both."))
        if period is None:
            has_seasons = season or await seasons.current(db, guild_id) > 1
            period = Period.SEASON if has_seasons else Period.ALL
        game = game or await matches.last_game(db, guild_id) or self.bot.games.recorded[0].name
        query = views.read_query(game, by, str(season or period), "0")
        with press.in_public():
            screen = await self._board(press, query)
        await press.reply(screen, private=False)

    @on_press("leaderboard:page")
    async def on_page(self, press: Press, viewer: str, *query: str) -> None:
        with _speaking_to(press, viewer):
            screen = await self._board(press, views.read_query(*query))
        await self._turn(press, viewer, screen)

    @on_press("leaderboard:period")
    async def on_period(self, press: Press, viewer: str, game: str, by: str) -> None:
        await self.on_page(press, viewer, game, by, press.values[0], "0")

    @on_press("leaderboard:board")
    async def on_board(self, press: Press, viewer: str, by: str, span: str) -> None:
        await self.on_page(press, viewer, press.values[0], by, span, "0")

    @on_press("leaderboard:records")
    async def on_records(self, press: Press, viewer: str, *args: str) -> None:
        query = views.read_query(*args)
        held = await leaderboards.records(self.bot.db, press.guild_id, query.game)
        with _speaking_to(press, viewer):
            screen = views.records(self.bot.games[query.game], query, held, press.user_id)
        await self._turn(press, viewer, screen)

    async def _board(self, press: Press, query: Query) -> Screen:
        db, now, games, extras = self.bot.db, self.bot.now(), self.bot.games, self.bot.extras
        if (extra := extras.get(query.game)) and extra.title:
            listed = await extra.board(press.guild_id, press.user_id)
            return views.extra_board(games, extras, query, listed, press.user_id)
        if not games[query.game].rated:
            query = query._replace(by="wins")
        page = await leaderboard.page(db, press.guild_id, press.user_id, query, now)
        return views.board(games, extras, page, press.user_id, press.name)

    @staticmethod
    async def _turn(press: Press, viewer: str, screen: Screen) -> None:
        """Anyone but the person who asked gets a copy of their own, with their own row."""
        await (press.update(screen) if press.user_id == int(viewer) else press.reply(screen))
