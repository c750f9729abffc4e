"""The review's screens: all questions, one question's answers, and one answer's wordings."""

from collections.abc import Iterable, Sequence
from functools import partial

from bot import language
from bot.language import tr, trc, trn
from bot.services.surveys.review import Published, Result
from bot.services.surveys.tally import Group, Tally
from cogs.common.screens.controls import Controls
from cogs.common.screens.counts import in_points
from cogs.common.screens.pages import Page
from cogs.common.screens.screen import GREEN, Option, Screen, lines, option, row
from cogs.common.screens.text import safe
from cogs.surveys.notice import people, title, turnout

ANSWERS_A_PAGE = 12
MOST_OPTIONS = 25


def _status(tally: Tally) -> str:
    if reason := tally.why_left_out():
        # Translators: {reason} is a clause, like "an admin dropped it", about a question.
        return tr("Left out: {reason}", reason=reason)
    answers = trn(
        "{count} answer on the board", "{count} answers on the board", len(tally.points())
    )
    return f"{people(tally.asked)} · {answers}"


def overview(results: Sequence[Result], to: Controls) -> Screen:
    """Shows no answers, so that an admin who wants to play can publish from here."""
    survey = results[0].survey
    entries = (
        f"**{each.position + 1}.** {safe(each.question, 120)}\n-# {_status(each.tally)}"
        for each in results
    )
    choices = [
        option(f"{each.position + 1}. {each.question}", each.position, _status(each.tally))
        for each in results
        if each.tally.groups
    ]
    playable = any(not each.tally.why_left_out() for each in results)
    return Screen(
        lines(title(survey), tr("Closed. **Answered:** {people}", people=turnout(survey))),
        lines(*entries),
        tr("Choose a question to see and tidy its answers. Want to play? **Publish** them unseen.")
        if playable
        else tr("No question can be played as it stands."),
        to.menu(tr("Tidy a question"), choices, "open", survey.id),
        row(
            to.button(tr("Publish"), "publish", survey.id, style=GREEN, disabled=not playable),
            to.button(tr("Discard"), "discard", survey.id),
            to.button(tr("All surveys"), "list"),
        ),
    )


def published(done: Published) -> Screen:
    if done.results[0].survey.daily:
        return Screen(
            tr(
                "Published in **{pack}**. It is tomorrow's daily Feud, or follows any that "
                "are in line.",
                pack=safe(done.name),
            )
        )
    notes = [
        "-# "
        + tr("Left out, as {reason}: {question}", reason=reason, question=safe(each.question, 120))
        for each in done.results
        if (reason := each.tally.why_left_out())
    ]
    return Screen(
        lines(
            trn(
                "Published **{pack}**, with {count} question. To play it, choose it as the pack in"
                " `/feud start`. `/packs` manages it like any other.",
                "Published **{pack}**, with {count} questions. To play it, choose it as the pack in"
                " `/feud start`. `/packs` manages it like any other.",
                len(done.results) - len(notes),
                pack=safe(done.name),
            ),
            *notes,
        )
    )


def _options(tally: Tally, groups: Iterable[Group]) -> list[Option]:
    return [option(tally.label(each), each.id, people(tally.people(each))) for each in groups]


def _entry(tally: Tally, rank: int, group: Group, points: Sequence[int]) -> str:
    label, given = safe(tally.label(group), 50), people(tally.people(group))
    if rank < len(points):
        worth = in_points(points[rank])
        head = f"**{rank + 1}. {label}** · {worth} · {given}"
    else:
        state = trc("an answer is", "dropped") if group.dropped else tr("off the board")
        head = f"{label} · {given} · {state}"
    others = ", ".join(tally.other_wordings(group)[:10])
    return lines(head, others and "-# " + tr("also: {wordings}", wordings=safe(others, 60)))


def question(result: Result, number: int, to: Controls) -> Screen:
    tally, points = result.tally, result.tally.points()
    page = Page.of(number, len(tally.groups), ANSWERS_A_PAGE)
    groups = page.cut(tally.groups)
    entries = (_entry(tally, rank, group, points) for rank, group in enumerate(groups, page.start))
    choices = _options(tally, groups)
    here = to.about(result.survey.id, result.position)
    return Screen(
        lines(
            f"### {result.position + 1}. {safe(result.question)}",
            f"-# {_status(tally)}",
            page.caption,
        ),
        lines(*entries),
        here.menu(
            tr("Merge two or more answers"),
            choices,
            "merge",
            page.number,
            least=2,
            most=MOST_OPTIONS,
        ),
        here.menu(tr("Rename, split or drop an answer"), choices, "group"),
        page.turners(partial(here.id, "question"), tr("Commoner"), tr("Rarer")),
        row(
            to.button(tr("All questions"), "show", result.survey.id),
            here.button(
                tr("Restore question") if tally.dropped else tr("Drop question"),
                "omit",
                int(not tally.dropped),
            ),
        ),
    )


def page_of(tally: Tally, wording: int) -> int:
    return tally.groups.index(tally.group_of(wording)) // ANSWERS_A_PAGE


def answer(result: Result, wording: int, number: int, to: Controls) -> Screen:
    tally = result.tally
    group = tally.group_of(wording)
    page = Page.of(number, len(group.wordings), MOST_OPTIONS)
    shown = {place: tally.wordings[place] for place in page.cut(group.wordings)}
    choices = [option(said, place, people(count)) for place, (said, count) in shown.items()]
    others = [each for each in tally.groups[: MOST_OPTIONS + 1] if each is not group]
    state = " · " + trc("an answer is", "dropped") if group.dropped else ""
    to = to.about(result.survey.id, result.position)
    return Screen(
        lines(
            f"-# {safe(result.question)}",
            f"### {safe(tally.label(group))}",
            f"{people(tally.people(group))}{state}",
        ),
        lines(
            *(
                f"- {safe(said, 55)} × {language.number(count, ',')}"
                for said, count in shown.values()
            )
        ),
        to.menu(tr("Split wordings off"), choices, "split", most=len(choices))
        if len(group.wordings) > 1
        else None,
        to.menu(
            tr("Merge it with another answer"),
            _options(tally, others[:MOST_OPTIONS]),
            "join",
            group.id,
        ),
        page.turners(partial(to.id, "wordings", group.id), tr("Commoner"), tr("Rarer")),
        row(
            to.button(tr("Rename"), "rename", group.id),
            to.button(
                tr("Restore") if group.dropped else tr("Drop"),
                "drop",
                group.id,
                int(not group.dropped),
            ),
            to.button(tr("Back"), "question", page_of(tally, wording)),
        ),
    )
