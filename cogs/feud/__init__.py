"""Feud on Discord."""

import asyncio

from cogs.common.client import Tailgate
from cogs.feud.cog import Feud
from cogs.pictures.lettering import letters


async def setup(bot: Tailgate) -> None:
    await asyncio.to_thread(letters)  # reading the font would hold up the first game
    await bot.add_cog(Feud(bot))
