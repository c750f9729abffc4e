import random

import pytest

from bot.games.play import Refusal
from bot.packs import builtin
from bot.packs.builtin import built_in_packs, built_in_questions, every_built_in_pack
from bot.services.library import browsing, editing, shelf
from bot.services.library.dealer import Dealer
from cogs.common.refusals import word
from tests.services.library.stock import (
    GUILD,
    OTHER_GUILD,
    close_the_box,
    contents,
    numbered,
    play,
    question,
    see,
    stock,
    texts,
)

CARDS = {card for pack in built_in_packs() for card in pack.cards}
FACE_OFFS = {each for pack in built_in_packs() for each in pack.face_offs}


async def notes(db, **options):
    return (await Dealer(db).deal(GUILD, seed="", **options)).notes


async def playable(db):
    return [pack.name for pack in await shelf.all_packs(db, GUILD) if pack.is_open_to(admin=False)]


async def refusal(db, **options):
    with pytest.raises(Refusal) as caught:
        await notes(db, **options)
    return caught.value


async def test_s1_the_box_deals_face_off_cards_and_one_whole_fast_money_card(db):
    hands = [await Dealer(db).deal(GUILD, spares=3, seed=str(seed)) for seed in range(10)]
    for hand in hands:
        assert len(set(hand.face_offs + hand.spares) & FACE_OFFS) == 6
        assert tuple(hand.fast_money) in CARDS
        assert hand.notes == []
    assert len({tuple(hand.face_offs) for hand in hands}) == 10
    assert await Dealer(db).deal(GUILD, spares=3, seed="0") == hands[0]


@pytest.fixture
async def boxed(db):
    """How many built-in questions there are, with all but two packs disabled."""
    await close_the_box(db)
    return sum(
        [(await editing.set_enabled(db, GUILD, slug, True)).size for slug in ("food", "home")]
    )


async def test_listing_reads_no_board_and_a_deal_only_those_that_it_deals(db):
    builtin._board.cache_clear()  # noqa: SLF001
    await browsing.seen_counts(db, GUILD, await shelf.all_packs(db, GUILD))
    assert builtin._board.cache_info().currsize == 0  # noqa: SLF001
    await play(db)
    assert builtin._board.cache_info().currsize == 8  # noqa: SLF001


async def test_a_servers_own_pack_keeps_its_name_when_the_box_gains_one_like_it(db):
    await stock(db, "Ours", numbered(8))
    async with db.transaction() as tx:
        await tx.run("UPDATE packs SET name = 'football', name_key = 'football'")
    assert all(text.startswith("Room") for text in texts(await play(db, pack="Football")))
    assert set((await play(db, pack="Football (built in)"))[:3]) <= FACE_OFFS


async def test_a_built_in_namesake_is_marked_in_its_own_language(db):
    name = builtin.built_in_packs("de")[0].name
    await stock(db, "Ours", numbered(8))
    async with db.transaction() as tx:
        await tx.run("UPDATE packs SET name = ?", (name,))
    assert f"{name} (Standardpaket)" in [pack.name for pack in await shelf.all_packs(db, GUILD)]


async def test_no_question_comes_twice_until_all_have_been_seen(db, boxed):
    await stock(db, "Ours", numbered(21))
    everything = boxed + 21
    games = [await play(db, seed) for seed in range(everything // 8 + 1)]
    asked = [each.id for game in games for each in game]
    assert len(set(asked[:-8])) == len(asked) - 8
    assert len(set(asked)) == everything


async def test_cards_stay_whole_for_as_long_as_a_whole_one_is_unseen(db, boxed):
    asked = set()
    for seed in range(boxed // 8):
        game = await play(db, seed)
        asked.update(game[:3])
        assert tuple(game[3:]) in CARDS or sum(bool(asked & set(card)) for card in CARDS) == 20
        asked.update(game)


async def test_a_server_that_has_seen_everything_still_gets_cards_and_no_quick_repeat(db, boxed):
    for seed in range(boxed // 8 + 1):
        last = await play(db, seed)
    game = await play(db, "again")
    assert set(game[:3]) <= FACE_OFFS and tuple(game[3:]) in CARDS
    assert not set(game) & set(last)


@pytest.mark.parametrize("seed", range(6))
async def test_two_answer_questions_go_to_fast_money_so_that_face_offs_last(db, seed):
    games = random.Random(seed).randint(2, 12)
    await stock(db, "Ours", numbered(games * 3, 4) + numbered(games * 5, 2, "Short"))
    asked = [each for n in range(games) for each in await play(db, f"{seed}{n}", pack="Ours")]
    assert len(set(asked)) == games * 8


async def test_face_off_takes_the_questions_with_most_answers(db):
    big = [question("Six", 6), question("Eight", 8), question("Seven", 7)]
    await stock(db, "Ours", [*numbered(200, 3), *big, *numbered(200, 2, "Short")])
    hand = await Dealer(db).deal(GUILD, pack=" ours ", spares=4, seed="x")
    assert texts(hand.face_offs) == ["Eight", "Seven", "Six"]
    assert [len(each.answers) for each in hand.spares] == [3] * 4


async def test_a_small_pack_is_topped_up_and_the_lobby_is_told(db):
    await stock(db, "Ours", numbered(5))
    (note,) = await notes(db, pack="Ours")
    assert "only 5 of the 8" in note and "topped up with 3" in note
    game = await play(db, pack="Ours")
    assert set(game[:5]) == set(await contents(db, "Ours")) and len(set(game)) == 8


async def test_a_pack_of_two_answer_questions_borrows_its_face_offs(db):
    await stock(db, "Ours", numbered(20, 2))
    hand = await Dealer(db).deal(GUILD, pack="Ours", seed="x")
    assert set(hand.face_offs) <= FACE_OFFS
    assert all(each.text.startswith("Room") for each in hand.fast_money)
    assert "3 answers" in hand.notes[0]


async def test_a_named_pack_repeats_rather_than_borrow_and_only_spares_come_from_outside(db):
    await stock(db, "Ours", numbered(8))
    first = await play(db, pack="Ours")
    hand = await Dealer(db).deal(GUILD, pack="Ours", spares=2, seed="y")
    assert set(hand.face_offs + hand.fast_money) == set(first)
    assert len(set(hand.spares) & FACE_OFFS) == 2 and hand.borrowed == 0


async def test_too_few_questions_anywhere_is_explained(db):
    await close_the_box(db)
    assert "have 0" in word(await refusal(db))
    await stock(db, "Ours", numbered(2) + numbered(5, 2, "Short"))
    assert "at least 3 answers, and the enabled packs have 2" in word(await refusal(db))
    await stock(db, "More", [question("One more", 3)])
    assert await notes(db) == []


async def test_a_pack_that_is_off_unknown_or_another_servers_cannot_be_played(db):
    ours = await stock(db, "Ours", numbered(8))
    await stock(db, "Theirs", numbered(8, 8, "Secret"), OTHER_GUILD)
    await editing.set_enabled(db, GUILD, ours.ref, False)
    assert (await refusal(db, pack="Ours")).reason == "disabled_pack"
    assert (await refusal(db, pack="Theirs")).reason == "unknown_pack"
    assert (await refusal(db, in_order=True)).reason == "no_pack"
    assert await playable(db) == [pack.name for pack in every_built_in_pack()]
    assert set(await play(db)) <= set(built_in_questions().values())


async def test_written_order_carries_on_and_then_goes_round(db):
    script = [question(f"Scene {n}", 3 + n % 6) for n in range(18)]
    await stock(db, "Script", script)
    assert texts(await play(db, pack="Script", in_order=True)) == texts(script[:8])
    (note,) = await notes(db, pack="Script", in_order=True)
    assert "/packs reset" in note
    assert texts(await play(db, pack="Script", in_order=True)) == texts(script[8:16])
    (note,) = await notes(db, pack="Script", in_order=True)
    assert "will repeat" in note and "some of" in note
    assert texts(await play(db, pack="Script", in_order=True)) == texts(script[16:] + script[:6])
    assert texts(await play(db, pack="Script", in_order=True)) == texts(script[6:14])


@pytest.mark.parametrize("in_order", [True, False])
@pytest.mark.parametrize("size", [9, 12, 16, 21, 60])
async def test_a_used_up_pack_goes_round_whole(db, size, in_order):
    await stock(db, "Ours", numbered(size))
    games = -(-size // 8)
    for lap in range(3):
        dealt = [await play(db, (lap, n), pack="Ours", in_order=in_order) for n in range(games)]
        assert len({each for game in dealt for each in game}) == size
        (note,) = await notes(db, pack="Ours", in_order=in_order)
        assert "will repeat" in note


async def test_a_reserved_pack_is_dealt_only_to_an_admin_who_names_it(db):
    await close_the_box(db)
    await editing.set_reserved(db, GUILD, (await stock(db, "Night", numbered(20))).ref, True)
    await stock(db, "Tiny", numbered(2, stem="Tiny"))
    assert await playable(db) == ["Tiny"]
    assert (await refusal(db, pack="Night")).reason == "reserved_pack"
    assert len(await play(db, pack="Night", by_admin=True)) == 8
    for pack in (None, "Tiny"):
        hand = await Dealer(db).deal(
            GUILD, pack=pack, by_admin=True, face_offs=0, fast_money=0, spares=9, seed=""
        )
        assert sorted(texts(hand.spares)) == ["Tiny 0?", "Tiny 1?"]


async def test_a_rehearsal_does_not_disturb_a_script_of_one_game(db):
    script = [question("Short", 2), *numbered(7)]
    await stock(db, "Script", script)
    await see(db, (await contents(db, "Script"))[1:3])
    game = await play(db, pack="Script", in_order=True)
    assert texts(game) == texts([*script[1:4], script[0], *script[4:]])


async def test_a_built_in_pack_in_written_order(db):
    pack = built_in_packs()[0]
    assert await play(db, pack=pack.name, in_order=True) == [*pack.face_offs[:3], *pack.cards[0]]


async def test_more_spares_leave_out_what_the_game_holds_and_are_never_refused(db):
    pack = await stock(db, "Script", numbered(12))
    held = [each.id for each in await play(db, pack="Script", in_order=True)]
    options = {
        "pack": "Script",
        "in_order": True,
        "face_offs": 0,
        "fast_money": 0,
        "spares": 2,
        "seed": "x",
    }
    hand = await Dealer(db).deal(GUILD, exclude=held, **options)
    assert texts(hand.spares) == ["Room 8?", "Room 9?"]
    await editing.delete(db, GUILD, pack.ref)
    assert len((await Dealer(db).deal(GUILD, exclude=held, **options)).spares) == 2
    await close_the_box(db)
    assert (await Dealer(db).deal(GUILD, exclude=held, **options)).spares == []


async def test_a_question_in_many_packs_is_one_question(db):
    await close_the_box(db)
    for copy in range(30):
        await stock(db, f"Copy {copy}", numbered(16))
    assert len(set(texts(await play(db, 1) + await play(db, 2)))) == 16


async def test_seen_questions_are_kept_by_server_and_can_be_cleared(db):
    pack = await stock(db, "Ours", numbered(30))
    first, boxed = await play(db, pack="Ours"), await play(db, pack="Football")
    assert await play(db, guild=OTHER_GUILD, pack="Football") == boxed
    await editing.clear_seen(db, GUILD, pack.ref)
    assert await play(db, pack="Ours") == first
    assert not set(await play(db, pack="Football")) & set(boxed)
    await editing.clear_seen(db, GUILD, "football")
    assert await play(db, pack="Football") == boxed
    await editing.clear_seen(db, GUILD, None)
    assert await play(db, pack="Ours") == first
    assert await play(db, guild=OTHER_GUILD, pack="Football") != boxed


async def test_the_short_cut_for_big_packs_deals_what_a_full_scan_would(db, monkeypatch):
    await stock(db, "Ours", [*numbered(900, 4), question("Eight", 8), *numbered(50, 2, "Short")])
    written = await contents(db, "Ours")
    for already_seen in ([], written[:900:2], written[5:]):
        await see(db, already_seen)
        hands = []
        for top in (300, 10_000):
            monkeypatch.setattr("bot.storage.library.seen._TOP", top)
            hands.append(await Dealer(db).deal(GUILD, pack="Ours", spares=4, seed="x"))
        assert hands[0] == hands[1]
