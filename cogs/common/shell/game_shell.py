"""What every way to play shares: opening a game, finding it, leaving, stopping and Rematch."""

import logging
from typing import Any, Generic

from discord import app_commands

from bot.games.lobby import Stop
from bot.games.play import Leave, Refusal, Seat
from bot.language import mark, tr
from bot.sessions.declaration import Seating
from bot.sessions.driver import RoomDriver
from bot.sessions.room import Closed, G, O
from bot.sessions.session import Session
from cogs.common.client import Tailgate
from cogs.common.delivery.drawing import why_closed
from cogs.common.delivery.live_game import LiveGame
from cogs.common.delivery.presenter import Presenter
from cogs.common.presses.load import Extra
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.refusals import word
from cogs.common.screens.controls import custom_id
from cogs.common.screens.screen import RED, Screen, box, button, row
from cogs.common.shell.access import check_allowed

log = logging.getLogger(__name__)


class GameShell(Generic[O, G]):
    """Routes marked without an area get the game's name, and carry the game's id first."""

    def __init__(self, bot: Tailgate, driver: RoomDriver[O, G], presenter: Presenter[O, G]) -> None:
        self.bot, self.driver, self.declared = bot, driver, driver.declared
        bot.add_game(driver, presenter)
        bot.router.add_marked(self, driver.name)

    def add_command(self, start: Any, about: str) -> None:
        """Put the declared command, such as `/feud party`, in the group of another game."""
        group = self.bot.tree.get_command(self.declared.group)
        assert isinstance(group, app_commands.Group)
        group.command(name=self.declared.command.split()[-1], description=about)(start)

    async def live(self, press: Press, game_id: str) -> LiveGame[O, G]:
        """The game that a control belongs to. It may have been played to its end."""
        session = await self.bot.sessions.find(game_id)
        if session is None or not session.is_reached_from(press.channel_id, press.user_id):
            raise Refusal("common.over", command=self.declared.command)
        if why := session.state.closed:
            # The bot may have had no way to say so at the time.
            raise Refusal("over", why_closed(self.declared, why))
        return self._seen(press, session)

    def live_here(self, press: Press) -> LiveGame[O, G]:
        """The game in a command's channel."""
        live = self._in_group_here(press)
        if (other := live.session.driver) is not self.driver:
            raise Refusal(
                "other_game",
                tr("{game} is on here: use its buttons.", game=tr(other.declared.title)),
            )
        return live

    def _in_group_here(self, press: Press) -> LiveGame[Any, Any]:
        session = self.bot.sessions.in_channel(press.channel_id)
        if session is None:
            start = self.declared.command
            raise Refusal(
                "no_game", tr("There's no game here. Start one with `/{command}`.", command=start)
            )
        if (game := session.driver.declared).group != self.declared.group:
            advice = tr(
                "The game here is {game}: use `/{command}` instead.",
                game=tr(game.title),
                command=game.group,
            )
            raise Refusal("other_game", advice)
        return self._seen(press, session)

    def own_game(self, press: Press) -> LiveGame[O, G] | None:
        """The game of one that this member has under way in this server."""
        session = self.bot.sessions.played_alone(self.driver, press.guild_id, press.user_id)
        return self._seen(press, session) if session else None

    def _seen(self, press: Press, session: Session[Any, Any]) -> LiveGame[O, G]:
        live = self.bot.live_games.of(session)
        live.setting.pictures = press.bot_can.attach_files
        return live

    def opened_by(self, press: Press, options: O) -> O:
        """The options with whatever depends on who opens the game, and where. Rematch too."""
        return options

    async def open_game(
        self, press: Press, options: O, seats: list[Seat] | None = None
    ) -> LiveGame[O, G]:
        """Unless seats are given, the starter takes the first.

        It answers the press with the game's first post. A game of one has none, so its caller
        opens a private screen.
        """
        if self.bot.load.sheds(Extra.NEW_GAMES):
            raise Refusal("common.busy.overloaded")
        public = self.declared.seating is not Seating.ALONE
        if public:
            self._check_free(press)
            await check_allowed(self.bot.db, press)
        seats = [Seat(press.user_id, press.name)] if seats is None else seats
        with press.in_public():  # for the lobby's notes
            room = await self.driver.new_room(
                press.guild_id, press.user_id, seats, self.opened_by(press, options), self.bot.now()
            )
        room.parent_id, room.language = press.parent_id, press.server_language
        session = await self.bot.sessions.open(self.driver, press.guild_id, press.channel_id, room)
        live = self._seen(press, session)
        if public:
            await live.open(press)
        return live

    def _check_free(self, press: Press) -> None:
        session = self.bot.sessions.in_channel(press.channel_id)
        if session is None:
            return
        self._seen(press, session).refresh(resurface=True)
        game, room = session.driver.declared, session.state
        if room.game is None and room.lobby.find(press.user_id):
            advice = tr(
                "A {game} lobby is already open here, and you're in it."
                " {starter} can press **Start**, or `/{command} stop` it.",
                game=tr(game.title),
                starter=f"<@{room.lobby.starter}>",
                command=game.group,
            )
            raise Refusal("seated", advice)
        if room.game is None:
            advice = mark(
                "A {game} lobby is already open here: press **Join** on it, or use another channel."
            )
        elif game.seating is Seating.OPEN:
            advice = mark(
                "A {game} is already on here: join in on its latest message, or use another "
                "channel."
            )
        else:
            advice = mark(
                "A game of {game} is already on here: wait for it to end, or use another channel."
            )
        stop = tr("Its starter can `/{command} stop` it.", command=game.group)
        raise Refusal("busy", f"{tr(advice, game=tr(game.title))} {stop}")

    async def act_and_redraw(self, press: Press, game_id: str, action: Any) -> None:
        """For a button on a public message."""
        live = await self.live(press, game_id)
        await live.act(press, action)
        await live.redraw(press)

    async def leave_here(self, press: Press) -> None:
        await self._leave(press, self._in_group_here(press), warned=False)

    @on_press("leave")
    async def on_leave(self, press: Press, game_id: str, warned: str = "") -> None:
        await self._leave(press, await self.live(press, game_id), warned=bool(warned))

    async def _leave(self, press: Press, live: LiveGame[Any, Any], *, warned: bool) -> None:
        if not warned and live.session.driver.leaving_costs_a_loss(live.room, press.user_id):
            warning = tr("If you leave now, it counts as a loss for you.")
            await _warn(press, live, warning, tr("Leave anyway"), "leave", "warned")
            return
        await live.act(press, Leave(press.user_id))
        if press.on_private:
            await press.update(tr("You've left the game."))
        elif press.message_id and live.room.game is None:
            await live.redraw(press)
        else:
            await press.reply(tr("You've left the game."))

    async def stop_here(self, press: Press) -> None:
        live = self._in_group_here(press)
        try:
            await _stop(press, live, warned=False)
        except Refusal as refusal:
            if refusal.reason != "costs_a_loss":
                raise
            await _warn(press, live, word(refusal), tr("Stop anyway"), "stop")

    @on_press("stop")
    async def on_stop(self, press: Press, game_id: str) -> None:
        await _stop(press, await self.live(press, game_id), warned=True)

    @on_press("how")
    async def on_how_to_play(self, press: Press, game_id: str = "") -> None:
        heading = tr("How to play {game}", game=tr(self.declared.title))
        await press.reply(Screen(box(f"## {heading}", tr(self.declared.help))))

    @on_press("rematch")
    async def on_rematch(self, press: Press, game_id: str) -> None:
        room = (await self.live(press, game_id)).room
        options, seats = self.driver.again(room)
        if self.declared.seating is not Seating.LOBBY:
            await self.open_game(press, options)
            return
        if press.user_id not in self.driver.people(room):
            if not self.driver.took_part(room, press.user_id):
                raise Refusal("common.not_playing.rematch", command=self.declared.command)
            seats = [*seats, Seat(press.user_id, press.name)]
        await self.open_game(press, options, seats[-self.driver.most_seats :])


async def _warn(
    press: Press, live: LiveGame[Any, Any], warning: str, label: str, verb: str, *args: str
) -> None:
    confirm = custom_id(f"{live.session.driver.name}:{verb}", live.setting.game_id, *args)
    await press.reply(Screen(warning, row(button(label, confirm, RED))))


async def _stop(press: Press, live: LiveGame[Any, Any], *, warned: bool) -> None:
    try:
        await live.act(press, Stop(press.user_id, press.is_moderator, warned))
    except (AssertionError, LookupError, TypeError, ValueError):
        # Stopping is the way out of a broken game, so it can't depend on the game's rules.
        log.exception("The game could not be stopped by its rules")
        await live.session.abandon(Closed.FAULT)
    await press.update(tr("Stopped. The channel is free."))
