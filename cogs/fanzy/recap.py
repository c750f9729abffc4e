"""What happened in the last round: takes and their dice, false calls, penalties and leavers."""

from bot.games.fanzy.cards import FOUR_SHIELDS, meets
from bot.games.fanzy.state import ROUND_TIME, Decider, Game, Mode, Phase, Stall, Take, Why
from bot.language import mark, tr, trn
from bot.services.fanzy.names import title_of
from cogs.common.screens.screen import lines
from cogs.common.screens.text import listed, safe, shown_name
from cogs.fanzy.emoji import Emoji
from cogs.fanzy.faces import proof

_DECIDERS = {
    Decider.CALL: mark("Won the Wild Roll-Off, against {rivals}."),
    Decider.LAST_LEFT: mark("The last one left in the Wild Roll-Off, against {rivals}."),
    Decider.MOST_SHIELDS: mark(
        "Most Shields when the Wild Roll-Off ran out of time, against {rivals}."
    ),
    Decider.LOTS: mark("The Wild Roll-Off ended level, and went to lots, against {rivals}."),
}
_STALLS = {
    Stall.TIME: mark("{seconds:.0f} s passed with no call, so the rest goes under the deck."),
    Stall.NOBODY_LEFT: mark("Nobody is left to roll, so the rest goes under the deck."),
}
_ON_A_TRAY = 2  # false calls; the table has them all
_SHORT = 14  # letters of a name or title, where room is short


def name(game: Game, player: int | None, limit: int | None = None) -> str:
    found = game.find(player)
    return safe(shown_name(found), limit) if found else tr("a moderator")


def round_result(game: Game, emoji: Emoji, *, short: bool) -> str:
    stall = tr(_STALLS[game.stall], seconds=ROUND_TIME) if game.stall else None
    if len(game.takes) > 1:
        return lines(last_round(game, emoji, short=short), stall)
    take = game.last_take
    heading = (
        f"### {who_took(game, take)}\n{_proof(game, take, emoji)}" if take else tr("### No takers")
    )
    return lines(heading, _setbacks(game, short), stall)


def last_round(game: Game, emoji: Emoji, *, short: bool = False) -> str:
    """A minigame's last round has no pause after it, so what follows shows its dice (F6)."""
    if short and len(game.takes) > 1:
        takes = "" if game.phase is Phase.PICKING else takes_in_brief(game)
    else:
        takes = lines(*(f"**{who_took(game, t)}**\n{_proof(game, t, emoji)}" for t in game.takes))
    return lines(takes, _setbacks(game, short))


def takes_in_brief(game: Game) -> str:
    return lines(*(f"-# {who_took(game, take, _SHORT)}" for take in game.takes))


def who_took(game: Game, take: Take, limit: int | None = None) -> str:
    who = name(game, take.player, limit)
    if not take.cards:
        return tr("{who} took the tiebreak", who=who)
    cards = listed(safe(title_of(card), limit and limit + 4) for card in take.cards)
    return tr("{who} took {cards}", who=who, cards=cards)


def leavers(game: Game) -> str | None:
    """Until the next round but one, at the latest."""
    since = game.rounds_done - (not game.racing)
    left = [p.id for p in game.players if p.left_in is not None and p.left_in >= since]
    return (
        "🚪 "
        + trn(
            "{who} left the game.",
            "{who} left the game.",
            len(left),
            who=listed(name(game, p, _SHORT) for p in left),
        )
        if left
        else None
    )


def _setbacks(game: Game, short: bool) -> str:
    slips = [
        tr(
            "{who} had {have} of {count}",
            who=name(game, player.id, _SHORT),
            have=miss.have,
            count=miss.card.count,
        )
        for player in game.players
        if (miss := player.miss)
    ]
    shut_out = listed(name(game, player, _SHORT) for player in game.shut_out)
    told = slips and not (short and len(slips) > _ON_A_TRAY)
    return lines(
        "-# " + tr("False call: {calls}.", calls=listed(slips)) if told else None,
        tr("**−1 point** for {who}: no card.", who=shut_out)
        if shut_out and game.mode is Mode.PLAYOFF
        else None,
    )


def _proof(game: Game, take: Take, emoji: Emoji) -> str:
    """The dice, for all to see (F6), and how a close one was settled."""
    rivals = listed(name(game, rival) for rival in take.rivals)
    how = None
    if take.why is Why.SUDDEN_DEATH:
        how = tr("⚡ Sudden Death: four Shields on the first roll!")
    elif take.why is Why.FEWER_SHIELDS:
        how = "📸 " + tr("A dead heat with {rivals}, won by needing fewer Shields.", rivals=rivals)
    elif take.decider:
        how = "🎲 " + tr(_DECIDERS[take.decider], rivals=rivals)
    elif take.seconds:
        how = "-# " + tr("Called in {seconds:.1f} s", seconds=take.seconds)
    met = next((card for card in take.cards if meets(card, take.dice)), FOUR_SHIELDS)
    card = met if take.why in (Why.CALL, Why.FEWER_SHIELDS) else FOUR_SHIELDS
    return lines(proof(take.dice, card, emoji), how)
