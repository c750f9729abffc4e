import pytest

from bot.games.feud import game as feud
from bot.games.feud.actions import (
    Buzz,
    Choose,
    Continue,
    GiveUp,
    Guess,
    HostHere,
    Join,
    LetBotHost,
    Pick,
    Rule,
    SayBuzzed,
    Skip,
    Undo,
)
from bot.games.feud.moves import check_may_answer
from bot.games.feud.scene import host_card
from bot.games.feud.state import Ending, Phase
from bot.games.play import Leave
from tests.games.feud.table import ANA, BEN, BLUE, CY, DEE, HOST, RED, Table, refused


class Hosted(Table):
    def __init__(self, **options):
        super().__init__(hosted=True, **options)

    def host(self, kind, *details):
        self.move(kind, HOST, *details)

    def rule(self, *verdicts):
        for verdict in verdicts:
            self.host(Rule, verdict)

    def to_turns(self):
        self.host(SayBuzzed, RED)
        self.rule(0)
        self.host(Choose, True)
        return self

    def to_last_round(self):
        for _ in range(3):
            self.to_turns().rule(None, None, None, 1)
            self.host(Continue)
        self.host(Pick, CY)
        self.host(Pick, DEE)
        return self


def test_a_host_enters_a_whole_game_and_confirms_its_end():
    table = Hosted().to_last_round()
    table.rule(*[0, 1] * 4, None, 2)
    table.host(GiveUp)
    assert table.play.scores == [100 * 3, 65 * 5 + 175 * 3]
    assert table.game.ending is None
    table.host(Continue)
    assert table.game.winner == BLUE


def test_a_typed_guess_waits_for_the_host_who_may_overrule_the_judge():
    table = Hosted().to_turns()
    table.move(Guess, CY, "settee", 3)
    assert host_card(table.game, HOST).advice.answer == 3
    assert (table.scene.pending, table.play.board.revealed) == ("settee", [0])
    with refused("pending"):
        table.move(Guess, CY, "or this", 1)
    table.rule(2)
    assert (table.scene.news[0].guess, table.scene.news[0].rank) == ("settee", 3)


def test_s8_the_host_may_ask_for_one_retry():
    table = Hosted().to_turns()
    table.rule("close")
    with refused("retried"):
        table.rule("close")


def test_only_the_host_rules_or_sees_the_card():
    table = Hosted().to_turns()
    for kind, details in [(Rule, (1,)), (Skip, ()), (Undo, ()), (SayBuzzed, (0,)), (Continue, ())]:
        with refused("not_host"):
            table.move(kind, CY, *details)
    with refused("not_host"):
        host_card(table.game, CY)


def test_undo_goes_back_several_steps_and_across_rounds():
    table = Hosted().to_turns()
    before = table.play
    table.rule(1, None, None, None, 2)
    table.host(Continue)
    for _ in range(6):
        table.host(Undo)
    assert table.play == before
    for _ in range(3):
        table.host(Undo)
    with refused("nothing_to_undo"):
        table.host(Undo)


def test_undo_does_not_give_a_turn_to_someone_who_has_left():
    table = Hosted().to_turns()
    table.rule(1)
    table.do(Leave(CY))
    table.host(Undo)
    assert table.up == [ANA]


def test_skip_replaces_the_question_and_its_points():
    table = Hosted().to_turns()
    table.host(Skip)
    assert (table.phase, table.game.question.id, table.scene.board.pot) == (Phase.READING, "q8", 0)

    table = Hosted().to_last_round()
    table.rule(0, 1, 0)
    table.host(Skip)
    assert (table.game.question.id, table.up, len(table.play.sheet.given)) == ("q8", [DEE], 2)

    with refused("no_spare"):
        Hosted(spares=0).host(Skip)


def test_g4_players_have_no_clock_and_a_silent_host_pauses_then_ends_the_game():
    table = Hosted().to_turns()
    assert (table.scene.seconds, table.seconds_left) == (None, 300)
    table.wait()
    assert (table.scene.paused, table.seconds_left) == (True, 900)
    with refused("paused"):
        table.move(Guess, CY, "hello?", 1)
    table.wait()
    assert (table.game.ending, feud.outcome(table.game)) == (Ending.NO_HOST, None)


def test_g4_a_silent_host_can_come_back():
    table = Hosted().to_turns()
    table.wait()
    table.do(HostHere(HOST))
    assert not table.scene.paused
    with refused("host_is_here"):
        table.do(LetBotHost(ANA))


@pytest.mark.parametrize("leaves", [True, False])
def test_g4_the_bot_takes_over_and_rules_on_the_waiting_guess(leaves):
    table = Hosted().to_turns()
    table.move(Guess, CY, "settee", 3)
    table.do(Leave(HOST)) if leaves else table.wait()
    with refused("not_playing"):
        table.do(LetBotHost(77))
    table.do(LetBotHost(BEN))
    assert (table.play.board.revealed, table.seconds_left) == ([0, 3], 30)
    with refused("not_host"):
        host_card(table.game, HOST)


def test_a_host_who_left_is_not_sent_to_the_panel():
    table = Hosted().to_turns()
    with refused("host"):
        check_may_answer(table.game, HOST, table.game.turn)
    table.do(Leave(HOST))
    with refused("not_playing"):
        check_may_answer(table.game, HOST, table.game.turn)


def test_g4_a_host_never_takes_a_seat_even_after_handing_over():
    table = Hosted()
    with refused("host"):
        table.host(Buzz)
    table.do(LetBotHost(HOST))
    with refused("host"):
        table.win_round().do(Join(HOST, "Host"))
