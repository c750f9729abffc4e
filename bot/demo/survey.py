"""The demo's survey in progress. Its responses are model-written, and it says so."""

from bot.services.surveys import asking, responses
from bot.storage import surveys as stored
from cogs.common.client import Tailgate
from cogs.surveys import notice

SAMPLES = {
    "Name a snack for game night.": (
        "pizza, Pizza, pizza, pizza, piza, pizzas, pepperoni pizza, chips, chips, chips, crisps,"
        " potato chips, nachos, nachos, nachoes, nachos, wings, wings, chicken wings, popcorn,"
        " pop corn, popcorn, pretzels, carrot sticks"
    ),
    "Name something you always lose.": (
        "keys, my keys, keys, car keys, keys, kyes, the keys, phone, my phone, phone, cell phone,"
        " phone, the remote, remote, tv remote, remote control, socks, a sock, socks, glasses,"
        " my glasses, my temper, at fanzy, wallet"
    ),
    "Name a reason to be late for a game.": (
        "traffic, traffic, trafic, traffic, bad traffic, stuck in traffic, traffic, overslept,"
        " overslept, slept in, oversleeping, overslept, work, work, working late, my job, parking,"
        " parking, nowhere to park, the kids, kids, children, forgot, buying snacks"
    ),
}


async def seed_survey(bot: Tailgate, guild_id: int, channel_id: int) -> None:
    """Opens it, with enough responses to close, review and play."""
    now = bot.now()
    survey = await asking.create(
        bot.db, guild_id, "Sample survey", "\n".join(SAMPLES), "1 day", now
    )
    sheets = list(zip(*(said.split(", ") for said in SAMPLES.values()), strict=True))
    for number, sheet in enumerate(sheets, 1):
        # No member has a negative id.
        await responses.respond(bot.db, guild_id, survey.id, -number, dict(enumerate(sheet)), now)
    await stored.change(bot.db, survey.id, samples=len(sheets))
    await notice.post(bot, await asking.get(bot.db, guild_id, survey.id), channel_id)
