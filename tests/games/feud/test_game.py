"""Setting up, and whole games."""

import pytest

from bot.games.feud import game as feud
from bot.games.feud.actions import Buzz, Choose, Guess, Pick, Restock, Suggest
from bot.games.feud.state import Ending, Event, Phase
from bot.games.play import Level, Seat
from tests.games.feud.table import (
    ANA,
    BEN,
    BLUE,
    CY,
    DEE,
    ELI,
    RED,
    Table,
    question,
    refused,
    seats,
)


def test_a_full_game_scores_as_worked_out_by_hand():
    """S3-S15, on boards worth 40, 25, 15, 10 and 5. Ana, Cy and Eli play Ben and Dee."""
    table = Table(5)

    # Round 1, single. Ben finds 15, Ana beats it with 25 and plays. Red clears the board.
    table.buzz(BEN)
    table.say(2, 1)
    table.move(Choose, ANA, True)
    table.say(0, None, 3, None, 4)
    assert table.play.scores == [95, 0]

    # Round 2, double. Cy finds 40 and passes. Blue adds 10 and strikes out; Red's steal misses.
    table.buzz(CY)
    table.say(0)
    table.move(Choose, CY, False)
    table.say(3, None, None, None)
    table.say(None)
    assert table.play.scores == [95, 100]  # (40 + 10) × 2

    # Round 3, double. Eli misses, Ben finds 5 and plays. Blue adds 40; Red steals with 25.
    table.buzz(ELI)
    table.say(None, 4)
    table.move(Choose, BEN, True)
    table.say(0, None, None, None)
    table.say(1)
    assert table.play.scores == [235, 100]  # 95 + (5 + 40 + 25) × 2

    # Fast Money, triple. Red leads, so Cy answers before Dee.
    table.wait()
    table.move(Pick, ANA, CY)
    table.move(Pick, BEN, DEE)
    table.say(1, 0)  # 25, 40
    table.say(None, 4, 0)  # Try Again and 5, 40
    table.say(2, 2, 1)  # 15, a duplicate and then 25
    table.say(None, None, 0)  # nothing, 40
    table.say(3, 2)  # 10, 15
    assert table.play.scores == [400, 580]  # 235 + 55 × 3, 100 + 160 × 3

    assert (table.game.ending, table.game.winner) == (Ending.POINTS, BLUE)
    results = {result.player: result for result in feud.outcome(table.game).results}
    assert {player for player, result in results.items() if result.won} == {BEN, DEE}
    assert (results[ANA].score, results[ANA].place) == (400, 2)
    assert results[ANA].feats == {"face_offs_won": 1, "steals": 1}
    assert results[CY].feats == {"face_offs_won": 1, "top_answers": 2, "best_fast_money": 55}
    assert results[DEE].feats == {"top_answers": 4, "best_fast_money": 160}


def test_s1_a_game_takes_three_face_off_cards_and_five_fast_money_questions():
    cards = [question(number) for number in range(8)]
    with pytest.raises(ValueError, match="three Face Off"):
        feud.new_game(seats(2), face_offs=cards[:2], fast_money=cards[3:], seed="s", now=0)


def test_s2_teams_keep_their_chosen_name_captain_and_order():
    chosen = [Seat(CY, "Cy", team=BLUE), Seat(ANA, "Ana", team=BLUE), Seat(BEN, "Ben", team=RED)]
    table = Table(chosen, names=("Owls", "Larks"), captains=(None, ANA))
    larks = table.game.teams[BLUE]
    assert (larks.name, larks.captain, [p.id for p in larks.players]) == ("Larks", ANA, [CY, ANA])
    assert table.up == [BEN, CY]


def test_s2_a_computer_is_never_captain_over_a_person():
    players = [Seat(-1, "Chip", Level.PRO, RED), *seats(2)]
    assert Table(players, captains=(-1, None)).game.teams[RED].captain == ANA


def test_s15_a_tie_goes_to_the_captains_on_a_new_question():
    table = Table(captains=(CY, BEN)).to_tiebreak()
    assert (table.up, table.game.question.id) == ([CY, BEN], "q8")
    table.buzz(CY)
    table.say(None, None)
    assert table.up == [CY]  # the Captains again, not the next players
    table.say(3, 2)
    assert (table.game.ending, table.game.winner) == (Ending.TIEBREAK, BLUE)
    assert table.play.scores == [120, 120]


def test_s8_the_retry_holds_in_the_tiebreak():
    table = Table().to_tiebreak()
    table.buzz(ANA)
    table.say("close", 0)
    assert table.game.winner == RED


def test_a_tie_with_no_question_left_is_a_draw():
    table = Table(spares=0).to_tiebreak()
    assert table.game.ending is Ending.DRAW
    assert {(r.place, r.won) for r in feud.outcome(table.game).results} == {(1, False)}


def test_relaxed_pace_doubles_every_time():
    table = Table(relaxed=True)
    assert table.seconds_left == 8
    table.take_control()
    assert table.seconds_left == 60
    table.now += 55
    table.say("close")
    assert table.seconds_left == 20


def test_a_resumed_turn_has_its_full_time_again():
    table = Table().take_control()
    assert feud.due(feud.resume(table.game, 5000)).at == 5030


def test_a_move_for_a_turn_that_has_passed_is_refused():
    table = Table(2).take_control()
    slow = Guess(ANA, table.game.turn, "slow", 1)
    table.wait()
    assert table.up == [ANA]
    with refused("stale"):
        table.do(slow)


@pytest.mark.parametrize(
    ("text", "verdict", "reason"),
    [(" \n", None, "empty"), ("x" * 81, None, "too_long"), ("x", 5, "no_such_answer")],
)
def test_a_malformed_guess_costs_nothing(text, verdict, reason):
    table = Table().take_control()
    with refused(reason):
        table.move(Guess, CY, text, verdict)
    assert (table.up, table.play.board.strikes) == ([CY], 0)


def test_onlookers_make_no_moves():
    table = Table().to_steal()
    for kind, details in [(Buzz, ()), (Guess, ("x", 1)), (Suggest, ("x", 1)), (Choose, (True,))]:
        with refused("not_playing"):
            table.move(kind, 77, *details)


def test_restocking_adds_only_new_questions_and_keeps_the_news():
    table = Table(spares=0).take_control()
    table.do(Restock([question(0), question(50)]))
    assert [card.id for card in table.game.cards[8:]] == ["q50"]
    assert table.events == [Event.PLAYS]


def test_g3_a_stopped_game_is_not_recorded():
    table = Table().take_control()
    assert not feud.stop_costs_a_loss(table.game, ANA)
    stopped = feud.stop(table.game, ANA)
    assert stopped.play.phase is Phase.OVER
    assert (feud.outcome(stopped), feud.due(stopped)) == (None, None)
    with refused("over"):
        feud.stop(stopped, ANA)


def test_g3_a_player_who_stops_after_the_first_round_takes_a_loss():
    game = Table().win_round().game
    assert feud.stop_costs_a_loss(game, ANA)
    [result] = feud.outcome(feud.stop(game, ANA)).results
    assert (result.player, result.won) == (ANA, False)


def test_g3_stopping_is_free_for_a_moderator_or_against_computers():
    assert feud.outcome(feud.stop(Table().win_round().game, 77)) is None
    table = Table([*seats(1), Seat(-1, "Chip", Level.PRO, BLUE)]).win_round()
    assert not feud.stop_costs_a_loss(table.game, ANA)
    assert feud.outcome(feud.stop(table.game, ANA)) is None
