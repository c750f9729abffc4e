import pytest

from bot.demo.typed import typed_command


def typed(person, text):
    return typed_command(person.sim.env, person.actor, person.channel.handle, text)


async def test_options_are_read_by_their_types(sim, ana):
    reply = await sim.act(typed(ana, "/fanzy start mode: double or nothin' assist:True ")())
    assert "Double or Nothin'" in reply.text
    assert "assist on" in reply.text


async def test_text_and_numbers(sim, admin):
    reply = await sim.act(typed(admin, "/cards add title:Old Rivals number:3")())
    assert "Old Rivals" in reply.text


@pytest.mark.parametrize(
    "text",
    [
        "fanzy start",
        "/fanzy",
        "/fanzy start mode:Poker",
        "/fanzy start assist:maybe",
        "/fanzy start colour:red",
        "/feud answer",
        "/stats member:Ben",
        "/settings",
    ],
)
async def test_anything_else_is_chat(ana, text):
    assert typed(ana, text) is None
