"""CSV and its cousins: finding the separator, and splitting the rows."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from bot.packs.headless import question_column, runs_across
from bot.packs.points import is_number
from bot.packs.reading import MAX_ROWS, MAX_VALUES, PackError, too_much
from bot.packs.sheet import MAX_COLUMNS, SAMPLE, Row, trimmed
from bot.packs.table import find_headings
from bot.packs.text import unguard_formula

_SEPARATORS = "\t;,|"
_HINT = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)  # Excel's first line
_SAMPLE_LENGTH = 100_000
_AS_TEXT = re.compile(r'="(.*)"')  # a way to keep a spreadsheet from rewriting 1/2


def headed_separator(text: str) -> str | None:
    """The separator that the file names, or that makes a row of headings."""
    if hint := _HINT.match(text):
        return hint[1] if hint[1] != '"' else None
    found = []
    for separator in _SEPARATORS + ":~^":
        sample = _sample(text, separator)
        if (index := find_headings(sample)) is not None:
            found.append((index, -len(sample[index][1]), separator))
    return min(found)[2] if found else None


def headless_separator(text: str) -> str | None:
    """The separator that makes rows of questions and answers, or else an even grid."""
    best, most = None, -1
    for separator in _SEPARATORS:
        sample = _sample(text, separator)
        if question_column(sample) is not None or runs_across(sample):
            numbers = sum(is_number(value) for _, cells in sample for value in cells)
            if numbers > most:
                best, most = separator, numbers
    if best:
        return best
    lines = [line for line in text[:_SAMPLE_LENGTH].split("\n")[:SAMPLE] if line.strip()]
    for separator in _SEPARATORS:
        padded = any(line.rstrip(" ").endswith(separator) for line in lines)
        if padded and all(separator in line for line in lines):
            return separator
    return None


def _sample(text: str, separator: str) -> list[Row]:
    sample: list[Row] = []
    if separator in (text := text[:_SAMPLE_LENGTH]):
        with suppress(PackError):  # it is raised again, if this turns out to be the separator
            sample.extend(islice(split_rows(text, separator), SAMPLE))
    return sample


def split_rows(text: str, separator: str) -> Iterator[Row]:
    """The rows that aren't blank, with their cells trimmed."""
    if hint := _HINT.match(text):
        text = text[hint.end() :]
    count = values = 0
    for number, record in enumerate(_records(text, separator), 1):
        if not any(record):
            continue
        cells = trimmed(list(map(str.strip, record)))
        joined = "".join(cells)
        if "'" in joined or "=" in joined:
            cells = list(map(_plain, cells))
        if len(cells) > MAX_COLUMNS:
            raise PackError(f"Row {number} has more than {MAX_COLUMNS} columns.")
        count, values = count + 1, values + len(cells)
        if count > MAX_ROWS:
            raise too_much("rows", MAX_ROWS)
        if values > MAX_VALUES:
            raise too_much("cells", MAX_VALUES)
        if joined.strip("-: "):  # not the rule in a Markdown table
            yield number, cells


def _plain(value: str) -> str:
    if value.startswith("=") and (wrapped := _AS_TEXT.fullmatch(value)):
        return wrapped[1]
    return unguard_formula(value)


def _records(text: str, separator: str) -> Iterator[list[str]]:
    file = io.StringIO(text)
    reader = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        start, lines_before = file.tell(), reader.line_num
        try:
            yield next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            line = text[start : file.tell()].rstrip("\n")
            if "limit" in str(error) and '"' not in line:
                raise PackError(f"Line {lines_before + 1} has a cell that is too long.") from None
            if "\n" in line or "end of data" in str(error) or len(line) > _SAMPLE_LENGTH:
                raise PackError(
                    f"Line {lines_before + 1} opens a quotation mark that is not closed where its "
                    "cell ends. Close or remove it; if the file was cut off, save it again."
                ) from None
            yield _typed_by_hand(line, separator)


def _typed_by_hand(line: str, separator: str) -> list[str]:
    """Split a line whose quotation marks are part of the text, or have spaces after them."""
    mark = re.escape(separator)
    field = re.compile(rf'(?: *"((?:[^"]|"")*+)" *|([^{mark}]*)){mark}')
    return [quoted.replace('""', '"') or bare for quoted, bare in field.findall(line + separator)]
