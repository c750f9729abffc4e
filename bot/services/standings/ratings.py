"""How a game changes its players' skill ratings."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.storage.matches import Entry

# Without limit_sigma, an expected win could lower the rating on show.
_MODEL = PlackettLuce(limit_sigma=True)


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """A cautious estimate, so that one lucky game tops no board. Newcomers have 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


def rate(entries: Sequence[Entry], skills: Mapping[int, Skill]) -> dict[int, Skill]:
    """The new skill of each member whose skill the game says something about."""
    sides = _sides(entries)
    if len(sides) > 1:
        teams = [[skills[entry.member_id] for entry in side] for side in sides]
        rated = _play(teams, [min(entry.place for entry in side) for side in sides])
        return {
            entry.member_id: skill
            for side, team in zip(sides, rated, strict=True)
            for entry, skill in zip(side, team, strict=False)
        }
    # Nobody is credited with beating these leavers, so each loses to an imagined equal.
    return {
        entry.member_id: _play([[skills[entry.member_id]]] * 2, [2, 1])[0][0]
        for entry in entries
        if entry.left
    }


def _sides(entries: Sequence[Entry]) -> list[list[Entry]]:
    if all(entry.left for entry in entries):
        return []
    if all(entry.team is None for entry in entries):
        return [[entry] for entry in entries]
    # Whoever walked out on the winners is rated with the losers.
    sides = [[entry for entry in entries if entry.won == won] for won in (True, False)]
    return [side for side in sides if side]


def _play(teams: list[list[Skill]], places: list[int]) -> list[list[Skill]]:
    # openskill adds up a team's skill, but taking turns gives a larger team no edge:
    # fill the smaller with copies of its average player.
    size = max(map(len, teams))
    even = [team + [_average(team)] * (size - len(team)) for team in teams]
    rated = _MODEL.rate(
        [[_MODEL.rating(*skill) for skill in team] for team in even],
        ranks=[float(place) for place in places],
    )
    return [[Skill(player.mu, player.sigma) for player in team] for team in rated]


def _average(team: list[Skill]) -> Skill:
    return Skill(fmean(skill.mu for skill in team), fmean(skill.sigma for skill in team))
