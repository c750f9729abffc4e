import pytest

from bot.games.fanzy.dice import EMOJI
from bot.storage.cards import face_emoji
from cogs.fanzy.pictures.tiles import tile_name
from tests.cogs.fanzy.playing import loaded_dice, start

ROLL = "ATL ARI CHI GB SF NE"


async def upload(sim, name, server=None, **options):
    server = server or sim.server
    emoji = sim.env.backend.create_emoji(server.id, name, server.handle.owner.id, **options)
    await sim.settle()
    return emoji


def markup(emoji):
    return f"<{'a' * emoji.animated}:{emoji.name}:{emoji.id}>"


async def given(sim):
    return await face_emoji(sim.db, sim.server.id)


async def rolled(tray):
    """The emoji on the die that shows Chicago."""
    with loaded_dice(ROLL):
        await tray.press("Roll")
    return tray.dice[2].emoji


@pytest.fixture
async def logo(sim, admin):
    logo = await upload(sim, "da_bears")
    reply = await admin.slash("cards emoji", face="Bears", emoji=markup(logo))
    assert reply.private and f"Chicago Bears (CHI) now shows {markup(logo)}" in reply.text
    return logo


async def test_a_servers_emoji_shows_on_its_dice_and_on_no_other_servers(sim, ana, logo):
    (tray,) = await start(ana, computers=["Rookie"])
    assert await rolled(tray) == "da_bears"
    (tray,) = await start(sim.add_server().person(ana), computers=["Rookie"])
    assert await rolled(tray) == tile_name("football", "CHI")


async def test_it_shows_in_the_editor(admin, logo):
    assert markup(logo) in (await admin.slash("cards add", title="A", number=3, teams="CHI")).text


@pytest.mark.no_pseudo_locale  # it types part of an English name
async def test_a_face_and_an_emoji_are_suggested_or_typed_by_name(sim, admin):
    badge = await upload(sim, "Badge", animated=True)
    assert await admin.autocomplete("cards emoji", "face", "sh") == [
        "Shield",
        "Washington Commanders (WAS)",
    ]
    assert await admin.autocomplete("cards emoji", "emoji", ":bad") == ["Badge"]
    await admin.slash("cards emoji", face="shield", emoji=":badge:")
    assert await given(sim) == {"Shield": markup(badge)}
    await admin.slash("cards emoji", face="Shield", emoji="default")
    assert await given(sim) == {}


async def test_only_the_servers_own_usable_emoji_are_taken(sim, admin):
    foreign = await upload(sim, "foreign", sim.add_server())
    locked = await upload(sim, "locked", role_ids=[sim.server.handle.create_role("VIP").id])
    for options, answer in [
        ({"face": "CHI", "emoji": markup(foreign)}, "isn't one of this server's own"),
        ({"face": "CHI", "emoji": "🍕"}, "isn't one of this server's own"),
        ({"face": "CHI", "emoji": markup(locked)}, "limited to roles"),
        ({"face": "Yankees", "emoji": "default"}, "`yankees`"),
        ({"face": "CHI"}, "Give both"),
    ]:
        assert answer in (await admin.slash("cards emoji", **options)).text
    assert await given(sim) == {}


async def test_match_by_name_fills_in_the_faces_that_have_none(sim, admin, logo):
    packers = await upload(sim, "packers")
    for name in ("bears", "no", "party"):
        await upload(sim, name)
    assert "Matched 1 face" in (await admin.press("Match by name")).text
    assert await given(sim) == {"CHI": markup(logo), "GB": markup(packers)}
    await admin.press("Reset all")
    await admin.press("Keep them")
    assert len(await given(sim)) == 2
    await admin.press("Reset all")
    await admin.press("Reset")
    assert await given(sim) == {}


async def test_every_face_can_have_one_with_the_longest_name(sim, admin):
    for face in EMOJI:
        emoji = await upload(sim, face.ljust(32, "_"), animated=True)
        reply = await admin.slash("cards emoji", face=face, emoji=markup(emoji))
    assert reply.text.count("<a:") == 33 + 1
    assert "<a:" in (await admin.slash("cards add", title="All", number=6, teams="AFC NFC")).text


@pytest.mark.parametrize("online", [True, False])
async def test_a_deleted_emoji_gives_way_to_the_default(sim, admin, ana, logo, online):
    kept = await upload(sim, "cheese")
    await admin.slash("cards emoji", face="GB", emoji="cheese")
    if not online:
        await sim.disconnect()
    sim.env.backend.delete_emoji(sim.server.id, logo.id)
    await (sim.settle() if online else sim.restart())
    assert await given(sim) == {"GB": markup(kept)}
    (tray,) = await start(ana, computers=["Rookie"])
    assert await rolled(tray) == tile_name("football", "CHI")


def reject_emoji_once(sim):
    """As Discord does, and SimCord doesn't, for an emoji that no longer exists."""
    message = "Invalid Form Body\nIn data.components.0.components.2.emoji.id: Invalid emoji"
    sim.env.inject_error("POST", "/interactions/*", status=400, code=50035, message=message)


async def test_an_emoji_deleted_during_a_game_costs_no_move(sim, ana, logo):
    (tray,) = await start(ana, computers=["Rookie"])
    sim.env.backend.delete_emoji(sim.server.id, logo.id)
    reject_emoji_once(sim)
    with sim.expect_errors() as errors:
        assert await rolled(tray) == tile_name("football", "CHI")
    assert tray.faces == ROLL.split() and not any("logged" in error for error in errors)


async def test_the_editor_is_resent_with_the_defaults_too(sim, admin, logo):
    reject_emoji_once(sim)
    with sim.expect_errors():
        editor = await admin.slash("cards add", title="A", number=3, teams="CHI")
    assert "🐻" in editor.text


async def test_two_sets_keep_their_own_emoji_for_one_label(sim, admin):
    tiger = await upload(sim, "tiger")
    await admin.slash("cards emoji", face="India", emoji=markup(tiger), dice="World")
    assert await face_emoji(sim.db, sim.server.id, "world") == {"IND": markup(tiger)}
    assert await given(sim) == {}
    assert await admin.autocomplete("cards emoji", "face", "ind", dice="World") == ["India (IND)"]
    await admin.slash("cards emoji", dice="Animals")
    assert "Matched 1 face" in (await admin.press("Match by name")).text


async def test_a_deleted_tile_gives_way_to_unicode_until_it_is_uploaded_again(sim, ana):
    await sim.advance(10)
    (tray,) = await start(ana, computers=["Rookie"])
    tiles = sim.env.backend.application_emojis
    del tiles[next(id for id, tile in tiles.items() if tile.name == tile_name("football", "CHI"))]
    reject_emoji_once(sim)
    with sim.expect_errors():
        assert await rolled(tray) == "🐻"
    await sim.advance(60)
    assert len(tiles) == 99
