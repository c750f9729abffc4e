"""Deals a game of Feud its questions."""

import random
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from bot.games.feud.game import FACE_OFFS
from bot.games.feud.state import FAST_MONEY_QUESTIONS
from bot.games.feud.survey import Question
from bot.games.play import Refusal
from bot.language import ENGLISH, mark, tr
from bot.packs.builtin import BuiltInPack
from bot.services.library import browsing, shelf
from bot.services.library.appeals import with_learned
from bot.services.library.picking import MIN_FACE_OFF_ANSWERS, Candidate, Pile
from bot.services.library.shelf import Pack
from bot.storage import dailies
from bot.storage.database import Reader, Transaction
from bot.storage.library import seen
from bot.storage.library.keys import text_key
from bot.storage.library.seen import Order, Shuffle

# How many of a server's own questions a deal looks at, beyond those that it needs.
_SAMPLE = 40
_START_OVER = mark("An admin can start over with `/packs reset`.")


class Hand(NamedTuple):
    face_offs: list[Question]
    fast_money: list[Question]
    spares: list[Question]  # fit for a Face Off; there may be fewer than were asked for
    notes: list[str]  # for the lobby; they hold no text of anyone's
    borrowed: int = 0  # how many came from outside the pack that was named


class _Request(NamedTuple):
    guild_id: int
    shuffle: Shuffle
    without: set[int]  # text keys
    limit: int
    dailies: set[int]  # the text keys of those kept for the daily (P5)


class Dealer:
    def __init__(self, db: Reader) -> None:
        self._db = db

    async def spares(self, guild_id: int, count: int, **how: Any) -> list[Question]:
        """Boards outside any game's deal. There may be fewer, and it never refuses."""
        return (await self.deal(guild_id, face_offs=0, fast_money=0, spares=count, **how)).spares

    async def deal(
        self,
        guild_id: int,
        *,
        pack: str | None = None,
        in_order: bool = False,
        by_admin: bool = False,
        face_offs: int = FACE_OFFS,
        fast_money: int = FAST_MONEY_QUESTIONS,
        spares: int = 0,
        exclude: Collection[str] = (),
        language: str = ENGLISH,
        seed: str,
    ) -> Hand:
        """Questions from the named pack as far as it goes, then from the enabled ones.

        The built-in ones among those are in the named pack's language, or else in `language`.
        A reserved pack is dealt from only if it is named, and `by_admin`. Dealing marks nothing
        as seen.
        """
        needed = face_offs + fast_money
        packs = await shelf.all_packs(self._db, guild_id)
        chosen = shelf.named((p for p in packs if p.is_open_to(by_admin)), pack) if pack else None
        language = chosen.language if chosen else language
        packs = [each for each in packs if each.is_on_in(language) and not each.reserved]
        if needed and pack and not chosen:
            await shelf.to_play(self._db, guild_id, pack, by_admin)
        if needed and in_order and not pack:
            raise Refusal("packs.no_pack")
        held = await shelf.find_questions(self._db, guild_id, exclude)
        lots = random.Random(seed)
        request = _Request(
            guild_id,
            Shuffle(lots.randrange(1, 2**31 - 1), lots.randrange(2**31)),
            {text_key(question.text) for question in held.values()},
            needed + spares + _SAMPLE,
            await dailies.held_keys(self._db, guild_id),
        )
        line: list[Candidate] = []
        if chosen and in_order:
            line = await self._line(request, [chosen], Order.AS_WRITTEN, Order.AS_WRITTEN)
            # A script of one game is always played from its top.
            whole = chosen.size <= needed
            pile = Pile((each._replace(turn=0) if whole else each for each in line), in_order=True)
        else:
            pile = await self._shuffled(request, [chosen] if chosen else [])
        boards, sheet = pile.face_offs(face_offs), pile.fast_money(fast_money)
        extra = pile.face_offs(spares)
        borrowed = needed - len(boards + sheet) if chosen else 0
        if len(boards + sheet + extra) < needed + spares:
            request.without.update(candidate.key for candidate in boards + sheet + extra)
            pile = await self._shuffled(request, [each for each in packs if each is not chosen])
            boards += pile.face_offs(face_offs - len(boards))
            sheet += pile.fast_money(fast_money - len(sheet))
            extra += pile.face_offs(spares - len(extra))
        if len(boards) < face_offs or len(sheet) < fast_money:
            raise _too_few(len(boards), len(sheet), face_offs, fast_money, bool(request.dailies))
        played = {each.key for each in line + boards + sheet if each.turn}
        notes = [_top_up_note(chosen, borrowed, needed)] if chosen and borrowed else []
        if repeats := sum(each.key in played for each in boards + sheet):
            notes.append(_repeat_note(repeats == needed))
        elif chosen and in_order and await self._has_begun(guild_id, chosen):
            notes.append(
                tr("Questions that this server has seen are skipped.") + " " + tr(_START_OVER)
            )
        parts = [
            await with_learned(self._db, guild_id, [candidate.question() for candidate in part])
            for part in (boards, sheet, extra)
        ]
        return Hand(parts[0], parts[1], parts[2], notes, borrowed)

    async def mark_seen(self, tx: Transaction, guild_id: int, question_ids: Iterable[str]) -> None:
        found = await shelf.find_questions(tx, guild_id, question_ids)
        await seen.mark(tx, guild_id, {id_: text_key(each.text) for id_, each in found.items()})

    async def _has_begun(self, guild_id: int, pack: Pack) -> bool:
        return bool((await browsing.seen_counts(self._db, guild_id, [pack]))[pack.ref])

    async def _shuffled(self, request: _Request, packs: list[Pack]) -> Pile:
        return Pile(await self._line(request, packs, Order.BIGGEST, Order.SHUFFLED))

    async def _line(
        self, request: _Request, packs: list[Pack], for_face_off: Order, for_fast_money: Order
    ) -> list[Candidate]:
        """All of the built-in packs among these, and the head of the line from the others."""
        guild_id, shuffle, without, limit, kept = request
        without = without | kept
        shuffled = for_fast_money is Order.SHUFFLED
        line: list[Candidate] = []
        if boxed := [pack.home for pack in packs if isinstance(pack.home, BuiltInPack)]:
            keys = await shelf.built_in_keys(packs)
            turns = await seen.turns(self._db, guild_id, keys)
            for position, entry in enumerate(e for pack in boxed for e in pack.entries.values()):
                if (key := keys[entry.id]) not in without:
                    place = shuffle.place(key) if shuffled else position
                    line.append(Candidate.boxed(entry, key, turns[entry.id], place))
        if own := [pack.own() for pack in packs if not pack.built_in]:
            for order, size in ((for_face_off, MIN_FACE_OFF_ANSWERS), (for_fast_money, 0)):
                for record, position, turn in await seen.next_in_line(
                    self._db,
                    guild_id,
                    own,
                    order,
                    shuffle,
                    min_size=size,
                    without=without,
                    limit=limit,
                ):
                    place = shuffle.place(record.text_key) if shuffled else position
                    line.append(
                        Candidate(record.question, record.size, record.text_key, turn, place)
                    )
        return line


def _top_up_note(pack: Pack, missing: int, needed: int) -> str:
    if pack.size < needed:
        return tr(
            "This pack has only {size} of the {needed} questions that a game needs, so "
            "it is topped up with {missing} from the other enabled packs.",
            size=pack.size,
            needed=needed,
            missing=missing,
        )
    return tr(
        "This pack has too few questions with the {answers} answers that a Face Off"
        " needs, so it is topped up with {missing} from the other enabled packs.",
        answers=MIN_FACE_OFF_ANSWERS,
        missing=missing,
    )


def _repeat_note(every_one: bool) -> str:
    note = (
        tr("Questions will repeat: this server has seen all of this game's.")
        if every_one
        else tr("Questions will repeat: this server has seen some of this game's.")
    )
    return note + " " + tr(_START_OVER)


def _too_few(boards: int, sheet: int, face_offs: int, fast_money: int, daily: bool) -> Refusal:
    if sheet < fast_money:
        needs = face_offs + fast_money
        return Refusal("packs.too_few_questions", needs=needs, has=boards + sheet, daily=daily)
    return Refusal(
        "packs.too_few_questions.face_offs",
        needs=face_offs,
        answers=MIN_FACE_OFF_ANSWERS,
        has=boards,
        daily=daily,
    )
