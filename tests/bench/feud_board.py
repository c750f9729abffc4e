"""What a Feud picture costs to draw and to upload, over seeded games of the built-in packs.

python -m tests.bench.feud_board
"""

import random
import statistics
import time

from bot.games.feud import game as feud
from bot.games.feud.actions import Guess
from bot.games.feud.state import ANSWERING, Phase
from bot.packs.builtin import built_in_packs
from cogs.feud.pictures import picture_of
from tests.games.feud.table import Table, seats

GAMES = 25


def pictures(luck):
    """Each different picture of one game, in order."""
    pack, table, last = luck.choice(built_in_packs()), Table(), None
    table.game = feud.new_game(
        seats(2),
        face_offs=luck.sample(pack.face_offs, 3),
        fast_money=luck.choice(pack.cards),
        seed="bench",
        now=0,
    )
    while not feud.is_over(table.game):
        if table.phase in ANSWERING:
            verdict = luck.choice([None, None, *range(len(table.game.question.answers))])
            table.move(Guess, table.up[0], "a guess", verdict)
        elif table.phase is Phase.BUZZER:
            table.buzz(table.up[0])
        else:
            table.wait()
        if (picture := picture_of(table.scene)) != last:
            yield (last := picture)


def main():
    luck, costs, sizes = random.Random(0), [], []
    for _ in range(GAMES):
        for picture in pictures(luck):
            start = time.process_time()
            sizes.append(len(picture.draw()) / 1000)
            costs.append((time.process_time() - start) * 1000)
    print(f"{len(costs)} pictures in {GAMES} games")
    for name, values, unit in (("CPU", costs, "ms"), ("size", sizes, "KB")):
        median, high = statistics.median(values), statistics.quantiles(values, n=20)[-1]
        print(f"{name}: median {median:.1f} {unit}, 95th percentile {high:.1f} {unit}")


if __name__ == "__main__":
    main()
