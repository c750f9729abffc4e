"""A server's Make-Your-Own Challenge Cards, and its own emoji for the dice."""

from cogs.cards.cog import CardsCog
from cogs.common.client import Tailgate


async def setup(bot: Tailgate) -> None:
    await bot.add_cog(CardsCog(bot))
