"""Screens for taking a member out of the rankings, and putting them back."""

from collections.abc import Sequence

from bot.language import tr
from bot.storage.members import Member
from cogs.common.screens.controls import Controls
from cogs.common.screens.forms import Form, form, text_field
from cogs.common.screens.screen import Part, Screen, box, lines, member_select, option, row
from cogs.common.screens.text import listed, safe
from cogs.settings.panel import back

MOST = 25


def overview(excluded: Sequence[Member], to: Controls, notice: str) -> Screen:
    names = [safe(member.name) for member in excluded[:MOST]]
    if len(excluded) > MOST:
        names.append(tr("{count:,} more", count=len(excluded) - MOST))
    return Screen(
        box(
            lines(
                "## " + tr("Exclude a member"),
                tr(
                    "They can still play, but leave the leaderboards and records, and the others "
                    "are rated as if they had not been there."
                ),
            ),
            notice and f"✅ {notice}",
            tr("**Excluded:** {names}", names=listed(names))
            if names
            else tr("**Excluded:** nobody"),
            row(member_select(to.id("exclude_member"), tr("Exclude…"))),
            _menu(excluded[:MOST], tr("Put back…"), to),
            "-# " + tr("**Find by name** also finds players who have left the server."),
            row(to.button(tr("Find by name"), "find"), back(to)),
        )
    )


def search_form(to: Controls) -> Form:
    field = text_field("name", tr("Part of their name, or their user id"), longest=32)
    return form(to.id("found"), tr("Find a player"), field)


def found(people: Sequence[Member], to: Controls) -> Screen:
    return Screen(
        box(
            "## " + tr("Players found"),
            tr("These are the first {most}. Type more to narrow them.", most=MOST)
            if people[MOST - 1 :]
            else None,
            _menu(people, tr("Exclude or put back…"), to),
            row(to.button(tr("Back"), "exclusions")),
        )
    )


def _menu(people: Sequence[Member], placeholder: str, to: Controls) -> Part | None:
    options = [
        option(
            tr("Put back {name}", name=member.name)
            if member.excluded
            else tr("Exclude {name}", name=member.name),
            f"{member.user_id} {int(not member.excluded)}",
            tr("User id {id}", id=member.user_id),
        )
        for member in people
    ]
    return to.menu(placeholder, options, "exclude")
