"""Has chat pushed a message up? The bot hears no chat, but a press names the latest message."""

from collections import OrderedDict
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")

REMEMBERED = 10_000


def remember(recent: OrderedDict[K, V], key: K, value: V) -> None:
    recent[key] = value
    if len(recent) > REMEMBERED:
        recent.popitem(last=False)


class Chatter:
    def __init__(self) -> None:
        self._latest: OrderedDict[int, int] = OrderedDict()
        self._private: OrderedDict[int, None] = OrderedDict()

    def hear(self, channel: Any) -> None:
        """Takes an interaction's channel as Discord sent it."""
        message_id = int(channel.get("last_message_id") or 0)
        if message_id and message_id not in self._private:
            remember(self._latest, int(channel["id"]), message_id)

    def ignore(self, message_id: int) -> None:
        """A private reply pushes nothing up for anyone else."""
        remember(self._private, message_id, None)

    def since(self, channel_id: int, message_id: int) -> bool:
        latest = self._latest.get(channel_id, 0)
        return latest > message_id and latest not in self._private
