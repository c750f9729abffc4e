"""A pass over a workbook's XML, for its true size and for what calamine doesn't report."""

import io
import posixpath
import re
from collections.abc import Callable
from functools import lru_cache
from xml.parsers import expat
from zipfile import ZipFile

from bot.packs.reading import MAX_ROWS, MAX_VALUES, PackError, too_much
from bot.packs.sheet import MAX_COLUMNS
from bot.packs.shown import BUILT_IN_FORMATS

MAX_UNZIPPED_BYTES = 80 * 1024 * 1024
_MAX_PARTS = 2_000
_MAX_AREA = 3_000_000  # calamine lays out every cell from A1 to the furthest one in use

# A formula, a declaration, or a cell written in any but the usual way.
_NOT_PLAIN = re.compile(rb'<(?:f\b|!|\w+:c\b|c\b(?! r="[A-Z]{1,3}\d{1,7}"))')
_STYLE = re.compile(rb' s="(\d+)"')
_ROW = re.compile(rb'<c r="[A-Z]+(\d+)')
_COLUMN = re.compile(rb'<c r="([A-Z]+)')

Attributes = dict[str, str]


class Details:
    """One tab's number formats and formula troubles, by row number and then column."""

    def __init__(self, styles: dict[str, str]) -> None:
        self.formats: dict[int, dict[int, str]] = {}
        self.errors: dict[int, dict[int, str]] = {}
        self.uncalculated: dict[tuple[int, int], None] = {}
        self.elements = self.rows = self.columns = 0
        self._styles = styles
        self._row, self._column = 0, -1
        self._cell: Attributes = {}
        self._in_value = False

    def skim(self, xml: bytes) -> bool:
        """Measure a small tab of plain values without parsing it. False for any other tab."""
        cells = xml.count(b'<c r="')
        if self.elements + cells > MAX_VALUES // 2 or b't="e"' in xml or _NOT_PLAIN.search(xml):
            return False
        if self._styles.keys() & {"0", *map(bytes.decode, set(_STYLE.findall(xml)))}:
            return False
        rows = max(map(int, _ROW.findall(xml)), default=0)
        columns = max((_column(name.decode()) + 1 for name in set(_COLUMN.findall(xml))), default=0)
        if rows > MAX_ROWS or columns > MAX_COLUMNS or rows * columns > cells * 4:
            return False  # the far cells may be empty ones, which don't count
        self.rows, self.columns, self.elements = rows, columns, self.elements + cells * 2
        return True

    def start(self, tag: str, attributes: Attributes) -> None:
        self.elements += 1
        if self.elements > MAX_VALUES * 2:
            raise too_much("cells", MAX_VALUES)
        if ":" in tag:
            tag = tag.rpartition(":")[2]
        self._in_value = tag == "v"
        if tag == "c":
            self._cell = attributes
            if place := attributes.get("r"):
                letters = place.rstrip("0123456789")
                self._row, self._column = int(place[len(letters) :]), _column(letters)
            else:
                self._column += 1
        elif tag == "v" or tag == "is":
            if self._row > self.rows:
                self.rows = self._row
            if self._column >= self.columns:
                self.columns = self._column + 1
            if self._styles and (code := self._styles.get(self._cell.get("s", "0"))):
                self.formats.setdefault(self._row, {})[self._column] = code
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), -1
        elif tag == "f" and self._cell.get("t") != "str":
            self.uncalculated[self._row, self._column] = None

    def text(self, text: str) -> None:
        if self._in_value and not text.isspace():
            if self.uncalculated:
                self.uncalculated.pop((self._row, self._column), None)
            if self._cell.get("t") == "e":
                self.errors.setdefault(self._row, {})[self._column] = text


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    column = 0
    for letter in letters.upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1


def inspect(data: bytes) -> dict[str, Details]:
    """The details of each tab, by its name. Refuses a workbook that is too big to open."""
    with ZipFile(io.BytesIO(data)) as archive:
        _check_size(archive)
        if "xl/workbook.xml" not in archive.namelist():
            raise PackError(
                "The file is a zip archive or a document, but not an XLSX workbook. "
                "Unzip it, or save it as XLSX or CSV."
            )
        targets = {
            link["Id"]: posixpath.normpath(posixpath.join("/xl", link["Target"])).lstrip("/")
            for tag, link in _elements(archive, "xl/_rels/workbook.xml.rels")
            if tag == "Relationship"
        }
        tabs: dict[str, Details] = {}
        styles, area, elements = _styles(archive), 0, 0
        for tag, sheet in _elements(archive, "xl/workbook.xml"):
            if tag != "sheet":
                continue
            link = next(value for name, value in sheet.items() if name.endswith(":id"))
            details = Details(styles)
            details.elements = elements
            tabs.setdefault(sheet["name"], details)
            part = targets.pop(link)
            if not details.skim(archive.read(part)):
                _parse(archive, part, details.start, details.text)
            area, elements = area + details.rows * details.columns, details.elements
            if details.rows > MAX_ROWS or details.columns > MAX_COLUMNS or area > _MAX_AREA:
                raise PackError(
                    f"Tab “{sheet['name']}” reaches row {details.rows:,} and column "
                    f"{details.columns:,}, which is too much. Delete the stray cells, or split it."
                )
        return tabs


def _check_size(archive: ZipFile) -> None:
    parts = archive.infolist()
    if len(parts) > _MAX_PARTS:
        raise PackError(f"The workbook has more than {_MAX_PARTS:,} parts.")
    if sum(part.file_size for part in parts) > MAX_UNZIPPED_BYTES:
        raise PackError(f"The workbook unzips to more than {MAX_UNZIPPED_BYTES >> 20} MB.")
    # A part that lies about its size fails its checksum, since no more than that size is read.
    if archive.testzip():
        raise ValueError("bad checksum")


def _styles(archive: ZipFile) -> dict[str, str]:
    """The number format of each cell style that has one."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    codes, styles, section = dict(BUILT_IN_FORMATS), [], ""
    for tag, attributes in _elements(archive, "xl/styles.xml"):
        if tag in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
            section = tag
        elif tag == "numFmt" and section == "numFmts":
            codes[attributes["numFmtId"]] = attributes["formatCode"][:255]
        elif tag == "xf" and section == "cellXfs":
            styles.append(codes.get(attributes.get("numFmtId", ""), ""))
    return {str(index): code for index, code in enumerate(styles) if code not in ("", "General")}


def _elements(archive: ZipFile, part: str) -> list[tuple[str, Attributes]]:
    elements: list[tuple[str, Attributes]] = []

    def start(tag: str, attributes: Attributes) -> None:
        elements.append((tag.rpartition(":")[2], attributes))
        if len(elements) > MAX_ROWS:
            raise too_much("styles or names", MAX_ROWS)

    _parse(archive, part, start, None)
    return elements


def _parse(
    archive: ZipFile,
    part: str,
    start: Callable[[str, Attributes], None],
    text: Callable[[str], None] | None,
) -> None:
    def refuse_entities(*_: object) -> None:
        raise PackError("The workbook declares XML entities, which no spreadsheet does.")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = refuse_entities
    parser.StartElementHandler = start
    parser.CharacterDataHandler = text
    with archive.open(part) as file:
        while chunk := file.read(1 << 22):
            parser.Parse(chunk)
    parser.Parse(b"", True)
