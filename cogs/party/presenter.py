"""What both parties show in the same way: their buttons, and their end."""

from abc import abstractmethod
from collections.abc import Callable, Hashable

from bot.games.party import results
from bot.games.party.state import Ending, P
from bot.language import tr
from bot.sessions.declaration import Declaration
from bot.sessions.room import O, Room
from cogs.common.delivery.presenter import MAIN, Post, Presenter, Setting
from cogs.common.screens.controls import Controls
from cogs.common.screens.counts import in_players, in_points
from cogs.common.screens.screen import Part, Screen, box, lines, picture, row
from cogs.common.screens.text import listed, safe, shown_name
from cogs.common.shell import headlines
from cogs.common.shell.lobby import rematch_button, seat_name
from cogs.party.standings import own_place, top_ten
from cogs.pictures.podium import Finisher, podium

GOLD = 0xFFCB2F
WINNERS_NAMED = 3


class PartyPresenter(Presenter[O, P]):
    declared: Declaration
    idle: str  # why it ended by itself
    # The demo's button for computer players.
    extra: Callable[[str, P], Part | None] | None = None

    @abstractmethod
    def firsts(self, count: int) -> str:
        """What breaks a tie, such as "2 top answers"."""

    @abstractmethod
    def in_play(self, setting: Setting, room: Room[O, P], party: P) -> Post: ...

    @abstractmethod
    def own(self, setting: Setting, room: Room[O, P], party: P, viewer: int) -> Screen:
        """A guest's private screen, while the party is on."""

    @property
    def to(self) -> Controls:
        return Controls(self.declared.name)

    def extra_row(self, setting: Setting, party: P) -> Part | None:
        return row(self.extra and self.extra(setting.game_id, party))

    def notes(self, room: Room[O, P]) -> str:
        return lines(*(f"-# ℹ️ {safe(note)}" for note in room.lobby.notes))

    def beat(self, room: Room[O, P]) -> Hashable:
        party = room.game
        return party and (party.round, party.phase, party.deadline)

    def posts(self, setting: Setting, room: Room[O, P]) -> list[Post]:
        party = room.game
        assert party is not None
        if results.is_over(party):
            return [Post(MAIN, "result", self._result(setting, room, party))]
        return [self.in_play(setting, room, party)]

    def private(self, setting: Setting, room: Room[O, P], viewer: int, kind: str) -> Screen:
        party = room.game
        assert party is not None
        guest = party.guests.get(viewer)
        if results.is_over(party):
            place = (
                own_place(party, guest) if guest and guest.played else tr("You didn't play in it.")
            )
            return Screen(box(lines(tr("The party is over."), place), colour=GOLD))
        if guest is None:
            return Screen(tr("You haven't played yet. Anyone can join in, at any moment."))
        if guest.gone:
            return Screen(lines(tr("You've left the party."), own_place(party, guest)))
        return self.own(setting, room, party, viewer)

    def _result(self, setting: Setting, room: Room[O, P], party: P) -> Screen:
        game_id, table = setting.game_id, results.standings(party)
        finishers = [
            Finisher(place, shown_name(guest.seat), in_points(guest.score))
            for place, guest in table
            if guest.score
        ]
        shown = podium(finishers) if setting.pictures else None
        players = in_players(len(table))
        heading = f"-# {tr(self.declared.title)} · {players}"
        return Screen(
            box(
                lines(heading, f"## {_title(party)}", self._why(party)),
                shown and picture(shown.upload, shown.alt),
                top_ten(party, self.firsts, gains=False),
                lines(*headlines.lines(room.headlines, self.declared)),
                row(
                    rematch_button(self.declared.name, game_id),
                    self.to.button(tr("My place"), "place", game_id),
                ),
                colour=GOLD,
            ),
        )

    def _why(self, party: P) -> str:
        if party.ending is Ending.STOPPED:
            return tr("It isn't recorded.")
        alone = [guest.score > 0 for guest in results.players(party)] == [True]
        return lines(
            tr(self.idle) if party.ending is Ending.IDLE else "",
            "-# " + tr("A party of one counts as played, but not as won.") if alone else "",
        )


def _title(party: P) -> str:
    if party.ending is Ending.STOPPED:
        return tr("Party stopped")
    table = results.standings(party)
    winners = [seat_name(guest.seat) for place, guest in table if place == 1 and guest.score]
    if len(winners) > WINNERS_NAMED:
        return "🏆 " + tr("{players} players share the win!", players=len(winners))
    if len(winners) > 1:
        return "🏆 " + tr("{who} share the win!", who=listed(winners))
    return "🏆 " + tr("{who} wins!", who=winners[0]) if winners else tr("Party over")
