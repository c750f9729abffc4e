import pytest

from bot.games.feud.actions import Guess, Pick
from bot.games.feud.scene import appealable
from bot.games.feud.state import Event, Phase
from tests.games.feud.table import ANA, BEN, BLUE, CY, DEE, RED, Table, refused


def test_s12_each_captain_picks_one_of_their_own():
    table = Table().to_fast_money()
    assert (table.up, table.scene.question) == ([ANA, BEN], None)
    with refused("not_captain"):
        table.move(Pick, CY, CY)
    with refused("not_teammate"):
        table.move(Pick, ANA, DEE)
    table.move(Pick, BEN, DEE)
    assert table.up == [ANA]
    table.move(Pick, ANA, CY)
    assert (table.phase, table.up, table.seconds_left) == (Phase.FAST_MONEY, [CY], 20)
    with refused("not_up"):
        table.move(Guess, ANA, "help", 0)


def test_s12_after_twenty_seconds_the_captain_plays():
    table = Table().to_fast_money()
    table.move(Pick, ANA, CY)
    assert table.seconds_left == 20
    table.wait()
    assert table.play.sheet.picks == [CY, BEN]


def test_s12_teams_of_one_need_no_pick_and_the_leader_goes_first_each_time():
    table, order = Table(2).to_fast_money((RED, BLUE, BLUE)), []
    for _ in range(10):
        order.append((table.up[0], table.game.question.id))
        table.give_up()
    assert order == [(player, f"q{n}") for n in range(3, 8) for player in (BEN, ANA)]


def test_s12_level_teams_draw_lots():
    tables = [Table(2, seed=str(seed)).to_level_scores() for seed in range(8)]
    assert {table.up[0] for table in tables} == {ANA, BEN}
    assert all(Event.LOTS in table.events for table in tables)


@pytest.mark.parametrize(
    ("first", "event"), [(0, Event.REPEATED), ("close", Event.CLOSE), (None, Event.TRY_AGAIN)]
)
@pytest.mark.parametrize(("second", "points"), [(0, 0), ("close", 0), (None, 0), (1, 25)])
def test_s13_a_duplicate_a_close_guess_and_a_miss_share_one_retry(first, event, second, points):
    table = Table(2).to_fast_money()
    table.say(0, first)
    assert (table.events, table.up) == ([event], [BEN])
    table.say(second)
    table.give_up(8)
    assert table.scene.sheet.totals == (40, points)


def test_s13_silence_scores_nothing_and_earns_no_retry():
    table = Table(2).to_fast_money()
    table.wait()
    assert table.up == [BEN]
    table.give_up(9)
    assert table.scene.sheet.totals == (0, 0)


def test_s14_answers_show_at_once_and_points_only_at_the_end_when_they_score_triple():
    table = Table(2).to_fast_money()
    table.say(*[0, 1] * 4, 0)
    scene = table.scene
    entries = [entry for line in scene.sheet.lines for entry in line.entries if entry]
    assert [entry.text for entry in entries[:2]] == ["Secret 3.0", "Secret 3.1"]
    assert {entry.points for entry in entries} == {None}
    assert (scene.news[0].rank, scene.news[0].points, scene.sheet.totals) == (None, None, None)
    assert table.play.scores == [200, 0]
    table.say(1)
    assert table.play.scores == [200 + 200 * 3, 125 * 3]


def test_a_miss_can_be_appealed_only_once_its_answers_are_no_secret():
    table = Table(2).take_control()
    table.move(Guess, ANA, "banana", None)
    assert appealable(table.game, ANA) == []
    table.give_up(3)
    assert appealable(table.game, ANA) == [(0, "banana")]
    assert appealable(table.game, BEN) == []

    table.to_fast_money((RED, RED)).move(Guess, ANA, "mango", None)
    assert (3, "mango") not in appealable(table.game, ANA)
    table.give_up(10)
    assert appealable(table.game, ANA)[0] == (3, "mango")
