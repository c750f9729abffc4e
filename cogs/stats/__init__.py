from cogs.common.client import Tailgate
from cogs.stats.cog import StatsCog


async def setup(bot: Tailgate) -> None:
    await bot.add_cog(StatsCog(bot))
