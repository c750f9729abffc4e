import pytest

from bot.games.play import Refusal
from bot.judge import words
from bot.packs.builtin import built_in_packs
from bot.services.library import appeals, editing
from bot.services.library.dealer import Dealer
from bot.storage.library import appeals as stored
from tests.games.feud.table import refused
from tests.services.library.stock import GUILD, OTHER_GUILD, contents, numbered, stock

PACK = built_in_packs()[0]
QUESTION = PACK.face_offs[0]
ANA, BEN = 11, 12


async def appeal(db, guess, rank=1, user=ANA, question=QUESTION):
    await appeals.file_appeal(db, GUILD, user, question, question.answers[rank].id, guess)
    return (await stored.waiting(db, GUILD))[-1].id


async def ruling(db, guess, guild=GUILD):
    hand = await Dealer(db).deal(guild, pack=PACK.name, in_order=True, seed="")
    return words.rule(hand.face_offs[0], guess)


async def test_an_accepted_guess_counts_in_that_server_until_it_is_unlearned(db):
    appeal_id = await appeal(db, "thingamajig")
    assert await ruling(db, "thingamajig") is None
    with pytest.raises(Refusal):
        await appeals.accept(db, OTHER_GUILD, appeal_id)
    await appeals.accept(db, GUILD, appeal_id)
    assert await ruling(db, "Thingamajigs") == 1
    assert await ruling(db, "thingamajig", OTHER_GUILD) is None
    (lesson,) = await appeals.lessons(db, GUILD)
    await stored.unlearn(db, OTHER_GUILD, lesson.id)
    assert await ruling(db, "thingamajig") == 1
    await stored.unlearn(db, GUILD, lesson.id)
    assert await ruling(db, "thingamajig") is None


async def test_appeals_of_one_guess_are_decided_together(db):
    for user, guess in ((ANA, "whatsit"), (ANA, "whatsit"), (BEN, " WHATSIT! ")):
        await appeal(db, guess, user=user)
    (waiting,) = await stored.waiting(db, GUILD)
    assert waiting.players == 2
    await appeals.reject(db, GUILD, waiting.id)
    assert await stored.waiting(db, GUILD) == []
    assert await ruling(db, "whatsit") is None


async def test_a_wording_stands_for_one_answer_only(db):
    with refused("taken"):
        await appeals.accept(db, GUILD, await appeal(db, QUESTION.answers[0].aliases[0]))
    await appeals.accept(db, GUILD, await appeal(db, "whatsit", rank=1))
    await appeals.accept(db, GUILD, await appeal(db, "whatsit", rank=2))
    assert await ruling(db, "whatsit") == 2


async def test_an_answer_edited_away_can_be_neither_appealed_nor_accepted(db):
    pack = await stock(db, "Ours", numbered(1))
    (old,) = await contents(db, "Ours")
    appeal_id = await appeal(db, "torch", question=old)
    await editing.edit_question(db, GUILD, pack.ref, old.id, old.text, "Cat - 50\nDog - 40")
    with refused("gone"):
        await appeals.accept(db, GUILD, appeal_id)
    with refused("gone"):
        await appeal(db, "lantern", question=old)


async def test_one_member_cannot_fill_the_queue(db):
    for number in range(appeals.MAX_WAITING_EACH):
        await appeal(db, f"guess {number}")
    with refused("too_many_appeals"):
        await appeal(db, "one more")
    await appeal(db, "one more", user=BEN)
    assert len(await stored.waiting(db, GUILD)) == appeals.MAX_WAITING_EACH + 1


async def test_a_member_can_see_and_erase_their_appeals(db):
    await appeal(db, "whatsit")
    await appeal(db, "doodad", user=BEN)
    (mine,) = await stored.of_member(db, ANA)
    assert (mine["guess"], mine["answer"]) == ("whatsit", QUESTION.answers[1].text)
    await stored.forget_member(db, ANA)
    assert await stored.of_member(db, ANA) == []
    assert [each.guess for each in await stored.waiting(db, GUILD)] == ["doodad"]
