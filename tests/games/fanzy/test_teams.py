import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.fanzy.dice import EMOJI, TEAMS
from bot.games.fanzy.teams import read_teams
from bot.games.play import Refusal
from tests.games.fanzy.table import refused


@pytest.mark.parametrize(
    ("typed", "teams"),
    [
        ("Bears, GB, Detroit", "CHI DET GB"),
        ("chi gb det", "CHI DET GB"),
        ("the Bears and the Green Bay Packers & Detroit.", "CHI DET GB"),
        ("Green Bay Kansas City New England", "GB KC NE"),
        ("Jets/Giants; bills\nDolphins,", "BUF MIA NYG NYJ"),
        ("New York Jets, L.A. Rams, N.Y. Giants", "LAR NYG NYJ"),
        ("New York G-Men, LA Bolts", "LAC NYG"),
        ("Niners vs. Philly", "PHI SF"),
        ("Tampa Bucs, Buccaneers, TB", "TB"),
        ("greenbay, viking", "GB MIN"),
        ("NO, WAS", "NO WAS"),
        ("Cincinatti, Pittsburg, Bucaneers, Green Bey, Cheifs", "CIN GB KC PIT TB"),
        ("Chicgo Bears Detriot Lions", "CHI DET"),
        ("New York Jetts", "NYJ"),
        ("NFC North and Philly", "CHI DET GB MIN PHI"),
        ("🐻🧀 🐦‍⬛ 🛡️", "BAL CHI GB"),
        ("Bears, Shield", "CHI"),
        (" , ", ""),
    ],
)
def test_teams_are_read_as_people_type_them(typed, teams):
    assert read_teams(typed) == teams.split()


@pytest.mark.parametrize("face", TEAMS)
def test_every_team_is_known_by_each_of_its_names(face):
    team = TEAMS[face]
    for name in (face, team.nickname, team.full_name, f"{EMOJI[face]} {face}"):
        assert read_teams(name) == [face]


def test_a_conference_is_sixteen_teams():
    assert len(read_teams("AFC")) == 16


@pytest.mark.parametrize(
    ("typed", "options"),
    [
        ("Bears, New York", "Giants and the Jets"),
        ("LA Bears", "Chargers and the Rams"),
        ("LA, Rams", "Chargers and the Rams"),
    ],
)
def test_a_city_with_two_teams_is_not_guessed_at(typed, options):
    with refused("unclear_team") as caught:
        read_teams(typed)
    assert options in str(caught.value)


@pytest.mark.parametrize(
    ("typed", "quoted"),
    [
        ("Bears, Yankees", "yankees"),
        ("CHI DTE", "dte"),
        ("AFC Central", "central"),
        ("Mets", "mets"),
        ("Rangers", "rangers"),
    ],
)
def test_an_unknown_name_is_quoted(typed, quoted):
    with refused("unknown_team") as caught:
        read_teams(typed)
    assert f"`{quoted}`" in str(caught.value)


@given(st.text(max_size=60))
def test_any_text_gives_teams_or_a_refusal_that_cannot_format_or_ping(text):
    try:
        assert set(read_teams(text)) <= set(TEAMS)
    except Refusal as refusal:
        assert refusal.message.count("`") in (0, 4) and "@" not in refusal.message
