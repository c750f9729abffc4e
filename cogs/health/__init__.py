"""The optional HTTP endpoint for health checks and Prometheus."""

from cogs.common.client import Tailgate


async def setup(bot: Tailgate) -> None:
    if bot.settings.health_port:
        from cogs.health.endpoint import Endpoint  # its libraries are megabytes that most can save

        await bot.add_cog(Endpoint(bot))
