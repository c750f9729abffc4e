"""Which cards a game of Fanzy is dealt, and how its faces look, in one server."""

import re
from typing import NamedTuple

from bot.games.fanzy.cards import Card
from bot.games.fanzy.decks import DECK_SIZE, Deck, built_in_decks, top_up
from bot.games.fanzy.dice import FOOTBALL, dice_set, dice_sets
from bot.games.play import Refusal
from bot.language import ENGLISH, speaking, tr, trn
from bot.services.fanzy.names import deck_title, find_set
from bot.storage import cards as stored
from bot.storage import server_settings
from bot.storage.database import Reader

SERVER = "server"


class Dealt(NamedTuple):
    cards: list[Card]
    notes: list[str]  # for the lobby
    built_in: bool
    own: int = 0  # how many of the cards, from the first, are the server's


class _Choice(NamedTuple):
    value: str
    label: str
    base: Deck | None
    own: bool


def _choices(dice: str) -> list[_Choice]:
    decks = built_in_decks(dice)
    return [
        *(_Choice(deck.slug, deck_title(deck), deck, own=False) for deck in decks),
        _Choice(SERVER, tr("Server cards"), None, own=True),
        *(
            _Choice(
                f"{d.slug}+{SERVER}", tr("{deck} + server cards", deck=deck_title(d)), d, own=True
            )
            for d in decks
        ),
    ]


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _find(name: str | None, dice: str) -> _Choice | None:
    """A deck by its value or, for those who type instead of picking, by its label."""
    choices = _choices(dice)
    if not name:
        return choices[0]
    with speaking(ENGLISH):
        in_english = _choices(dice)
    for choice, english in zip(choices, in_english, strict=True):
        if _letters(name) in map(_letters, (choice.value, choice.label, english.label)):
            return choice
    return None


def _choose(name: str | None, dice: str) -> _Choice:
    if choice := _find(name, dice):
        return choice
    names = ", ".join(choice.label for choice in _choices(dice))
    raise Refusal("fanzy.unknown_deck", names=names, box=dice_set(dice))


def deck_label(name: str | None, dice: str = FOOTBALL) -> str:
    return _choose(name, dice).label


def deck_value(name: str | None, dice: str) -> str:
    return _choose(name, dice).value


async def deck_choices(db: Reader, guild_id: int, dice: str = FOOTBALL) -> list[tuple[str, str]]:
    """The value and label of each deck that the server can play with these dice."""
    has_own = bool(await stored.all_cards(db, guild_id, dice))
    return [(choice.value, choice.label) for choice in _choices(dice) if has_own or not choice.own]


async def dice_for(db: Reader, guild_id: int, dice: str | None, deck: str | None = None) -> str:
    """The set that was named. Else the server's default, unless only another has that deck."""
    if dice:
        return find_set(dice)
    usual = (await server_settings.load(db, guild_id)).defaults.get("dice")
    slugs = sorted((box.slug for box in dice_sets()), key=lambda slug: slug != usual)
    return next((slug for slug in slugs if _find(deck, slug)), slugs[0])


async def dice_and_deck(
    db: Reader, guild_id: int, dice: str | None, deck: str | None
) -> tuple[str, str | None]:
    """What was named, and the server's defaults for the rest, where they go together."""
    dice = await dice_for(db, guild_id, dice, deck)
    usual = (await server_settings.load(db, guild_id)).defaults.get("deck")
    on_offer = dict(await deck_choices(db, guild_id, dice))
    if deck:
        return dice, deck_value(deck, dice)  # a label holds in one language only
    return dice, usual if usual in on_offer else None


async def deck_for(db: Reader, guild_id: int, name: str | None, dice: str = FOOTBALL) -> Dealt:
    choice = _choose(name, dice)
    base = list(choice.base.cards) if choice.base else []
    if not choice.own:
        return Dealt(base, [], built_in=True)
    own = [saved.card for saved in await stored.all_cards(db, guild_id, dice)]
    if not own:
        raise Refusal("fanzy.no_cards", box=dice_set(dice))
    if choice.base:
        extra = [card for card in base if card not in own]
        note = trn(
            "This server has {count} card of its own, dealt first. The {deck} deck follows.",
            "This server has {count} cards of its own, dealt first. The {deck} deck follows.",
            len(own),
            deck=deck_title(choice.base),
        )
    else:
        extra = top_up(own, dice)
        note = trn(
            "This server has {count} card of its own, so the deck is topped up to {size} from the "
            "{deck} deck. Yours come up first.",
            "This server has {count} cards of its own, so the deck is topped up to {size} from "
            "the {deck} deck. Yours come up first.",
            len(own),
            size=DECK_SIZE,
            deck=deck_label(None, dice),
        )
    return Dealt(own + extra, [note] if extra else [], built_in=False, own=len(own))
