"""All that a game says of itself. /leaderboard, /stats, /help and /settings are built from it."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from bot.language import number, tr
from bot.storage.database import Reader


class Seating(Enum):
    LOBBY = auto()  # players gather, and the starter presses Start
    OPEN = auto()  # it begins at once, and the rules take people in at any time
    ALONE = auto()  # one person, in private, holding no channel


class Feat(NamedTuple):
    """Something that a game counts besides wins."""

    label: str
    record: str | None = None  # the title of its server record
    tally: bool = True  # a career adds it up; otherwise it keeps the best
    timed: bool = False  # in seconds, and lower is better

    def beats(self, value: float, record: float | None) -> bool:
        if record is None:
            return value > (1 if self.tally else 0)  # doing a thing once is no record
        return value < record if self.timed else value > record

    def show(self, value: float) -> str:
        return tr("{seconds:.2f} s", seconds=value) if self.timed else number(value, ",.0f")


class Choice(NamedTuple):
    value: str | bool
    label: str
    about: str = ""


class Default(NamedTuple):
    """An option that a server's admins can set for games whose starter doesn't choose."""

    key: str  # under which it is stored, so no two games may share one
    title: str
    # The first is the default's default. A function gives those of one server.
    choices: list[Choice] | Callable[[Reader, int], Awaitable[list[Choice]]]

    async def on_offer(self, db: Reader, guild_id: int) -> list[Choice]:
        return self.choices if isinstance(self.choices, list) else await self.choices(db, guild_id)

    def chosen(self, on_offer: list[Choice], stored: Mapping[str, Any]) -> Choice:
        """What was stored may have been withdrawn since, as a deck whose cards are all removed."""
        return next((it for it in on_offer if it.value == stored.get(self.key)), on_offer[0])


@dataclass(frozen=True)
class Declaration:
    name: str  # in saved games, results and custom ids, so it never changes
    title: str
    command: str  # the slash command that starts it, without the slash
    emoji: str = ""
    help: str = ""  # enough to start playing, in Markdown
    seating: Seating = Seating.LOBBY
    recorded: bool = True  # its results are in /leaderboard and /stats
    rated: bool = True  # otherwise they count as wins and games, and nobody has a rating in it
    feats: Mapping[str, Feat] = field(default_factory=dict)
    records_note: str = ""  # small print under its server records
    defaults: tuple[Default, ...] = ()
    unit: str = "game"  # as in "2 wins in 5 games"

    @classmethod
    def bare(cls, name: str) -> "Declaration":
        """For a game of which only the name is known."""
        return cls(name, name.title(), f"{name} start")

    @property
    def group(self) -> str:
        """The top-level command, which also has its `leave` and `stop`."""
        return self.command.split()[0]


class Games(dict[str, Declaration]):
    """By name. The books may also hold results of a game that is no longer installed."""

    def __init__(self, *games: Declaration) -> None:
        super().__init__((game.name, game) for game in games)
        self.on_add: Callable[[], None] = lambda: None

    def declare(self, game: Declaration) -> None:
        self[game.name] = game
        self.on_add()

    def __missing__(self, name: str) -> Declaration:
        return Declaration.bare(name)

    @property
    def recorded(self) -> list[Declaration]:
        return [game for game in self.values() if game.recorded]
