"""A player's private tray. It holds all that they need, since the table may be out of sight.

Below the buttons there is only ever one line, so they stay under a thumb as the rest changes.
"""

from bot.games.fanzy import game as fanzy
from bot.games.fanzy.dice import DICE
from bot.games.fanzy.state import Game, Phase, Player, Status
from cogs.common.screen import (
    BLUE,
    GREEN,
    GREY,
    Part,
    Screen,
    box,
    button,
    lines,
    option,
    row,
    select,
)
from cogs.common.text import safe
from cogs.fanzy import story
from cogs.fanzy.faces import Emoji
from cogs.fanzy.table import pick_row

_ACCENTS = {
    "red": 0xDD2E44,
    "blue": 0x55ACEE,
    "green": 0x78B159,
    "yellow": 0xFDCB58,
    "purple": 0xAA8ED6,
    "orange": 0xF4900C,
    "brown": 0xC1694F,
    "white": 0xE6E7E8,
}
_SIDELINED = {
    Status.CLAIMING: "📣 **Fanzy!** Checking your dice…",
    Status.OUT: "❌ **False call!** You're out until new cards turn up.",
    Status.DONE: "✅ **You have your card.** Wait for the next round.",
    Status.WATCHING: "You sit this one out. Play goes on after it.",
}
_SCORES_SHOWN = 4


def tray(game_id: str, game: Game, player: Player, emoji: Emoji) -> Screen:
    accent = _ACCENTS[player.colour]
    if player.gone:
        return Screen(box("You've left this game.", colour=accent))
    if game.phase is Phase.OVER:
        return Screen(box(lines(story.verdict(game), "-# This game is over."), colour=accent))
    top = lines(f"-# {story.heading(game)} · {story.clock(game)}", story.centre(game, emoji))
    if game.phase is Phase.PICKING:
        mine = game.picker == player.id
        who = "You came last, so you pick" if mine else f"{story.name(game, game.picker)} picks"
        controls = [f"{who} the next minigame.", pick_row(game_id, "tray") if mine else None]
        return Screen(box(top, *controls, _scores(game, player), colour=accent))
    # These ids are on the hot path, and hold nothing that `custom_id` would need to quote.
    here = f"{game_id}:{game.deal}"
    playing = game.racing and game.status(player) is Status.PLAYING
    rolled = playing and bool(player.hand.dice)
    met = rolled and game.assist and fanzy.can_call(game, player)
    dice = [_die(here, player, die, emoji, rolled) for die in range(len(DICE))]
    return Screen(
        box(
            lines(top, _hint(game, player, met)),
            _aim(here, game, player) if playing and game.assist else None,
            row(*dice[:3]),
            row(*dice[3:]),
            # Never disabled: a tray that the bot can't reach needs a press to catch up.
            row(button("Roll", f"fanzy:roll:{here}", BLUE if playing else GREY, emoji="🎲")),
            row(
                button(
                    "Fanzy!",
                    f"fanzy:call:{here}",
                    GREEN if met else GREY,
                    emoji="📣",
                    disabled=not rolled,
                )
            ),
            _scores(game, player),
            colour=accent,
        )
    )


def _die(here: str, player: Player, die: int, emoji: Emoji, live: bool) -> Part:
    hand, address = player.hand, f"fanzy:tap:{here}:{die}"
    if not hand.dice:
        return button("· · ·", address, emoji="⬜", disabled=True)
    face, aside = hand.dice[die], die in hand.aside
    label, style = (f"✓ {face}", GREEN) if aside else (face, GREY)
    return button(label, address, style, emoji=emoji[face], disabled=not live)


def _hint(game: Game, player: Player, met: bool) -> str:
    status, hand = game.status(player), player.hand
    if not game.racing:
        return _SIDELINED[status] if status is Status.WATCHING else "-# Get ready to **Roll**."
    if status is Status.CLAIMING and hand.claim and hand.claim.sudden_death:
        return "⚡ **Sudden Death!** Four Shields on your first roll."
    if status is Status.OUT and game.roll_off:
        return "❌ **False call!** You're out of the Wild Roll-Off."
    if status is not Status.PLAYING:
        return _SIDELINED[status]
    if not hand.dice:
        return "-# Go! Press **Roll**."
    if met:
        return "✅ **That's it! Press Fanzy!**"
    if len(hand.aside) == len(DICE):
        return "-# All six are set aside. Call **Fanzy!** or tap one to pick it up."
    if game.assist:
        return f"-# {len(hand.aside)} set aside for you. **Roll** again."
    return "-# Tap matches to keep them, **Roll** the rest, then call **Fanzy!**"


def _aim(here: str, game: Game, player: Player) -> Part | None:
    """With several cards up, lets the player overrule assist."""
    if game.roll_off or len(game.up) < 2:
        return None
    options = (
        option(f"Going for {game.cards[card].title}", card, chosen=card == player.hand.aim)
        for card in game.up
    )
    return row(select(f"fanzy:aim:{here}", "Going for the nearest card", options))


def _scores(game: Game, viewer: Player) -> str:
    picking = game.phase is Phase.PICKING
    scores = [(p.total if picking else p.cards, p) for p in game.seated]
    scores.sort(key=lambda entry: (entry[1] is not viewer, -entry[0]))
    shown = (f"{'You' if p is viewer else safe(p.name, 12)} {n}" for n, p in scores[:_SCORES_SHOWN])
    return f"-# {'Points' if picking else 'Cards'}: {' · '.join(shown)}"
