"""Naming a pack's language, and choosing it."""

from bot.language import current, locale, tr
from bot.packs.languages import offered
from cogs.common.screens.controls import Controls
from cogs.common.screens.screen import Part, option


def language_name(code: str) -> str:
    name = locale(current()).languages.get(code, code)
    return str(name[0].upper() + name[1:])


def language_menu(to: Controls, chosen: str, verb: str, *args: object) -> Part | None:
    """A file may name a language that is not offered."""
    choices = (
        option(tr("Language: {name}", name=language_name(code)), code, chosen=code == chosen)
        for code in dict.fromkeys((*offered(), chosen))
    )
    return to.menu(tr("The questions' language"), choices, verb, *args)
