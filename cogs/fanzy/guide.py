"""Fanzy's rules and decks, for reading."""

from collections.abc import Sequence

from bot.games.fanzy.cards import Card
from bot.games.fanzy.dice import dice_set
from bot.language import tr, trn
from bot.services.fanzy.decks import deck_label
from bot.services.fanzy.declaration import FANZY
from bot.services.fanzy.names import set_title
from cogs.common.screens.controls import custom_id
from cogs.common.screens.pages import Page
from cogs.common.screens.screen import Screen, box, lines
from cogs.fanzy.emoji import Emoji
from cogs.fanzy.faces import TURF, card_difficulty, card_title, faces
from cogs.fanzy.story import GOALS

CARDS_A_PAGE = 10


def rules() -> Screen:
    return Screen(
        box(
            lines("## 🎲 " + tr("How to play {game}", game=FANZY.title), tr(FANZY.help)),
            lines(
                "### " + tr("Close calls"),
                tr("- **False call**: you're out until new cards turn up."),
                tr("- **Sudden Death**: four Shields on your first roll take the card at once."),
                tr(
                    "- **Dead heat** (within 0.3 s): whoever needed fewer Shields wins. If that is "
                    "level, "
                    "or in Shutout, it's a **Wild Roll-Off**: the first to call with four Shields."
                ),
            ),
            lines(
                "### " + tr("Minigames"),
                *(f"- **{tr(mode.label)}**: {tr(goal)}" for mode, goal in GOALS.items()),
            ),
            tr(
                "-# Playoff points: 1 a card and 5 for the winner. Shutout has no bonus, and "
                "costs 1 for "
                "each round without a card. For an easier game, try `/fanzy start assist:True`."
            ),
            colour=TURF,
        )
    )


def deck_page(deck: str, cards: Sequence[Card], number: int, emoji: Emoji) -> Screen:
    """Easiest first."""
    page = Page.of(number, len(cards), CARDS_A_PAGE)
    shown = page.cut(sorted(cards, key=lambda card: card.expected_rolls))
    dice = dice_set(cards[0].dice)
    listing = (
        f"**{card_title(card)}** ({card_difficulty(card)})\n{faces(card.symbols, emoji)}"
        for card in shown
    )
    turns = page.turners(lambda to: custom_id("fanzy:cards", deck, to, dice.slug))
    footer = lines(
        page.caption,
        "-# " + tr("{dice} dice. Rolls are the average with best play.", dice=set_title(dice.slug)),
    )
    title = "## " + trn(
        "{deck} deck · {count} card",
        "{deck} deck · {count} cards",
        len(cards),
        deck=deck_label(deck, dice.slug),
    )
    return Screen(box(lines(title, *listing, footer), turns, colour=TURF))
