"""What a game's cog supplies: its messages, as functions of its state."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Generic

from bot.sessions.room import G, O, Room
from cogs.common.screens.screen import Screen

MAIN = "main"  # the slot of the lobby, and then of the table or board
OWN = "own"  # the kind of private screen, in a game that has just one


@dataclass
class Setting:
    """What a game's screens depend on besides its state."""

    game_id: str
    pictures: bool = True  # false without Attach Files
    server_emoji: bool = True  # false once Discord has rejected one


@dataclass
class Post:
    """A public message. Each slot holds one, edited in place while its key stays the same.

    A new key is a new message at the bottom of the channel. The old one then becomes its `retired`
    screen, or is deleted if it has none; so does one whose slot is no longer wanted.
    """

    slot: str
    key: str
    screen: Screen
    retired: Screen | None = None
    # When this changes to anything but None, the post is sent again if chat has pushed it up.
    resurface: Hashable = None


class Presenter(ABC, Generic[O, G]):
    """Never asked about a room that is `closed`: the shell shows why."""

    def beat(self, room: Room[O, G]) -> Hashable:
        """Changes whenever a started game must be shown at once. Runs on every move: be quick.

        Between beats, posts are edited only now and then, and private screens not at all.
        """
        return None

    def posts_can_wait(self, room: Room[O, G]) -> bool:
        """Whether private screens hold all that players need, should requests run short."""
        return False

    def posts(self, setting: Setting, room: Room[O, G]) -> list[Post]:
        """The public messages, top first. A game of one has none."""
        return []

    @abstractmethod
    def private(self, setting: Setting, room: Room[O, G], viewer: int, kind: str) -> Screen:
        """A person's own screen, which follows the game. It must never refuse."""
