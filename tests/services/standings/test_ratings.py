from hypothesis import given
from hypothesis import strategies as st

from bot.services.standings.ratings import Skill, rate
from bot.storage.matches import Entry

skills = st.builds(Skill, st.floats(5, 45), st.floats(1, Skill().sigma))


@given(st.lists(skills, min_size=2, max_size=8), st.none() | st.integers(1, 7))
def test_a_winner_never_drops_and_last_place_never_gains_skill(players, team_size):
    if team_size is None:
        entries = [Entry(n, n + 1, n == 0, None, False, False, {}) for n in range(len(players))]
    else:
        sides = [n >= min(team_size, len(players) - 1) for n in range(len(players))]
        entries = [Entry(n, 1 + s, not s, int(s), False, False, {}) for n, s in enumerate(sides)]
    after = rate(entries, dict(enumerate(players)))
    assert after[0].rating >= players[0].rating
    assert after[len(players) - 1].mu <= players[-1].mu
