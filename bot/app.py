"""Builds the bot from its settings."""

import importlib
import pkgutil

import cogs
from bot import addresses
from bot.settings import Settings
from cogs.common.client import Tailgate


def build_bot(settings: Settings) -> Tailgate:
    """Every package in cogs/ that has a `setup(bot)` is part of it."""
    addresses.point_at(settings)
    found = (module.name for module in pkgutil.iter_modules(cogs.__path__, "cogs."))
    # The two games come first, since the parties and dailies add to their commands.
    modules = map(importlib.import_module, dict.fromkeys(("cogs.fanzy", "cogs.feud", *found)))
    return Tailgate(settings, [module.setup for module in modules if hasattr(module, "setup")])
