"""What a server's accepted appeals do to the judge's verdicts."""

import pytest
from msgspec.structs import replace

from bot.games.feud.survey import Answer
from bot.judge import Judge
from bot.services.library import appeals
from bot.services.library.verdicts import verdicts
from bot.storage.library import appeals as stored
from tests.games.feud.table import refused
from tests.services.library.stock import GUILD, OTHER_GUILD, contents, numbered, stock

ANA = 11


@pytest.fixture
async def drinks(db):
    answers = (Answer("a", "Red wine", 50, ("white wine", "merlot")), Answer("b", "Beer", 30))
    await stock(db, "Ours", [replace(numbered(1)[0], answers=answers)])
    return (await contents(db, "Ours"))[0]


@pytest.fixture
def ask(db, drinks):
    judge = Judge("words")
    return lambda *guesses, guild=GUILD: verdicts(db, judge, guild, drinks, guesses)


async def agree(db, question, guess, place, **how):
    await appeals.file_appeal(db, GUILD, ANA, question, question.answers[place].id, guess, **how)
    await appeals.accept(db, GUILD, (await stored.waiting(db, GUILD))[-1].id)


async def test_an_alias_counts_on_a_question_dealt_before_it_was_learned(db, drinks, ask):
    assert await ask("suds", "beer", "suds") == [None, 1, None]
    await agree(db, drinks, "suds", 1)
    assert await ask("suds", "beer", "suds") == [1, 1, 1]


async def test_a_block_stops_that_match_in_that_server_until_it_is_lifted(db, drinks, ask):
    await agree(db, drinks, "white wine", 0, against=True)
    assert await ask("White wine!", "red wine", "merlot") == [None, 0, 0]
    assert await ask("white wine", guild=OTHER_GUILD) == [0]
    assert [lesson.blocked for lesson in await appeals.lessons(db, GUILD)] == [True]
    await agree(db, drinks, "white wine", 0)
    assert await ask("white wine") == [0]


async def test_a_block_covers_the_plural_too(db, drinks, ask):
    assert await ask("white wines") == [0]
    await agree(db, drinks, "white wine", 0, against=True)
    assert await ask("white wines", "red wines") == [None, 0]


async def test_an_answers_own_wording_cannot_be_blocked(db, drinks):
    with refused("taken"):
        await agree(db, drinks, "RED WINE", 0, against=True)
    assert len(await stored.waiting(db, GUILD)) == 1


async def test_a_crowds_miss_has_no_member_and_the_admin_names_its_answer(db, drinks, ask):
    async def file():
        async with db.transaction() as tx:
            await appeals.file_crowd_misses(tx, GUILD, drinks, {"suds": 4, "x" * 81: 9})
        return await stored.waiting(db, GUILD)

    await file()
    (waiting,) = await file()
    assert (waiting.guess, waiting.players, waiting.answer_id) == ("suds", 4, "")
    beer = (await appeals.answers_for(db, GUILD, waiting))[1]
    await appeals.accept(db, GUILD, waiting.id, beer.id)
    assert await ask("suds") == [1] and await file() == []


async def test_crowds_leave_room_for_members_appeals(db, drinks):
    async with db.transaction() as tx:
        await appeals.file_crowd_misses(tx, GUILD, drinks, {f"miss {n}": n for n in range(150)})
    assert sorted(each.players for each in await stored.waiting(db, GUILD)) == [*range(50, 150)]
