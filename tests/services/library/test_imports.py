import asyncio
import sqlite3
import sys

import pytest

from bot.packs import PackError
from bot.services.library import appeals, batches, editing, imports, shelf
from bot.storage.library import questions
from tests.packs.boards import one_string_everywhere
from tests.services.library.stock import (
    GUILD,
    NOW,
    OTHER_GUILD,
    as_file,
    contents,
    numbered,
    question,
    refused,
    stock,
    texts,
)


async def draft_of(importer, content, name="Ours", **about):
    return await importer.begin(GUILD, as_file(content, **about), "pack.json", name, NOW)


async def rows(db):
    return await db.value("SELECT count(*) FROM pack_questions")


async def test_a_file_is_read_in_another_process_and_nothing_plays_until_it_is_saved(db):
    importer = imports.Importer(db)
    with pytest.raises(PackError):
        await importer.begin(GUILD, b"", "empty.csv", None, NOW)
    draft = await importer.begin(GUILD, as_file(numbered(450)), "house_party.json", None, NOW)
    preview = await importer.preview(GUILD, draft, NOW)
    assert texts(preview.sample) == ["Room 0?", "Room 224?", "Room 449?"]
    assert not shelf.named(await shelf.all_packs(db, GUILD), "house party")
    assert (await importer.save(GUILD, draft, NOW)).size == 450
    assert texts(await contents(db, "house party")) == texts(numbered(450))


async def test_a_file_that_takes_too_long_is_refused(db, monkeypatch):
    monkeypatch.setattr(imports, "CAP", imports.CAP._replace(cpu_seconds=0.001))
    with refused("Save it as CSV"):
        await draft_of(imports.Importer(db), numbered(500))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
async def test_a_file_that_takes_too_much_memory_is_refused(db):
    with pytest.raises(PackError, match="MB of memory"):
        await imports.Importer(db).begin(GUILD, one_string_everywhere(), "pack.xlsx", None, NOW)


async def test_an_answer_replaces_its_draft_and_no_file_outlives_one(db, importer):
    file = b"Name a title.\nArea 51\nCatch 22"
    first = await importer.begin(GUILD, file, "titles.txt", None, NOW)
    others = [await draft_of(importer, numbered(1)) for _ in range(imports.MAX_DRAFTS - 1)]
    second = await importer.answer(GUILD, first, False, NOW)
    with refused("import is over"):
        await importer.answer(GUILD, first, True, NOW)
    assert await importer.preview(GUILD, others[0], NOW)
    await importer.save(GUILD, second, NOW)
    assert (await contents(db, "titles"))[0].answers[0].text == "Area 51"
    await batches.sweep(db, NOW)
    assert await db.value("SELECT sum(length(file)) FROM pack_previews") == 0


async def test_a_draft_expires_after_an_hour_and_a_saved_pack_never(db, importer):
    kept, lost = [await draft_of(importer, numbered(250), name) for name in ("Kept", "Lost")]
    await batches.sweep(db, NOW + 3599)
    await importer.save(GUILD, kept, NOW + 3599)
    with refused("lasts an hour"):
        await importer.save(GUILD, lost, NOW + 3600)
    await batches.sweep(db, NOW + 3600)
    assert await rows(db) == len(await contents(db, "Kept")) == 250


async def test_only_the_newest_drafts_are_kept_and_only_for_their_server(importer):
    oldest, *rest = [await draft_of(importer, numbered(1)) for _ in range(imports.MAX_DRAFTS + 1)]
    for guild, draft in ((GUILD, oldest), (OTHER_GUILD, rest[0])):
        with refused("import is over"):
            await importer.preview(guild, draft, NOW)
    assert await importer.save(GUILD, rest[0], NOW)


async def test_a_name_in_use_waits_for_a_choice_and_a_built_in_name_is_numbered(db, importer):
    await stock(db, "Ours", numbered(2))
    draft = await draft_of(importer, numbered(3), "OURS")
    assert await importer.save(GUILD, draft, NOW) is None
    assert (await importer.save(GUILD, draft, NOW, keep_both=True)).name == "OURS 2"
    draft = await draft_of(importer, numbered(3), "Football")
    assert (await importer.save(GUILD, draft, NOW)).name == "Football 2"


@pytest.mark.parametrize("merge", [True, False])
async def test_the_same_question_keeps_its_ids_and_learned_aliases(db, importer, merge):
    pack = await stock(db, "Ours", numbered(250), credit="Old hands")
    before = (await contents(db, "Ours"))[249]
    await appeals.file_appeal(db, GUILD, 7, before, before.answers[0].id, "davenport")
    await appeals.accept(db, GUILD, 1)
    file = [*numbered(210, stem="New"), question("ROOM 249", 8)]
    draft = await draft_of(importer, file, credit="New hands")

    pack = await importer.save_into(GUILD, draft, pack.ref, NOW, merge=merge)

    now = await contents(db, "Ours")
    assert texts(now) == texts([*numbered(249), file[-1], *file[:-1]] if merge else file)
    assert pack.credit == ("Old hands; New hands" if merge else "New hands")
    after = next(each for each in now if each.id == before.id)
    assert after.text == "ROOM 249" and after.answers[:5] == before.answers
    assert [lesson.alias for lesson in await appeals.lessons(db, GUILD)] == ["davenport"]
    await batches.sweep(db, NOW)
    assert await rows(db) == pack.size == len({each.id for each in now})


@pytest.mark.parametrize("merge", [True, False])
async def test_a_save_that_fails_half_way_changes_nothing(db, importer, monkeypatch, merge):
    pack = await stock(db, "Ours", numbered(10))
    before = await contents(db, "Ours")
    draft = await draft_of(importer, numbered(450, stem="New"))
    insert = questions.insert

    async def fill_the_disk(tx, edition, first, records):
        if first >= 200:
            raise sqlite3.OperationalError("database or disk is full")
        await insert(tx, edition, first, records)

    with monkeypatch.context() as patch, pytest.raises(sqlite3.OperationalError):
        patch.setattr(questions, "insert", fill_the_disk)
        await importer.save_into(GUILD, draft, pack.ref, NOW, merge=merge)
    assert await contents(db, "Ours") == before
    pack = await importer.save_into(GUILD, draft, pack.ref, NOW, merge=merge)
    await batches.sweep(db, NOW + 3600)
    assert await rows(db) == pack.size == (460 if merge else 450)


async def test_other_writes_get_in_during_a_save_and_an_edit_is_not_overwritten(db, importer):
    pack = await stock(db, "Ours", numbered(10))
    draft = await draft_of(importer, numbered(1500, stem="New"))
    saving = asyncio.create_task(importer.save_into(GUILD, draft, pack.ref, NOW, merge=True))
    while await rows(db) == 1510:
        pass
    await editing.add_question(db, GUILD, "Ours", "Just in?", "Yes - 60\nNo - 40")
    with refused("changed that pack"):
        await saving
    assert (await importer.save_into(GUILD, draft, pack.ref, NOW, merge=True)).size == 1511


async def test_two_presses_of_save_make_one_pack(db, importer):
    draft = await draft_of(importer, numbered(3))
    presses = [importer.save(GUILD, draft, NOW, keep_both=True) for _ in range(2)]
    first, second = await asyncio.gather(*presses, return_exceptions=True)
    assert first.name == "Ours" and second.reason == "no_draft"


async def test_limits_hold_at_the_preview_and_again_at_save(db, importer, monkeypatch):
    monkeypatch.setattr(shelf, "MAX_QUESTIONS", 10)
    monkeypatch.setattr(shelf, "MAX_SERVER_QUESTIONS", 15)
    pack = await stock(db, "Ours", numbered(6))
    with refused("16 questions, and a server holds at most 15"):
        await draft_of(importer, numbered(10), "Big")
    draft = await draft_of(importer, numbered(10, first=1))
    with refused("11 questions, and a pack holds at most 10"):
        await importer.save_into(GUILD, draft, pack.ref, NOW, merge=True)
    with refused("a server holds"):
        await importer.save(GUILD, draft, NOW, keep_both=True)
    assert (await importer.save_into(GUILD, draft, pack.ref, NOW, merge=False)).size == 10


async def test_a_server_holds_a_hundred_packs(db, importer):
    for number in range(100):
        pack = await stock(db, f"Pack {number}", numbered(1))
    with refused("at most 100 packs"):
        await draft_of(importer, numbered(1))
    draft = await draft_of(importer, numbered(2), pack.name)
    assert (await importer.save_into(GUILD, draft, pack.ref, NOW, merge=True)).size == 2
