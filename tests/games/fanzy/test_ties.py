"""Dead heats and the Wild Roll-Off."""

import pytest

from bot.games.fanzy.cards import shields_needed
from bot.games.fanzy.state import Decider, Mode, Phase, Status, Why
from tests.games.fanzy.script import SUDDEN_DEATH, meeting, missing
from tests.games.fanzy.table import ANA, BEN, BIRDS, CATS, CY, DEE, PURPLE, refused

NO_SHIELD, ONE_SHIELD = meeting(BIRDS, shields=0), meeting(BIRDS, shields=1)
TWO_SHIELDS = ["Shield", "Shield", "CHI", "GB", "SF", "NE"]


@pytest.mark.parametrize(
    ("dice", "needed"),
    [
        (["ATL", "ARI", "PHI", "GB", "BAL", "SEA"], 0),  # five birds: never below zero
        (["ATL", "ARI", "Shield", "Shield", "BAL", "SEA"], 0),  # shown, but not needed
        (["ATL", "Shield", "Shield", "Shield", "BAL", "SEA"], 1),
        (["Shield", "Shield", "Shield", "Shield", "SF", "NE"], 4),
    ],
)
def test_f9_shields_needed_is_the_number_less_the_matching_teams(dice, needed):
    assert shields_needed(BIRDS, dice) == needed


@pytest.mark.parametrize(
    ("apart", "winner", "why"),
    [(0, BEN, Why.FEWER_SHIELDS), (0.3, BEN, Why.FEWER_SHIELDS), (0.301, ANA, Why.CALL)],
)
def test_f9_within_300_ms_fewer_shields_win(seat, apart, winner, why):
    table = seat().deal(BIRDS)
    table.dead_heat({ANA: ONE_SHIELD, BEN: NO_SHIELD}, apart)
    assert (table.game.last_take.player, table.game.last_take.why) == (winner, why)
    assert not any("false_calls" in player.feats for player in table.game.players)


def test_f9_discords_timestamps_decide_not_the_order_of_arrival(seat):
    table = seat().deal(BIRDS)
    table.roll(ANA, NO_SHIELD)
    table.roll(BEN, ONE_SHIELD)
    table.call(ANA)
    table.call(BEN, after=0.1, stamp=table.now - 0.4)
    table.wait()
    assert table.cards == [0, 1]


def test_f9_the_window_runs_from_the_earliest_call(seat):
    table = seat(3).deal(BIRDS)
    table.dead_heat({ANA: meeting(BIRDS, shields=2), BEN: ONE_SHIELD, CY: NO_SHIELD}, apart=0.2)
    assert (table.game.last_take.player, table.game.last_take.rivals) == (BEN, [ANA])


def test_f9_only_those_level_on_shields_go_to_the_roll_off(seat):
    table = seat(3).deal(BIRDS)
    table.dead_heat({ANA: ONE_SHIELD, BEN: NO_SHIELD, CY: NO_SHIELD})
    assert table.game.roll_off.players == [BEN, CY]
    table.wait()
    with refused("watching"):
        table.roll(ANA)


@pytest.fixture
def tied(seat):
    """Ana, Ben and Cy have just been told to GO; Dee watches."""
    table = seat(4).deal(BIRDS)
    table.dead_heat({ANA: NO_SHIELD, BEN: NO_SHIELD, CY: NO_SHIELD})
    with refused("wait"):
        table.roll(ANA, after=0)
    assert (table.wait(), table.game.phase) == (3, Phase.ROLL_OFF)
    return table


def won(table):
    take = table.game.last_take
    assert (take.why, take.cards, table[take.player].cards) == (Why.ROLL_OFF, [BIRDS], 1)
    assert (sum(table.cards), table.game.phase) == (1, Phase.PAUSE)
    return take.player, take.decider


def test_f10_fresh_dice_are_set_aside_until_four_shields_and_a_call(tied):
    assert tied[BEN].hand.dice == []
    tied.roll(BEN, TWO_SHIELDS)
    tied.tap(BEN, 0, 1)
    tied.roll(BEN, ["DAL", "KC", "Shield", "Shield", "SF", "NE"])
    tied.call(BEN)
    tied.wait()
    assert won(tied) == (BEN, Decider.CALL)
    assert tied.game.last_take.dice.count("Shield") == 4


def test_f10_sudden_death_does_not_apply(tied):
    tied.roll(ANA, SUDDEN_DEATH)
    assert tied.status(ANA) is Status.PLAYING


def test_f10_false_callers_drop_out_and_the_last_left_wins(tied):
    tied.roll(ANA, NO_SHIELD)  # it meets the card, which is not what is asked now
    tied.call(ANA)
    assert (tied.status(ANA), tied.game.phase) == (Status.OUT, Phase.ROLL_OFF)
    tied.call_falsely(CY)
    assert won(tied) == (BEN, Decider.LAST_LEFT)


def test_f10_g2_so_do_those_who_leave(tied):
    tied.leave(ANA)
    tied.leave(BEN)
    assert won(tied) == (CY, Decider.LAST_LEFT)


def test_f10_a_dead_heat_goes_to_the_earlier_timestamp(tied):
    tied.roll(ANA, SUDDEN_DEATH)
    tied.roll(BEN, SUDDEN_DEATH)
    tied.call(ANA)
    tied.call(BEN, after=0.2, stamp=tied.now - 0.001)
    tied.wait()
    assert won(tied) == (BEN, Decider.CALL)


def test_f10_after_sixty_seconds_most_shields_wins_among_those_still_in(tied):
    tied.roll(ANA, ["Shield", "Shield", "Shield", "GB", "SF", "NE"], after=0)
    tied.call(ANA)
    tied.roll(CY, TWO_SHIELDS, after=0)
    assert tied.wait() == 60
    assert won(tied) == (CY, Decider.MOST_SHIELDS)


def test_f10_then_lots(seat):
    winners = set()
    for seed in range(12):
        table = seat(3, seed=str(seed)).deal(BIRDS)
        table.dead_heat({ANA: NO_SHIELD, CY: NO_SHIELD})
        table.wait()
        table.wait()
        winners.add(won(table))
    assert winners == {(ANA, Decider.LOTS), (CY, Decider.LOTS)}


def test_f14_calls_for_different_cards_are_a_tie(seat):
    table = seat(2, Mode.DOUBLE).deal(BIRDS, CATS)
    table.dead_heat(
        {ANA: meeting(BIRDS, shields=1, but_not=[CATS]), BEN: meeting(CATS, 0, but_not=[BIRDS])}
    )
    assert (table.cards, table.game.last_take.why) == ([0, 2], Why.FEWER_SHIELDS)


def test_f14_dice_that_meet_both_cards_count_the_one_that_needs_fewer_shields(seat):
    table = seat(2, Mode.DOUBLE).deal(BIRDS, CATS)
    both = ["CIN", "DET", "Shield", "Shield", "BAL", "SEA"]  # two for Birds, one for Big Cats
    table.dead_heat({ANA: meeting(BIRDS, shields=2, but_not=[CATS]), BEN: both})
    assert table.cards == [0, 2]


def birds(shields):
    return meeting(BIRDS, shields, but_not=[CATS, PURPLE])


@pytest.fixture
def shutout(seat):
    return seat(4, Mode.SHUTOUT).deal(BIRDS, CATS, PURPLE)


def test_f15_a_tie_goes_straight_to_a_roll_off_and_f10_pauses_the_round(shutout):
    shutout.roll(CY, missing(BIRDS, CATS, PURPLE))
    shutout.tap(CY, 4)
    cy = shutout[CY].hand
    shutout.dead_heat({ANA: birds(0), BEN: birds(2)})
    shutout.wait()
    with refused("watching"):
        shutout.roll(CY)
    shutout.now += 55
    shutout.win_roll_off(BEN)
    assert (shutout.cards, shutout.game.face_up) == ([0, 1, 0, 0], [CATS, PURPLE])
    assert (shutout[CY].hand, shutout.game.deadline) == (cy, shutout.now + 60)
    shutout.tap(CY, 4)
    shutout.take(CY)
    assert shutout.cards == [0, 1, 1, 0]


@pytest.mark.parametrize("slips", [False, True])
def test_f15_the_loser_of_a_tie_plays_on_with_the_dice_they_had(shutout, slips):
    shutout.dead_heat({ANA: birds(0), BEN: birds(0)})
    shutout.wait()
    shutout.call_falsely(ANA) if slips else shutout.win_roll_off(BEN)
    assert (shutout[ANA].hand.dice, shutout.status(ANA)) == (birds(0), Status.PLAYING)
    assert shutout.status(BEN) is Status.DONE


def test_f15_simultaneous_calls_for_different_cards_both_stand(shutout):
    shutout.dead_heat({ANA: birds(0), BEN: meeting(CATS, but_not=[BIRDS, PURPLE])})
    shutout.wait()
    assert (shutout.cards, shutout.game.face_up) == ([1, 1, 0, 0], [PURPLE])


def test_f15_a_call_for_another_card_outlasts_a_roll_off(shutout):
    shutout.dead_heat({ANA: birds(0), BEN: birds(0), DEE: meeting(CATS, but_not=[BIRDS, PURPLE])})
    shutout.win_roll_off(ANA)
    assert (shutout.wait(), shutout.cards) == (0, [1, 0, 0, 1])


def test_f15_f7_a_caller_beaten_to_a_card_takes_another_that_they_meet_or_plays_on(shutout):
    both = ["CIN", "DET", "Shield", "Shield", "BAL", "SEA"]
    for player, dice in {ANA: birds(0), BEN: both, CY: birds(0)}.items():
        shutout.roll(player, dice)
    shutout.call(ANA)
    shutout.call(BEN, after=0.4)
    shutout.call(CY)
    shutout.wait()
    assert shutout.status(CY) is Status.PLAYING
    shutout.wait()
    assert [(take.player, take.cards) for take in shutout.game.takes] == [
        (ANA, [BIRDS]),
        (BEN, [CATS]),
    ]
