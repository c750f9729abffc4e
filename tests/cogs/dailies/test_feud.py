"""/feud daily (P5), and what both dailies share."""

import pytest
from discord import Permissions
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.services.library import appeals, editing, shelf
from bot.services.library.dealer import Dealer
from bot.storage.library import appeals as stored
from tests.cogs.dailies.playing import BOARD, guess, play_feud, riddle, set_zone, skip_to


async def test_one_private_board_for_the_server_until_three_strikes(sim, ana, ben):
    board = (await ana.slash("feud daily")).message
    assert board.private and riddle((await ben.slash("feud daily")).message) == riddle(board)
    await guess(ana, "quinces", "xylophone", "zeppelin")
    assert "30 points" in board.text and "❌❌⬛" in board.text
    assert riddle(board) in ana.form.text and "Quince" in ana.form.text
    assert "Walrus" not in ana.everything_seen
    await guess(ana, "yodel")
    assert "Strike 3" in board.text and "30 points · #1 of 1" in board.text
    assert all(answer in board.text for answer in BOARD) and board.labels == ["Share"]
    assert not any(answer in ben.everything_seen for answer in BOARD)
    assert sim.channel.messages == []


async def test_a_clear_board_ends_it_and_there_is_no_second_try(sim, ana):
    assert "cleared the board" in (await play_feud(ana, *BOARD)).text
    again = (await ana.slash("feud daily")).message
    assert "97 points" in again.text and again.labels == ["Share"]


async def test_s8_a_repeat_earns_one_free_retry_and_an_empty_guess_costs_nothing(ana):
    board = (await ana.slash("feud daily")).message
    await guess(ana, "walrus", "Walruses")
    assert "for free" in board.text and "⬛⬛⬛" in board.text
    await guess(ana, "walrus")
    assert "found already. **Strike 1" in board.text
    assert "empty" in (await guess(ana, "  ")).text and "❌⬛⬛" in board.text


async def test_a_press_from_a_screen_that_is_behind_costs_nothing(ana):
    board = (await ana.slash("feud daily")).message
    strike = board.button("Take a strike")
    await ana.press(strike)
    await ana.press(strike)
    assert "❌⬛⬛" in board.text


async def test_it_holds_no_channel(sim, ana, ben):
    await ana.slash("feud daily")
    await ana.slash("fanzy daily")
    lobby = (await ben.slash("fanzy start")).message
    assert "Join" in lobby.labels
    assert "Answer" in (await ben.slash("feud daily")).message.labels


@pytest.mark.parametrize("crash", [False, True])
async def test_it_is_picked_up_hours_later_elsewhere_after_a_restart(sim, ana, crash):
    await ana.slash("feud daily")
    await guess(ana, "walrus", "zeppelin")
    await sim.restart(crash=crash, down=5 * 3600)
    await guess(ana, "quince")  # the old screen still works
    board = (await ana.at(sim.server.add_channel()).slash("feud daily")).message
    assert "70 points" in board.text and "❌⬛⬛" in board.text


async def test_the_result_has_your_place_and_how_many_found_each_answer(ana, ben, cy):
    await play_feud(ana, "walrus")
    await play_feud(ben, "walrus", "bassoon")
    result = await play_feud(cy, "walrus")
    assert "#2 of 3" in result.text
    assert "✅ **Walrus** · 40 · 👥\u00a03" in result.text
    assert "➖ **Bassoon** · 20 · 👥\u00a01" in result.text
    assert "#2 of 3" in (await ana.slash("feud daily")).text


async def test_share_posts_squares_score_and_streak_once_and_gives_nothing_away(sim, ana, ben):
    result = await play_feud(ana, "walrus", "bassoon", "zeppelin")
    await ana.press("Share")
    (shared,) = sim.channel.messages
    assert "🟩⬛🟩⬛ 2 of 4" in shared.text and "60 points" in shared.text
    assert "Ana" in shared.text and "1-day streak" in shared.text
    assert not any(word in ben.everything_seen for word in (*BOARD, "zeppelin", "Riddle"))
    assert "already" in (await ana.press("Share", on=result)).text
    assert sim.channel.messages == [shared] and not sim.pinged
    assert (await ben.press("Daily Feud", on=shared)).private and ben.can_press("Answer")


async def test_share_gets_nobody_into_a_read_only_channel(sim, ana):
    await play_feud(ana)
    muted = Overwrite(ana.id, OverwriteType.MEMBER, 0, Permissions(send_messages=True).value)
    sim.env.backend.set_overwrite(sim.channel.id, muted)
    assert "can't post here" in (await ana.press("Share")).text and not sim.channel.messages


async def test_share_keeps_to_the_servers_game_channels(sim, admin, ana):
    other = sim.server.add_channel()
    await admin.slash("settings")
    await admin.choose(other)
    await play_feud(ana)
    assert f"<#{other.id}>" in (await ana.press("Share")).text and not sim.channel.messages
    await ana.at(other).slash("feud daily")
    await ana.at(other).press("Share")
    assert len(other.messages) == 1


async def test_the_day_turns_at_the_servers_midnight_and_a_missed_day_ends_a_streak(
    sim, admin, ana
):
    await set_zone(admin, "Tokyo")
    first = await play_feud(ana)
    await skip_to(sim, "23:59", "Asia/Tokyo")
    assert (await ana.slash("feud daily")).message.labels == ["Share"]
    await sim.skip(61)
    second = await play_feud(ana)
    assert riddle(second) != riddle(first) and "2-day streak" in second.text
    await sim.skip(2 * 86400)
    assert "1-day streak" in (await play_feud(ana)).text


async def test_a_try_begun_before_midnight_counts_for_that_day(sim, ana, ben):
    await play_feud(ben, "walrus")
    await skip_to(sim, "23:58")
    await ana.slash("feud daily")
    await sim.skip(600)
    late = await play_feud(ana, "quince")
    assert "Jan 1" in late.text and "#2 of 2" in late.text
    today = await play_feud(ana)
    assert "Jan 2" in today.text and "2-day streak" in today.text


async def test_a_try_left_unfinished_lapses_and_keeps_no_streak(sim, ana):
    old = (await ana.slash("feud daily")).message
    await guess(ana, "walrus")
    await sim.restart(down=30 * 3600)
    await ana.press("Answer", on=old)
    assert "doesn't count" in old.text and not sim.bot.sessions.live
    assert "1-day streak" in (await play_feud(ana)).text


async def test_a_new_time_zone_never_brings_an_earlier_day_back(sim, admin, ana, ben):
    await play_feud(ana)
    await skip_to(sim, "01:00")
    today = riddle(await play_feud(ana))
    await set_zone(admin, "Los Angeles")
    assert riddle((await ben.slash("feud daily")).message) == today
    assert (await ana.slash("feud daily")).message.labels == ["Share"]


async def test_the_question_is_dealt_to_no_other_game_until_its_day_is_over(sim, ana):
    async def dealable():
        hand = await sim.run(Dealer(sim.db).deal(sim.server.id, spares=20, seed=""))
        return {each.text for each in hand.face_offs + hand.fast_money + hand.spares}

    daily = riddle(await play_feud(ana))
    await skip_to(sim, "23:58")
    assert len(others := await dealable()) == 11 and daily not in others
    await sim.advance(200)
    assert daily in await dealable()


async def test_a_question_that_a_game_under_way_holds_is_not_the_daily(sim, ana, ben, cy):
    await ana.slash("feud start")
    await ben.press("Join")
    await ana.press("Start")
    held = {card.text for card in sim.bot.sessions.in_channel(sim.channel.id).state.game.cards}
    assert len(held) >= 8 and riddle((await cy.slash("feud daily")).message) not in held


async def test_two_who_begin_at_once_get_one_board(sim, ana, ben):
    replies = await sim.together(ana.slash("feud daily"), ben.slash("feud daily"))
    assert len({riddle(reply.message) for reply in replies}) == 1


async def test_a_server_with_no_questions_is_told_what_to_do(sim, ana):
    pack = await sim.run(shelf.by_name(sim.db, sim.server.id, "Riddles"))
    await sim.run(editing.set_enabled(sim.db, sim.server.id, pack.ref, False))
    assert "/packs enable" in (await ana.slash("feud daily")).text


async def test_an_alias_that_the_server_has_learned_today_counts(sim, ana):
    await ana.slash("feud daily")
    question = sim.bot.sessions.live[0].state.game.question
    top = question.answers[0].id
    await sim.run(appeals.file_appeal(sim.db, sim.server.id, ana.id, question, top, "tusker"))
    (appeal,) = await stored.waiting(sim.db, sim.server.id)
    await sim.run(appeals.accept(sim.db, sim.server.id, appeal.id))
    assert "is number 1" in (await guess(ana, "tusker")).text
