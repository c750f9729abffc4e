"""The CPU time that the rules take for one Roll: `apply`, then `due`.

python -m tests.bench.fanzy_roll
"""

import time
import timeit

from bot.games.fanzy.actions import Roll
from bot.games.fanzy.game import apply, due, new_game
from bot.games.fanzy.state import Mode
from bot.games.play import Moment, Seat, Timeout

ROLLS = 5000


def microseconds(players, mode, assist):
    seats = [Seat(number, f"Player {number}") for number in range(1, players + 1)]
    game = new_game(seats, mode=mode, assist=assist, seed="bench", now=0)
    game = apply(game, Timeout(), Moment(30, 30))
    for seat in seats:
        game = apply(game, Roll(seat.id, game.deal), Moment(31, 31))
    roll, at = Roll(players, game.deal), Moment(32, 32)

    def press():
        game.chance.draws += 1  # new dice each time
        due(apply(game, roll, at))

    return min(timeit.repeat(press, timer=time.process_time, number=ROLLS)) / ROLLS * 1e6


if __name__ == "__main__":
    for players, mode in ((4, Mode.HIGH_FIVE), (8, Mode.SHUTOUT)):
        for assist in (False, True):
            cost = microseconds(players, mode, assist)
            print(f"{mode.label}, {players} players{', assist' * assist}: {cost:.0f} µs")
