"""XLSX workbooks. Calamine reads the values; `xlsx_parts` first checks that it safely can."""

import io
from collections.abc import Iterator, Sequence

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from bot.packs.draft import Draft
from bot.packs.reading import PackError
from bot.packs.sheet import Row, Sheet, column_name, trimmed
from bot.packs.shown import shown
from bot.packs.table import read_table
from bot.packs.text import quote, some, unguard_formula
from bot.packs.xlsx_parts import Details, inspect


def read_workbook(data: bytes, draft: Draft) -> None:
    for sheet in _sheets(data, draft):
        before = draft.entries
        read_table(sheet, draft)
        if draft.entries == before:
            why = "no questions were found there" if sheet.rows else "it is empty"
            draft.warn(f"{sheet.prefix}passed over, as {why}.")


def _sheets(data: bytes, draft: Draft) -> list[Sheet]:
    sheets = []
    try:
        details = inspect(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for tab in book.sheets_metadata:
            if tab.visible != SheetVisibleEnum.Visible:
                draft.warn(f"Tab {quote(tab.name)}: passed over, as it is hidden.")
            elif tab.typ == SheetTypeEnum.WorkSheet:
                detail = details[tab.name]
                values = book.get_sheet_by_name(tab.name).to_python(skip_empty_area=False)
                sheets.append(Sheet(list(_rows(values, detail)), tab.name))
                if cells := [f"{column_name(c)}{r}" for r, c in detail.uncalculated]:
                    draft.warn(
                        f"{sheets[-1].prefix}No value is saved for the formula in {some(cells)}. "
                        "Open the workbook in a spreadsheet and save it again."
                    )
    except (PackError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # zip, zlib, XML and Rust each fail in their own ways
        raise PackError(
            "The workbook is damaged or cut off. Save it again, as XLSX or CSV."
        ) from error
    return sheets


def _rows(values: Sequence[Sequence[object]], details: Details) -> Iterator[Row]:
    for number, row in enumerate(values, 1):
        formats = details.formats.get(number)
        cells = [
            (unguard_formula(value.strip()) if "'" in value else value.strip())
            if isinstance(value, str)
            else f"{value:.15g}"
            if type(value) is float and not formats
            else shown(value, formats.get(column, "") if formats else "")
            for column, value in enumerate(row)
        ]
        if number in details.errors:
            for column, error in details.errors[number].items():
                cells[column : column + 1] = [error]
        if trimmed(cells):
            yield number, cells
