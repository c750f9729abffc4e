import pytest

from bot.games.feud import game as feud
from bot.games.feud.actions import Join, Pick, Suggest
from bot.games.feud.state import Ending, Event, Phase
from bot.games.play import Leave, Level, Seat
from tests.games.feud.table import ANA, BEN, BLUE, CY, DEE, ELI, FAY, RED, Table, refused, seats


def results(table):
    return {result.player: result for result in feud.outcome(table.game).results}


def test_g2_a_leavers_place_at_the_buzzer_and_captaincy_pass_on():
    table = Table()
    table.do(Leave(ANA))
    assert (table.up, table.game.teams[RED].captain) == ([CY, BEN], CY)


@pytest.mark.parametrize("leaves_first", [True, False])
def test_g2_a_teammate_answers_for_a_leaver_in_the_face_off(leaves_first):
    table = Table()
    table.buzz(ANA)
    if leaves_first:
        table.do(Leave(BEN))
    table.say(1)
    if not leaves_first:
        table.do(Leave(BEN))
    assert (table.phase, table.up) == (Phase.FACE_OFF, [DEE])


def test_g2_a_leavers_turn_is_skipped_without_a_strike():
    table = Table(6).take_control()
    table.do(Leave(CY))
    assert (table.up, table.play.board.strikes) == ([ELI], 0)
    table.say(1, 2)
    assert table.up == [ELI]


def test_g2_a_new_captain_gets_the_whole_steal_without_the_leavers_suggestion():
    table = Table().to_steal()
    table.move(Suggest, BEN, "mine", 1)
    table.now += 40
    table.do(Leave(BEN))
    assert (table.up, table.seconds_left, table.scene.suggestions) == ([DEE], 45, 0)


def test_g2_the_captain_finishes_a_leavers_fast_money():
    table = Table().to_fast_money()
    table.move(Pick, ANA, CY)
    table.move(Pick, BEN, DEE)
    table.say(0, 1)
    table.do(Leave(CY))
    assert table.up == [ANA]
    table.give_up(8)
    assert table.scene.sheet.totals == (40, 25)
    assert (results(table)[CY].won, results(table)[CY].left) == (False, True)


def test_g2_a_side_with_nobody_left_forfeits():
    table = Table(2).win_round(RED)
    table.do(Leave(ANA))
    assert (table.game.ending, table.game.winner) == (Ending.FORFEIT, BLUE)
    assert results(table)[BEN].won


def test_a_forfeit_in_the_first_round_gives_nobody_a_win():
    table = Table(2)
    table.do(Leave(ANA))
    assert not any(result.won for result in results(table).values())


def test_computers_do_not_play_on_alone():
    table = Table([*seats(1), Seat(-1, "Chip", Level.PRO, BLUE), Seat(-2, "Dot", Level.PRO, RED)])
    table.do(Leave(ANA))
    assert table.game.ending is Ending.FORFEIT


def test_g2_four_silent_turns_running_is_leaving():
    table = Table(3).to_fast_money()
    table.move(Pick, ANA, CY)
    for _ in range(4):
        assert table.up == [CY]
        table.wait()
        dropped = Event.DROPPED in table.events
        table.give_up()
    assert dropped
    assert table.up == [ANA]


def test_g2_any_move_breaks_the_silence():
    table = Table(2).to_fast_money()
    for silent in (True, True, True, False, True):
        table.wait() if silent else table.give_up()
        table.give_up()
    assert table.game.ending is Ending.POINTS
    assert not results(table)[ANA].left


def test_g2_a_latecomer_joins_the_smaller_team_between_rounds_unranked():
    table = Table(3).take_control()
    with refused("mid_round"):
        table.do(Join(FAY, "Fay"))
    table.give_up(4)
    table.do(Join(FAY, "Fay"))
    with refused("seated"):
        table.do(Join(FAY, "Fay"))
    table.wait()
    assert table.up == [CY, FAY]
    table.to_fast_money((RED, RED)).wait()
    table.give_up(10)
    assert [player for player, result in results(table).items() if not result.ranked] == [FAY]


def test_g2_someone_who_comes_back_returns_to_their_own_team():
    table = Table(5).win_round()
    table.do(Leave(ANA))
    table.do(Leave(BEN))
    table.do(Join(ANA, "Ana"))
    assert table.game.side_of(ANA) == RED


def test_s2_a_latecomer_finds_no_room_on_full_teams():
    with refused("full"):
        Table(20).win_round().do(Join(77, "Late"))


def test_a_latecomer_takes_the_captaincy_from_a_computer():
    table = Table([*seats(1), Seat(-1, "Chip", Level.PRO, BLUE)]).win_round()
    table.do(Join(BEN, "Ben"))
    assert table.game.teams[BLUE].captain == BEN
