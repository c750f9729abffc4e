import pytest

from bot.services.library.dealer import Dealer
from bot.storage import dailies
from bot.storage.library.keys import text_key
from tests.services.library.stock import GUILD, OTHER_GUILD, close_the_box, numbered, refused, stock


async def dealt(db, guild_id, **options):
    hand = await Dealer(db).deal(guild_id, spares=20, seed="", **options)
    return {each.text for each in hand.face_offs + hand.fast_money + hand.spares}


async def stock_and_hold(db, size):
    for guild_id in (GUILD, OTHER_GUILD):
        await close_the_box(db, guild_id)
        await stock(db, "Ours", numbered(size), guild_id)
    daily = min(await dealt(db, GUILD))
    async with db.transaction() as tx:
        await dailies.hold(tx, GUILD, 1, "", text_key(daily))
    return daily


@pytest.mark.parametrize("options", [{}, {"pack": "Ours"}, {"pack": "Ours", "in_order": True}])
async def test_p5_the_dailys_question_is_dealt_to_no_other_game_in_its_server(db, options):
    daily = await stock_and_hold(db, 10)
    everything = await dealt(db, OTHER_GUILD, **options)
    assert daily in everything
    assert await dealt(db, GUILD, **options) == everything - {daily}


async def test_a_server_left_one_question_short_is_told_why(db):
    await stock_and_hold(db, 8)
    with refused("daily's question"):
        await Dealer(db).deal(GUILD, seed="")
