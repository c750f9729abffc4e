"""Fanzy's rules and decks, for reading."""

from collections.abc import Sequence

from bot.games.fanzy.cards import Card
from bot.games.fanzy.dice import EMOJI
from cogs.common.router import custom_id
from cogs.common.screen import Screen, box, button, lines, row
from cogs.fanzy.faces import Emoji, card_difficulty, card_title, faces
from cogs.fanzy.story import GOALS
from cogs.fanzy.table import TURF

CARDS_A_PAGE = 10

HOW_TO_PLAY = lines(
    "Everyone races at once. A card shows some teams and a number: get that many of your six dice "
    "to show any of those teams. 🛡️ Shields are wild.",
    "1. Press **My dice** to open your tray.",
    "2. **Roll**, tap the dice that match to keep them, and **Roll** the rest.",
    "3. Got enough? Press **Fanzy!** first to take the card.",
)

RULES = Screen(
    box(
        f"## 🎲 How to play Fanzy\n{HOW_TO_PLAY}",
        lines(
            "### Close calls",
            "- **False call**: you're out until new cards turn up.",
            "- **Sudden Death**: four Shields on your first roll take the card at once.",
            "- **Dead heat** (within 0.3 s): whoever needed fewer Shields wins. If that is level, "
            "or in Shutout, it's a **Wild Roll-Off**: the first to call with four Shields.",
        ),
        lines("### Minigames", *(f"- **{mode.label}**: {goal}" for mode, goal in GOALS.items())),
        "-# Playoff points: 1 a card and 5 for the winner. Shutout has no bonus, and costs 1 for "
        "each round without a card. New to it? Try `/fanzy start assist:True`.",
        colour=TURF,
    )
)


def deck_page(deck: str, cards: Sequence[Card], page: int, emoji: Emoji) -> Screen:
    """Easiest first."""
    pages = -(-len(cards) // CARDS_A_PAGE)
    page = max(0, min(page, pages - 1))
    shown = sorted(cards, key=lambda card: card.expected_rolls)[page * CARDS_A_PAGE :]

    def draw(emoji: Emoji) -> Screen:
        listing = (
            f"**{card_title(card)}** ({card_difficulty(card)})\n{faces(card.symbols, emoji)}"
            for card in shown[:CARDS_A_PAGE]
        )
        turns = (
            button(name, custom_id("fanzy:cards", deck, to), disabled=to not in range(pages))
            for name, to in (("Previous", page - 1), ("Next", page + 1))
        )
        footer = f"-# Page {page + 1} of {pages}. Rolls are the average with best play."
        title = f"## {deck} deck · {len(cards)} cards"
        return Screen(box(lines(title, *listing, footer), row(*turns), colour=TURF))

    screen = draw(emoji)
    screen.fallback = lambda: draw(EMOJI)
    return screen if screen.fits else draw(EMOJI)
