"""/fanzy daily, /feud daily and the daily post."""

from bot.services.dailies import schedule
from bot.storage.dailies import keep_latest
from cogs.common.client import Tailgate
from cogs.dailies.fanzy import DailyFanzy
from cogs.dailies.feud import DailyFeud
from cogs.dailies.posting import ROUND_SECONDS, Poster


async def setup(bot: Tailgate) -> None:
    DailyFanzy(bot)
    DailyFeud(bot)
    bot.every(ROUND_SECONDS, Poster(bot).make_round)
    bot.every(ROUND_SECONDS, lambda: schedule.release_questions(bot.db, bot.now()))
    bot.every(6 * 3600, lambda: keep_latest(bot.db))
