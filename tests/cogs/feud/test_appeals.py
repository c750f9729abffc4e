from bot.games.feud.state import Phase
from bot.services.library import appeals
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

    [appeal] = await sim.run(appeals.waiting(sim.db, sim.server.id))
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
    [appeal] = await sim.run(appeals.waiting(sim.db, sim.server.id))
    assert appeal.guess == WRONG
