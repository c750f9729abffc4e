"""What a command suggests as an option is typed."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any

from discord import Interaction
from discord.app_commands import Choice

MOST_CHOICES = 25

Suggester = Callable[[Interaction[Any], str], Coroutine[Any, Any, list[Choice[str]]]]


def matching(choices: Iterable[tuple[str, str]], typed: str) -> list[Choice[str]]:
    """Each choice is a name and a value."""
    typed = typed.strip(" :").casefold()
    found = [Choice(name=name, value=value) for name, value in choices if typed in name.casefold()]
    return found[:MOST_CHOICES]
