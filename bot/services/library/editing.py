"""Changes to a pack, or to one question in it."""

import asyncio
from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.feud.survey import Answer, Question
from bot.games.play import Refusal
from bot.judge import words
from bot.language import ENGLISH
from bot.packs import answer_lines, read_question
from bot.services.library import batches, shelf
from bot.services.library.ids import succeed
from bot.services.library.shelf import Pack
from bot.storage.database import Database, Reader, Transaction
from bot.storage.library import packs, questions, seen, written_deals
from bot.storage.library.keys import fold
from bot.storage.library.questions import Record

FORM_LENGTH = 4000  # what a text box holds


class Saved(NamedTuple):
    pack: Pack
    question: Question
    warnings: tuple[str, ...]


async def set_enabled(
    db: Database, guild_id: int, ref: str, enabled: bool, language: str = ENGLISH
) -> Pack:
    """`language` is the server's."""
    async with db.transaction() as tx:
        pack = await shelf.by_ref(tx, guild_id, ref)
        if pack.built_in:
            await packs.set_built_in_enabled(tx, guild_id, ref, enabled)
            await packs.set_adopted(tx, guild_id, ref, enabled and pack.is_foreign_to(language))
        else:
            await packs.change(tx, pack.own().id, enabled=enabled)
        return await shelf.by_ref(tx, guild_id, ref)


async def set_language(db: Database, guild_id: int, ref: str, language: str) -> Pack:
    async with db.transaction() as tx:
        pack = await shelf.by_ref(tx, guild_id, ref)
        await packs.change(tx, pack.own().id, language=language)
        return await shelf.by_ref(tx, guild_id, ref)


async def set_reserved(db: Database, guild_id: int, ref: str, reserved: bool) -> Pack:
    async with db.transaction() as tx:
        pack = await shelf.by_ref(tx, guild_id, ref)
        if pack.built_in:
            raise Refusal("packs.built_in.reserve")
        await packs.change(tx, pack.own().id, reserved=reserved)
        return await shelf.by_ref(tx, guild_id, ref)


async def set_box_enabled(db: Database, guild_id: int, enabled: bool) -> None:
    """Switch every built-in pack at once. Those in other languages go back to being named."""
    async with db.transaction() as tx:
        for pack in await shelf.all_packs(tx, guild_id):
            if pack.built_in:
                await packs.set_built_in_enabled(tx, guild_id, pack.ref, enabled)
                if not enabled:
                    await packs.set_adopted(tx, guild_id, pack.ref, False)


async def rename(db: Database, guild_id: int, ref: str, name: str) -> Pack:
    async with db.transaction() as tx:
        own = (await shelf.by_ref(tx, guild_id, ref)).own()
        others = [pack for pack in await shelf.all_packs(tx, guild_id) if pack.ref != ref]
        await packs.rename(tx, own.id, shelf.unused_name(others, name))
        return await shelf.by_ref(tx, guild_id, ref)


async def delete(db: Database, guild_id: int, ref: str) -> Pack:
    async with db.transaction() as tx:
        pack = await shelf.by_ref(tx, guild_id, ref)
        await packs.remove(tx, pack.own().id)
        await shelf.retire(tx, guild_id, pack.own().edition)
    return pack


async def clear_seen(db: Database, guild_id: int, ref: str | None) -> None:
    """Forget which questions have been seen: one pack's, or all."""
    await written_deals.clear(db, guild_id, ref)
    if ref is None:
        while await seen.clear_some(db, guild_id, batches.BATCH_QUESTIONS):
            pass
        return
    pack = await shelf.by_ref(db, guild_id, ref)
    if pack.built_in:
        keys = await shelf.built_in_keys([pack])
        async with db.transaction() as tx:
            await seen.clear(tx, guild_id, keys.values())
            await seen.clear_ids(tx, guild_id, keys)
        return
    async for batch in batches.read(db, pack.own().edition):
        await seen.clear(db, guild_id, (record.text_key for record in batch))


def form_holds_aliases(question: Question) -> bool:
    return len(answer_lines(question).encode("utf-16-le")) // 2 <= FORM_LENGTH


def form_lines(question: Question) -> str:
    """The answers as the form shows them. Aliases too many for it are left out, and kept."""
    if not form_holds_aliases(question):
        question = replace(
            question, answers=tuple(replace(a, aliases=()) for a in question.answers)
        )
    return answer_lines(question)


async def add_question(
    db: Database, guild_id: int, name: str, text: str, lines: str, language: str = ENGLISH
) -> Saved:
    """Add to the pack of this name, which is made in this language if the server has none."""
    reading = read_question(text, lines)
    async with db.transaction() as tx:
        added = await append(tx, guild_id, name, reading.questions[0], language=language)
    return Saved(*added, reading.warnings)


async def append(
    tx: Transaction,
    guild_id: int,
    name: str,
    question: Question,
    credit: str = "",
    language: str = ENGLISH,
) -> tuple[Pack, Question]:
    """The pack, and the question with its ids. The last two are for a new pack."""
    record, held = shelf.new_record(question), await shelf.all_packs(tx, guild_id)
    if pack := shelf.named(held, name):
        own = pack.own()
        shelf.check_room(held, own.size + 1, own)
        await _check_new(tx, own.edition, record)
        await questions.append(tx, own.edition, record)
        await packs.revise(tx, own._replace(size=own.size + 1))
    else:
        await shelf.add_pack(tx, guild_id, shelf.checked_name(name), [question], credit, language)
    pack = await shelf.by_name(tx, guild_id, name)
    saved = await questions.with_keys(tx, pack.own().edition, [record.text_key])
    return pack, saved[record.text_key].question()


async def edit_question(
    db: Database, guild_id: int, ref: str, question_id: str, text: str, lines: str
) -> Saved:
    reading = read_question(text, lines)
    pack = await shelf.by_ref(db, guild_id, ref)
    old = (await _record(db, pack, question_id))._replace(language=pack.language).question()
    new = await asyncio.to_thread(_revised, old, reading.questions[0])
    record = Record.of(new)
    async with db.transaction() as tx:
        pack = await shelf.by_ref(tx, guild_id, ref)
        before = await _record(tx, pack, question_id)
        if record.text_key != before.text_key:
            await _check_new(tx, pack.own().edition, record)
            await seen.carry_over(tx, guild_id, before.text_key, record.text_key)
        await questions.update(tx, pack.own().edition, record)
        await packs.revise(tx, pack.own())
    return Saved(pack, new, reading.warnings)


async def remove_question(db: Database, guild_id: int, ref: str, question_id: str) -> Pack:
    async with db.transaction() as tx:
        pack = await shelf.by_ref(tx, guild_id, ref)
        own = pack.own()
        await _record(tx, pack, question_id)
        if own.size == 1:
            raise Refusal("packs.last_question")
        await questions.remove(tx, own.edition, question_id)
        await packs.revise(tx, own._replace(size=own.size - 1))
        await shelf.drop_orphans(tx, guild_id)
        return await shelf.by_ref(tx, guild_id, ref)


async def _record(db: Reader, pack: Pack, question_id: str) -> Record:
    if record := await questions.in_edition(db, pack.own().edition, question_id):
        return record
    raise Refusal("packs.unknown_question")


async def _check_new(db: Reader, edition: int, record: Record) -> None:
    if await questions.with_keys(db, edition, [record.text_key]):
        raise Refusal("packs.duplicate")


def _revised(old: Question, typed: Question) -> Question:
    new = succeed(old, typed, _reworded(old, typed))
    if not form_holds_aliases(old):
        hidden = {answer.id: answer.aliases for answer in old.answers}
        answers = (
            replace(a, aliases=tuple(dict.fromkeys(a.aliases + hidden.get(a.id, ()))))
            for a in new.answers
        )
        new = replace(new, answers=tuple(answers))
    # Where the points came from stays true only while they stay as they were.
    points = {answer.id: answer.points for answer in old.answers}
    same_points = not Counter(a.points for a in new.answers) - Counter(points.values()) and all(
        points.get(answer.id, answer.points) == answer.points for answer in new.answers
    )
    return replace(new, source=old.source) if same_points and not typed.source else new


def _reworded(old: Question, new: Question) -> dict[str, str]:
    """The id of each answer that has only been reworded, by its new text."""
    texts = {fold(a.text) for a in old.answers} & {fold(a.text) for a in new.answers}
    gone = [answer for answer in old.answers if fold(answer.text) not in texts]
    found = {}
    for answer in new.answers:
        if fold(answer.text) not in texts and (
            before := next((each for each in gone if _alike(old, each, answer)), None)
        ):
            found[answer.text] = before.id
            gone.remove(before)
    return found


def _alike(question: Question, one: Answer, other: Answer) -> bool:
    return any(
        words.rule(replace(question, answers=(answer,)), guess.text) == 0
        for answer, guess in ((one, other), (other, one))
    )
