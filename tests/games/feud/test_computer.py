import pytest

from bot.games.feud import game as feud
from bot.games.feud.actions import Buzz, Guess
from bot.games.feud.state import Phase
from bot.games.play import Level, Seat
from tests.games.feud.table import ANA, BLUE, RED, Table, seats

CHIP = -1


def against(level, seed):
    table = Table([*seats(1), Seat(CHIP, "Chip", level, BLUE)], seed=str(seed))
    table.wait()
    return table


def test_a_computer_buzzes_after_four_to_eight_seconds():
    tables = [against(Level.PRO, seed) for seed in range(100)]
    waits = sorted(table.seconds_left for table in tables)
    assert all(isinstance(feud.due(table.game).action, Buzz) for table in tables)
    assert 4 <= waits[0] < 4.5 and 7.5 < waits[-1] <= 8


@pytest.mark.parametrize(
    ("level", "share"), [(Level.ROOKIE, 0.35), (Level.PRO, 0.50), (Level.LEGEND, 0.65)]
)
def test_a_computer_is_right_as_often_as_its_level_says(level, share):
    right = 0
    for seed in range(600):
        table = against(level, seed)
        table.wait()
        right += isinstance(feud.due(table.game).action, Guess)
    assert right / 600 == pytest.approx(share, abs=0.05)


def test_a_person_makes_the_choice_that_their_computer_teammate_won():
    for seed in range(20):
        players = [Seat(CHIP, "Chip", Level.LEGEND, RED), *seats(2)]
        table = Table(players, seed=str(seed))
        table.wait(3)
        if table.phase is Phase.PLAY_OR_PASS:
            break
    assert (table.phase, table.up) == (Phase.PLAY_OR_PASS, [ANA])
