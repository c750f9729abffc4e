"""Feud's pictures and saved names in another language."""

import gettext

import pytest
from PIL import Image

from bot import language
from bot.packs.builtin import SOURCE
from bot.packs.core.reading import ESTIMATED
from cogs.common.screens.sources import shown_source
from cogs.feud.pictures import draw, picture_of
from cogs.feud.team_names import shown_team
from cogs.pictures import lettering
from tests.games.feud.table import Table

LONG = {
    "POT": "GEMEINSAMER PUNKTETOPF",
    "Red Team": "Rote Mannschaft",
    SOURCE: "Die Punktzahlen wurden von einem Sprachmodell geschätzt und nicht in Umfragen erhoben",
}


class Wordy(gettext.NullTranslations):
    def gettext(self, phrase):
        return LONG.get(phrase, f"[{phrase}]")

    def pgettext(self, context, phrase):
        return self.gettext(phrase)


@pytest.fixture
def wordy(monkeypatch):
    english = language.catalogue("en")
    monkeypatch.setattr(language, "catalogue", lambda code: Wordy() if code == "de" else english)


def written(text):
    image = Image.new("L", (400, 60))
    lettering.write(image, (0, 0, 400, 60), text, 40, "white")
    return image.tobytes()


def test_each_letter_of_the_four_languages_has_a_shape_of_its_own():
    letters = "éèêëñçãõáàâíîïóôúùûüäöÿßœæ¿¡«»„“”’ÉÑÇÃÜŒÀ"
    assert lettering.can_write(letters)
    assert len({written(f"x{each}") for each in ["", *letters]}) == len(letters) + 1


@pytest.mark.parametrize("space", ["\u202f", "\u00a0"])
def test_a_no_break_space_shows_as_a_gap(space):
    assert lettering.can_write(f"«{space}oui{space}»")
    assert written(f"oui{space}?") != written("oui?")


def test_a_line_does_not_break_at_a_no_break_space():
    lines, _ = lettering.fit("dites «\u00a0oui\u00a0»", 130, 100, 40)
    assert lines == ["dites", "«\u00a0oui\u00a0»"]


def test_the_boards_own_words_shrink_and_are_not_cut(wordy, monkeypatch):
    scene, fit, fitted = Table().scene, lettering.fit, []

    def watched(*args):
        lines, size = fit(*args)
        fitted.append(" ".join(lines))
        return lines, size

    english = draw(picture_of(scene))
    monkeypatch.setattr(lettering, "fit", watched)
    with language.speaking("de"):
        picture = picture_of(scene)
        assert draw(picture) != english
        draw(picture._replace(source=shown_source(SOURCE)))
    assert set(LONG.values()) <= set(fitted)


def test_only_the_bots_own_names_and_sources_are_translated(wordy):
    with language.speaking("de"):
        assert [shown_team(0, "Red Team"), shown_team(1, "Blue Team")] == [
            "Rote Mannschaft",
            "[Blue Team]",
        ]
        assert [shown_team(0, "Blue Team"), shown_team(1, "Join")] == ["Blue Team", "Join"]
        assert shown_source(f"{ESTIMATED} · Our poll") == f"[{ESTIMATED}] · Our poll"
