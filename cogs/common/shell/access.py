"""Whether the bot may post where a press was made, and whether games may start there."""

import discord

from bot.games.play import Refusal
from bot.language import tr, trc
from bot.storage import server_settings
from bot.storage.database import Reader
from cogs.common.presses.press import Press
from cogs.common.screens.text import listed
from cogs.common.wire.failures import FAILURES


def posting_needs(press: Press) -> dict[str, bool]:
    """Each permission that the bot needs to post here, by name, and whether it has it."""
    can, channel = press.bot_can, press.interaction.channel
    needs = {trc("Discord permission", "View Channel"): can.view_channel}
    if not isinstance(channel, discord.Thread):
        if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
            needs[trc("Discord permission", "Connect")] = can.connect
        return needs | {trc("Discord permission", "Send Messages"): can.send_messages}
    if isinstance(channel.parent, discord.ForumChannel):  # whose settings have another name for it
        needs[trc("Discord permission", "Send Messages in Posts")] = can.send_messages_in_threads
    else:
        needs[trc("Discord permission", "Send Messages in Threads")] = can.send_messages_in_threads
    if channel.locked:
        needs[trc("Discord permission", "Manage Threads")] = can.manage_threads
    return needs


async def check_allowed(db: Reader, press: Press) -> None:
    settings = await server_settings.load(db, press.guild_id)
    if not settings.allows(press.channel_id, press.parent_id):
        places = listed((f"<#{place}>" for place in settings.channels), "or")
        raise Refusal(
            "wrong_channel", tr("In this server, games start in {channels}.", channels=places)
        )
    if missing := [f"**{name}**" for name, has in posting_needs(press).items() if not has]:
        advice = tr(
            "I need {permissions} here. Ask an admin for that, or try another channel.",
            permissions=listed(missing),
        )
        raise Refusal("no_permission", advice)
    # No permission shows that the bot isn't in a private thread.
    thread, me = press.interaction.channel, press.interaction.client.user.id
    if (
        isinstance(thread, discord.Thread)
        and thread.is_private()
        and not press.bot_can.manage_threads
    ):
        try:
            await press.bot.messenger.request(thread.fetch_member, me)
        except FAILURES as error:
            if isinstance(error, discord.Forbidden | discord.NotFound):
                raise Refusal("common.private_thread", bot=me) from None
