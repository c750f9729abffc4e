"""Deals Feud, has its guesses judged, and notes which questions a server has seen."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from bot import language
from bot.games.feud import audience, forgetting, lineup, moves, rematch, results, scene
from bot.games.feud import game as feud
from bot.games.feud.actions import Guess, PlayAlong, Restock, Suggest
from bot.games.feud.lineup import Lineup
from bot.games.feud.state import SIDES, TEAM_NAMES, Game, HostStatus
from bot.games.feud.survey import Question
from bot.games.lobby import Remove, Sit
from bot.games.play import Leave, Moment, Outcome, Refusal, Seat, clone
from bot.judge import Judge
from bot.services.feud.declaration import FEUD
from bot.services.library.dealer import Dealer
from bot.services.library.tables import Table, Tables
from bot.services.library.verdicts import verdicts
from bot.sessions.driver import Place, RoomDriver
from bot.sessions.room import Room
from bot.storage.database import Database, Transaction

SPARES = 2


class Options(Struct, omit_defaults=True):
    pack: str | None = None
    in_order: bool = False
    relaxed: bool = False
    lineup: Lineup = field(default_factory=Lineup)
    table: Table = Table()


class Typed(Struct, frozen=True):
    """A guess that the judge has yet to see."""

    player: int
    turn: int
    text: str
    suggestion: bool = False


FeudRoom = Room[Options, Game]


class FeudDriver(RoomDriver[Options, Game]):
    declared = FEUD
    most_seats = lineup.MOST_SEATS
    rules = feud

    def __init__(
        self, db: Database, judge: Judge, games_in: Callable[[int], Iterable[Game]]
    ) -> None:
        """`games_in` gives the games of Feud that a server is playing."""
        super().__init__(db, Options, Game)
        self.dealer, self._tables = Dealer(db), Tables(db)
        self._judge, self._games_in = judge, games_in

    async def notes(self, guild_id: int, options: Options) -> list[str]:
        table, pack, in_order = options.table, options.pack, options.in_order
        hand = await self._tables.deal(
            guild_id, table, pack=pack, in_order=in_order, language=language.current()
        )
        return hand.notes

    async def new_room(
        self, guild_id: int, starter: int, seats: list[Seat], options: Options, now: float
    ) -> FeudRoom:
        # Whoever opens a lobby with themselves as Host needn't be asked.
        asked = replace(options.lineup, accepted=options.lineup.is_host(starter))
        room = await super().new_room(guild_id, starter, seats, replace(options, lineup=asked), now)
        lineup.seat_newcomers(room.lobby)
        lineup.even_out(room.lobby, asked)
        return room

    def arrange(self, room: FeudRoom, action: Any) -> None:
        lobby, teams = room.lobby, room.options.lineup
        if isinstance(action, Leave) and teams.is_host(action.player):
            teams.dismiss_host()
            return
        if isinstance(action, lineup.Change):
            lineup.change(lobby, teams, action)
            return
        if isinstance(action, Sit):
            lineup.check_may_sit(teams, action.player)
        was_even = lineup.is_even(lobby)
        super().arrange(room, action)
        lineup.seat_newcomers(lobby)
        if was_even and isinstance(action, Leave | Remove):
            lineup.even_out(lobby, teams)

    def people(self, room: FeudRoom) -> list[int]:
        game, teams = room.game, room.options.lineup
        if game is None:
            hosts = [teams.host.id] if teams.host and teams.accepted else []
            return hosts + [seat.id for seat in room.lobby.people]
        hosts = [game.host.id] if game.host and game.is_host(game.host.id) else []
        return hosts + [p.id for p in game.players if not p.left and not p.is_computer]

    def took_part(self, room: FeudRoom, person: int) -> bool:
        players = room.game.players if room.game else []
        return room.options.lineup.is_host(person) or any(p.id == person for p in players)

    def again(self, room: FeudRoom) -> tuple[Options, list[Seat]]:
        """The teams as they finished, latecomers included, and each moved on (S17)."""
        game, teams = room.game, room.options.lineup
        if game is None:
            return super().again(room)
        here = set(self.people(room)) - set(room.forgotten)
        stays = teams.host is not None and teams.host.id in here
        captains = [rematch.captain(game, side) for side in SIDES]
        teams = replace(
            teams, captains=captains, host=teams.host if stays else None, accepted=False
        )
        seats = [Seat(p.id, p.name, p.level, s) for s in SIDES for p in rematch.order(game, s)]
        seats = [seat for seat in seats if seat.is_computer or seat.id in here]
        return replace(room.options, lineup=teams), seats

    async def deal(self, place: Place, room: FeudRoom, seed: str, now: float) -> Game:
        teams = room.options.lineup
        lineup.check_ready(room.lobby, teams)
        hand = await self._tables.deal(
            place.guild_id,
            room.options.table,
            pack=room.options.pack,
            in_order=room.options.in_order,
            spares=SPARES,
            avoid=[card.id for game in self._games_in(place.guild_id) for card in game.cards],
            language=room.language,
            seed=seed,
            game_id=place.id,
            now=now,
        )
        return feud.new_game(
            room.lobby.seats,
            face_offs=hand.face_offs,
            fast_money=hand.fast_money,
            spares=hand.spares,
            names=teams.names,
            captains=[lineup.captain(room.lobby, teams, side) for side in SIDES],
            host=teams.host,
            relaxed=room.options.relaxed,
            suspense=True,
            starter=room.lobby.starter,
            seed=seed,
            now=now,
        )

    async def apply(self, place: Place, state: FeudRoom, action: Any, at: Moment) -> FeudRoom:
        if state.game is not None and isinstance(action, lineup.Change):
            raise Refusal("feud.started")
        room = await super().apply(place, state, action, at)
        before, game = state.game, room.game
        if before and game and before.play.next_spare < game.play.next_spare == len(game.cards):
            room.game = await self._restocked(place, room, game, at)
        if game and (question := _newly_asked(before, game)):
            self._judge.prepare(question)
        if (
            game
            and _handed_over(game, state.lobby.starter)
            and state.lobby.starter not in room.forgotten
        ):
            room.lobby = replace(room.lobby, starter=state.lobby.starter)
        if game and feud.is_over(game):
            room.lobby = replace(room.lobby, absent=results.never_came(game, room.lobby.absent))
        return room

    async def along(
        self, guild_id: int, game: Game, person: int, name: str, card: int, texts: list[str]
    ) -> PlayAlong:
        """An onlooker's guesses, judged before they queue for the game, so no player waits."""
        audience.guesses_left(game, person)
        if card != game.card:
            raise Refusal("feud.stale.along")
        ruled = await verdicts(self.db, self._judge, guild_id, game.question, texts)
        return PlayAlong(person, name, card, list(zip(texts, ruled, strict=True)))

    def outcome(self, room: FeudRoom) -> Outcome | None:
        """With the points that each player found, which a game night scores (P8)."""
        outcome = super().outcome(room)
        if outcome and room.game:
            for result in outcome.results:
                result.feats["points_found"] = room.game.play.found.get(result.player, 0)
        return outcome

    def forget(self, state: FeudRoom, person: int) -> FeudRoom:
        teams = clone(state.options.lineup)
        game = state.game and forgetting.without_words(state.game, person)
        for side, naming in enumerate(teams.namings):
            # A name saved without its author could be anybody's.
            if naming is None or naming.player == person:
                teams.names[side], teams.namings[side] = TEAM_NAMES[side], None
                if game:
                    game.teams[side].name = TEAM_NAMES[side]
        room = replace(state, game=game, options=replace(state.options, lineup=teams))
        return super().forget(room, person)

    async def play(self, place: Place, game: Game, action: Any, at: Moment) -> Game:
        if isinstance(action, Typed):
            moves.check_may_answer(game, action.player, action.turn)
            (verdict,) = await verdicts(
                self.db, self._judge, place.guild_id, game.question, [action.text]
            )
            kind = Suggest if action.suggestion else Guess
            action = kind(action.player, action.turn, action.text, verdict)
        return feud.apply(game, action, at)

    async def _restocked(self, place: Place, room: FeudRoom, game: Game, at: Moment) -> Game:
        options = room.options
        spares = await self.dealer.spares(
            place.guild_id,
            SPARES,
            pack=options.pack,
            in_order=options.in_order,
            by_admin=options.table.by_admin,
            exclude=[card.id for card in game.cards],
            language=room.language,
            seed=f"{game.chance.seed}:{len(game.cards)}",
        )
        return feud.apply(game, Restock(spares), at)

    def writes(
        self, place: Place, before: Game | None, after: Game
    ) -> Callable[[Transaction], Awaitable[None]] | None:
        """A question is seen when it is asked, so a game cut short uses up no others."""
        question = _newly_asked(before, after)
        if question is None:
            return None
        return lambda tx: self.dealer.mark_seen(tx, place.guild_id, [question.id])


def _handed_over(game: Game, person: int) -> bool:
    """A Host who let the bot take over has no seat, but hasn't left."""
    return bool(game.host and game.host.id == person and game.host.status is HostStatus.RELIEVED)


def _newly_asked(before: Game | None, after: Game) -> Question | None:
    question = scene.asked(after)
    return None if before is not None and scene.asked(before) == question else question
