"""Builds the bot from its settings."""

import importlib
import pkgutil

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

import cogs
from bot.settings import Settings
from cogs.common.client import Tailgate
from cogs.common.gateway import skim_presses


def build_bot(settings: Settings) -> Tailgate:
    """Every package in cogs/ that has a `setup(bot)` is part of it."""
    # Tailgate has no voice features, so the libraries for them aren't missing.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    if settings.api_url:
        Route.BASE = str(settings.api_url).rstrip("/")
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(str(settings.gateway_url))
    skim_presses()
    found = pkgutil.iter_modules(cogs.__path__, "cogs.")
    modules = [importlib.import_module(module.name) for module in found]
    return Tailgate(settings, [module.setup for module in modules if hasattr(module, "setup")])
