"""The six dice and their 36 faces (F2)."""

from importlib.resources import files

import msgspec
from msgspec import Struct

SHIELD = "Shield"
SIDES = 6

Face = str  # a team's abbreviation, or SHIELD


class Team(Struct, frozen=True):
    place: str
    nickname: str
    division: str
    emoji: str
    aliases: tuple[str, ...] = ()

    @property
    def full_name(self) -> str:
        return f"{self.place} {self.nickname}"


class _Box(Struct):
    dice: tuple[tuple[Face, ...], ...]
    shield: str
    teams: dict[Face, Team]


_box = msgspec.json.decode(files("bot.data").joinpath("dice.json").read_bytes(), type=_Box)

DICE = _box.dice
TEAMS = _box.teams
EMOJI = {face: team.emoji for face, team in TEAMS.items()} | {SHIELD: _box.shield}
