"""What is happening, in words that the table and the trays share."""

from bot.games.fanzy.dice import SHIELD
from bot.games.fanzy.state import (
    GATHER_TIME,
    PAUSE_TIME,
    PICK_TIME,
    PLAYOFF_MINIGAMES,
    ROUND_TIME,
    Game,
    Mode,
    Phase,
    Stake,
)
from bot.language import mark, tr, trn
from bot.services.fanzy.names import title_of
from cogs.common.screens.screen import lines
from cogs.common.screens.text import listed, safe, when
from cogs.fanzy import recap
from cogs.fanzy.emoji import Emoji
from cogs.fanzy.faces import cards_on_a_tray, cards_up
from cogs.fanzy.recap import name

GOALS = {
    Mode.HIGH_FIVE: mark("One card a round. The first to five cards wins."),
    Mode.DOUBLE: mark("Two cards a round: meet either to take both. Most cards wins."),
    Mode.SHUTOUT: mark("There is one card fewer than players: grab one! The first to five wins."),
    Mode.PLAYOFF: mark("Four minigames for points. The loser of each picks the next."),
}


def playoff_choices() -> str:
    return lines(
        tr("-# **High-Five**: first to five. 1 point a card, 5 for winning."),
        tr("-# **Double or Nothin'**: two cards at a time for ten rounds, scored the same."),
        tr("-# **Shutout**: first to five. 1 point a card, −1 for each round without one."),
    )


def heading(game: Game) -> str:
    """Which minigame and round this is."""
    parts = [tr(game.minigame.label)]
    if game.mode is Mode.PLAYOFF:
        number = len(game.played) + (game.phase is not Phase.PICKING)
        parts.insert(
            0,
            tr(
                "Playoff {number} of {total}",
                number=min(number, PLAYOFF_MINIGAMES),
                total=PLAYOFF_MINIGAMES,
            ),
        )
    if game.round and game.minigame is Mode.DOUBLE:
        total = game.round + len(game.deck) // 2
        parts.append(tr("round {number} of {total}", number=game.round, total=total))
    elif game.round:
        parts.append(tr("round {number}", number=game.round))
    return " · ".join(parts)


def centre(game: Game, emoji: Emoji, *, short: bool = False) -> str:
    """The cards, or what has just happened. `short` is for a tray, which must fit a phone."""
    match game.phase:
        case Phase.PAUSE if game.waiting:
            idle = tr("### ⏳ Still there?\nNobody has pressed anything for two rounds.")
            return lines(None if short else recap.last_round(game, emoji), idle)
        case Phase.ROUND:
            cards = (cards_on_a_tray if short else cards_up)(game.face_up, emoji)
            # With more, the cards need the room, and they vanish as they are taken.
            crowded = short and len(game.takes) + len(game.up) > 3
            return lines(None if crowded else recap.takes_in_brief(game), cards)
        case Phase.COUNTDOWN | Phase.ROLL_OFF:
            return _roll_off(game, emoji, short)
        case Phase.PICKING:
            won = f"### {minigame_winner(game)}"
            return lines(won, recap.last_round(game, emoji, short=short))
        case Phase.PAUSE if game.takes or game.stall:
            return recap.round_result(game, emoji, short=short)
        case _:
            return lines(
                "### " + tr("Get ready for {mode}", mode=tr(game.minigame.label)),
                tr(GOALS[game.minigame]),
            )


def minigame_winner(game: Game) -> str:
    last = game.played[-1]
    return tr("{who} wins {mode}!", who=name(game, last.winner), mode=tr(last.minigame.label))


def notices(game: Game) -> str:
    """Who has left, and the warning that comes before an idle game ends (F11)."""
    warning = tr("⏳ **Still there?** With no press for two minutes, the game ends.")
    return lines(recap.leavers(game), warning if game.idle_rounds and not game.waiting else None)


def clock(game: Game) -> str:
    """What comes next, and when."""
    end = when(game.deadline)
    match game.phase:
        case Phase.GATHERING:
            return tr(
                "Starts when all have their dice, or {when} ({seconds:.0f} s limit).",
                when=end,
                seconds=GATHER_TIME,
            )
        case Phase.PAUSE if game.waiting:
            return tr("The game ends {when}, two minutes after the last press.", when=end)
        case Phase.PAUSE:
            count, wait = 1 if game.minigame is Mode.HIGH_FIVE else 2, round(PAUSE_TIME)
            if game.round:
                return trn("Next card in {wait} s…", "Next cards in {wait} s…", count, wait=wait)
            return trn("First card in {wait} s…", "First cards in {wait} s…", count, wait=wait)
        case Phase.COUNTDOWN:
            return tr("GO in {seconds:.0f} s…", seconds=PAUSE_TIME)
        case Phase.PICKING if game.player(game.picker or 0).is_computer:
            return tr("It will pick in a few seconds…")
        case Phase.PICKING:
            return tr(
                "Otherwise I pick {when} ({seconds:.0f} s limit).", when=end, seconds=PICK_TIME
            )
        case _:
            return tr("{seconds:.0f} s round, ends {when}", seconds=ROUND_TIME, when=end)


def pick_prompt(game: Game, viewer: int | None = None) -> str:
    prompt = tr("You came last, and pick the next minigame.")
    if viewer != game.picker:
        prompt = tr(
            "**{who}** came last, and picks the next minigame.", who=name(game, game.picker)
        )
    return f"{prompt}\n-# {clock(game)}"


def _roll_off(game: Game, emoji: Emoji, short: bool) -> str:
    tie = game.roll_off
    assert tie is not None
    prize = listed(safe(title_of(game.cards[card])) for card in tie.cards)
    if tie.stake is not Stake.CARD:
        prize = tr("the Playoff") if tie.stake is Stake.PLAYOFF else tr(game.minigame.label)
    tied = listed(name(game, player) for player in tie.players)
    just_ended = game.phase is Phase.COUNTDOWN and tie.stake is not Stake.CARD
    return lines(
        recap.last_round(game, emoji, short=short) if just_ended else None,
        f"**{minigame_winner(game)}**" if tie.stake is Stake.PLAYOFF else None,
        tr("### GO! Wild Roll-Off")
        if game.phase is Phase.ROLL_OFF
        else tr("### A tie! Wild Roll-Off"),
        tr(
            "{who} race for {prize}: the first to call with four {shield} Shields wins.",
            who=tied,
            prize=prize,
            shield=emoji[SHIELD],
        ),
    )
