"""Reads the fields of a hit from a query, a form's body or a multipart body."""

import re
from urllib.parse import parse_qsl

_BLANK_LINE = re.compile(r"\r?\n\r?\n")
_PART_NAME = re.compile(r'\bname="?([^"\r\n;]*)')


def query_fields(query: str) -> dict[str, str]:
    return dict(parse_qsl(query, keep_blank_values=True))


def body_fields(body: str) -> dict[str, str]:
    body = body.strip()
    return _multipart(body) if body.startswith("--") else query_fields(body)


def _multipart(text: str) -> dict[str, str]:
    """Splits a body at the boundary on its first line, which not every browser saves in the media type."""
    boundary = text.partition("\n")[0].strip()
    fields = {}
    for part in text.split(boundary):
        head, *value = _BLANK_LINE.split(part, maxsplit=1)
        if value and (name := _PART_NAME.search(head)):
            fields[name[1]] = value[0].removesuffix("\n").removesuffix("\r")
    return fields
