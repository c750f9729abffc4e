"""A tray's dice and buttons. They need only a `Player`, so any way to play can use them.

Their custom ids are `AREA:tap:HERE:DIE`, `AREA:roll:HERE` and `AREA:call:HERE`. These are on the
hot path, so `here` must hold nothing that `custom_id` would need to quote.
"""

from bot.games.fanzy.dice import DICE
from bot.games.fanzy.state import Miss, Player
from bot.language import tr, trc
from bot.services.fanzy.names import face_label, title_of
from cogs.common.screens.screen import BLUE, GREEN, GREY, Part, button, row
from cogs.common.screens.text import safe
from cogs.fanzy.emoji import Emoji


def dice_rows(
    area: str,
    here: str,
    player: Player,
    emoji: Emoji,
    *,
    playing: bool,
    met: bool = False,
    spare: Part | None = None,
) -> list[Part | None]:
    """Put them outside any box, which would leave a phone too narrow for three in a row.

    `met` turns Fanzy! green. `spare` stands beside it, but not in a race, when a thumb might slip.
    """
    rolled = playing and bool(player.hand.dice)
    dice = [_die(f"{area}:tap:{here}:{n}", player, n, emoji, rolled) for n in range(len(DICE))]
    style = GREEN if met else GREY
    call = button("Fanzy!", f"{area}:call:{here}", style, emoji="📣", disabled=not rolled)
    roll = roll_row(area, here, playing=playing)
    return [row(*dice[:3]), row(*dice[3:]), roll, row(call, None if playing else spare)]


def roll_row(area: str, here: str, *, playing: bool) -> Part | None:
    """Never disabled: a tray that the bot can't reach needs a press to catch up."""
    return row(
        button(
            trc("button: roll the dice", "Roll"),
            f"{area}:roll:{here}",
            BLUE if playing else GREY,
            emoji="🎲",
        )
    )


def _die(address: str, player: Player, die: int, emoji: Emoji, live: bool) -> Part:
    hand = player.hand
    if not hand.dice:
        return button("· · ·", address, emoji="⬜", disabled=True)
    face, aside = hand.dice[die], die in hand.aside
    name = face_label(face)
    label, style = (f"✓{name}", GREEN) if aside else (name, GREY)
    return button(label, address, style, emoji=emoji[face], disabled=not live)


def false_call(miss: Miss) -> str:
    """What was missing."""
    have, count = miss.have, miss.card.count
    if not miss.card.symbols:
        return "❌ " + tr(
            "**False call!** You had {have} of {count} Shields.", have=have, count=count
        )
    return "❌ " + tr(
        "**False call!** You had {have} of {count} for {card}.",
        have=have,
        count=count,
        card=safe(title_of(miss.card), 20),
    )
