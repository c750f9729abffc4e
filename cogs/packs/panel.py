"""What the /packs panels share."""

from collections.abc import Iterable

from bot.language import tr, trn
from bot.services.library.shelf import Pack
from cogs.common.screens.text import safe
from cogs.common.shell.panel import Panel

COLOUR = 0x2B6CDF
WARNING = 0xE8A317


class PacksPanel(Panel):
    area = "packs"


def title(pack: Pack) -> str:
    return f"**{safe(pack.name)}**"


def questions(count: int) -> str:
    return trn("{count:,} question", "{count:,} questions", count)


def credit_line(credit: str) -> str:
    # Translators: who wrote a pack.
    return "-# " + tr("Credit: {credit}", credit=credit)


def within(budget: int, texts: Iterable[str]) -> list[str]:
    """As many of the first lines as fit."""
    kept = []
    for text in texts:
        budget -= len(text) + 1
        if budget < 0:
            break
        kept.append(text)
    return kept
