"""Fanzy on Discord."""

from cogs.common.client import Tailgate
from cogs.fanzy.cog import FanzyCog


async def setup(bot: Tailgate) -> None:
    await bot.add_cog(FanzyCog(bot))
