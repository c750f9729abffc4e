"""Servers, channels and messages."""

from discord import Permissions

from tests.loopback import payloads
from tests.loopback.people import Person

PRIVATE, LOADING = 1 << 6, 1 << 7
BUTTON, TEXT = 2, 10


def flatten(components, found=None):
    """Every component in a layout, in reading order."""
    found = [] if found is None else found
    for part in components:
        found.append(part)
        if "components" in part:
            flatten(part["components"], found)
        if inner := part.get("accessory") or part.get("component"):
            found.append(inner)
    return found


class Server:
    def __init__(self, discord, server_id):
        self.discord, self.id = discord, server_id
        self.channels, self.emojis = [], []
        self.has_bot = True

    def tell(self, event, data):
        self.discord.gateway.dispatch(self.id, event, data)

    def add_channel(self, parent=None):
        """With a parent, a thread."""
        channel = Channel(self, self.discord.snowflake(), parent)
        self.channels.append(channel)
        self.discord.channels[channel.id] = channel
        self.tell("THREAD_CREATE" if parent else "CHANNEL_CREATE", payloads.channel(channel))
        return channel

    def add_emoji(self, name):
        emoji = {"id": str(self.discord.snowflake()), "name": name, "available": True, "roles": []}
        self.emojis.append(emoji)
        self.tell("GUILD_EMOJIS_UPDATE", {"guild_id": str(self.id), "emojis": self.emojis})
        return f"<:{name}:{emoji['id']}>"

    def kick_bot(self):
        self.has_bot = False
        self.tell("GUILD_DELETE", {"id": str(self.id)})

    def invite_bot(self):
        self.has_bot = True
        self.tell("GUILD_CREATE", payloads.guild(self) | {"unavailable": None})


class Channel:
    def __init__(self, server, channel_id, parent):
        self.server, self.id, self.parent = server, channel_id, parent
        self.discord = server.discord
        self.permissions = Permissions(274877959168)  # the bot's: what its invite link asks for
        self.messages = {}
        self.last_id = 0
        self.deleted = False

    def add_person(self, name, *, admin=False):
        return Person(self, self.discord.snowflake(), name, admin)

    def add_message(self, asker, flags):
        message = Message(self, self.discord.snowflake(), asker, flags)
        self.messages[message.id] = message
        if not message.private:
            self.last_id = message.id
        return message

    @property
    def public(self):
        return [message for message in self.messages.values() if not message.private]

    def chat(self):
        """Somebody says something, which the bot doesn't hear."""
        self.last_id = self.discord.snowflake()

    def delete(self):
        """Its threads go too, with no event of their own."""
        for channel in self.server.channels:
            channel.deleted |= self in (channel, channel.parent)
        self.server.tell(
            "THREAD_DELETE" if self.parent else "CHANNEL_DELETE", payloads.channel(self)
        )

    def __str__(self):
        return "\n\n".join(map(str, list(self.messages.values())[-8:]))


class Message:
    def __init__(self, channel, message_id, asker, flags):
        self.channel, self.id, self.flags = channel, message_id, flags
        self.asker = asker  # whose press it answers, if anyone's
        self.show([], [])
        self.files = {}
        self.edits = -1
        self.deleted = False

    @property
    def private(self):
        return bool(self.flags & PRIVATE)

    @property
    def loading(self):
        return bool(self.flags & LOADING)

    def show(self, components, parts):
        self.components, self.parts = components, parts
        self.text = "\n".join([part["content"] for part in parts if part["type"] == TEXT])
        self.buttons = [part for part in parts if part["type"] == BUTTON]

    def button(self, label):
        for button in self.buttons:
            if button.get("label") == label:
                return button
        return None

    def delete(self):
        self.deleted = True
        self.channel.messages.pop(self.id, None)
        self.channel.discord.changed(self)

    def __repr__(self):
        who = f"(only {self.asker.name}) " if self.private else ""
        return f"{who}{self.text} {[button.get('label') for button in self.buttons]}"
