from cogs.common.client import Tailgate
from cogs.settings.cog import SettingsCog


async def setup(bot: Tailgate) -> None:
    await bot.add_cog(SettingsCog(bot))
