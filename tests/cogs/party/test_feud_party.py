import asyncio

import pytest

from tests.cogs.party.playing import answer, wait_for, with_the_bots_token


async def test_a_party_from_its_first_question_to_a_rematch(sim, ana, ben, cy, riddles):
    first = (await ana.slash("feud party", questions=2, **riddles)).message
    assert "Riddle 1?" in first.text and not first.private
    form = (await ana.press("Answer")).form
    await ana.press("Answer")  # on a second device
    assert "Riddle 1?" in form.text
    assert [bool(field["required"]) for field in form.fields.values()] == [True, False, False]
    sheet = (await ana.submit("walruses", "zzyzx", "kumquat")).message
    await answer(ben, "walrus")
    assert sheet.private and "Your answers are in" in sheet.text
    assert "Walrus" not in ana.everything_seen and "✅" not in sheet.text
    assert "already" in (await ana.submit("quince", form=form)).text

    await sim.advance(45)
    assert "1: Walrus, 40, found by 2. 2: Quince, 30, found by 0." in first.alt_texts[0]
    assert "1\\. Ana · **47** (+47)\n2\\. Ben · **40** (+40)" in first.text
    assert "Walrus **+40**" in sheet.text and "❌ “zzyzx”" in sheet.text
    assert "**#1** of 2" in sheet.text

    assert "double points" in (await wait_for(sim, "Riddle 2?")).text
    assert first.alt_texts and not first.buttons
    for person, guess in ((cy, "quince"), (ana, "zzyzx"), (ben, "kumquat")):
        await answer(person, guess)
    await sim.advance(5)
    assert "1\\. Cy · **60** (+60)" in sim.channel.last.text

    result = await wait_for(sim, "Cy wins!")
    assert result.alt_texts[0].startswith("A podium. Place 1: Cy, 60 points. Place 2: Ben, 54")
    assert "**#3** of 3" in (await ana.press("My place")).text
    assert "zzyzx" not in ben.everything_seen and sim.pinged == []
    assert await sim.db.value("SELECT count(*) FROM results") == 3
    assert "Feud party" in (await cy.slash("stats")).text
    assert "Riddle 3?" in (await sim.person("Newcomer").press("Rematch")).text


async def test_a_party_counts_toward_a_night_and_changes_no_rating(sim, ana, ben, riddles):
    await ana.slash("night start")
    await ana.slash("feud party", questions=1, **riddles)
    await answer(ana, "quince")
    await answer(ben, "walrus")
    result = await wait_for(sim, "Ben wins!")
    assert "+10" in result.text and "Ratings" not in result.text and sim.pinged == []


async def test_a_close_guess_may_be_reworded_once(sim, ana, riddles, monkeypatch):
    rule_all = sim.bot.judge.rule_all

    async def slowly(question, guesses):
        await asyncio.sleep(1)
        ruled = await rule_all(question, guesses)
        return ["close" if g == "seal" else it for g, it in zip(guesses, ruled, strict=True)]

    monkeypatch.setattr(sim.bot.judge, "rule_all", slowly)
    await ana.slash("feud party", **riddles)
    sheet = (await answer(ana, "quince", "seal")).message
    await sim.advance(1)
    assert "“seal” is close" in sheet.text
    assert "Riddle 1?" in (await ana.press("Reword")).form.text
    await ana.submit("walrus")
    assert not sheet.buttons
    await ana.press("Turn the board")  # before the judge has ruled
    await sim.advance(1)
    assert "Ana · **70**" in sim.channel.last.text


async def test_a_slow_form_needs_no_follow_up_and_still_gets_its_score(
    sim, ana, riddles, monkeypatch
):
    await ana.slash("feud party", **riddles)
    await ana.press("Answer")
    write = sim.db.run

    async def slowly(*statement):
        await asyncio.sleep(2)
        await write(*statement)

    monkeypatch.setattr(sim.db, "run", slowly)
    reply = await ana.submit("walrus")
    await sim.advance(45)
    assert reply.private and not reply.followups and "Walrus **+40**" in reply.text


async def test_only_the_starter_or_a_moderator_runs_it(sim, ana, ben, mod, riddles):
    await ana.slash("feud party", **riddles)
    await answer(ben, "walrus")
    assert "already on here" in (await ben.slash("fanzy party")).text
    assert "Only the starter" in (await ben.press("Turn the board")).text
    await ana.press("Turn the board")
    assert "Only the starter" in (await ben.press("Pause")).text
    await ana.press("Pause")
    await sim.advance(300)
    assert "Paused" in sim.channel.last.text
    await mod.press("Next")
    assert "Riddle 2?" in sim.channel.last.text
    assert "left" in (await ben.slash("feud leave")).text
    assert "Only the starter" in (await ben.slash("feud stop")).text
    await mod.slash("feud stop")
    assert "Party stopped" in sim.channel.last.text and "Rematch" in sim.channel.last.labels
    assert await sim.db.value("SELECT count(*) FROM matches") == 0


@pytest.mark.parametrize("crash", [False, True])
async def test_answers_and_open_forms_outlive_a_restart(sim, ana, ben, riddles, crash):
    await ana.slash("feud party", questions=1, **riddles)
    await answer(ana, "walrus")
    await ben.press("Answer")
    await sim.restart(down=600, crash=crash)
    await sim.advance(40)
    await ben.submit("quince")
    await sim.restart(crash=crash)
    assert "1\\. Ana · **80**\n2\\. Ben · **60**" in (await wait_for(sim, "Ana wins!")).text


async def test_a_miss_that_three_typed_goes_for_review(sim, ana, ben, cy, admin, riddles):
    await ana.slash("feud party", **riddles)
    await answer(ana, "Zzyzx", "qwxyq", "qwxyq")
    await answer(ben, "zzyzx!", "qwxyq")
    await answer(cy, "zzyzx")
    await sim.advance(45)
    assert list(map(tuple, await sim.db.rows("SELECT guess, people FROM appeals"))) == [
        ("Zzyzx", 3)
    ]
    assert "Zzyzx" in (await admin.slash("packs review")).text


async def test_one_person_plays_where_pictures_are_not_allowed(sim, ana, riddles):
    ana = ana.at(channel := sim.server.add_channel(attach_files=False))
    await ana.slash("feud party", **riddles)
    await answer(ana, "bassoon")
    await sim.advance(45)
    assert "**Bassoon** · 20 · found by 1" in channel.last.text
    await sim.advance(120)
    assert "Nobody answered two questions" in channel.last.text and "Ana wins" in channel.last.text


async def test_two_hundred_cost_what_two_do_and_the_next_is_told_it_is_full(sim, ana, riddles):
    costs = []
    for count in (2, 200):
        people = [sim.person(f"{n:_<32}") for n in range(count)]
        before = len(with_the_bots_token(sim))
        question = (await ana.slash("feud party", questions=1, **riddles)).message
        button, saved = (
            question.button("Answer"),
            await sim.db.value("SELECT state FROM live_games"),
        )
        for person in people:
            await person.press(button)
            await person.submit("walrus" if person is not people[-1] else "kumquat")
        assert await sim.db.value("SELECT state FROM live_games") == saved
        if count == 200:
            assert "full, with 200" in (await ana.press(button)).text
        await sim.advance(60)
        costs.append(len(with_the_bots_token(sim)) - before)
    assert costs[0] == costs[1]
    result = sim.channel.last
    assert "199 players share the win" in result.text and "And 190 more" in result.text
    assert "**#200** of 200" in people[-1].last.text + people[-1].messages[-2].text
