"""A pack prepared for a game night: reserved, played side by side, and used up."""

import pytest

from tests.cogs.feud.playing import start
from tests.services.library.stock import numbered, stock, texts

WRITTEN = {"pack": "Script", "order": "as written"}


@pytest.fixture
async def script(sim):
    await sim.run(stock(sim.db, "Script", numbered(20), sim.server.id))
    return texts(numbered(20))


def dealt(show):
    return texts(show.game.cards[:8])


def tables(sim, count):
    threads = [sim.server.channel.add_thread(f"table {n}") for n in range(count)]
    return [[sim.person(f"{name}{n}").at(t) for name in "AB"] for n, t in enumerate(threads)]


async def test_only_an_admin_is_offered_a_reserved_pack_or_starts_it(admin, ana, ours):
    assert "is reserved" in (await admin.slash("packs reserve", pack="ours")).text
    assert await ana.autocomplete("feud start", "pack", "our") == []
    assert await admin.autocomplete("feud start", "pack", "ours") == ["Ours · reserved"]
    assert "is reserved" in (await ana.slash("feud start", pack="Ours")).text

    show = await start(admin, ana, pack="Ours")
    assert all(text.startswith("Room") for text in dealt(show))
    await show.play_out()
    assert "is reserved" in (await ana.press("Rematch")).text
    await admin.press("Rematch")
    assert admin.can_press("Start")


async def test_a_survey_is_offered_only_the_packs_that_anyone_can_play(admin, ours):
    assert await admin.autocomplete("survey create", "pack", "ours") == ["Ours"]
    assert await admin.autocomplete("survey create", "pack", "football") == ["Football"]
    await admin.slash("packs reserve", pack="Ours")
    await admin.slash("packs disable", pack="Football")
    assert await admin.autocomplete("survey create", "pack", "ours") == []
    assert await admin.autocomplete("survey create", "pack", "football") == []


async def test_a_members_lobby_cannot_start_once_its_pack_is_reserved(admin, ana, ben, ours):
    await ana.slash("feud start", pack="Ours")
    await ben.press("Join")
    await admin.slash("packs show", pack="Ours")
    await admin.press("Reserve for a game night")
    assert "is reserved" in (await ana.press("Start")).text
    await admin.press("Unreserve")
    await ana.press("Start")
    assert "Room" in ben.everything_seen


async def test_a_built_in_pack_cannot_be_reserved(admin):
    assert "can't be reserved" in (await admin.slash("packs reserve", pack="Football")).text


@pytest.mark.no_pseudo_locale  # it types an English suggestion
async def test_suggestions_mark_a_pack_that_needs_an_american_background(ana):
    offered = await ana.autocomplete("feud start", "pack", "foo")
    assert "Football · needs an American background" in offered
    assert any(name.startswith("Food") and "American" not in name for name in offered)
    await ana.slash("feud start", pack="Football · needs an American background")
    assert ana.can_press("Start")


async def test_tables_side_by_side_get_the_same_questions_game_after_game(sim, script):
    first, second, third = tables(sim, 3)
    shows = [await start(*first, **WRITTEN), await start(*second, **WRITTEN)]
    await sim.restart()
    shows.append(await start(*third, **WRITTEN))
    assert [dealt(show) for show in shows] == [script[:8]] * 3
    assert "gets its questions" in third[0].everything_seen

    again = []
    for (starter, _), show in zip((first, second), shows, strict=False):
        await show.play_out()
        await starter.press("Rematch")
        await starter.press("Start")
        game = sim.bot.sessions.in_channel(starter.channel.id).state.game
        again.append(texts(game.cards[:8]))
    # The idle third table has been given its spares, which now count as seen.
    assert again == [script[10:18]] * 2


async def test_starts_at_the_same_moment_get_the_same_questions(sim, script):
    seated = tables(sim, 3)
    for starter, other in seated:
        await starter.slash("feud start", **WRITTEN)
        await other.press("Join")
    await sim.together(*(starter.press("Start") for starter, _ in seated))
    assert [texts(s.state.game.cards[:8]) for s in sim.bot.sessions.live] == [script[:8]] * 3


async def test_a_party_on_a_reserved_pack_is_for_an_admin_to_start(sim, admin, ana, ours):
    await admin.slash("packs reserve", pack="Ours")
    assert await ana.autocomplete("feud party", "pack", "ours") == []
    assert await admin.autocomplete("feud party", "pack", "ours") == ["Ours · reserved"]
    assert "is reserved" in (await ana.slash("feud party", pack="Ours")).text
    await admin.slash("feud party", pack="Ours", questions=1)
    await ana.press("Answer")
    await ana.submit("Couch")
    await sim.until(lambda: ana.can_press("Rematch"), within=300)
    assert "is reserved" in (await ana.press("Rematch")).text


async def test_parties_side_by_side_get_the_same_questions(sim, script):
    seated = [starter for starter, _ in tables(sim, 3)]
    await sim.together(*(each.slash("feud party", **WRITTEN) for each in seated[:2]))
    await seated[2].slash("feud party", **WRITTEN)
    assert all("Room 0?" in each.channel.last.text for each in seated)


async def test_a_later_game_elsewhere_carries_on_through_the_pack(sim, script):
    first, second = tables(sim, 2)
    await (await start(*first, **WRITTEN)).play_out()
    assert dealt(await start(*second, **WRITTEN)) == script[8:16]


async def test_rematch_says_that_questions_will_repeat_and_goes_round(sim, ana, ben, ours):
    await (await start(ana, ben, pack="Ours", order="as written")).play_out()
    assert "will repeat" not in ana.everything_seen
    assert "Questions will repeat" in (await ana.press("Rematch")).message.text
    await ana.press("Start")
    cards = sim.bot.sessions.in_channel(ana.channel.id).state.game.cards
    assert texts(cards[:8]) == [f"Room {n}?" for n in (8, 9, 10, 11, 0, 1, 2, 3)]
