"""The yardstick: discord.py deferring each click, on the same event loop and JSON library."""

import os

import discord
import uvloop
import yarl

discord.http.Route.BASE = os.environ["TAILGATE_API_URL"]
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["TAILGATE_GATEWAY_URL"])


class Bare(discord.AutoShardedClient):
    async def on_interaction(self, interaction):
        await interaction.response.defer()


async def main():
    async with Bare(intents=discord.Intents(guilds=True), max_messages=None) as bot:
        await bot.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    uvloop.run(main())
