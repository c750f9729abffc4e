"""The words for what Fanzy's rules, decks and card editor refuse."""

from collections.abc import Sequence

from bot.games.fanzy.dice import DICE, DiceSet, Face
from bot.language import mark, tr
from bot.services.fanzy.names import Sentence, example, face_name, set_title
from cogs.common.refusals import Wording
from cogs.common.screens.text import listed, safe


def _impossible(count: int, useless: Sequence[Sequence[Face]], box: DiceSet) -> str:
    possible = len(DICE) - len(useless)
    dice = (tr("one of {faces}", faces=", ".join(map(face_name, die))) for die in useless)
    cures = listed(dice, "and" if count - possible > 1 else "or")
    cure = tr("Lower the number to {possible}, or add {faces}.", possible=possible, faces=cures)
    return f"{Sentence.IMPOSSIBLE.about(box, count=count, possible=possible)} {cure}"


def _unclear_team(place: str, options: Sequence[str]) -> str:
    if not place:
        return tr("That could be {faces}. Type the whole name.", faces=listed(options, "or"))
    return tr(
        "{place} has the {one} and the {other}. Say which, or name both.",
        place=place,
        one=options[0],
        other=options[-1],
    )


def _no_cards(box: DiceSet) -> str:
    return tr(
        "This server has no cards of its own yet for the {dice} dice. An admin can "
        "make some with `/cards add`.",
        dice=set_title(box.slug),
    )


def _unknown_deck(names: str, box: DiceSet) -> str:
    return tr(
        "There is no deck by that name for the {dice} dice. Pick one of: {names}.",
        dice=set_title(box.slug),
        names=safe(names),
    )


def _unknown_team(typed: str, box: DiceSet) -> str:
    unknown = Sentence.UNKNOWN.about(box, typed=safe(typed), title=set_title(box.slug))
    advice = tr("Type names or abbreviations, such as `{example}`.", example=example(box.slug))
    return f"{unknown} {advice}"


WORDING: Wording = {
    # Playing.
    "all_aside": mark("All six dice are set aside. Tap one to pick it up."),
    "claiming": mark("Your call is in. Hold on a moment."),
    "done": mark("You have your card for this round. Wait for the next."),
    "no_assist": mark("This game has no assist. Tap the dice that you want to keep."),
    "no_such_die": mark("Tap one of your six dice."),
    "no_such_minigame": mark("Pick High-Five, Double or Nothin' or Shutout."),
    "not_due": mark("There is still time."),
    "not_picker": mark("The loser of the last minigame picks the next one."),
    "not_playing": mark("You are not in this game. Join the next one!"),
    "not_rolled.call": mark("Roll before you call Fanzy!"),
    "not_rolled.tap": mark("Press Roll first."),
    "out": mark("That was a false call, so you are out until new cards turn up."),
    "outdated.card": mark("That card is no longer up."),
    "outdated.pick": mark("The next minigame has been picked already."),
    "outdated.press": mark("That press was for earlier cards. Play on with these."),
    "over": mark("This game is over. Start another with `/fanzy start`."),
    "player_count": mark("Fanzy seats {least} to {most} players."),
    "too_few": mark("Fanzy needs two players. Have a friend **Join**, or **Add computer**."),
    "too_late": mark("Someone just beat you to that card. Play on."),
    "too_soon": mark("Your dice are still rolling."),
    "wait": mark("Not yet: wait for the next card."),
    "watching": mark("Others are in a Wild Roll-Off. Play goes on when it is settled."),
    # Choosing a deck.
    "no_cards": _no_cards,
    "unknown_deck": _unknown_deck,
    "unknown_dice": mark("There are no dice by that name. Pick one of: {names}."),
    # Making cards.
    "bad_count": mark("There are six dice, so the number must be from 1 to 6."),
    "bad_teams": Sentence.NAME_SOME.about,
    "bad_title": mark("Give the card a title of 1 to {most} characters."),
    "impossible": _impossible,
    "no_draft": mark("That editor has closed. Use `/cards add` or `/cards edit`."),
    "no_such_card.removed": mark("That card has been removed. `/cards list` shows the rest."),
    "no_such_card.title": mark(
        "This server has no card with that title. `/cards list` shows them all."
    ),
    "not_a_face": Sentence.NAME_ONE.about,
    "title_taken": mark(
        "This server has a card with that title already. Choose another title, or "
        "change that card with `/cards edit`."
    ),
    "too_many_cards": mark(
        "This server has {most} cards, which is the limit. Make room with `/cards remove`."
    ),
    "too_many_teams": Sentence.TOO_MANY.about,
    "unclear_team": _unclear_team,
    "unknown_team": _unknown_team,
}
