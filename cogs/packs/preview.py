"""An import's preview: how the file was read, its warnings, and what it asks."""

from collections.abc import Sequence
from functools import partial

from bot.games.feud.survey import Question
from bot.language import mark, number, tr, trn
from bot.packs import MAX_FILE_BYTES, Kind, Note
from bot.services.library.findings import Group
from bot.services.library.imports import Preview
from cogs.common.screens.controls import Controls
from cogs.common.screens.pages import Page
from cogs.common.screens.screen import (
    BLUE,
    GREEN,
    GREY,
    MOST_TEXT,
    Part,
    Screen,
    Upload,
    box,
    divider,
    download,
    lines,
    option,
    row,
)
from cogs.common.screens.text import plain, safe, when
from cogs.packs.languages import language_menu
from cogs.packs.panel import COLOUR, WARNING, credit_line, questions, within

NOTES_A_PAGE = 3

_HEADINGS = {
    Kind.DOUBT: mark("Numbers that may be points"),
    Kind.TRIVIA: mark("It may be trivia"),
    Kind.SKIPPED: mark("Questions skipped"),
    Kind.REPEATED: mark("Repeated questions skipped"),
    Kind.UNPOINTED: mark("Answers with no points"),
    Kind.TWICE: mark("Repeated answers dropped"),
    Kind.CUT: mark("Cut to fit"),
    Kind.TEXT: mark("Text to check"),
    Kind.LAYOUT: mark("Layout to check"),
    Kind.POINTS: mark("Points changed or estimated"),
    Kind.PASSED_OVER: mark("Parts passed over"),
}
_SKIPS = (Kind.SKIPPED, Kind.REPEATED, Kind.PASSED_OVER)  # no board of theirs is in the pack


def preview_screen(to: Controls, preview: Preview) -> Screen:
    draft, groups = preview.draft, preview.findings.groups
    count = sum(group.count for group in groups)
    head = lines(
        "### " + tr("Preview: {pack}", pack=safe(draft.name)),
        f"{questions(draft.size)} · {_warnings(count)}",
        draft.credit and credit_line(safe(draft.credit, 150)),
    )
    foot = lines(
        None if preview.findings.has_aliases else _no_aliases(),
        tr("You have a pack of this name, so **Save** will offer to merge or replace.")
        if preview.namesake
        else None,
        "-# "
        + tr(
            "Nothing is playable until you press Save. A preview lasts an hour: this "
            "one ends {when}.",
            when=when(draft.expires_at),
        ),
    )
    asking = _asking(preview)
    headings = [f"⚠️ **{_heading(group)}** · {number(group.count, ',')}" for group in groups]
    # Text that is all escapes may leave room for fewer samples, and fewer examples.
    room = MOST_TEXT - len(head + foot + asking + "".join(headings)) - 150
    samples = within(
        room, (_board(each, _notes_on(each, groups)) + "\n" for each in preview.sample)
    )
    examples = within(
        room - len("".join(samples)), (f"-# {safe(str(group.notes[0]), 200)}" for group in groups)
    )
    kinds = [lines(heading, *examples[at : at + 1]) for at, heading in enumerate(headings)]
    choices = [option(_heading(g), g.kind, _warnings(g.count)) for g in groups]
    as_file = partial(_as_file, preview.warnings, tr("The rest would not fit."))
    files = [Upload("warnings.txt", as_file)] * (count > len(examples))
    return Screen(
        box(
            head,
            divider(),
            "-# " + tr("The first, middle and last:") if draft.size > len(preview.sample) else None,
            "\n".join(samples).rstrip(),
            divider() if groups else None,
            lines(*kinds),
            to.menu(tr("Look through warnings"), choices, "kind", draft.edition),
            *map(download, files),
            divider() if asking else None,
            asking,
            _answers(to, preview) if asking else None,
            divider(),
            foot,
            colour=WARNING if groups else COLOUR,
        ),
        language_menu(to, draft.language, "draft_language", draft.edition),
        row(
            to.button(tr("Save"), "save", draft.edition, style=GREEN),
            to.button(tr("Rename"), "name_draft", draft.edition),
            to.button(tr("Discard"), "discard", draft.edition),
        ),
    )


def warnings_screen(
    to: Controls, draft: int, group: Group, page: Page, boards: dict[str, Question]
) -> Screen:
    """A page of one kind's warnings, each under its question as that was read."""
    shown = []
    for note in page.cut(group.notes):
        board = None if group.kind in _SKIPS else boards.get(note.question)
        title = note.question and f"**{safe(note.question, 120)}**"
        shown.append(_board(board, [note]) if board else lines(title, _warning(note)))
    more = group.count - len(group.notes)
    return Screen(
        box(
            f"### {_heading(group)} · {number(group.count, ',')}",
            "\n\n".join(shown),
            lines(
                page.caption,
                "-# " + tr("{count:,} more are not listed.", count=more) if more else None,
            ),
            colour=WARNING,
        ),
        page.turners(partial(to.id, "warnings", draft, group.kind)),
        row(to.button(tr("Back to preview"), "preview", draft)),
    )


def _heading(group: Group) -> str:
    return tr(_HEADINGS[group.kind])


def _warnings(count: int) -> str:
    return trn("{count:,} warning", "{count:,} warnings", count)


def _no_aliases() -> str:
    return lines(
        "💡 "
        + tr(
            "**No aliases**, so another name for an answer, like *bbq* for Grill, is "
            "more often a strike."
        ),
        "-# "
        + tr(
            "Add them in the Aliases columns of `/packs template`, or after a bar in "
            "`/packs edit`: Grill - 34 | bbq"
        ),
    )


def _board(question: Question, notes: Sequence[Note] = ()) -> str:
    answers = " · ".join(f"{safe(each.text, 30)} ({each.points})" for each in question.answers)
    return lines(f"**{safe(question.text, 120)}**", answers, *map(_warning, notes))


def _warning(note: Note) -> str:
    return f"-# ⚠️ {safe(f'{note.where}: {note.text}.' if note.where else note.text, 200)}"


def _notes_on(question: Question, groups: list[Group]) -> list[Note]:
    """Its gravest two."""
    notes = (note for group in groups if group.kind not in _SKIPS for note in group.notes)
    return [note for note in notes if note.question == question.text][:2]


def _asking(preview: Preview) -> str:
    if not (doubt := preview.findings.doubt):
        return ""
    return lines(
        "### " + tr("Are these numbers points?"),
        _board(preview.doubted) if preview.doubted else f"**{safe(doubt.question, 120)}**",
        "-# " + tr("They are now read as points, here and wherever the file has the like.")
        if doubt.read_as_points
        else "-# "
        + tr("They are now read as part of the answers, here and wherever the file has the like."),
    )


def _answers(to: Controls, preview: Preview) -> Part | None:
    doubt, draft = preview.findings.doubt, preview.draft.edition
    yes, no = (BLUE, GREY) if doubt and doubt.read_as_points else (GREY, BLUE)
    return row(
        to.button(tr("Yes, points"), "numbers", draft, "points", style=yes),
        to.button(tr("No, answers"), "numbers", draft, "answers", style=no),
    )


def _as_file(warnings: list[str], if_cut: str) -> bytes:
    text = "".join(f"{plain(warning)}\n" for warning in warnings).encode("utf-8-sig")
    if len(text) > MAX_FILE_BYTES:
        return text[: text.rindex(b"\n", 0, MAX_FILE_BYTES)] + f"\n{if_cut}\n".encode()
    return text
