import pytest

from bot.games.feud.actions import Choose, GiveUp, Guess, Suggest
from bot.games.feud.scene import huddle
from bot.games.feud.state import Event, Phase
from tests.games.feud.table import ANA, BEN, BLUE, CY, DEE, ELI, FAY, RED, Table, refused

GUS = 8


def test_s7_the_team_guesses_in_turn_starting_after_its_last_face_off_player():
    table, order = Table(6), []
    table.buzz(ANA)
    table.say(None, None, 0)  # Cy wins it
    table.move(Choose, CY, True)
    for verdict in (1, None, 2):
        order += table.up
        table.say(verdict)
    assert order == [ELI, ANA, CY]


def test_s7_only_the_player_who_is_up_may_answer():
    table = Table().take_control()
    for player in (ANA, BEN):
        with refused("not_up"):
            table.move(Guess, player, "psst", 1)
    with refused("wrong_phase"):
        table.move(Suggest, CY, "psst", 1)


def test_s7_a_right_answer_is_revealed_with_its_rank_and_points():
    table = Table().take_control()
    table.say(2)
    [news] = table.scene.news
    assert (news.guess, news.answer, news.rank, news.points) == ("a guess", "Secret 0.2", 3, 15)


def test_s7_a_wrong_late_or_given_up_turn_is_a_strike():
    table = Table().take_control()
    table.say(None)
    assert table.seconds_left == 30
    table.wait()
    table.give_up()
    assert (table.play.board.strikes, table.phase) == (3, Phase.STEAL)


@pytest.mark.parametrize("first", [0, "close"])
@pytest.mark.parametrize(("second", "strikes"), [(0, 1), ("close", 1), (None, 1), (1, 0)])
def test_s8_a_repeat_or_a_close_guess_earns_one_retry(first, second, strikes):
    table = Table().take_control()
    table.say(first)
    assert (table.up, table.play.board.strikes) == ([CY], 0)
    table.say(second)
    assert (table.up, table.play.board.strikes) == ([ANA], strikes)
    table.say(first)
    assert table.up == [ANA]  # the next turn has a retry of its own


@pytest.mark.parametrize(("spent", "left"), [(5, 25), (28, 10)])
def test_s8_a_retry_has_at_least_ten_seconds(spent, left):
    table = Table().take_control()
    table.now += spent
    table.say("close")
    assert table.seconds_left == left


def test_s9_clearing_the_board_before_the_third_strike_takes_the_pot():
    table = Table().take_control(BLUE)
    table.say(1, None, 2, None, 3, 4)
    assert (table.phase, table.play.scores) == (Phase.RECAP, [0, 95])


def test_s10_a_steal_takes_all_revealed_points_and_its_own():
    table = Table().to_steal()
    assert (table.up, table.seconds_left) == ([BEN], 45)
    table.say(3)
    assert table.play.scores == [0, 50]


def test_s10_a_failed_steal_leaves_the_pot_and_the_rest_is_shown_unscored():
    table = Table().to_steal()
    table.say(None)
    assert table.play.scores == [40, 0]
    assert [slot.scored for slot in table.scene.board.slots] == [True] + [False] * 4


def test_s10_members_suggest_and_only_their_team_sees_it():
    table = Table().to_steal()
    table.move(Guess, DEE, "first thought", 2)
    table.move(Suggest, DEE, "second thought", 1)
    assert table.phase is Phase.STEAL
    assert huddle(table.game, BEN) == [(DEE, "second thought")]
    assert "thought" not in repr(table.scene)
    with refused("not_up"):
        huddle(table.game, ANA)
    with refused("not_up"):
        table.move(Suggest, ANA, "sabotage", None)
    with refused("not_captain"):
        table.move(GiveUp, DEE)


@pytest.mark.parametrize(
    ("suggestions", "scores"),
    [
        ([("a", 4), ("sofa", 1), ("couch", 1)], [0, 65]),
        ([("a", 4), ("b", 1), ("c", None)], [0, 45]),
        ([("a", 4), ("Hot dog", None), ("hotdog!", None)], [40, 0]),
        ([], [40, 0]),
    ],
)
def test_s10_when_time_is_up_the_most_suggested_answer_is_played(suggestions, scores):
    table = Table(8).to_steal()
    for player, suggestion in zip((DEE, FAY, GUS), suggestions, strict=False):
        table.move(Suggest, player, *suggestion)
    table.wait()
    assert table.play.scores == scores


def test_s8_a_steal_has_its_retry_and_the_spent_answer_is_not_played_again():
    table = Table(6).to_steal()
    table.move(Suggest, DEE, "already there", 0)
    table.move(Suggest, FAY, "fresh", 2)
    table.wait()
    assert table.events == [Event.MOST_SUGGESTED, Event.REPEATED]
    table.wait()
    assert table.play.scores == [0, 55]


def test_s11_rounds_score_single_double_double():
    table = Table()
    assert [table.win_round(RED).play.scores[RED] for _ in range(3)] == [40, 120, 200]
