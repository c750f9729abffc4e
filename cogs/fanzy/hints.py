"""A tray's own line: what came of its player's last press, and what to press next."""

from bot.games.fanzy.cards import meets, shields_needed
from bot.games.fanzy.dice import DICE
from bot.games.fanzy.state import Beaten, Game, Phase, Player, Status, Why
from bot.games.play import Refusal
from bot.language import mark, tr, trn
from bot.services.fanzy.names import title_of
from cogs.common.refusals import word
from cogs.common.screens.text import listed, safe
from cogs.fanzy.controls import false_call
from cogs.fanzy.recap import name

_FIRST_TIME = {
    False: mark(
        "**Roll**, tap the dice that match the card, and roll the rest. With enough, call "
        "**Fanzy!** A false call puts you out for the round."
    ),
    True: mark("**Roll** until **Fanzy!** turns green, then press it. Matches are kept for you."),
}


def hint(game: Game, player: Player, met: bool) -> str | None:
    status, claim = game.status(player), player.hand.claim
    if status is Status.CLAIMING:
        if claim and claim.sudden_death:
            return tr("⚡ **Sudden Death!** Four Shields on your first roll.")
        return tr("📣 **Fanzy!** Checking your dice…")
    playing = game.racing and status is Status.PLAYING
    if told := last_call(game, player):
        if game.racing and status is Status.OUT:
            return f"{told} " + (
                tr("You're out of this one.") if game.roll_off else tr("You're out for this round.")
            )
        return f"{told} " + tr("Play on.") if playing else told
    if status is Status.WATCHING:
        return tr("You sit this one out. Play goes on after it.")
    if player.refused and not met:
        return word(Refusal(player.refused))
    if playing:
        return _next_press(game, player, met)
    if game.racing:
        done = status is Status.DONE
        return (
            tr("✅ **You have your card.** Wait for the next.")
            if done
            else tr("You're out this round.")
        )
    first = not (game.rounds_done or game.roll_off or game.phase is Phase.OVER)
    return tr(_FIRST_TIME[game.assist]) if first else None


def last_call(game: Game, player: Player) -> str | None:
    """If it took no card, why."""
    if player.miss:
        return false_call(player.miss)
    return second(game, player, player.beaten) if player.beaten else None


def second(game: Game, player: Player, beaten: Beaten) -> str:
    who, take = listed(name(game, winner) for winner in beaten.by), game.last_take
    but, count = tr("**True, but second.**"), len(beaten.by)
    if beaten.seconds is not None:
        how = trn(
            "{who} beat you by {seconds:.2f} s.",
            "{who} beat you by {seconds:.2f} s.",
            count,
            who=who,
            seconds=max(beaten.seconds, 0.01),
        )
        return f"⏱️ {but} {how}"
    how = trn("{who} just pipped you.", "{who} just pipped you.", count, who=who)
    if take and take.player in beaten.by and take.why is Why.SUDDEN_DEATH:
        how = tr("{who} had Sudden Death.", who=who)
    elif take and take.player in beaten.by and take.why is Why.FEWER_SHIELDS:
        theirs, yours = (
            min((shields_needed(card, dice) for card in take.cards if meets(card, dice)), default=0)
            for dice in (take.dice, player.hand.dice)
        )
        if theirs < yours:
            how = trn(
                "{who} needed {count} Shield to your {yours}.",
                "{who} needed {count} Shields to your {yours}.",
                theirs,
                who=who,
                yours=yours,
            )
    return f"📸 {but} {how}"


def _next_press(game: Game, player: Player, met: bool) -> str:
    hand, targets = player.hand, game.targets
    if not hand.dice:
        return tr("Go! Press **Roll**.")
    if met:
        return tr("✅ **That's it! Press Fanzy!**")
    if len(hand.aside) == len(DICE):
        return tr("All set aside: call, or tap one to free it.")
    if game.assist:
        card = targets[0] if hand.aim is None else game.cards[hand.aim]
        have = sum(map(card.accepts, hand.dice))
        return tr(
            "{have} of {count} for {card} · **Roll** again.",
            have=have,
            count=card.count,
            card=safe(title_of(card), 12),
        )
    if len(targets) == 1:
        return tr("Tap to keep. **Roll**. Got {count}? **Fanzy!**", count=targets[0].count)
    return tr("Tap to keep. **Roll**. Call **Fanzy!**")
