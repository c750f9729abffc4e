"""From an uploaded file to a draft, and from a draft to a pack."""

import asyncio
from collections.abc import Iterable
from pathlib import PurePath
from typing import NamedTuple

from msgspec.json import decode, encode

from bot.games.feud.survey import Question
from bot.games.play import Refusal
from bot.language import ENGLISH, current, speaking
from bot.packs import MAX_CREDIT_LENGTH, read_pack
from bot.packs.languages import base
from bot.services.library import batches, shelf
from bot.services.library.batches import Writer
from bot.services.library.bounds import CAP, WAIT_SECONDS, refusing_heavy_files
from bot.services.library.findings import Findings
from bot.services.library.ids import succeed
from bot.services.library.shelf import Pack
from bot.services.workers import run_apart
from bot.storage.database import Database, Reader, Transaction
from bot.storage.library import drafts, packs, previews, questions
from bot.storage.library.drafts import Draft
from bot.storage.library.keys import text_key
from bot.storage.library.packs import OwnPack
from bot.storage.library.questions import Record

DRAFT_SECONDS = 3600
MAX_DRAFTS = 5  # a server
FILES_AT_ONCE = 2
SAMPLE = 3


class Preview(NamedTuple):
    draft: Draft
    sample: list[Question]
    warnings: list[str]
    findings: Findings
    doubted: Question | None  # the first with doubtful numbers, as it was read
    namesake: Pack | None  # the server's pack of the same name


class _Read(NamedTuple):
    name: str
    credit: str
    language: str | None
    size: int
    warnings: bytes
    findings: bytes
    asks: bool
    sealed: list[bytes]


def _read(data: bytes, filename: str, numbers_are_points: bool | None, spoken: str) -> _Read:
    """Runs in a process of its own, so it has to be told the admin's language."""
    with speaking(spoken):
        reading = read_pack(data, filename, numbers_are_points)
        warnings = reading.warnings
    records = (Record.of(question)._replace(id="") for question in reading.questions)
    return _Read(
        reading.name or PurePath(filename).stem.replace("_", " "),
        reading.credit,
        reading.language,
        len(reading.questions),
        encode(warnings),
        encode(Findings.of(reading)),
        reading.doubt is not None,
        [batches.seal(batch) for batch in batches.batched(records)],
    )


class Importer:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._readers = asyncio.Semaphore(FILES_AT_ONCE)

    async def begin(
        self,
        guild_id: int,
        data: bytes,
        filename: str,
        name: str | None,
        now: float,
        language: str = ENGLISH,
    ) -> int:
        """Read a file into a draft, and return the draft's id. `language` is the server's."""
        name = name and shelf.checked_name(name)
        return await self._make_draft(guild_id, data, filename, name, base(language), now)

    async def answer(self, guild_id: int, draft_id: int, points: bool, now: float) -> int:
        """Read a draft's file again, told whether its doubtful numbers are points."""
        draft = await _draft(self._db, guild_id, draft_id, now)
        data, filename = await previews.upload(self._db, draft_id)
        return await self._make_draft(
            guild_id, data, filename, draft.name, draft.language, now, points, draft_id
        )

    async def _make_draft(
        self,
        guild_id: int,
        data: bytes,
        filename: str,
        name: str | None,
        language: str,
        now: float,
        points: bool | None = None,
        instead_of: int | None = None,
    ) -> int:
        async with self._readers:
            with refusing_heavy_files():
                read = await run_apart(
                    _read, data, filename, points, current(), seconds=WAIT_SECONDS, cap=CAP
                )
        held = await shelf.all_packs(self._db, guild_id)
        name = shelf.free_name([pack for pack in held if pack.built_in], name or read.name)
        namesake = shelf.named(held, name)
        shelf.check_room(held, read.size, namesake.own() if namesake else None)
        await batches.sweep(self._db, now)
        writer = await Writer.begin(self._db, guild_id, now + DRAFT_SECONDS)
        for sealed in read.sealed:
            await writer.write(batches.unseal(sealed))
        if instead_of is None:  # a second reading keeps what the admin has chosen
            language = read.language or (namesake.language if namesake else language)
        draft = Draft(writer.edition, name, read.credit, read.size, now + DRAFT_SECONDS, language)
        async with self._db.transaction() as tx:
            if instead_of is not None:  # unless it was saved or discarded meanwhile
                await questions.retire(tx, (await _draft(tx, guild_id, instead_of, now)).edition)
            for old in (await drafts.waiting(tx, guild_id, now))[MAX_DRAFTS - 1 :]:
                await questions.retire(tx, old.edition)
            await drafts.add(tx, draft, read.warnings)
            await previews.add(tx, draft.edition, read.findings, filename, data * read.asks)
        return draft.edition

    async def preview(self, guild_id: int, draft_id: int, now: float) -> Preview:
        draft = await _draft(self._db, guild_id, draft_id, now)
        # The first, middle and last: a misread often begins part of the way down.
        places = sorted({(draft.size - 1) * step // (SAMPLE - 1) for step in range(SAMPLE)})
        pages = [await questions.page(self._db, draft.edition, place, 1) for place in places]
        warnings = await drafts.warnings(self._db, draft)
        stored = await previews.findings(self._db, draft.edition)
        findings = decode(stored, type=Findings) if stored else Findings.ungrouped(warnings)
        doubted = await self.boards(draft, [findings.doubt.question] if findings.doubt else [])
        return Preview(
            draft,
            [record.question() for page in pages for record in page],
            warnings,
            findings,
            next(iter(doubted.values()), None),
            shelf.named(await shelf.all_packs(self._db, guild_id), draft.name),
        )

    async def boards(self, draft: Draft, texts: Iterable[str]) -> dict[str, Question]:
        """Those of these questions that the draft has, as they were read."""
        keys = {text: text_key(text) for text in texts}
        found = await questions.with_keys(self._db, draft.edition, keys.values())
        return {text: found[key].question() for text, key in keys.items() if key in found}

    async def shared(self, draft: Draft, pack: Pack) -> int:
        """How many of the draft's questions the pack has already."""
        return await questions.count_shared(self._db, draft.edition, pack.own().edition)

    async def rename(self, guild_id: int, draft_id: int, name: str, now: float) -> None:
        async with self._db.transaction() as tx:
            draft = await _draft(tx, guild_id, draft_id, now)
            boxed = [pack for pack in await shelf.all_packs(tx, guild_id) if pack.built_in]
            await drafts.rename(tx, draft, shelf.unused_name(boxed, name))

    async def set_language(self, guild_id: int, draft_id: int, language: str, now: float) -> None:
        async with self._db.transaction() as tx:
            await drafts.set_language(tx, await _draft(tx, guild_id, draft_id, now), language)

    async def discard(self, guild_id: int, draft_id: int, now: float) -> None:
        async with self._db.transaction() as tx:
            await questions.retire(tx, (await _draft(tx, guild_id, draft_id, now)).edition)

    async def save(
        self, guild_id: int, draft_id: int, now: float, *, keep_both: bool = False
    ) -> Pack | None:
        """Make the draft a new pack. None, and nothing is done, if its name is in use."""
        async with self._db.transaction() as tx:
            draft = await _draft(tx, guild_id, draft_id, now)
            held = await shelf.all_packs(tx, guild_id)
            if shelf.named(held, draft.name) and not keep_both:
                return None
            shelf.check_room(held, draft.size)
            name = shelf.free_name(held, draft.name)
            await packs.add(
                tx, guild_id, name, draft.credit, draft.edition, draft.size, draft.language
            )
            await questions.keep(tx, draft.edition)
            await drafts.remove(tx, draft)
            return await shelf.by_name(tx, guild_id, name)

    async def save_into(
        self, guild_id: int, draft_id: int, ref: str, now: float, *, merge: bool
    ) -> Pack:
        """Replace a pack's questions with the draft's, or merge them. The file's version wins."""
        db = self._db
        draft = await _draft(db, guild_id, draft_id, now)
        pack = await shelf.by_ref(db, guild_id, ref)
        old = pack.own()
        size = draft.size + (old.size - await self.shared(draft, pack) if merge else 0)
        shelf.check_room(await shelf.all_packs(db, guild_id), size, old)
        writer = await Writer.begin(db, guild_id, draft.expires_at)
        await (_merge if merge else _replace)(db, writer, old.edition, draft.edition)
        credit = _both_credits(old.credit, draft.credit) if merge else draft.credit
        new = old._replace(credit=credit, edition=writer.edition, size=writer.size)
        async with db.transaction() as tx:
            await _draft(tx, guild_id, draft_id, now)
            await _take_up(tx, guild_id, old, new)
            if not merge:
                await packs.change(tx, old.id, language=draft.language)
            await questions.retire(tx, draft.edition)
            return await shelf.by_ref(tx, guild_id, ref)


async def _draft(db: Reader, guild_id: int, draft_id: int, now: float) -> Draft:
    for draft in await drafts.waiting(db, guild_id, now):
        if draft.edition == draft_id:
            return draft
    raise Refusal("packs.no_draft", most=MAX_DRAFTS)


def _successor(old: Record, new: Record) -> Record:
    if old.answers == new.answers:
        return new._replace(id=old.id)
    return Record.of(succeed(old.question(), new.question()))


async def _replace(db: Reader, writer: Writer, old: int, draft: int) -> None:
    async for batch in batches.read(db, draft):
        before = await questions.with_keys(db, old, (each.text_key for each in batch))
        await writer.write(
            _successor(before[each.text_key], each) if each.text_key in before else each
            for each in batch
        )


async def _merge(db: Reader, writer: Writer, old: int, draft: int) -> None:
    """The pack's questions keep their places, and the new ones follow."""
    used: set[int] = set()
    async for batch in batches.read(db, old):
        newer = await questions.with_keys(db, draft, (each.text_key for each in batch))
        used.update(newer)
        await writer.write(
            _successor(each, newer[each.text_key]) if each.text_key in newer else each
            for each in batch
        )
    async for batch in batches.read(db, draft):
        await writer.write(each for each in batch if each.text_key not in used)


def _both_credits(old: str, new: str) -> str:
    both = old if new in old else new if old in new else f"{old}; {new}"
    if len(both) > MAX_CREDIT_LENGTH:
        raise Refusal("packs.long_credit", most=MAX_CREDIT_LENGTH)
    return both


async def _take_up(tx: Transaction, guild_id: int, old: OwnPack, new: OwnPack) -> None:
    """The one step in which a pack changes, unless it has changed since `old` was read."""
    current = (await shelf.by_ref(tx, guild_id, str(old.id))).own()
    if current.revision != old.revision:
        raise Refusal("packs.overtaken.import")
    shelf.check_room(await shelf.all_packs(tx, guild_id), new.size, current)
    await packs.revise(tx, new)
    await questions.keep(tx, new.edition)
    await shelf.retire(tx, guild_id, old.edition)
