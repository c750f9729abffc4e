"""/help."""

from cogs.common.client import Tailgate
from cogs.help.cog import HelpCog


async def setup(bot: Tailgate) -> None:
    await bot.add_cog(HelpCog(bot))
