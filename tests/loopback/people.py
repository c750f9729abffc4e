"""Members, and the interactions that they send."""

import asyncio
import time

from discord import Permissions

from tests.loopback import payloads

COMMAND, COMPONENT, AUTOCOMPLETE, SUBMIT = 2, 3, 4, 5
_OPTION_TYPES = {str: 3, int: 4, bool: 5}
_TOKEN_PADDING = "x" * 190


class Press:
    """One interaction. Awaiting it waits until it is acknowledged, or it is too late to be."""

    def __init__(self, person, kind, data, pressed):
        self.person, self.kind, self.pressed = person, kind, pressed
        self.discord = person.discord
        self.id = self.discord.snowflake()
        self.token = f"press{self.id}{_TOKEN_PADDING}"
        self.payload = payloads.interaction(self, data)
        self.sent_at = self.seconds = None
        self.answer = None  # the callback's type
        self.data = None  # the form or the suggestions, if it was answered with those
        self.original = None  # the message that its token edits
        self.message = None  # what it made or redrew
        self.expired = False
        self._settled = asyncio.Event()

    def send(self):
        """Deliver it to the bot, perhaps not for the first time."""
        if self.sent_at is None:
            self.sent_at = time.monotonic()
            self.discord.presses[self.id] = self
            loop = asyncio.get_running_loop()
            self._deadline = loop.call_later(self.discord.deadline, self.give_up)
        self.person.channel.server.tell("INTERACTION_CREATE", self.payload)
        if not self.discord.record:
            self.payload = None
        return self

    def settle(self, answer):
        self.answer, self.seconds = answer, time.monotonic() - self.sent_at
        self._deadline.cancel()
        self._settled.set()

    def give_up(self):
        """The client shows "This interaction failed"."""
        if self.answer is None:
            self.expired = True
            self._settled.set()

    async def _wait(self):
        await self._settled.wait()
        return self

    def __await__(self):
        return self._wait().__await__()

    async def shown(self):
        """The message that it made or redrew, waiting out a defer."""
        await self
        assert self.answer, f"{self.person.name}'s press was never answered"
        return await self.discord.until(lambda: self.message)


class Person:
    """Each action sends a Press and returns it. With `send=False`, the caller sends it."""

    def __init__(self, channel, user_id, name, admin):
        self.channel, self.id, self.name, self.admin = channel, user_id, name, admin
        self.discord = channel.discord
        allowed = Permissions.all() if admin else channel.permissions
        self.member = payloads.member(payloads.user(user_id, name), allowed.value)

    def at(self, channel):
        return Person(channel, self.id, self.name, self.admin)

    @property
    def screen(self):
        """The messages that they can see, newest first."""
        messages = reversed(self.channel.messages.values())
        return [m for m in messages if not m.private or m.asker.id == self.id]

    def find(self, label):
        """The newest message with this button."""
        return next((message for message in self.screen if message.button(label)), None)

    def slash(self, command, **options):
        """A file is (name, bytes)."""
        return Press(self, COMMAND, self._command(command, options), None).send()

    def autocomplete(self, command, option, typed, **others):
        data = self._command(command, others | {option: typed}, focused=option)
        return Press(self, AUTOCOMPLETE, data, None).send()

    def press(self, button, on=None, *, send=True):
        """By label, or a button as it was when read from a message."""
        if isinstance(button, str):
            label, on = button, on or self.find(button)
            button = on and on.button(label)
            assert button, f"{self.name} sees no {label!r} in:\n{on or self.channel}"
        data = {"component_type": 2, "id": button["id"], "custom_id": button["custom_id"]}
        press = Press(self, COMPONENT, data, on)
        return press.send() if send else press

    def choose(self, menu, on, *values):
        """Each value is an option's, or a Person or a Channel."""
        resolved = {}
        data = {"component_type": menu["type"], "custom_id": menu["custom_id"]}
        data |= {"values": [_resolve(value, resolved) for value in values], "resolved": resolved}
        return Press(self, COMPONENT, data, on).send()

    def submit(self, opener, *values):
        """Fill in, from the top, the form that a press opened. The rest keep their defaults."""
        assert opener.answer == 9, f"No form opened: {opener.message}"
        given, fields = iter(values), []
        for part in opener.data["components"]:
            if control := part.get("component"):
                field = {"type": control["type"], "custom_id": control["custom_id"]}
                if control["type"] == 4:
                    field["value"] = next(given, control.get("value", ""))
                else:
                    chosen = [o["value"] for o in control.get("options", ()) if o.get("default")]
                    field["values"] = next(given, chosen)
                fields.append({"type": 18, "component": field})
        data = {"custom_id": opener.data["custom_id"], "components": fields}
        return Press(self, SUBMIT, data, opener.pressed).send()

    def _command(self, command, given, focused=None):
        name, *path = command.split()
        options, resolved = [], {}
        for key, value in given.items():
            if isinstance(value, tuple):
                file = self.discord.host(*value)
                resolved.setdefault("attachments", {})[file["id"]] = file
                kind, value = 11, file["id"]
            elif isinstance(value, Person):
                kind, value = 6, _resolve(value, resolved)
            else:
                kind = _OPTION_TYPES[type(value)]
            options.append({"name": key, "type": kind, "value": value, "focused": key == focused})
        for depth, word in enumerate(reversed(path)):
            options = [{"name": word, "type": depth + 1, "options": options}]
        data = {"id": str(payloads.APPLICATION + 2), "name": name, "type": 1}
        return data | {"options": options, "resolved": resolved}


def _resolve(value, resolved):
    if isinstance(value, str):
        return value
    key = str(value.id)
    if isinstance(value, Person):
        member = dict(value.member)
        resolved.setdefault("users", {})[key] = member.pop("user")
        resolved.setdefault("members", {})[key] = member
    else:
        resolved.setdefault("channels", {})[key] = payloads.channel(value)
    return key
