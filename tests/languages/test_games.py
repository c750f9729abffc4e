"""A whole game of each kind in each language, and the letters that pictures need."""

import re

import pytest

from bot import language
from bot.packs.builtin import every_built_in_pack
from cogs.pictures.lettering import letters
from tests import catalogues
from tests.languages.games import GAMES, session_of

LOCALES = {"es": "es-419", "pt-BR": "pt-BR", "fr": "fr", "de": "de"}


@pytest.mark.parametrize("play", GAMES, ids=lambda play: play.__name__)
@pytest.mark.parametrize("code", LOCALES)
async def test_a_whole_game(sim, ana, ben, code, play):
    sim.server.locale = ana.locale = ben.locale = LOCALES[code]
    if code != "de":  # drawing is most of the cost, and German is the longest
        sim.channel.set_bot_permissions(attach_files=False)
    await play(ana, ben)
    await sim.advance(5)
    assert session_of(ana) is None
    with language.speaking(code):
        if "daily" in play.__name__:
            assert language.tr("Share") in ana.everything_seen.splitlines()
        else:
            assert language.tr("Rematch") in sim.channel.last.labels
    assert not re.search(r"\{\w+(:.*)?\}", ana.everything_seen)


@pytest.mark.parametrize("code", language.available()[1:])
def test_the_font_has_every_letter_and_mark_of_a_catalogue(code):
    def used(messages):
        return {char for words in messages for form in catalogues.forms(words) for char in form}

    catalogue = catalogues.read(code)
    # What is also in the English, such as emoji, is for messages alone.
    own = used(m.string for m in catalogue if m.id) - used(m.id for m in catalogue)
    assert own
    assert [char for char in own if not letters()(char)] == []


def test_the_font_has_every_letter_of_the_packs():
    questions = [question for pack in every_built_in_pack() for question in pack.questions]
    texts = [it.text for question in questions for it in (question, *question.answers)]
    assert [char for char in set("".join(texts)) if not letters()(char)] == []
