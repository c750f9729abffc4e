"""What must hold of every set in data/dice, and of its decks."""

from statistics import mean

import msgspec
import pytest

from bot.games.fanzy.cards import make_card
from bot.games.fanzy.decks import built_in_deck, built_in_decks
from bot.games.fanzy.dice import SHIELD, dice_set, dice_sets, find_set
from bot.games.fanzy.state import Game
from bot.games.fanzy.teams import read_face, read_teams
from bot.games.play import Level
from tests.games.fanzy.table import ANA, refused

every_set = pytest.mark.parametrize("box", dice_sets(), ids=lambda box: box.slug)


@every_set
def test_f2_a_set_has_32_faces_and_no_die_has_two_of_a_group(box):
    assert len(box.faces) == 32 and len(set(box.emoji.values())) == 33
    assert all(len(face) <= len(SHIELD) for face in box.faces), "three must fit across a phone"
    assert all(0 < len(box.in_group(menu)) <= 25 for menu in box.groups)
    for die in box.dice:
        groups = [box.faces[face].division for face in die if face != SHIELD]
        assert len(set(groups)) == len(groups)


@every_set
def test_f4_a_deck_is_twenty_cards_that_the_dice_can_meet_from_easy_to_hard(box):
    for deck in built_in_decks(box.slug):
        assert len({card.title for card in deck.cards}) == 20
        assert all(make_card(c.title, c.symbols, c.count, box.slug) == c for c in deck.cards)
        rolls = sorted(round(card.expected_rolls, 1) for card in deck.cards)
        assert 2.5 <= rolls[0] <= 2.8 and 7 <= rolls[-1] <= 8


@every_set
def test_a_standard_deck_uses_every_face_and_is_as_hard_as_footballs(box):
    cards = built_in_decks(box.slug)[0].cards
    assert {face for card in cards for face in card.symbols} == set(box.faces)
    ours, footballs = (sorted(c.expected_rolls for c in d) for d in (cards, built_in_deck().cards))
    assert ours == pytest.approx(footballs, abs=0.45)
    assert mean(ours) == pytest.approx(mean(footballs), abs=0.1)


@every_set
def test_every_face_and_group_can_be_typed(box):
    for face, team in box.faces.items():
        for name in (face, team.full_name.upper(), team.emoji):
            assert read_face(name, box.slug) == face
        assert face in read_teams(team.division, box.slug).teams
    assert read_teams(box.example, box.slug).problem is None


def test_plurals_and_flags_side_by_side_are_read():
    assert read_teams("cats, wolves and Reptiles", "animals").teams == (
        "Cat",
        "Snake",
        "Turtle",
        "Wolf",
    )
    assert read_teams("🇦🇺🇸🇪 UK, México", "world").teams == ("AUS", "GBR", "MEX", "SWE")


@every_set
def test_a_game_rolls_its_own_set_and_survives_saving(seat, box):
    table = seat(1, bots=[Level.LEGEND], dice=box.slug)
    while not table.over:
        table.open_tray(ANA)
        table.wait()
    assert table.cards == [0, 5]
    assert all(map(tuple.__contains__, box.dice, table.game.last_take.dice))
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(table.game), type=Game) == table.game


def test_a_set_is_found_by_name_in_any_case():
    assert [find_set(name).slug for name in (None, " WORLD ")] == ["football", "world"]
    with refused("unknown_dice"):
        find_set("../decks")


def test_a_set_with_a_face_that_is_on_no_die_is_rejected():
    box = msgspec.to_builtins(dice_set())
    box["faces"]["XYZ"] = box["faces"]["CHI"]
    with pytest.raises(msgspec.ValidationError, match="each face once"):
        msgspec.convert(box, type(dice_set()))
