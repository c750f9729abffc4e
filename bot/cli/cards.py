"""`tailgate cards`: Fanzy's dice and built-in Challenge Cards."""

import argparse
import json

from bot.games.fanzy.cards import difficulty
from bot.games.fanzy.decks import built_in_decks
from bot.games.fanzy.dice import DICE


def main(args: argparse.Namespace) -> int:
    print(_json() if args.json else _table())
    return 0


def _json() -> str:
    cards = [
        {
            "title": card.title,
            "deck": deck.slug,
            "symbols": card.symbols,
            "count": card.count,
            "expected_rolls": round(card.expected_rolls, 9),
        }
        for deck in built_in_decks()
        for card in deck.cards
    ]
    return json.dumps({"dice": DICE, "cards": cards})


def _table() -> str:
    lines = ["Dice"]
    for number, die in enumerate(DICE, 1):
        lines.append(f"  {number}  " + "".join(f"{face:<5}" for face in die).rstrip())
    for deck in built_in_decks():
        lines += ["", f"{deck.title}: {deck.about}", f"  {'Card':<34}Match  Rolls{'':<10}Teams"]
        lines += [
            f"  {card.title:<34}{card.count:>5}  {card.expected_rolls:>5.2f}  "
            f"{difficulty(card):<8}{' '.join(card.symbols)}"
            for card in sorted(deck.cards, key=lambda card: card.expected_rolls)
        ]
    lines += ["", "Rolls is the exact average under best play. A Shield is wild."]
    return "\n".join(lines)
