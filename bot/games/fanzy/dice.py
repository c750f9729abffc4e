"""Dice sets: six dice and their 36 faces (F2). Each folder of `data/dice` is one."""

from collections import Counter
from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct, field

from bot.games.play import Refusal

SHIELD = "Shield"  # the wild, in every set
SHIELDS = 4
SIDES = 6
FOOTBALL = "football"

Face = str  # a label such as CHI, or SHIELD

_SETS = files("bot.data").joinpath("dice")


class Team(Struct, frozen=True):
    """What a face shows: a team, a country, an animal."""

    place: str = ""
    nickname: str = field(default="", name="name")
    division: str = field(default="", name="group")
    emoji: str = ""
    aliases: tuple[str, ...] = ()
    colours: tuple[str, str] = ("#ffffff", "#000000")  # of its tile: the ground and the trim

    @property
    def full_name(self) -> str:
        return f"{self.place} {self.nickname}".strip()


class DiceSet(Struct, eq=False, forbid_unknown_fields=True):
    title: str
    about: str
    noun: str  # for one face
    nouns: str
    example: str  # of faces as an admin might type them
    decks: tuple[str, ...]  # in data/decks/SLUG; the first is the default
    wild: Team
    dice: tuple[tuple[Face, ...], ...]
    groups: dict[str, tuple[str, ...]]  # each menu of the card editor, and the groups in it
    faces: dict[Face, Team]
    slug: str = ""
    joiners: tuple[str, ...] = ()  # another language's words for "and" and "or"

    def __post_init__(self) -> None:
        if [len(set(die)) for die in self.dice] != [SIDES] * 6:
            raise ValueError("There must be six dice of six different faces")
        shown = Counter(face for die in self.dice for face in die)
        if shown != Counter(dict.fromkeys(self.faces, 1) | {SHIELD: SHIELDS}):
            raise ValueError("The dice must carry each face once, and four Shields")
        groups = {group for menu in self.groups.values() for group in menu}
        for face, team in self.faces.items():
            if not (face.isalnum() and team.nickname and team.emoji and team.division in groups):
                raise ValueError(f"{face} needs a one-word label, a name, an emoji and a group")

    @property
    def emoji(self) -> dict[Face, str]:
        return {face: team.emoji for face, team in self.faces.items()} | {SHIELD: self.wild.emoji}

    def in_group(self, name: str) -> list[Face]:
        """The faces of a group, or of a whole menu of groups."""
        groups = self.groups.get(name, (name,))
        return [f for group in groups for f, team in self.faces.items() if team.division == group]

    def picture(self, face: Face) -> bytes | None:
        """The PNG for a face's tile, if the set has one."""
        file = _SETS.joinpath(self.slug).joinpath(f"{face}.png")
        return file.read_bytes() if file.is_file() else None


@cache
def dice_set(slug: str = FOOTBALL) -> DiceSet:
    data = _SETS.joinpath(slug).joinpath("set.json").read_bytes()
    return msgspec.structs.replace(msgspec.json.decode(data, type=DiceSet), slug=slug)


@cache
def dice_sets() -> tuple[DiceSet, ...]:
    """Football first."""
    slugs = (folder.name for folder in _SETS.iterdir() if folder.joinpath("set.json").is_file())
    return tuple(map(dice_set, sorted(slugs, key=lambda slug: (slug != FOOTBALL, slug))))


def find_set(name: str | None) -> DiceSet:
    """A set by its slug or title, as a person might type it. With no name, Football."""
    for found in dice_sets():
        if (name or FOOTBALL).strip().casefold() in (found.slug, found.title.casefold()):
            return found
    raise Refusal("fanzy.unknown_dice", names=", ".join(each.title for each in dice_sets()))


# Football's. Every set has as many dice.
DICE = dice_set().dice
TEAMS = dice_set().faces
EMOJI = dice_set().emoji
