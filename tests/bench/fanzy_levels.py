"""How often each computer level beats the one below, and how a person fares against them.

python -m tests.bench.fanzy_levels [--games 1000] [--mode high-five]
"""

import argparse
import sys

from bot.games.fanzy.state import Mode
from bot.games.play import Level
from tests.games.fanzy.race import PERSON, win_rate

# The first, the second, and the share of games that the first must win.
MATCHES = [
    (Level.PRO, Level.ROOKIE, 0.65),
    (Level.LEGEND, Level.PRO, 0.65),
    (PERSON, Level.ROOKIE, 0.501),
    (PERSON, Level.PRO, 0),
    (PERSON, Level.LEGEND, 0),
]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--mode", type=Mode, choices=list(Mode), default=Mode.HIGH_FIVE)
    args = parser.parse_args()
    print(f"{args.games} games of {args.mode.label} each\n{'':<18}no assist   assist")
    missed = False
    for first, second, target in MATCHES:
        rates = [
            win_rate(first, second, args.games, mode=args.mode, assist=assist)
            for assist in (False, True)
        ]
        note = "  below target" if min(rates) < target else ""
        missed |= bool(note)
        print(f"{first or 'person':<7}v {second:<9}{rates[0]:>9.1%}{rates[1]:>9.1%}{note}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
