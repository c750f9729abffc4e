"""A guest's private tray. Only one line stands below its buttons, so they stay under a thumb."""

from bot.games.fanzy.cards import matching
from bot.games.fanzy.dice import DICE
from bot.games.party import fanzy as rules
from bot.games.party.fanzy import FanzyParty, Racer
from bot.games.party.state import Phase
from bot.language import tr
from bot.services.party.fanzy import FANZY_PARTY
from cogs.common.screens.counts import in_points
from cogs.common.screens.screen import Screen, box, lines
from cogs.fanzy.controls import dice_rows, false_call
from cogs.fanzy.emoji import Emoji
from cogs.fanzy.faces import TURF, cards_up
from cogs.party.fanzy import story
from cogs.party.standings import own_place


def tray(game_id: str, party: FanzyParty, racer: Racer, emoji: Emoji) -> Screen:
    racing, hand = party.phase is Phase.ROUND, racer.tray.hand
    playing = racing and not racer.is_done
    have = len(matching(party.card, hand.dice))
    met = playing and party.assist and have >= party.card.count
    # A roll may turn up the very same faces, so it is counted.
    rolls = " · " + tr("roll {number}", number=hand.rolls) if playing and hand.rolls else ""
    top = lines(
        story.heading(party) + rolls,
        cards_up([party.card], emoji) if racing else None,
        *(f"📣 {story.caller(party, first)}" for first in party.callers[:1] if first is not racer),
        story.clock(party),
        _next_press(party, racer, have) if playing else _news(party, racer),
    )
    here = f"{game_id}:{party.round}"
    return Screen(
        box(top, colour=TURF),
        *dice_rows(FANZY_PARTY.name, here, racer.tray, emoji, playing=playing, met=met),
        f"-# {own_place(party, racer)}",
    )


def _next_press(party: FanzyParty, racer: Racer, have: int) -> str:
    hand, count = racer.tray.hand, party.card.count
    if not hand.dice:
        return tr("Go! Press **Roll**.")
    if party.assist and have >= count:
        return "✅ " + tr("**That's it! Press Fanzy!**")
    if len(hand.aside) == len(DICE):
        return tr("All set aside: call, or tap one to free it.")
    if party.assist:
        return tr("{have} of {count}. **Roll** again.", have=have, count=count)
    return tr("Tap to keep, **Roll** the rest. Got {count}? **Fanzy!**", count=count)


def _news(party: FanzyParty, racer: Racer) -> str:
    if not party.round and party.assist:
        return tr("You're in! **Roll** until **Fanzy!** turns green, then press it.")
    if not party.round:
        return tr(
            "You're in! **Roll**, tap the dice that match the card, and roll the rest."
            " With enough, call **Fanzy!**"
        )
    if miss := racer.tray.miss:
        return false_call(miss) + " " + tr("You're out until the next card.")
    if racer.called is None:
        rolled = racer.played == party.round
        return (
            tr("Time ran out before you called.") if rolled else tr("You're in for the next card.")
        )
    call = f"✅ **Fanzy!** #{rules.place_in_round(party, racer)} · {story.timing(party, racer)}"
    if party.phase is Phase.ROUND:
        return lines(call, tr("Your points come when the rest are done."))
    return f"{call} · **+{in_points(racer.gained)}**"
