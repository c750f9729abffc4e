"""`tailgate cards`: Fanzy's dice and built-in Challenge Cards."""

import argparse
import json

from bot.games.fanzy.cards import difficulty
from bot.games.fanzy.decks import built_in_decks
from bot.games.fanzy.dice import DiceSet, find_set
from bot.games.play import Refusal
from bot.problems import Problem


def main(args: argparse.Namespace) -> int:
    try:
        box = find_set(args.dice)
    except Refusal as refusal:
        names = refusal.values["names"]
        raise Problem(f"There are no dice called {args.dice!r}. Pick one of: {names}.") from None
    print(_json(box) if args.json else _table(box))
    return 0


def _json(box: DiceSet) -> str:
    cards = [
        {
            "title": card.title,
            "deck": deck.slug,
            "symbols": card.symbols,
            "count": card.count,
            "expected_rolls": round(card.expected_rolls, 9),
        }
        for deck in built_in_decks(box.slug)
        for card in deck.cards
    ]
    return json.dumps({"dice": box.dice, "cards": cards})


def _table(box: DiceSet) -> str:
    lines = ["Dice"]
    width = max(map(len, box.faces)) + 2
    for number, die in enumerate(box.dice, 1):
        lines.append(f"  {number}  " + "".join(f"{face:<{width}}" for face in die).rstrip())
    for deck in built_in_decks(box.slug):
        columns = f"  {'Card':<34}Match  Rolls{'':<10}{box.nouns.title()}"
        lines += ["", f"{deck.title}: {deck.about}", columns]
        lines += [
            f"  {card.title:<34}{card.count:>5}  {card.expected_rolls:>5.2f}  "
            f"{difficulty(card):<8}{' '.join(card.symbols)}"
            for card in sorted(deck.cards, key=lambda card: card.expected_rolls)
        ]
    lines += ["", "Rolls is the exact average under best play. A Shield is wild."]
    return "\n".join(lines)
