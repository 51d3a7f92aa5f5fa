"""Writes plan.csv, made to be opened by a double click in the Excel of the client's language."""

import csv
import io
import re
from collections.abc import Sequence

from babel.numbers import get_decimal_symbol

from pixelplan.render.escape.pages import one_line
from pixelplan.render.exports.sheet import Cell, Column
from pixelplan.render.i18n.language import Language

_FORMULA_MARKS = "=+\\-@＝＋－＠"
# Quotes do not stop Excel from reading a formula, or from turning 007, 1e5 and 3-4 into other values.
_NOT_READ_AS_TEXT = re.compile(rf"[{_FORMULA_MARKS}]|[.,(]?\d[\d.,:/%() +eE-]*$")
# With another list separator than we expect, a cell can start in the middle of our text.
# A quote there, the cell's closing one included, would swallow the end of the row.
_RISKY_CELL_START = re.compile(rf'(?<=[,;])(?=["{_FORMULA_MARKS}]|$)')


def csv_file(columns: Sequence[Column], language: Language) -> bytes:
    # Excel splits at semicolons wherever the comma is the decimal mark. A `sep=` line would undo the BOM.
    separator = ";" if get_decimal_symbol(language.locale) == "," else ","
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL)
    writer.writerows(zip(*map(_cells, columns), strict=True))
    return text.getvalue().encode("utf-8-sig")


def csv_text(cell: Cell) -> str:
    text = one_line(cell if isinstance(cell, str) else "; ".join(cell)).strip()
    text = _RISKY_CELL_START.sub(" ", text)
    return f"'{text}" if _NOT_READ_AS_TEXT.match(text) else text


def _cells(column: Column) -> list[str]:
    # Excel keeps 15 digits of a number, and the usual cure, ="123", is a formula.
    cells = [f"ID {cell}" for cell in column.cells] if column.holds_ids else column.cells
    return [csv_text(cell) for cell in (column.heading, *cells)]
