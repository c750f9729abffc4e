import pytest
from msgspec.structs import replace

from bot.games.feud.survey import Answer
from bot.packs import MAX_FILE_BYTES
from tests.services.library.stock import as_file, numbered, question

pytestmark = pytest.mark.usefixtures("sim")


async def upload(admin, content, filename="house_party.json", **options):
    data = content if isinstance(content, bytes) else as_file(content)
    return (await admin.slash("packs import", file=(filename, data), **options)).message


async def test_a_preview_survives_a_restart_and_only_save_makes_the_pack(sim, admin):
    preview = await upload(admin, numbered(9))
    assert preview.private and preview.labels == ["Save", "Rename", "Discard"]
    for shown in ("house party", "9 questions", "Room 0?", "Room 8?", "Couch (20)"):
        assert shown in preview.text
    assert await admin.autocomplete("packs show", "pack", "party") == []
    await admin.press("Rename")
    await sim.restart(crash=True)
    await admin.submit("Office Party")
    save = preview.button("Save")
    await admin.press(save)
    assert "Saved **Office Party**: 9 questions" in preview.text
    assert "import is over" in (await admin.press(save)).text
    assert await admin.autocomplete("packs show", "pack", "party") == ["Office Party"]


async def test_an_unsaved_draft_is_gone_after_an_hour(sim, admin):
    await upload(admin, numbered(9))
    await sim.advance(3600 + 300)
    assert "lasts an hour" in (await admin.press("Save")).text
    assert await sim.run(sim.db.value("SELECT count(*) FROM pack_questions")) == 0


@pytest.mark.parametrize(
    ("choice", "outcome"),
    [
        ("Merge", "Merged into **Ours**: 15 questions"),
        ("Replace", "Replaced **Ours**: 5 questions"),
        ("Keep both", "Saved **ours 2**: 5 questions"),
    ],
)
async def test_a_name_in_use_offers_a_choice(admin, ours, choice, outcome):
    panel = await upload(admin, numbered(5, first=10), name="ours")
    assert "merge or replace" in panel.text
    await admin.press("Save")
    assert "adds 3 new questions and updates the 2" in panel.text
    assert "deletes the other 10" in panel.text
    await admin.press(choice)
    assert outcome in panel.text


async def test_many_warnings_come_as_a_file_and_the_worst_text_still_fits(admin):
    answers = tuple(Answer("", f"{n}{'*' * 79}", 10) for n in range(8))
    loud = [replace(question(f"@everyone {n} {'_' * 235}"), answers=answers) for n in range(3)]
    lone = [question(f"Lone {n} {'*' * 200}", 1) for n in range(30)]
    preview = await upload(admin, as_file(loud + lone, name="*" * 50, credit="~" * 300))
    assert "3 questions · 30 warnings" in preview.text and "@everyone" not in preview.text
    (file,) = preview.attachments
    assert len(file.data.decode("utf-8-sig").splitlines()) == 30
    await admin.press("Discard")
    assert "Nothing was saved" in preview.text and not preview.attachments


async def test_a_file_that_cannot_be_read_says_why(admin):
    assert "PDF" in (await upload(admin, b"%PDF-1.7", "quiz.csv")).text
    assert "over 8 MB" in (await upload(admin, bytes(MAX_FILE_BYTES + 1))).text


async def test_the_template_imports_as_it_is(admin):
    (file,) = (await admin.slash("packs template")).message.attachments
    assert "2 questions · 0 warnings" in (await upload(admin, file.data, file.filename)).text


async def test_an_export_imports_in_another_server_with_nothing_lost(sim, admin):
    await admin.slash("packs add", pack="Sums ✨")
    await admin.submit("=1+1?", "=2 - 60 | two | +2\n@eleven - 30")
    (file,) = (await admin.slash("packs export", pack="Sums ✨")).message.attachments
    assert file.filename == "sums.csv" and b",=" not in file.data and b"\n=" not in file.data
    there = sim.add_server().person("Olga", manage_guild=True)
    await upload(there, file.data, file.filename)
    await there.press("Save")
    copies = [
        (await person.slash("packs export", pack="Sums ✨", format="JSON")).message.attachments
        for person in (admin, there)
    ]
    assert copies[0] == copies[1] and b'"+2"' in copies[0][0].data
