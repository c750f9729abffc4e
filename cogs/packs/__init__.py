"""Survey packs on Discord."""

import asyncio

from bot.packs.builtin import built_in_packs
from cogs.common.client import Tailgate
from cogs.packs.cog import PacksCog


async def setup(bot: Tailgate) -> None:
    await asyncio.to_thread(built_in_packs)  # now, rather than in the middle of someone's game
    await bot.add_cog(PacksCog(bot))
