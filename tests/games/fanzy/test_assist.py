import pytest

from bot.games.fanzy.actions import Aim
from bot.games.fanzy.game import can_call
from bot.games.fanzy.state import Mode
from tests.games.fanzy.script import meeting
from tests.games.fanzy.table import ANA, BEN, BIRDS, CATS, PURPLE, refused

TWO_CATS = ["CIN", "DET", "PHI", "GB", "SF", "NE"]  # and one bird


def aim(table):
    return table.game.cards[table[ANA].hand.aim]


def aim_at(table, card):
    table.do(Aim(ANA, table.game.deal, table.game.cards.index(card)))


@pytest.fixture
def table(seat):
    table = seat(3, Mode.SHUTOUT, assist=True).deal(BIRDS, CATS)
    table.roll(ANA, TWO_CATS)
    return table


def test_without_assist_players_spot_matches_themselves(seat):
    table = seat().deal(CATS)
    table.roll(ANA, TWO_CATS)
    assert table[ANA].hand.aside == []
    with refused("no_assist"):
        aim_at(table, CATS)


def test_matches_for_the_nearest_card_are_set_aside_until_it_is_met(table):
    assert (aim(table), table[ANA].hand.aside) == (CATS, [0, 1])
    assert not can_call(table.game, table[ANA])
    table.roll(ANA, ["DAL", "KC", "NO", "Shield", "SF", "NE"])
    assert (table[ANA].hand.aside, can_call(table.game, table[ANA])) == ([0, 1, 3], True)


def test_assist_changes_card_when_another_is_nearer(seat):
    table = seat(2, Mode.DOUBLE, assist=True).deal(BIRDS, CATS)
    table.roll(ANA, ["CIN", "KC", "NO", "GB", "SF", "NE"])
    table.roll(ANA, ["DAL", "ARI", "PHI", "GB", "BAL", "NE"])
    assert (aim(table), table[ANA].hand.aside) == (BIRDS, [1, 2, 4])


def test_a_chosen_card_stays_chosen(table):
    aim_at(table, BIRDS)
    assert table[ANA].hand.aside == [2]
    table.roll(ANA, ["CIN", "DET", "NO", "GB", "BAL", "NE"])
    assert (aim(table), table[ANA].hand.aside) == (BIRDS, [2, 4])
    with refused("outdated"):
        aim_at(table, PURPLE)


def test_tapping_dice_overrides_it_too(table):
    table.tap(ANA, 0, 1, 2)
    table.roll(ANA, ["CIN", "DET", "NO", "GB", "SF", "SEA"])
    assert (aim(table), table[ANA].hand.aside) == (BIRDS, [2, 5])


def test_assist_moves_on_when_its_card_is_taken(table):
    table.roll(BEN, meeting(CATS, but_not=[BIRDS]))
    table.call(BEN)
    table.wait()
    assert (aim(table), table[ANA].hand.aside) == (BIRDS, [2])


def test_in_a_roll_off_it_keeps_shields(table):
    table.roll(ANA, meeting(CATS, but_not=[BIRDS]))
    table.roll(BEN, meeting(CATS, but_not=[BIRDS]))
    table.call(ANA)
    table.call(BEN)
    table.wait()
    table.wait()
    table.roll(ANA, ["CIN", "Shield", "JAX", "Shield", "SF", "NE"])
    assert table[ANA].hand.aside == [1, 3]
