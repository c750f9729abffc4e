"""Which messages a game of Feud shows: a board for each round, and under it the turn.

Both are edited in place. The turn is posted afresh only to notify somebody, or when chat buries it.
"""

from collections.abc import Hashable

from msgspec.structs import replace

from bot.games.feud import game as feud
from bot.games.feud.scene import along, host_card, huddle, scene
from bot.games.feud.state import FAST_MONEY_ROUND, Ending, Event, Game, Phase, Play
from bot.games.play import Refusal
from bot.language import tr
from bot.services.feud.driver import FeudRoom, Options
from bot.sessions.room import recorded_in
from cogs.common.delivery.presenter import MAIN, Post, Presenter, Setting
from cogs.common.screens.screen import Screen, lines
from cogs.feud.views.answer import huddle_screen
from cogs.feud.views.audience import along_screen
from cogs.feud.views.board import board_screen, is_finished
from cogs.feud.views.lobby import lineup_screen, lobby_screen, team_screen
from cogs.feud.views.news import news
from cogs.feud.views.over import over_screen
from cogs.feud.views.panel import panel_screen
from cogs.feud.views.turn import turn_screen

TURN = "turn"
LINGER_TURNS = 3
_PLAYED_OUT = (Ending.POINTS, Ending.TIEBREAK, Ending.DRAW)

# The kinds of private screen.
PANEL, HUDDLE, ALONG = "panel", "huddle", "along"
TEAMS = ("red", "blue")


class FeudPresenter(Presenter[Options, Game]):
    def beat(self, room: FeudRoom) -> Hashable:
        """Every move is one, but not an onlooker's guess, which must change nothing in public."""
        game = room.game
        assert game is not None
        ideas = tuple(said.text for said in game.play.board.suggestions)
        return scene(game), ideas, game.host and game.host.since

    def posts(self, setting: Setting, room: FeudRoom) -> list[Post]:
        game, game_id = room.game, setting.game_id
        if game is None:
            return [Post(MAIN, "lobby", lobby_screen(game_id, room), lineup_screen(room))]
        seen = scene(game)
        # Buzz opens the form itself, so the messages can stay where they are.
        step = seen.turn - any(news.event is Event.BUZZED for news in seen.news)
        slot, key = (f"{TURN}:{game.calls}", "turn") if game.suspense else (TURN, str(step))
        if seen.ending is None:
            turn = Post(slot, f"paused:{step}" if seen.paused else key, turn_screen(game_id, seen))
        else:
            turn = Post(TURN, "over", over_screen(setting, seen, room, recorded_in(room, feud)))
        board = Post(*_place(game, game.play), board_screen(setting, seen))
        if is_finished(seen):
            board.retired = _past_board(setting, game, game.play)
        # A Host's panel can follow the messages down only when the Host presses something.
        board.resurface = game.host.since if game.host and game.is_hosted else step
        return [*_just_passed(game), *_within_undo(setting, game), board, turn]

    def private(self, setting: Setting, room: FeudRoom, viewer: int, kind: str) -> Screen:
        game, game_id = room.game, setting.game_id
        if game is None:
            return team_screen(game_id, room, TEAMS.index(kind), viewer)
        if kind in TEAMS:
            return Screen(tr("The game has started."))
        if kind == ALONG:
            return along_screen(along(game, viewer))
        if feud.is_over(game):
            return Screen(tr("The game is over."))
        try:
            if kind == PANEL:
                return panel_screen(game_id, scene(game), host_card(game, viewer))
            return huddle_screen(game_id, scene(game), huddle(game, viewer), viewer)
        except Refusal:
            return Screen(
                tr("You're no longer the Host.") if kind == PANEL else _steal_result(game)
            )


def _place(game: Game, play: Play) -> tuple[str, str]:
    """A board's slot and key."""
    if game.suspense:
        return f"round:{play.round}", "board"
    # A game that began without suspense already has messages, under these keys.
    board = play.board
    if play.sheet.is_done if play.round == FAST_MONEY_ROUND else board.taken_by is not None:
        return MAIN, f"round:{play.round}"
    steps = len(board.revealed) + board.strikes + board.pairs_missed + len(play.sheet.given)
    return MAIN, f"{play.round}:{board.card}:{steps}"


def _just_passed(game: Game) -> list[Post]:
    """A turn's old message stays a moment, as one line, for any form that was opened from it."""
    # Under a Host no turn runs out, and a game that is played out has no more to answer.
    if not game.suspense or game.host or game.ending in _PLAYED_OUT:
        return []
    if game.ending is not None:
        return [Post(f"{TURN}:{game.calls}", "turn", Screen("-# " + tr("Play ended here.")))]
    if game.calls and game.turn - game.called_on < LINGER_TURNS:
        return [Post(f"{TURN}:{game.calls - 1}", "turn", Screen("-# " + tr("Play goes on below.")))]
    return []


def _past_board(setting: Setting, game: Game, play: Play) -> Screen:
    return board_screen(setting, scene(replace(game, play=replace(play, face_down=[]))), past=True)


def _within_undo(setting: Setting, game: Game) -> list[Post]:
    """Earlier boards that a Host could still go back to, so that Undo can edit them."""
    ends = {play.round: play for play in game.history if play.round < game.play.round}
    screens = ((play, _past_board(setting, game, play)) for play in ends.values() if game.suspense)
    return [Post(*_place(game, play), screen, retired=screen) for play, screen in screens]


def _steal_result(game: Game) -> str:
    result = news(scene(game)) if game.play.phase is Phase.RECAP else ""
    return lines(tr("The huddle is over."), result)
