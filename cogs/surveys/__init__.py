"""Surveys of a server's own members, on Discord."""

from cogs.common.client import Tailgate
from cogs.surveys.cog import SurveyCog


async def setup(bot: Tailgate) -> None:
    await bot.add_cog(SurveyCog(bot))
