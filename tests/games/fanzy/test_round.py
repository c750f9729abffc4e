"""Rolling, calling and the clock."""

from collections import Counter

import pytest

from bot.games.fanzy.actions import Call, Roll
from bot.games.fanzy.dice import DICE
from bot.games.fanzy.game import next_roll_at, outcome, resume
from bot.games.fanzy.moves import throw
from bot.games.fanzy.state import Ending, Mode, Phase, Player, Stall, Status, Why
from bot.games.play import Chance, Level, Timeout
from tests.games.fanzy.script import SUDDEN_DEATH, meeting, missing
from tests.games.fanzy.table import ANA, BEN, BIRDS, CATS, CY, ORANGE, PURPLE, refused


@pytest.mark.parametrize("players", range(2, 9))
def test_f1_f12_two_to_eight_players_each_get_a_colour_and_six_dice(seat, players):
    table = seat(players).deal()
    assert len({player.colour for player in table.game.players}) == players
    for player in table.game.players:
        table.roll(player.id, after=0)
        assert all(face in die for face, die in zip(table[player.id].hand.dice, DICE, strict=True))


def test_f1_colours_are_dealt(seat):
    assert len({seat(seed=str(seed))[ANA].colour for seed in range(30)}) == 4


@pytest.mark.parametrize(("people", "computers"), [(1, 0), (9, 0), (5, 4)])
def test_f12_other_counts_are_refused_computers_included(seat, people, computers):
    with refused("player_count"):
        seat(people, bots=[Level.PRO] * computers)


def test_the_dice_are_fair_and_independent():
    chance, player = Chance("fair"), Player(ANA, "Ana", "red")
    rolls = [throw(player, chance) for _ in range(7200)]
    for die in range(6):
        pairs = Counter((roll[die], roll[die - 1]) for roll in rolls)
        assert len(pairs) == 36
        # Chi-squared with 35 degrees of freedom passes 66.6 one time in a thousand.
        assert sum((seen - 200) ** 2 / 200 for seen in pairs.values()) < 66.6


def test_f5_the_first_card_turns_up_three_seconds_after_the_last_tray_opens(seat):
    table = seat(2, bots=[Level.PRO])
    table.open_tray(ANA, after=2)
    assert table.game.phase is Phase.GATHERING
    table.open_tray(BEN, after=5)
    assert (table.wait(), table.game.phase) == (3, Phase.ROUND)


@pytest.mark.parametrize("opened", [[], [ANA], [ANA, BEN]])
def test_f5_or_after_thirty_seconds(seat, opened):
    table = seat()
    table.now = 29
    for player in opened:
        table.open_tray(player)
    assert (table.wait(), table.game.phase) == (1, Phase.ROUND)


def test_f5_nobody_waits_for_the_tray_of_someone_who_left(seat):
    table = seat(3)
    table.open_tray(ANA)
    table.open_tray(BEN)
    table.leave(CY)
    assert table.wait() == 3


def test_f5_dice_set_aside_keep_their_faces_until_picked_up(seat):
    table = seat().deal(BIRDS)
    table.roll(ANA, ["ATL", "ARI", "CHI", "GB", "SF", "NE"])
    table.tap(ANA, 0, 1, 2)
    table.roll(ANA, ["DAL", "KC", "NO", "DEN", "TB", "PIT"])
    assert table[ANA].hand.dice == ["ATL", "ARI", "CHI", "DEN", "TB", "PIT"]
    table.tap(ANA, 2)
    table.roll(ANA, ["DAL", "KC", "PHI", "GB", "SF", "NE"])
    assert table[ANA].hand.dice == ["ATL", "ARI", "PHI", "GB", "SF", "NE"]
    assert table[BEN].hand.dice == []


def test_f5_there_are_no_turns_and_each_round_starts_with_no_dice(seat):
    table = seat().deal(BIRDS)
    for player in (BEN, BEN, ANA, BEN, ANA, ANA):
        table.roll(player, missing(BIRDS))
    table.tap(BEN, 3)
    table.take(ANA)
    assert table.wait() == 3
    assert all(not p.hand.dice and not p.hand.aside for p in table.game.players)


def test_a_players_rolls_are_spaced_but_do_not_hold_up_others(seat):
    table = seat().deal()
    table.roll(ANA)
    assert next_roll_at(table.game, ANA) == pytest.approx(table.now + 0.35)
    table.roll(BEN, after=0)
    with refused("too_soon"):
        table.roll(ANA, after=0.34)
    table.roll(ANA, after=0.01)


def test_presses_that_make_no_sense_are_refused_by_name(seat):
    table = seat()
    with refused("wait"):
        table.roll(ANA)
    table.deal(BIRDS)
    with refused("not_playing"):
        table.roll(CY)
    with refused("not_rolled"):
        table.tap(ANA, 0)
    with refused("not_due"):
        table.do(Timeout())
    table.roll(ANA, missing(BIRDS))
    for die in (-1, 6):
        with refused("no_such_die"):
            table.tap(ANA, die)
    table.tap(ANA, *range(6))
    with refused("all_aside"):
        table.roll(ANA)


def test_f6_a_true_call_takes_the_card_and_shows_the_dice(seat):
    table = seat().deal(BIRDS)
    dice = ["ATL", "Shield", "PHI", "GB", "BAL", "NE"]
    table.roll(ANA, dice, after=2)
    table.call(ANA, after=1)
    assert (table.status(ANA), table.cards) == (Status.CLAIMING, [0, 0])
    with refused("claiming"):
        table.roll(ANA, after=0.4)
    assert table.wait() == 0.1
    take = table.game.last_take
    assert (take.player, take.cards, take.dice, take.why) == (ANA, [BIRDS], dice, Why.CALL)
    assert (table.cards, take.seconds) == ([1, 0], 3)


@pytest.mark.parametrize("assist", [False, True])
def test_f6_nobody_takes_a_card_without_calling(seat, assist):
    table = seat(assist=assist).deal(BIRDS)
    table.roll(ANA, meeting(BIRDS))
    table.wait()
    assert (table.cards, table.game.stall) == ([0, 0], Stall.TIME)


def test_f7_a_false_call_is_out_until_new_cards_turn_up(seat):
    table = seat().deal(BIRDS)
    table.roll(ANA, ["ATL", "Shield", "PHI", "GB", "SF", "NE"])  # one short
    table.call(ANA)
    for press in (table.roll, table.call, lambda player: table.tap(player, 0)):
        with refused("out"):
            press(ANA)
    table.take(BEN)
    table.deal().take(ANA)
    assert (table.cards, table[ANA].feats["false_calls"]) == ([1, 1], 1)


def test_f7_nobody_can_call_before_rolling(seat):
    with refused("not_rolled"):
        seat().deal().call(ANA)


def test_f7_a_call_from_an_earlier_round_is_not_false(seat):
    table = seat().deal(BIRDS)
    earlier = table.game.deal
    table.take(BEN)
    with refused("wait"):
        table.call(ANA)
    table.deal(CATS).roll(ANA, missing(CATS))
    for press in (Call, Roll):
        with refused("outdated"):
            table.do(press(ANA, earlier), after=1)
    assert table.status(ANA) is Status.PLAYING


def test_f7_a_call_for_a_card_taken_in_the_last_three_seconds_is_not_false(seat):
    table = seat(4, Mode.SHUTOUT).deal(BIRDS, CATS, PURPLE)
    table.roll(ANA, meeting(BIRDS, but_not=[CATS, PURPLE]))
    table.roll(CY, missing(BIRDS, CATS, PURPLE))
    table.roll(BEN, meeting(BIRDS, but_not=[CATS, PURPLE]))
    table.call(BEN)
    table.wait()
    table.call(CY)
    assert table.status(CY) is Status.OUT
    with refused("too_late"):
        table.call(ANA, after=2.9)
    table.call(ANA, after=0.2)
    assert table.status(ANA) is Status.OUT


def test_f8_four_shields_on_a_first_roll_win_whatever_the_card_asks(seat):
    table = seat()
    hardest = next(card for card in table.game.cards if card.count == 6)
    table.deal(hardest).roll(ANA, [*SUDDEN_DEATH[:4], "SF", "NE"])
    table.wait()
    assert (table.cards, table.game.last_take.why) == ([1, 0], Why.SUDDEN_DEATH)
    assert table[ANA].feats == {"sudden_deaths": 1, "cards": 1}


def test_f8_not_on_a_later_roll(seat):
    table = seat().deal(BIRDS)
    table.roll(ANA, missing(BIRDS))
    table.roll(ANA, SUDDEN_DEATH)
    assert table.status(ANA) is Status.PLAYING


def test_f8_takes_both_cards_in_double_or_nothin(seat):
    table = seat(2, Mode.DOUBLE).deal()
    table.roll(BEN, SUDDEN_DEATH)
    table.wait()
    assert table.cards == [0, 2]


def test_f8_takes_the_hardest_card_in_shutout(seat):
    table = seat(4, Mode.SHUTOUT).deal(ORANGE, PURPLE, BIRDS)
    table.roll(BEN, SUDDEN_DEATH)
    table.wait()
    assert (table.game.last_take.cards, table.game.face_up) == ([PURPLE], [ORANGE, BIRDS])


@pytest.mark.parametrize(("later", "cards"), [(0.3, [0, 1]), (0.31, [1, 0])])
def test_f8_beats_a_simultaneous_call_but_not_an_earlier_one(seat, later, cards):
    table = seat().deal(BIRDS)
    table.roll(ANA, meeting(BIRDS, shields=0))
    table.call(ANA)
    table.roll(BEN, SUDDEN_DEATH, after=later)
    table.wait()
    assert table.cards == cards


def test_f8_two_sudden_deaths_go_to_a_roll_off_without_the_caller(seat):
    table = seat(3).deal(BIRDS)
    table.roll(CY, meeting(BIRDS, shields=0))
    table.call(CY)
    table.roll(ANA, SUDDEN_DEATH, after=0.1)
    table.roll(BEN, SUDDEN_DEATH, after=0.1)
    table.wait()
    assert table.game.roll_off.players == [ANA, BEN]


def test_f11_after_sixty_seconds_the_card_goes_under_the_deck(seat):
    table = seat().deal(BIRDS)
    table.roll(ANA, after=50)
    assert (table.wait(), table.game.stall) == (10, Stall.TIME)
    assert table.game.cards[table.game.deck[-1]] == BIRDS
    assert table.deal().game.round == 2


def test_f11_the_sixty_seconds_start_again_when_a_card_is_taken(seat):
    table = seat(3, Mode.SHUTOUT).deal(PURPLE, CATS)
    table.now += 50
    table.take(ANA)
    assert table.wait() == 60
    assert table.game.cards[table.game.deck[-1]] == CATS


def test_f11_a_call_in_the_last_instant_counts(seat):
    table = seat().deal(BIRDS)
    table.roll(ANA, meeting(BIRDS), after=59)
    table.call(ANA, after=0.9)
    table.wait()
    assert table.cards == [1, 0]


def test_f11_the_round_ends_when_all_are_out_done_or_gone(seat):
    table = seat(3, Mode.SHUTOUT).deal(PURPLE, CATS)
    table.call_falsely(BEN)
    table.take(ANA)
    assert table.game.phase is Phase.ROUND
    table.leave(CY)
    assert (table.game.phase, table.game.stall) == (Phase.PAUSE, Stall.NOBODY_LEFT)


def test_f11_two_idle_rounds_running_end_the_game_unrecorded(seat):
    table = seat()
    table.deal().wait()
    table.deal().roll(BEN)
    table.wait()
    table.deal().wait()
    assert not table.over
    table.deal().wait()
    assert (table.game.ending, outcome(table.game)) == (Ending.IDLE, None)


def test_f11_a_computers_presses_do_not_keep_a_game_alive(seat):
    table = seat(1, bots=[Level.LEGEND])
    while not table.over:
        table.wait()
    assert (table.game.ending, table.game.rounds_done) == (Ending.IDLE, 2)


def test_a_resumed_round_gets_its_full_time_and_sets_no_speed_record(seat):
    table = seat().deal(BIRDS)
    table.roll(ANA, meeting(BIRDS), after=55)
    table.now += 3600
    table.game = resume(table.game, table.now)
    assert table.game.deadline == table.now + 60
    table.call(ANA)
    table.wait()
    assert table[ANA].feats == {"cards": 1}


def test_a_claim_saved_before_a_restart_is_settled_after_it(seat):
    table = seat().deal(BIRDS)
    table.roll(ANA, meeting(BIRDS))
    table.call(ANA)
    table.now += 3600
    table.game = resume(table.game, table.now)
    assert (table.wait(), table.cards) == (0.5, [1, 0])
