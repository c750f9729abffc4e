"""How many rolls a card takes, exactly.

Best play sets aside every die that matches and rolls the rest, so each die waits for its own
match, independently of the others. A card that needs k dice is met at the k-th of those waits.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from math import comb, inf, prod

from bot.games.fanzy.dice import SIDES


def rolls_to_match(needed: int, good_faces: Iterable[int]) -> float:
    """The expected rolls until `needed` dice match, given how many faces of each die would."""
    return _kth_wait(needed, tuple(sorted(filter(None, good_faces)))) if needed > 0 else 0.0


@cache
def _kth_wait(needed: int, good_faces: tuple[int, ...]) -> float:
    spare = len(good_faces) - needed
    if spare < 0:
        return inf
    # Inclusion and exclusion turns the k-th wait into first waits, which are geometric.
    misses = [1 - good / SIDES for good in good_faces]
    total = 0.0
    for size in range(spare + 1, len(misses) + 1):
        first_waits = sum(1 / (1 - prod(group)) for group in combinations(misses, size))
        total += (-1) ** (size - spare - 1) * comb(size - 1, spare) * first_waits
    return total
