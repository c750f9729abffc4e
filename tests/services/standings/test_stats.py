from bot.services.standings import admin, tally
from tests.services.standings.books import ANA, BEN, CY, DEE, result, teams


async def test_streaks_and_totals_pass_over_voided_games(books):
    for won in (True, True, True, False, True):
        await books.play(*((ANA, BEN) if won else (BEN, ANA)), computers=not won)
        if not won:
            loss = await books.last_match()
    assert (await books.career(ANA))[1:3] == ((5, 4, 1, 0), (1, 3))
    assert (await books.career(BEN)).streaks == (0, 1)
    await admin.set_voided(books.db, 1, loss, True)
    assert (await books.career(ANA))[1:3] == ((4, 4, 0, 0), (4, 4))


async def test_feats_add_up_or_keep_the_best(books):
    for feats in ({"fastest_fanzy": 4, "cards": 5}, {"fastest_fanzy": 3, "cards": 2}, {}):
        await books.play(result(ANA, 1, feats=feats), BEN)
    expected = {"fastest_fanzy": 3, "cards": 7, "sudden_deaths": 0, "false_calls": 0}
    assert (await books.career(ANA)).feats == expected
    assert "fastest_fanzy" not in (await books.career(BEN)).feats


async def test_head_to_head_is_from_the_viewers_side(books):
    await books.play(ANA, BEN)
    await books.play(CY, ANA, BEN)
    await books.play(BEN, ANA)
    await books.play(CY, result(ANA, 2), result(BEN, 2))
    await books.play(BEN, CY)
    assert (await books.career(BEN, viewer=ANA)).versus == (2, 1, 1, 0)
    assert (await books.career(BEN)).versus is None


async def test_teammates_are_not_rivals(books):
    await books.play(*teams([ANA, BEN], [CY, DEE]), game="feud")
    await books.play(*teams([BEN, CY], [ANA, DEE]), game="feud")
    assert (await books.career(BEN, viewer=ANA)).versus == (0, 1, 0, 1)


async def test_the_trail_keeps_the_latest_ratings(books, monkeypatch):
    monkeypatch.setattr(tally, "TRAIL", 3)
    ratings = [1000]
    for _ in range(5):
        ratings.append((await books.play(ANA, BEN))[0].value)
        assert (await books.career(ANA)).trail == ratings[-4:]
