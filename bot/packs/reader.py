"""Tells a file's format from what is in it, and has it read."""

import gc
import re

from bot.packs import delimited, documents
from bot.packs.decoding import decode
from bot.packs.draft import Draft
from bot.packs.reading import MAX_FILE_BYTES, MAX_ROWS, PackError, Reading, too_much
from bot.packs.sheet import Sheet
from bot.packs.table import read_table
from bot.packs.tree import read_tree
from bot.packs.typed import read_typed

_FORMATS = "Save it as CSV, XLSX, JSON, YAML or plain text."
_OTHER_FILES = (
    (b"\xd0\xcf\x11\xe0", "an old Office file (.xls or .doc), or one with a password"),
    (b"%PDF", "a PDF"),
    (b"{\\rtf", "rich text"),
    ((b"\x89PNG", b"\xff\xd8\xff", b"GIF8"), "a picture"),
    ((b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!"), "a compressed archive"),
    (b"SQLite format", "a database"),
)
_MARKUP = re.compile(r"\s*<(?:[?!]|\w+[ >].*</\w+>)", re.DOTALL)
_YAML_PREAMBLE = re.compile(r"(?:[ \t]*+(?:#[^\n]*+|---|%YAML[^\n]*+)?[ \t]*+\n)*+")
_YAML_KEY = re.compile(r" *(?:- |-\n|\? |[^\n]{1,400}:(?: |\n))")
_YAML_NESTING = re.compile(
    r":(?: +[&#][^\n]*+)? *\n\s*+(?<=[ \t])(?:[-\[{#?]|[^\n]{1,400}:\s)"
    r"|:\s*\n- |[:-] +(?:&\S+ +)?[\[{]"
    r"|^ *- \w+: [^\n]*\n +\w+:",
    re.MULTILINE,
)
_YAML_FIELDS = re.compile(r"^\s*- +(?:question|text|answer|prompt):|^ +points:", re.MULTILINE)
_FENCED = re.compile(r"(\s*+```\w*+ *\n)((?:[^`]++|`(?!``))*+)```\s*")
_UNQUOTED_KEY = re.compile(r"\A[^{]*+\{\s*+[\w']")
_CUT_BY_A_COMMENT = re.compile(r"[^\"#]*+(?<=[^\W\d] )#\d")  # We're #1
_HEAD = 20_000


def read_pack(data: bytes, filename: str = "") -> Reading:
    """The questions in a file, or a PackError. The name only settles whose error to report."""
    if len(data) > MAX_FILE_BYTES:
        raise PackError(f"The file is over {MAX_FILE_BYTES >> 20} MB. Split it into smaller packs.")
    for start, kind in _OTHER_FILES:
        if data.startswith(start):
            raise PackError(f"The file is {kind}. {_FORMATS}")
    collecting = gc.isenabled()
    gc.disable()  # a big file makes a million objects and no cycles, so looking for them is wasted
    try:
        return _read(data, filename.lower(), Draft())
    finally:
        if collecting:
            gc.enable()


def _read(data: bytes, filename: str, draft: Draft) -> Reading:
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from bot.packs.workbook import read_workbook  # only workbooks pay for its imports

        read_workbook(data, draft)
    else:
        _read_text(decode(data, draft), filename, draft)
    return draft.finish()


def _read_text(text: str, filename: str, draft: Draft) -> None:
    if fenced := _FENCED.fullmatch(text):  # copied from a chat
        text = "\n" * fenced[1].count("\n") + fenced[2]
    if not text or text.isspace():
        raise PackError("The file is empty.")
    if _MARKUP.match(text, 0, 2000):
        raise PackError(f"The file is a web page or XML. {_FORMATS}")
    named_yaml = filename.endswith((".yaml", ".yml"))
    if documents.is_json(text):
        try:
            read_tree(documents.parse_json(text), draft)
        except documents.NotJson:
            if not named_yaml and not _UNQUOTED_KEY.search(text, 0, _HEAD):
                raise
            _read_yaml(text, draft)  # which allows bare and single-quoted keys
        return
    if text.count("\n") > MAX_ROWS * 6:
        raise too_much("lines", MAX_ROWS * 6)
    try:
        if _looks_like_yaml(text[:_HEAD]):
            _read_yaml(text, draft)
    except documents.NotYaml:
        # Typed text often starts as YAML would.
        if not named_yaml and not _YAML_FIELDS.search(text, 0, _HEAD):
            _read_lines(text, draft)
        if not draft.entries:
            raise
    if not draft.entries:
        _read_lines(text, draft)


def _read_lines(text: str, draft: Draft) -> None:
    if separator := delimited.headed_separator(text) or delimited.headless_separator(text):
        read_table(Sheet(list(delimited.split_rows(text, separator))), draft)
        return
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(lines) > MAX_ROWS:
        raise too_much("lines", MAX_ROWS)
    read_typed(lines, draft, "Line {}".format)


def _looks_like_yaml(head: str) -> bool:
    preamble = _YAML_PREAMBLE.match(head)
    start = preamble.end() if preamble else 0
    return bool(_YAML_KEY.match(head, start) and _YAML_NESTING.search(head, start))


def _read_yaml(text: str, draft: Draft) -> None:
    read_tree([(0, document) for document in documents.parse_yaml(text)], draft)
    if draft.entries and " #" in text:
        for number, line in enumerate(text.split("\n"), 1):
            if _CUT_BY_A_COMMENT.match(line):
                draft.warn(
                    f"Line {number}: YAML ends the text at the #. Quote it to keep the rest."
                )
