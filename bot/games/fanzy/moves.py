"""Rolling, setting aside and calling (F5-F8)."""

from bot.games.fanzy import assist, calls, computer
from bot.games.fanzy.actions import Aim, Move, Roll, Tap
from bot.games.fanzy.cards import FOUR_SHIELDS, meets
from bot.games.fanzy.dice import DICE, SIDES, Face, dice_set
from bot.games.fanzy.state import GRACE_TIME, ROLL_GAP, Claim, Game, Player, Status
from bot.games.play import Chance, Moment, Refusal


def make(game: Game, player: Player, move: Move, at: Moment) -> None:
    if move.deal != game.deal:
        raise Refusal("fanzy.outdated.press")
    if not game.racing:
        raise Refusal("fanzy.wait")
    status = game.status(player)
    if status is not Status.PLAYING:
        raise Refusal(f"fanzy.{status}")
    player.refused = None
    if isinstance(move, Roll):
        _roll(game, player, at)
    elif isinstance(move, Tap):
        _tap(game, player, move.die)
    elif isinstance(move, Aim):
        _aim(game, player, move.card)
    else:
        _call(game, player, at)
    computer.after_move(game, player, move, at.now)


def next_roll_at(game: Game, player: int) -> float:
    """The earliest time, on the host's clock, at which this player may roll again."""
    roller = game.find(player)
    return 0.0 if roller is None or roller.rolled_at is None else roller.rolled_at + ROLL_GAP


def can_call(game: Game, player: Player) -> bool:
    """Whether a call would be true."""
    return any(meets(card, player.hand.dice) for card in game.targets)


def throw(player: Player, chance: Chance) -> list[Face]:
    """The player's dice after rolling those that are not set aside."""
    hand, luck = player.hand, chance.fractions()
    return [
        hand.dice[die] if die in hand.aside else faces[int(luck[die] * SIDES)]
        for die, faces in enumerate(dice_set(player.dice).dice)
    ]


def roll_dice(player: Player, chance: Chance, now: float) -> None:
    """Roll those that are not set aside. This and `tap_die` need no `Game`."""
    if len(player.hand.aside) == len(DICE):
        raise Refusal("fanzy.all_aside")
    # A millisecond's slack, for timers that fire a hair early.
    if player.rolled_at is not None and now < player.rolled_at + ROLL_GAP - 0.001:
        raise Refusal("fanzy.too_soon", until=player.rolled_at + ROLL_GAP)
    player.hand.dice = throw(player, chance)
    player.hand.rolls += 1
    player.rolled_at = now
    player.miss = player.beaten = None


def tap_die(player: Player, die: int) -> None:
    """Set a die aside, or pick it up again."""
    if not player.hand.dice:
        raise Refusal("fanzy.not_rolled.tap")
    if die not in range(len(DICE)):
        raise Refusal("fanzy.no_such_die")
    player.hand.aside = sorted(set(player.hand.aside) ^ {die})


def _roll(game: Game, player: Player, at: Moment) -> None:
    hand = player.hand
    first = not hand.dice
    roll_dice(player, game.chance, at.now)
    if game.assist:
        assist.after_roll(game, hand)
    if first and not game.roll_off and meets(FOUR_SHIELDS, hand.dice):
        hand.claim = Claim(at.stamp, at.now, sudden_death=True)


def _tap(game: Game, player: Player, die: int) -> None:
    tap_die(player, die)
    if game.assist:
        assist.after_tap(game, player.hand)


def _aim(game: Game, player: Player, card: int) -> None:
    if not game.assist:
        raise Refusal("fanzy.no_assist")
    if game.roll_off or card not in game.up:
        raise Refusal("fanzy.outdated.card")
    assist.aim_at(game, player.hand, card)


def _call(game: Game, player: Player, at: Moment) -> None:
    hand = player.hand
    if not hand.dice:
        raise Refusal("fanzy.not_rolled.call")
    if can_call(game, player):
        hand.claim = Claim(at.stamp, at.now)
    elif not game.roll_off and _just_missed(game, player, at.stamp):
        raise Refusal("fanzy.too_late")
    else:
        hand.status = Status.OUT
        player.miss, player.beaten = calls.nearest_miss(game.targets, hand.dice), None
        player.tally("false_calls")


def _just_missed(game: Game, player: Player, stamp: float) -> bool:
    recent = (take for take in game.takes if stamp - take.stamp <= GRACE_TIME)
    return any(meets(card, player.hand.dice) for take in recent for card in take.cards)
