"""People's and servers' data: seeing it, and deleting it."""

from cogs.common.client import Tailgate
from cogs.privacy.cog import PrivacyCog
from cogs.privacy.departures import Departures


async def setup(bot: Tailgate) -> None:
    await bot.add_cog(PrivacyCog(bot))
    await bot.add_cog(Departures(bot))
