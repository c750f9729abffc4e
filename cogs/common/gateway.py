"""Reads presses off the gateway without parsing the whole message that each one comes with.

Most of a press's payload is the layout that was pressed, which the bot already knows. Any frame
that isn't a press on a control in a server is left to discord.py.
"""

import zlib
from typing import Any, Literal, NotRequired, TypedDict

import discord
import msgspec
from discord.gateway import DiscordWebSocket


class _User(TypedDict):
    id: str


class _Member(TypedDict):
    user: _User


class _Channel(TypedDict):
    id: str
    last_message_id: NotRequired[str | None]


class _Message(TypedDict):
    id: str
    flags: NotRequired[int]


class _Outline(TypedDict):
    """What every press needs of its payload."""

    type: Literal[3]
    id: str
    token: str
    data: Any
    guild_id: str
    app_permissions: str
    member: _Member
    channel: _Channel
    message: _Message


class _Frame(msgspec.Struct):
    t: Literal["INTERACTION_CREATE"]
    s: int
    d: _Outline


class _Inflater:
    """Leaves a frame as bytes. discord.py's makes text of it, which msgspec would turn back."""

    COMPRESSION_TYPE = "zlib-stream"

    def __init__(self) -> None:
        self._stream, self._pieces = zlib.decompressobj(), b""

    def decompress(self, piece: bytes) -> bytes | None:
        """None while the rest of the frame is still to come."""
        self._pieces += piece
        if not self._pieces.endswith(_END_OF_FRAME):
            return None
        whole, self._pieces = self._pieces, b""
        return self._stream.decompress(whole)


_END_OF_FRAME = b"\x00\x00\xff\xff"
_FRAME = "tailgate_frame"
_outline = msgspec.json.Decoder(_Frame).decode
_receive_in_full = DiscordWebSocket.received_message


def skim_presses() -> None:
    discord.utils._ActiveDecompressionContext = _Inflater  # type: ignore[assignment]
    DiscordWebSocket.received_message = _receive  # type: ignore[method-assign]


def in_full(payload: Any) -> Any:
    """An interaction's payload as Discord sent it, whether or not it was skimmed."""
    return msgspec.json.decode(payload[_FRAME])["d"] if _FRAME in payload else payload


async def _receive(self: DiscordWebSocket, data: Any, /) -> None:
    text: Any = self._decompressor.decompress(data) if isinstance(data, bytes) else data.encode()
    if text is None:
        return
    try:
        frame = _outline(text)
    except msgspec.DecodeError:
        await _receive_in_full(self, text.decode())
        return
    self.sequence = frame.s
    if self._keep_alive:
        self._keep_alive.tick()
    self._discord_parsers[frame.t]({**frame.d, _FRAME: text})
