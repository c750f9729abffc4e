import pytest

from bot.games.feud import game as feud
from bot.games.feud.actions import Buzz, Choose, Guess
from bot.games.feud.state import Ending, Event, Phase
from tests.games.feud.table import ANA, BEN, BLUE, CY, DEE, ELI, RED, Table, refused


def test_s3_the_question_shows_for_four_seconds_before_buzz_works():
    table = Table()
    assert (table.scene.question, len(table.scene.board.slots)) == ("Question 0?", 5)
    with refused("early"):
        table.move(Buzz, ANA)
    pressed = Buzz(BEN, table.game.turn)
    table.wait()
    table.do(pressed)
    assert (table.now, table.up, table.seconds_left) == (4, [BEN], 15)


def test_s3_the_first_press_wins_and_only_the_two_players_may_buzz():
    table = Table()
    table.wait()
    with refused("not_up"):
        table.move(Buzz, CY)
    with refused("buzz_first"):
        table.move(Guess, ANA, "eager", 0)
    second = Buzz(ANA, table.game.turn)
    table.move(Buzz, BEN)
    with refused("beaten"):
        table.do(second)


def test_s3_a_new_player_faces_off_each_round_in_team_order():
    table, pairs = Table(5), []
    for _ in range(3):
        pairs.append(table.up)
        table.win_round().wait()
    assert pairs == [[ANA, BEN], [CY, DEE], [ELI, BEN]]


def test_s3_silence_after_buzzing_is_a_miss_and_s7_the_opponent_has_twenty_seconds():
    table = Table()
    table.buzz(ANA)
    table.wait()
    assert (table.events, table.up, table.seconds_left) == ([Event.SILENT], [BEN], 20)


def test_s4_the_top_answer_wins_at_once():
    table = Table()
    table.buzz(BEN)
    table.say(0)
    assert (table.phase, table.up) == (Phase.PLAY_OR_PASS, [BEN])


@pytest.mark.parametrize(
    ("first", "second", "winner"),
    [(1, 2, ANA), (2, 1, BEN), (1, 0, BEN), (4, None, ANA), (None, 4, BEN)],
)
def test_s4_otherwise_the_higher_placed_answer_wins(first, second, winner):
    table = Table()
    table.buzz(ANA)
    table.say(first)
    assert table.up == [BEN]
    table.say(second)
    assert (table.phase, table.up) == (Phase.PLAY_OR_PASS, [winner])


def test_s4_place_decides_between_answers_with_equal_points():
    table = Table(points=(30, 20, 20, 10))
    table.buzz(ANA)
    table.say(2, 1)
    assert table.up == [BEN]


def test_s5_after_two_misses_the_next_players_try_in_the_same_team_order():
    table, order = Table(3), []
    table.buzz(BEN)
    for _ in range(5):
        order += table.up
        table.say(None)
    assert [*order, *table.up] == [BEN, ANA, BEN, CY, BEN, ANA]
    assert table.play.board.strikes == 0


def test_s5_face_off_answers_stay_revealed_and_in_the_pot():
    table = Table()
    table.buzz(ANA)
    table.say(2, 1)
    table.move(Choose, BEN, True)
    assert [slot and slot.points for slot in table.scene.board.slots] == [None, 25, 15, None, None]
    assert table.scene.board.pot == 40


def test_s5_three_pairs_of_misses_replace_the_question():
    table = Table()
    table.buzz(ANA)
    table.say(*[None] * 6)
    assert (table.phase, table.game.question.id, table.up) == (Phase.READING, "q8", [ANA, BEN])
    assert (table.play.round, table.scene.board.wrong) == (1, ())


def test_s5_twenty_seconds_with_no_buzz_replace_the_question_and_three_end_the_game():
    table = Table()
    table.wait(2)
    assert (table.now, table.game.question.id) == (24, "q8")
    table.wait(4)
    assert (table.game.ending, feud.outcome(table.game)) == (Ending.NO_BUZZ, None)


def test_s5_a_buzz_breaks_the_run():
    table = Table()
    table.wait(4)
    table.win_round().wait(5)
    assert table.game.ending is None


def test_a_replaced_question_comes_back_when_there_is_no_other():
    table = Table(spares=1)
    table.wait(4)
    assert table.game.question.id == "q0"


@pytest.mark.parametrize(("plays", "control"), [(True, RED), (False, BLUE)])
@pytest.mark.parametrize("chooser", [ANA, CY])
def test_s6_the_winner_or_their_captain_plays_or_passes(chooser, plays, control):
    table = Table(6, captains=(CY, None))
    table.buzz(ANA)
    table.say(0)
    for other in (BEN, ELI):
        with refused("not_up"):
            table.move(Choose, other, plays)
    table.move(Choose, chooser, plays)
    assert (table.phase, table.play.side) == (Phase.TURNS, control)


def test_s6_after_fifteen_seconds_they_play():
    table = Table()
    table.buzz(BEN)
    table.say(0)
    assert table.seconds_left == 15
    table.wait()
    assert (table.phase, table.play.side) == (Phase.TURNS, BLUE)


def test_s6_a_face_off_that_clears_the_board_takes_the_pot():
    table = Table(points=(60, 30))
    table.buzz(ANA)
    table.say(1, 0)
    assert (table.phase, table.play.scores) == (Phase.RECAP, [0, 90])


def test_s8_repeating_the_opponents_answer_earns_a_retry():
    table = Table()
    table.buzz(ANA)
    table.say(1, 1)
    assert (table.events, table.up) == ([Event.REPEATED], [BEN])
    table.say(1)
    assert (table.phase, table.up) == (Phase.PLAY_OR_PASS, [ANA])
