from cogs.common.client import Tailgate
from cogs.leaderboard.cog import LeaderboardCog


async def setup(bot: Tailgate) -> None:
    await bot.add_cog(LeaderboardCog(bot))
