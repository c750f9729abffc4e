"""Packs are for their own server's admins."""

import pytest
from simcord.backend.errors import SetupError

from tests.services.library.stock import as_file, contents, numbered

COMMANDS = {
    "show": {},
    "export": {},
    "enable": {},
    "disable": {},
    "rename": {"name": "Mine"},
    "delete": {},
    "edit": {"question": "Room 1?"},
    "remove": {"question": "Room 1?"},
    "reset": {},
}


async def test_an_ordinary_member_has_no_packs_command(admin, ana, ours):
    assert "packs list" in admin.commands
    assert not [command for command in ana.commands if command.startswith("packs")]
    with pytest.raises(SetupError, match="not visible to this user"):
        await ana.autocomplete("packs show", "question", "", pack="Ours")


async def test_a_panel_answers_nobody_else(sim, admin, ana, ours):
    before = await sim.run(contents(sim.db, "Ours", sim.server.id))
    await admin.slash("packs import", file=("ours.json", as_file(numbered(1))))
    await admin.slash("packs show", pack="Ours")
    await admin.slash("packs show", pack="Ours", question="Room 1?")
    await admin.slash("packs delete", pack="Ours")
    buttons = [b for message in admin.messages for b in message.buttons if not b.disabled]
    assert len(buttons) > 12
    for person in (ana, sim.person("Another admin", manage_guild=True)):
        for button in buttons:
            assert "isn't yours" in (await person.press(button)).text
        assert "Room" not in person.everything_seen
    assert await sim.run(contents(sim.db, "Ours", sim.server.id)) == before


async def test_another_servers_admin_finds_nothing(sim, admin, ours):
    (first, *_) = await sim.run(contents(sim.db, "Ours", sim.server.id))
    olga = sim.add_server().person("Olga", manage_guild=True)
    for command, options in COMMANDS.items():
        reply = await olga.slash(f"packs {command}", pack="Ours", **options)
        assert "no pack by that name" in reply.text
    await olga.slash("packs list")
    assert await olga.autocomplete("packs show", "pack", "Our") == []
    assert await olga.autocomplete("packs show", "question", "", pack="Ours") == []
    await olga.slash("packs add", pack="Ours")
    await olga.submit("Pet?", "Cat\nDog")
    reply = await olga.slash("packs show", pack="Ours", question=first.id)
    assert "No question" in reply.text
    assert "Room" not in olga.everything_seen and "committee" not in olga.everything_seen
    assert "12 questions" in (await admin.slash("packs show", pack="Ours")).text
