"""Whole games between computers and a simulated person, without a clock or Discord."""

from bot.games.fanzy import computer
from bot.games.fanzy.actions import OpenTray, Pick
from bot.games.fanzy.game import apply, due, is_over, new_game
from bot.games.fanzy.state import MINIGAMES, Mode, Status
from bot.games.play import Moment, Seat

PERSON = None  # in place of a level: never misreads, and makes one press a second
PRESS_GAP = 1.0


def play(levels, seed, *, mode=Mode.HIGH_FIVE, assist=False):
    """Yield the time, the action and the game after it, from the first action to the last."""
    seats = [Seat(-n if level else n, f"P{n}", level) for n, level in enumerate(levels, 1)]
    game = new_game(seats, mode=mode, assist=assist, seed=seed, now=0.0)
    person = next((seat.id for seat in seats if not seat.is_computer), None)
    now = presses_at = 0.0
    while not is_over(game):
        at, action = due(game)
        press = person and _press(game, game.player(person))
        if press and presses_at < at:
            at, action = presses_at, press
        now = max(now, at)
        game = apply(game, action, Moment(now, now))
        if action is press or not press:
            presses_at = now + PRESS_GAP
        if person is None:
            game.pressed = True  # or a game without people would end as idle (F11)
        yield now, action, game


def _press(game, person):
    if not person.tray_opened:
        return OpenTray(person.id)
    if game.picker == person.id:
        return Pick(person.id, MINIGAMES[game.rounds_done % len(MINIGAMES)])
    if game.racing and game.status(person) is Status.PLAYING:
        return computer.next_move(game, person)
    return None


def win_rate(first, second, games, **options):
    """How often the first beats the second, head to head. They swap seats every game."""
    wins = 0
    for number in range(games):
        seat = number % 2
        levels = [second, first] if seat else [first, second]
        *_, (_, _, game) = play(levels, f"{first} v {second} {number}", **options)
        wins += game.winner == game.players[seat].id
    return wins / games
