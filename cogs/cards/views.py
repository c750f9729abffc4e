"""The card editor, the list of a server's cards, and its dice."""

from collections.abc import Sequence

from bot.games.fanzy.cards import MAX_TITLE, Card
from bot.games.fanzy.dice import DICE, SHIELD, DiceSet, dice_set
from bot.games.play import Refusal
from bot.language import mark, tr, trn
from bot.services.fanzy.cards import MAX_CARDS
from bot.services.fanzy.names import Sentence, example, group_name, nickname, set_title
from bot.storage.cards import Draft, SavedCard
from cogs.common.refusals import word
from cogs.common.screens.controls import Controls
from cogs.common.screens.forms import Form, form, text_field
from cogs.common.screens.pages import Page
from cogs.common.screens.screen import GREEN, RED, Part, Screen, box, lines, option, row
from cogs.common.screens.text import safe
from cogs.fanzy.emoji import Emoji
from cogs.fanzy.faces import TURF, card_difficulty, card_title, cards_up, faces

MAX_TYPED = 400
_CARDS_A_PAGE = 10
_HOW_TO_PLAY = mark(
    "-# To play your cards, use `/fanzy start` with their dice and the deck **Server cards**, or "
    "one such as **Standard + server cards**. Yours are dealt first."
)


def editor(draft: Draft, problem: Refusal | None, to: Controls, emoji: Emoji) -> Screen:
    """The card as players would see it, with its difficulty or else why it can't be saved."""
    card, dice = draft.card, dice_set(draft.card.dice)

    to = to.about(draft.id)
    if problem is None:
        verdict = _difficulty(card)
    elif problem.reason == "bad_teams":
        verdict = Sentence.PICK.about(dice)
    else:
        verdict = f"⚠️ {word(problem)}"
    numbers = [
        option(
            trn("Match {count} die", "Match {count} dice", count), count, chosen=count == card.count
        )
        for count in range(1, len(DICE) + 1)
    ]
    doing = tr("Editing a card") if draft.replaces else tr("New card")
    return Screen(
        box(
            lines(
                f"-# {doing} · " + tr("{dice} dice · not saved yet", dice=set_title(dice.slug)),
                cards_up([card], emoji) if card.symbols else f"### {card_title(card)}",
            ),
            verdict,
            *(_menu(to, name, card, emoji) for name in dice.groups),
            to.menu(tr("How many dice must match"), numbers, "number"),
            row(
                to.button(tr("Save"), "save", style=GREEN, disabled=problem is not None),
                to.button(tr("Edit text"), "type"),
                to.button(tr("Cancel"), "cancel"),
            ),
            colour=TURF,
        )
    )


def _difficulty(card: Card) -> str:
    return tr("Difficulty: **{difficulty}**.", difficulty=card_difficulty(card))


def _menu(to: Controls, name: str, card: Card, emoji: Emoji) -> Part | None:
    dice = dice_set(card.dice)
    teams = [(face, dice.faces[face]) for face in dice.in_group(name)]
    options = [
        option(
            nickname(team),
            face,
            " · ".join(filter(None, (team.place, group_name(team.division)))),
            emoji=emoji[face],
            chosen=face in card.symbols,
        )
        for face, team in teams
    ]
    ask = tr("Pick from {group}", group=group_name(name))
    return to.menu(ask, options, "teams", name, least=0, most=len(options))


def typing_form(draft: Draft, to: Controls) -> Form:
    dice = dice_set(draft.card.dice)
    return form(
        to.id("typed", draft.id),
        tr("Challenge Card"),
        text_field("title", tr("Title"), value=draft.card.title, longest=MAX_TITLE),
        text_field(
            "teams",
            Sentence.HEADING.about(dice),
            about=tr("Names, abbreviations or whole groups"),
            value=", ".join(nickname(dice.faces[face]) for face in draft.card.symbols),
            placeholder=example(dice.slug),
            longest=MAX_TYPED,
            required=False,
            paragraph=True,
        ),
    )


def saved(card: Card, emoji: Emoji) -> Screen:
    shown = lines(
        "✅ " + tr("Saved. It is for the {dice} dice.", dice=set_title(card.dice)),
        cards_up([card], emoji),
    )
    return Screen(box(shown, _difficulty(card), tr(_HOW_TO_PLAY), colour=TURF))


def _summary(card: Card) -> str:
    # With custom emoji, a page of these would be too long for a message.
    dice = dice_set(card.dice)
    about = f"{set_title(dice.slug)}, {card_difficulty(card)}"
    return f"**{card_title(card)}** ({about})\n{faces(card.symbols, dice.emoji)}"


def listing(cards: Sequence[SavedCard], number: int, dice: str, to: Controls) -> Screen:
    """`dice` is the set that the cards were chosen by, if any."""
    if dice:
        title = set_title(dice)
        heading = tr("Server cards · {count} for the {dice} dice", count=len(cards), dice=title)
        none = tr("This server has no cards of its own yet for the {dice} dice.", dice=title)
    else:
        heading = tr("Server cards · {count} of {most}", count=len(cards), most=MAX_CARDS)
        none = tr("This server has no cards of its own yet.")
    if not cards:
        return Screen(f"{none} " + tr("Make one with `/cards add`."))
    page = Page.of(number, len(cards), _CARDS_A_PAGE)
    shown = page.cut(cards)
    choices = (option(each.card.title, each.id) for each in shown)
    return Screen(
        box(
            f"## {heading}",
            lines(*(_summary(each.card) for each in shown)),
            to.menu(tr("Edit a card"), choices, "edit"),
            page.caption,
            page.turners(lambda number: to.id("page", number, dice)),
            tr(_HOW_TO_PLAY),
            colour=TURF,
        )
    )


def confirm_removal(doomed: SavedCard, to: Controls) -> Screen:
    return Screen(
        lines(tr("Remove this card? Games under way keep it."), _summary(doomed.card)),
        row(
            to.button(tr("Remove"), "remove", doomed.id, style=RED),
            to.button(tr("Keep it"), "keep"),
        ),
    )


def removed(card: Card) -> str:
    return tr("Removed **{card}**.", card=safe(card.title))


def dice_panel(dice: DiceSet, own: Emoji, note: str, to: Controls, emoji: Emoji) -> Screen:
    to = to.about(dice.slug)
    groups = [dice.in_group(group) for menu in dice.groups.values() for group in menu]
    team = dice.faces[groups[0][0]]
    return Screen(
        box(
            lines("## " + tr("This server's {dice} dice", dice=set_title(dice.slug)), note),
            lines(*(faces(group, emoji) for group in (*groups, [SHIELD]))),
            tr(
                "-# Change a face with `/cards emoji face:{face} emoji:…`. **Match by name** finds "
                "emoji with names such as `{name}`. Changes show from the next game on.",
                face=nickname(team),
                name=team.nickname.lower(),
            ),
            row(
                to.button(tr("Match by name"), "match"),
                to.button(tr("Reset all"), "reset", style=RED, disabled=not own),
            ),
            colour=TURF,
        )
    )


def confirm_reset(count: int, dice: str, to: Controls) -> Screen:
    return Screen(
        trn(
            "Put {count} face back to the default emoji?",
            "Put {count} faces back to the default emoji?",
            count,
        ),
        row(
            to.button(tr("Reset"), "defaults", dice, style=RED),
            to.button(tr("Keep them"), "dice", dice),
        ),
    )
