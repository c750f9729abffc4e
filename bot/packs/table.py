"""Rows of cells, from a CSV file or a workbook's tab."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from bot.packs.columns import NOWHERE, Layout, cell, layout_of
from bot.packs.draft import Draft
from bot.packs.entry import Entry, RawAnswer, gather
from bot.packs.headless import read_headless
from bot.packs.lines import points_from_text, split_list, typed_answers
from bot.packs.names import Role, role_of
from bot.packs.points import is_blank, is_number
from bot.packs.reading import MAX_QUESTIONS, too_much
from bot.packs.sheet import SAMPLE, Row, Sheet, column_name
from bot.packs.text import asks, quote, some, split_aliases
from bot.packs.typed import read_typed

_TOTAL = re.compile(r"(?:grand |sub)?totals?:?|sum", re.IGNORECASE)


def find_headings(rows: Sequence[Row]) -> int | None:
    for index, (_, cells) in enumerate(rows[:SAMPLE]):
        if _are_headings(cells):
            return index
    return None


def _are_headings(cells: Sequence[str]) -> bool:
    # A row of data may have "Question" and "Answer" among its answers.
    numbers = [text for text in cells if is_number(text)]
    if numbers != [str(rank + 1) for rank in range(len(numbers))]:
        return False
    return not any(map(asks, cells[:1])) and layout_of(cells) is not None


def read_table(sheet: Sheet, draft: Draft) -> None:
    rows = sheet.rows
    start = find_headings(rows)
    if start is None:
        if not read_headless(sheet, draft):  # a question on one row, its answers on the next few
            lines = [(number, "\t".join(filter(None, cells))) for number, cells in rows]
            read_typed(lines, draft, sheet.where)
        return
    if start and not read_headless(Sheet(rows[:start], sheet.tab), draft):
        for row in rows[:start]:
            sheet.pass_over(row, "it is above the headings", draft)
    # Tables pasted one under another each bring their own headings.
    later = (i for i in range(start + 1, len(rows)) if _heads_another(rows[i][1]))
    starts = [start, *islice(later, MAX_QUESTIONS)]
    if len(starts) > MAX_QUESTIONS:
        raise too_much("rows of headings", MAX_QUESTIONS)
    for first, end in pairwise([*starts, len(rows)]):
        _read_under(rows[first][1], Sheet(rows[first + 1 : end], sheet.tab), draft)
    if gaps := [str(a + 1) for (a, _), (b, _) in pairwise(rows[start:]) if b > a + 1]:
        draft.warn(f"{sheet.where(some(gaps))}: blank, and passed over.")


def _heads_another(cells: Sequence[str]) -> bool:
    if any(map(str.isdecimal, cells)):
        return False
    return any(role_of(text) is Role.QUESTION for text in cells[:6]) and _are_headings(cells)


def _are_subheadings(cells: Sequence[str]) -> bool:
    roles = {role_of(text) for text in cells if text}
    return not cells[0] and Role.POINTS in roles and roles <= {Role.POINTS, Role.TEXT, Role.ANSWER}


def _read_under(headings: Sequence[str], sheet: Sheet, draft: Draft) -> None:
    if sheet.rows and _are_subheadings(sheet.rows[0][1]):
        sheet.pass_over(sheet.rows.pop(0), "it is a second row of headings", draft)
    widest = sorted(sheet.rows, key=lambda row: len(row[1]))[-5:]
    layout = layout_of(headings, [cells for _, cells in sheet.rows[:SAMPLE] + widest])
    assert layout is not None
    _explain_columns(headings, layout, sheet, draft)
    entries = _entries(layout, sheet, draft)
    for entry in gather(entries) if len(layout.slots) == 1 else entries:
        draft.add(settle(entry))


def _explain_columns(headings: Sequence[str], layout: Layout, sheet: Sheet, draft: Draft) -> None:
    def named(columns: Sequence[int]) -> str:
        names = [quote(cell(headings, c)) if cell(headings, c) else column_name(c) for c in columns]
        return f"{sheet.prefix}Column{'s' * (len(names) > 1)} {some(names)}"

    used = layout.columns()
    filled = {column for _, cells in sheet.rows for column, text in enumerate(cells) if text}
    if extra := sorted(filled - used):
        draft.warn(f"{named(extra)}: passed over, as not a question, an answer or points.")
    if layout.guessed:
        draft.warn(f"{named(layout.guessed)}: no known heading, so read by what is there.")


def _entries(layout: Layout, sheet: Sheet, draft: Draft) -> Iterator[Entry]:
    one_a_row, slot = len(layout.slots) == 1, layout.slots[0]
    simple = one_a_row and not slot.aliases and not layout.extras and slot.points != NOWHERE
    width = max(layout.question, slot.answer, slot.points) + 1
    last: Entry | None = None
    for row in sheet.rows:
        number, cells = row
        for each in layout.slots:
            sheet.check_answer(row, each.answer, draft)
        # Most rows of a big table are just one more answer, and need no entry of their own.
        if simple and last and len(cells) >= width and cells[layout.question] == last.text != "":
            last.answers.append(RawAnswer(cells[slot.answer], cells[slot.points]))
            continue
        entry = entry_of(layout, cells, sheet.where(number), draft)
        if not (entry.text or entry.answers):
            sheet.pass_over(row, "it has no question or answer", draft)
        elif one_a_row and not entry.text and _is_total(entry.answers[0]):
            sheet.pass_over(row, "it is a total", draft)
        else:
            if last:
                if one_a_row:  # the question may be merged across its rows, or on the first alone
                    entry.text = entry.text or last.text
                yield last
            last = entry
    if last:
        yield last


def _is_total(answer: RawAnswer) -> bool:
    return _TOTAL.fullmatch(answer.text) is not None


def entry_of(layout: Layout, cells: Sequence[str], where: str, draft: Draft) -> Entry:
    """What one row, or one flat record, holds."""
    answers = []
    for slot in layout.slots:
        text, points = cell(cells, slot.answer), cell(cells, slot.points)
        # Exports from a database fill the unused places with NULL or a dash.
        unused = not points.isdecimal() and is_blank(points) and is_blank(text)
        if unused and _is_filler(text, slot.points):
            continue
        answers.append(RawAnswer(text, points))
        if slot.aliases:
            answers[-1].aliases = [a for c in slot.aliases for a in split_aliases(cell(cells, c))]
    source = ""
    if extras := layout.extras:
        draft.name = draft.name or cell(cells, extras.get(Role.PACK, NOWHERE))
        draft.credit = draft.credit or cell(cells, extras.get(Role.CREDIT, NOWHERE))
        source = cell(cells, extras.get(Role.SOURCE, NOWHERE))
    return Entry(where, cell(cells, layout.question), answers, source)


def _is_filler(text: str, points_column: int) -> bool:
    return points_column != NOWHERE or text.lower() not in ("none", "?", "nan", "na")


def settle(entry: Entry) -> Entry:
    """Look inside the cells, for a whole list of answers or for points that have no column."""
    answers = entry.answers
    if len(answers) == 1 and len(texts := split_list(answers[0].text)) > 1:
        points = split_list(answers[0].points)
        if not points:
            entry.answers, entry.notes = typed_answers(texts)
        elif len(points) == len(texts):
            entry.answers = list(map(RawAnswer, texts, points))
    elif not any(answer.points for answer in answers):
        entry.answers = points_from_text(answers)
    return entry
