"""The lobby's controls for teams and the Host."""

import secrets

from bot.games.feud import lineup
from bot.games.feud.state import other
from bot.games.play import Refusal
from bot.language import speaking
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.text import plain
from cogs.feud.controls import FeudControls
from cogs.feud.presenter import TEAMS
from cogs.feud.team_names import shown_team
from cogs.feud.views.lobby import name_form


class TeamControls(FeudControls):
    @on_press("switch")
    async def on_switch(self, press: Press, game_id: str) -> None:
        await self.cog.act_and_redraw(press, game_id, lineup.SwitchTeam(press.user_id))

    @on_press("shuffle")
    async def on_shuffle(self, press: Press, game_id: str) -> None:
        shuffle = lineup.Shuffle(press.user_id, press.is_moderator, secrets.token_hex(8))
        await self.cog.act_and_redraw(press, game_id, shuffle)

    @on_press("accept")
    async def on_accept(self, press: Press, game_id: str) -> None:
        await self.cog.act_and_redraw(press, game_id, lineup.AcceptHosting(press.user_id))

    @on_press("no-host")
    async def on_no_host(self, press: Press, game_id: str) -> None:
        drop = lineup.DropHost(press.user_id, press.is_moderator)
        await self.cog.act_and_redraw(press, game_id, drop)

    @on_press("team")
    async def on_team(self, press: Press, game_id: str, side: str = "") -> None:
        """The presser's own team, unless another is named."""
        live = await self.cog.live_lobby(press, game_id)
        lobby = live.room.lobby
        seat = lobby.find(press.user_id)
        team = int(side or (seat and seat.team) or 0)
        lineup.check_may_arrange(lobby, lineup.TeamOrder(press.user_id, press.is_moderator, team))
        await live.privates.redraw(press, TEAMS[team])

    @on_press("name")
    async def on_name(self, press: Press, game_id: str, side: str) -> None:
        names = (await self.cog.live_lobby(press, game_id)).room.options.lineup.names
        await press.form(name_form(game_id, int(side), names[int(side)]))

    @on_press("named")
    async def on_named(self, press: Press, game_id: str, side: str) -> None:
        name = plain(press.fields["name"])
        room, rivals = (await self.cog.live(press, game_id)).room, other(int(side))
        with speaking(room.language):  # the rules know a default name only in English
            taken = shown_team(rivals, room.options.lineup.names[rivals])
        if name.casefold() == taken.casefold():
            raise Refusal("feud.name_taken")
        await self._arrange(press, game_id, lineup.NameTeam(*_by(press, side), name))

    @on_press("captain")
    async def on_captain(self, press: Press, game_id: str, side: str) -> None:
        player = int(press.values[0])
        await self._arrange(press, game_id, lineup.MakeCaptain(*_by(press, side), player))

    @on_press("first")
    async def on_first(self, press: Press, game_id: str, side: str) -> None:
        player = int(press.values[0])
        await self._arrange(press, game_id, lineup.PutFirst(*_by(press, side), player))

    async def _arrange(self, press: Press, game_id: str, order: lineup.TeamOrder) -> None:
        live = await self.cog.live(press, game_id)
        await live.act(press, order)
        await live.privates.redraw(press, TEAMS[order.side])


def _by(press: Press, side: str) -> tuple[int, bool, int]:
    return press.user_id, press.is_moderator, int(side)
