"""A released import path."""

from cogs.common.presses.router import *  # noqa: F403
from cogs.common.screens.controls import custom_id as custom_id
