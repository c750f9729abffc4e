import pytest

from bot.games.feud.state import Phase
from bot.services.library import appeals
from bot.storage.library import appeals as stored
from tests.cogs.feud.playing import WRONG, start

APPEAL = "That should have counted"


async def test_an_accepted_appeal_counts_in_the_next_game(sim, ana, ben, import_pack):
    answers = [("Walrus", 40), ("Quince", 30), ("Bassoon", 20)]
    pack = await import_pack("One", {"Name a thing.": answers})
    show = await start(ana, ben, pack=pack)
    await show.take_control(ana)
    await show.say("big: woodwind", "pear")
    assert not ana.can_press(APPEAL)
    await show.say(WRONG)
    await ben.press("I'm stumped")
    await show.until(Phase.BUZZER)

    assert "no struck guess" in (await ben.press(APPEAL)).text
    picker = (await ana.press(APPEAL)).message
    assert picker.private and picker.options == [WRONG, "pear", "big: woodwind"]
    await ana.choose("big: woodwind")
    assert "scores stand" in (await ana.choose("Bassoon")).text
    assert show.game.play.scores == [40, 0]

    [appeal] = await sim.run(stored.waiting(sim.db, sim.server.id))
    await sim.run(appeals.accept(sim.db, sim.server.id, appeal.id))
    await ana.slash("feud stop")
    await ana.press("Stop anyway")
    show = await start(ana, ben, pack=pack)
    await show.buzz(ana)
    await show.say("big woodwind")
    assert "**Bassoon** is number 3" in show.turn.text


async def test_a_fast_money_guess_is_appealed_after_the_game_and_a_restart(sim, ana, ben):
    show = await start(ana, ben)
    while show.phase is not Phase.FAST_MONEY:
        await show.step()
    answers = show.answers
    await show.say(WRONG)
    last = await show.play_out()
    await sim.restart()
    assert (await ana.press(APPEAL, on=last)).message.options == answers
    await ana.choose(answers[1])
    [appeal] = await sim.run(stored.waiting(sim.db, sim.server.id))
    assert appeal.guess == WRONG


async def appeal(person, guess, answer, button=APPEAL):
    picker = (await person.press(button)).message
    if guess in picker.options:
        await person.choose(guess, on=picker)
    return await person.choose(answer, on=picker)


async def review(admin, decision="Accept"):
    asked = (await admin.slash("packs review")).text
    return asked + (await admin.press(decision)).text


async def test_s16_the_other_captain_concedes_in_a_break_that_waits(
    sim, show, ana, ben, cy, dee, admin
):
    await show.win_round(ana)
    await show.until(Phase.BUZZER)
    await show.take_control(ana)
    await show.say("woodwind", WRONG, WRONG, WRONG)
    await show.turn_over()
    assert "the points are yours" in (await appeal(cy, "woodwind", "Bassoon 102")).text
    await sim.restart()
    await sim.advance(25)
    assert "“woodwind” should count as **Bassoon 102**, for 40 points" in show.turn.text
    assert "other team's Captain" in (await dee.press("Concede")).text
    await ben.press("Concede")
    await show.breathe()
    assert "40 points to **Red Team**" in show.turn.text and "Conceded on appeal" in show.board.text
    assert show.game.play.scores == [40 + 80 + 40, 0]
    assert "**woodwind** now counts" in await review(admin)


async def test_s16_an_appeal_that_is_not_conceded_still_reaches_the_admins(
    sim, show, ana, mod, admin
):
    await show.win_round(ana)
    await appeal(ana, WRONG, "Quince 101")
    await show.breathe()
    await mod.press("Let it stand")
    assert "stands" in show.turn.text and show.game.play.scores == [40, 0]
    assert WRONG in await review(admin, "Reject")


async def test_s16_a_fast_money_appeal_comes_before_the_winner_is_named(sim, ana, ben, even_pack):
    show = await start(ana, ben, pack=even_pack)
    for _ in range(3):
        await show.win_round(ana)
    await show.until(Phase.FAST_MONEY)
    top = show.answers[0]
    await show.say(1, "tusker", "tusker", *[2, 0] * 4)  # Ana 200 + 330, Ben 480
    await show.turn_over()
    await appeal(ben, "tusker", top)
    await show.breathe()
    await ana.press("Concede")
    assert "Blue Team wins!" in (await show.play_out()).text
    assert "Fast Money: 🔴 330 · 🔵 600" in sim.channel.last.text


@pytest.fixture
async def drinks(sim, ana, ben, cy, dee, import_pack):
    """“red wines” has counted for Ana. This returns another game, on the same question."""
    pack = await import_pack("One", {"Name a drink.": [("Red wine", 40), ("Beer", 30), ("Tea", 9)]})
    show = await start(ana, ben, pack=pack)
    await show.buzz(ana)
    await show.say("red wines")
    await ana.press("Play")
    await show.say(WRONG, WRONG, WRONG, WRONG)
    elsewhere = sim.server.add_channel()
    other = await start(cy.at(elsewhere), dee.at(elsewhere), pack=pack)
    await show.turn_over()
    assert other.game.question.text == "Name a drink."
    return other


async def test_an_admin_stops_a_wrong_match_in_games_under_way_too(drinks, ben, admin):
    reply = await appeal(ben, "red wines", "Nothing", "Wrong match")
    assert "no longer count as **Red wine**" in reply.text
    assert "stop counting as **Red wine**" in await review(admin)
    await drinks.buzz(drinks.first)
    await drinks.say("red wines")
    assert "not on the board" in drinks.turn.text
    await admin.slash("packs review")
    assert "never counts as **Red wine**" in (await admin.press("Learned aliases")).text


async def test_a_guess_taken_for_the_wrong_answer_moves_in_games_under_way(drinks, ana, admin):
    await appeal(ana, "red wines", "Tea", "Wrong match")
    await review(admin)
    await drinks.buzz(drinks.first)
    await drinks.say("red wines")
    assert "**Tea** is number 3" in drinks.turn.text


async def test_a_second_close_guess_is_not_said_to_be_off_the_board(ana, ben, import_pack):
    answers = [("Cat", 40), ("Red wine", 30), ("White wine", 9)]
    show = await start(ana, ben, pack=await import_pack("One", {"Name a thing.": answers}))
    await show.take_control(ana)
    await show.say("wine", "wine")
    assert "Strike 1" in show.turn.text and "close, but no match" in show.turn.text
    assert "on the board" not in (show.turn.text + show.board.text).lower()


async def test_an_admin_names_the_answer_that_a_crowds_miss_stands_for(sim, show, admin):
    async def file():
        async with sim.db.transaction() as tx:
            await appeals.file_crowd_misses(tx, sim.server.id, show.game.question, {"tusker": 5})

    await sim.run(file())
    assert "Typed by 5 players" in (await admin.slash("packs review")).text
    assert "**tusker** now counts as **Walrus 101**" in (await admin.choose("Walrus 101")).text
