"""Reads the id of a form or a booking type. Code for an id that the tool never reports would never fire."""

import re

from pixelplan.catalog.triggers.kind import TriggerKind
from pixelplan.diagnostics.suggest import shown
from pixelplan.reader.keys.numbers import refuse_spreadsheet_number
from pixelplan.reader.keys.shape import MisreadError
from pixelplan.reader.keys.words import without_commas

_SHORT_HASH = re.compile("[0-9a-f]{7}")
"""Matches a code such as 1e50000, which is no spreadsheet's doing."""


def parse_id(kind: TriggerKind, text: str) -> str:
    if text.lower() == "all":
        return "all"
    without_commas(text)
    if "://" in text:
        raise MisreadError(f"`{kind.name}` takes an id, not an address.", "Give the id alone.")
    if kind.ids.or_name and text.startswith("#"):
        raise MisreadError(f"`{kind.name}` takes a form's id or name, not a selector.", "Remove the `#`.")
    if not re.fullmatch(kind.ids.pattern, text):
        if not _SHORT_HASH.fullmatch(text):
            refuse_spreadsheet_number(text)
        message = f"{kind.label} reports no id like {shown(text)}, so nothing would count."
        raise MisreadError(message, kind.ids.hint)
    return text
