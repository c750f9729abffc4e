"""/settings: one panel, and the tools that it leads to. Every change is saved as it is made."""

from discord import Interaction, app_commands
from discord.ext import commands

from bot import language
from bot.games.play import Refusal
from bot.language import tr
from bot.services.standings import admin
from bot.services.standings.recount import Recounter
from bot.sessions.declaration import Default
from bot.storage import matches, members, seasons, server_settings
from cogs.common.client import Tailgate
from cogs.common.presses.press import NAME_LENGTH, Press
from cogs.common.presses.router import on_press
from cogs.common.screens.screen import Screen
from cogs.common.screens.text import plain, safe
from cogs.settings import exclusions, panel, voiding
from cogs.settings.dailies import DailySettings
from cogs.settings.time_zone import TimeZonePicker


class SettingsCog(commands.Cog):
    def __init__(self, bot: Tailgate) -> None:
        self.bot, self.db = bot, bot.db
        DailySettings(bot)
        self._recounter = Recounter(bot.db, bot.games)
        TimeZonePicker(bot, self._zone_saved)
        # For recounts that a restart cut short, and those that /privacy asks for.
        bot.every(60, lambda: self._recounter.run(bot.now()))

    @app_commands.command(
        name="settings", description="Set this server's channels, defaults, time zone and seasons"
    )
    @app_commands.default_permissions(manage_guild=True)
    async def show(self, interaction: Interaction) -> None:
        await self.on_panel(Press.of(interaction))

    @on_press("settings:panel")
    async def on_panel(self, press: Press, notice: str = "") -> None:
        guild, guild_id = press.interaction.guild, press.guild_id
        settings = await server_settings.load(self.db, guild_id)
        shown = panel.Panel(
            settings=settings,
            channels=[it for it in settings.channels if guild and guild.get_channel(it)],
            defaults=[(it, await it.on_offer(self.db, guild_id)) for it in self._defaults],
            language=press.server_language,
            season=await seasons.current(self.db, guild_id),
            season_began=await seasons.began(self.db, guild_id),
        )
        await press.update(panel.panel(shown, press.controls, notice))

    @property
    def _defaults(self) -> list[Default]:
        return [default for game in self.bot.games.values() for default in game.defaults]

    async def _change(self, press: Press, **changes: object) -> None:
        await server_settings.change(self.db, press.guild_id, **changes)
        await self.on_panel(press)

    def _recount(self, press: Press) -> None:
        self.bot.spawn(self._recounter.run(self.bot.now(), press.guild_id))

    @on_press("settings:channels")
    async def on_channels(self, press: Press) -> None:
        await self._change(press, channels=[int(channel) for channel in press.values])

    @on_press("settings:language")
    async def on_language(self, press: Press) -> None:
        await self.bot.languages.choose(press.guild_id, press.values[0])
        language.speak(self.bot.languages.of_member(press.interaction))
        await self.on_panel(press)

    @on_press("settings:anywhere")
    async def on_anywhere(self, press: Press) -> None:
        await self._change(press, channels=[])

    @on_press("settings:choose")
    async def on_choose(self, press: Press, setting: str) -> None:
        default = next(it for it in self._defaults if it.key == setting)
        on_offer = await default.on_offer(self.db, press.guild_id)
        chosen = [it.value for it in on_offer if [panel.option_value(it)] == press.values]
        if not chosen:
            raise Refusal("withdrawn", tr("That is no longer on offer. Run `/settings` again."))
        await self._change(press, **{setting: chosen[0]})

    async def _zone_saved(self, press: Press) -> None:
        self._recount(press)
        await self.on_panel(press)

    @on_press("settings:season")
    async def on_season(self, press: Press) -> None:
        season = await seasons.current(self.db, press.guild_id)
        await press.update(panel.new_season(season + 1, press.controls))

    @on_press("settings:start_season")
    async def on_start_season(self, press: Press, number: str) -> None:
        await admin.start_season(self.db, press.guild_id, int(number), self.bot.now())
        await self.on_panel(press, tr("Season {number} has begun.", number=number))

    @on_press("settings:games")
    async def on_games(self, press: Press, player: str, page: str) -> None:
        """`player` is a user id, or 0 for everyone."""
        place = voiding.Place(int(player), int(page))
        member = await members.find(self.db, press.guild_id, place.player)
        games = []
        if member or not place.player:
            offset = place.page * voiding.PAGE_SIZE
            games = await matches.latest(
                self.db,
                press.guild_id,
                member.id if member else None,
                offset,
                voiding.PAGE_SIZE + 1,
            )
        settings = await server_settings.load(self.db, press.guild_id)
        await press.update(
            voiding.games(self.bot.games, games, place, settings.time_zone, press.controls)
        )

    @on_press("settings:games_of")
    async def on_games_of(self, press: Press) -> None:
        await self.on_games(press, press.values[0], "0")

    @on_press("settings:game")
    async def on_game(self, press: Press, *place: str) -> None:
        await press.update(await self._game(press, int(press.values[0]), place))

    @on_press("settings:void")
    async def on_void(self, press: Press, match_id: str, voided: str, *place: str) -> None:
        await admin.set_voided(self.db, press.guild_id, int(match_id), voided == "1")
        self._recount(press)
        await press.update(await self._game(press, int(match_id), place, changed=True))

    async def _game(
        self, press: Press, match_id: int, place: tuple[str, ...], *, changed: bool = False
    ) -> Screen:
        game = await matches.summary(self.db, press.guild_id, match_id)
        if game is None:
            raise Refusal("settings.no_match")
        return voiding.game(
            self.bot.games, game, voiding.Place(*map(int, place)), press.controls, changed=changed
        )

    @on_press("settings:exclusions")
    async def on_exclusions(self, press: Press, notice: str = "") -> None:
        excluded = await members.excluded(self.db, press.guild_id)
        await press.update(exclusions.overview(excluded, press.controls, notice))

    @on_press("settings:exclude_member")
    async def on_exclude_member(self, press: Press) -> None:
        (user_id,) = press.values
        resolved = press.data["resolved"]
        user, member = resolved["users"][user_id], resolved.get("members", {}).get(user_id, {})
        if user.get("bot"):
            raise Refusal("a_bot", tr("Bots don't play, so there is no need to exclude one."))
        name = plain(member.get("nick") or user.get("global_name") or "") or user["username"]
        await self._exclude(press, int(user_id), True, plain(name, NAME_LENGTH) or tr("Player"))

    @on_press("settings:exclude")
    async def on_exclude(self, press: Press) -> None:
        user_id, excluded = press.values[0].split()
        await self._exclude(press, int(user_id), excluded == "1")

    async def _exclude(
        self, press: Press, user_id: int, excluded: bool, name: str | None = None
    ) -> None:
        name = await admin.set_excluded(self.db, press.guild_id, user_id, excluded, name)
        self._recount(press)
        if excluded:
            news = tr("{name} is excluded from the rankings.", name=safe(name))
        else:
            news = tr("{name} is back in the rankings.", name=safe(name))
        await self.on_exclusions(press, f"{news} {tr(panel.RECOMPUTING)}")

    @on_press("settings:find")
    async def on_find(self, press: Press) -> None:
        await press.form(exclusions.search_form(press.controls))

    @on_press("settings:found")
    async def on_found(self, press: Press) -> None:
        typed = plain(press.fields["name"])
        found = await members.search(self.db, press.guild_id, typed, exclusions.MOST)
        if not found:
            raise Refusal(
                "nobody", tr("Nobody has played here under a name like “{name}”.", name=safe(typed))
            )
        await press.update(exclusions.found(found, press.controls))
