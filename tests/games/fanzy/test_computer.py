from itertools import pairwise

import pytest

from bot.games.fanzy.actions import Call, Roll, Tap
from bot.games.fanzy.state import Mode
from bot.games.play import Level
from tests.games.fanzy.race import PERSON, play, win_rate


@pytest.mark.parametrize("assist", [False, True])
@pytest.mark.parametrize(
    ("first", "second"),
    [(Level.PRO, Level.ROOKIE), (Level.LEGEND, Level.PRO), (PERSON, Level.ROOKIE)],
)
def test_each_level_beats_the_one_below_and_a_person_beats_the_lowest(first, second, assist):
    assert win_rate(first, second, 40, assist=assist) >= 0.65


@pytest.mark.parametrize("assist", [False, True])
@pytest.mark.parametrize("level", Level)
def test_computers_press_the_same_buttons_as_people_at_a_human_pace(level, assist):
    steps = play([level, level], "pace", mode=Mode.DOUBLE, assist=assist)
    presses = [(now, action) for now, action, _ in steps if getattr(action, "player", 0) == -1]
    assert {type(action) for _, action in presses} == {Roll, Call} | (set() if assist else {Tap})
    gaps = [later - earlier for (earlier, _), (later, _) in pairwise(presses)]
    assert min(gaps) >= 0.45


def test_a_rookie_sometimes_calls_falsely_and_a_legend_never_does():
    slips = {Level.ROOKIE: 0, Level.LEGEND: 0}
    for level in slips:
        for seed in range(8):
            *_, (_, _, game) = play([level, level], str(seed))
            slips[level] += sum(player.feats.get("false_calls", 0) for player in game.players)
    assert slips[Level.ROOKIE] > 0 == slips[Level.LEGEND]
