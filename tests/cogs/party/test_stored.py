"""A guest whose press is saved apart from the party is still found, and removed."""

import json
import sqlite3

from bot.storage import departures
from tests.cogs.party.playing import answer, wait_for


async def test_an_export_has_their_guesses_and_no_verdict(sim, ana, ben, cy, riddles):
    await ana.slash("feud party", **riddles)
    await answer(ben, "walrus", "zzyzx")
    await answer(cy, "qwxyq")
    reply = await ben.slash("privacy")
    data = (await ben.press(reply.message.buttons[0])).message.attachments[0].data
    (party,) = json.loads(data)["saved_games"]
    assert party["guesses"] == ["walrus", "zzyzx"] and party["seat"]["name"] == "Ben"
    assert b"verdict" not in data and b"qwxyq" not in data


async def test_someone_forgotten_is_in_no_save_and_the_party_goes_on(sim, ana, ben, cy, riddles):
    await ana.slash("feud party", questions=1, **riddles)
    for person, guess in ((ana, "quince"), (ben, "walrus"), (cy, "kumquat")):
        await answer(person, guess)
    await ben.slash("privacy")
    await ben.press("Delete my data")
    await ben.press("Delete everything")
    sql = "SELECT state FROM live_games UNION ALL SELECT state FROM live_players"
    saved = b"".join(row[0] for row in await sim.db.rows(sql))
    assert b"Ben" not in saved and ben.id.to_bytes(8) not in saved
    await sim.restart(crash=True)
    await wait_for(sim, "Former player wins!")
    assert {row[0] for row in await sim.db.rows("SELECT user_id FROM members")} == {ana.id, cy.id}


async def test_a_servers_deletion_reaches_them(sim, ana):
    await ana.slash("feud party")
    await answer(ana, "zzyzx")
    (table,) = [it for it in await departures.server_tables(sim.db) if it.name == "live_players"]
    async with sim.db.transaction() as tx:
        assert await departures.delete_some(tx, table, sim.server.id, 10) == 1


async def test_a_board_that_turned_unheard_is_taken_back_with_its_answers(sim, ana, ben, riddles):
    await ana.slash("feud party", **riddles)
    await answer(ben, "walrus")
    asked = sim.now
    await sim.advance(46)
    await sim.run(sim.bot.sessions.take_back(asked, lambda place: True))
    await sim.advance(1)
    await answer(ana, "quince")
    await sim.restart(crash=True)
    await wait_for(sim, "1\\. Ben · **40** (+40)\n2\\. Ana · **30** (+30)")


async def test_forms_that_arrive_together_are_all_saved_or_all_refused(sim, riddles, monkeypatch):
    people = [sim.person(f"Guest {n}") for n in range(10)]
    await people[0].slash("feud party", questions=1, **riddles)

    async def hand_in():
        for person in people:
            await person.press("Answer")
        commits.clear()
        return await sim.together(*(person.submit("walrus") for person in people))

    async def counted(*statement):
        commits.append(statement)
        if broken:
            raise sqlite3.OperationalError("disk I/O error")
        await write(*statement)

    write, commits, broken = sim.db.run, [], True
    monkeypatch.setattr(sim.db, "run", counted)
    with sim.expect_errors():
        assert all("couldn't save" in reply.text for reply in await hand_in())
    broken = False
    assert all("answers are in" in reply.text for reply in await hand_in())
    assert 1 <= len(commits) <= 2
    await sim.restart(crash=True)
    await wait_for(sim, "10 players share the win")
