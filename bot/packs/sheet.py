"""A table's rows, and how messages point into it."""

import re
from collections.abc import Sequence

from msgspec import Struct

from bot.packs.draft import Draft
from bot.packs.text import quote

SAMPLE = 60  # how many rows it takes to tell a layout
MAX_COLUMNS = 500

Row = tuple[int, Sequence[str]]  # its number as a spreadsheet shows it, and its cells

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(
    rf"\d\d?[-/.] ?{_MONTH}(?:-\d{{2,4}})?|{_MONTH}-\d\d|\d{{4}}-\d\d-\d\d(?:[ T][\d:]+)?"
    r"|\d\d?([/.])\d\d?\1\d{2,4}",
    re.IGNORECASE,
)
_ERROR = re.compile(r"#(?:NAME\?|REF!|VALUE!|DIV/0!|NUM!|ERROR!)")


class Date(str):
    """The text that a workbook shows for a date or a time."""


class Sheet(Struct):
    rows: list[Row]  # without the blank ones
    tab: str = ""

    @property
    def prefix(self) -> str:
        return f"Tab {quote(self.tab)}: " if self.tab else ""

    def where(self, row: int | str) -> str:
        return f"Tab “{self.tab}”, row {row}" if self.tab else f"Row {row}"

    def pass_over(self, row: Row, reason: str, draft: Draft) -> None:
        text = " ".join(filter(None, row[1]))
        draft.warn(f"{self.where(row[0])}, {quote(text)}: passed over, as {reason}.")

    def check_answer(self, row: Row, column: int, draft: Draft) -> None:
        """Warn of an answer that a spreadsheet seems to have rewritten."""
        number, cells = row
        if column >= len(cells) or not (text := cells[column]):
            return
        if isinstance(text, Date) or (not (text[0] + text[-1]).isalpha() and _DATE.fullmatch(text)):
            kind = "a date or time"
        elif text[0] == "#" and _ERROR.fullmatch(text):
            kind = "a formula's error"
        else:
            return
        draft.warn(
            f"{self.prefix}Cell {column_name(column)}{number} holds {kind}, kept as {quote(text)}. "
            "If that is not what was typed, format the cell as text and type it again."
        )


def column_name(column: int) -> str:
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1]:
        cells.pop()
    return cells
