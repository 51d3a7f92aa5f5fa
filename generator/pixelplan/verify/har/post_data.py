"""The fields of a hit: from its query, and from a form or multipart body as each browser saves it."""

import base64
import re
from typing import Any
from urllib.parse import parse_qsl, unquote_plus

# Firefox may keep the upload stream's own headers in front of a form's body.
_STREAM_HEADERS = re.compile(r"\A(?:content-(?:type|length):[^\n]*\n)+\r?\n", re.IGNORECASE)
_BLANK_LINE = re.compile(r"\r?\n\r?\n")
_PART_NAME = re.compile(r'\bname="?([^"\r\n;]*)')


def hit_fields(query: str, post_data: dict[str, Any]) -> dict[str, str]:
    return {**_form(query), **(_from_text(post_data) or _from_params(post_data.get("params")))}


def _form(text: str) -> dict[str, str]:
    return dict(parse_qsl(text, keep_blank_values=True))


def _from_text(post_data: dict[str, Any]) -> dict[str, str]:
    text = post_data.get("text")
    if not isinstance(text, str):
        return {}
    if "base64" in (post_data.get("encoding"), post_data.get("_encoding")):
        try:
            text = base64.b64decode(text).decode(errors="replace")
        except ValueError:
            return {}
    text = _STREAM_HEADERS.sub("", text).strip()
    return _multipart(text) if text.startswith("--") else _form(text)


def _multipart(text: str) -> dict[str, str]:
    """The boundary is taken from the body, since not every browser saves it in the media type."""
    boundary = text.partition("\n")[0].strip()
    fields = {}
    for part in text.split(boundary):
        head, *value = _BLANK_LINE.split(part, maxsplit=1)
        if value and (name := _PART_NAME.search(head)):
            fields[name[1]] = value[0].removesuffix("\n").removesuffix("\r")
    return fields


def _from_params(params: object) -> dict[str, str]:
    if not isinstance(params, list):
        return {}
    fields = {
        str(param.get("name")): str(param.get("value", "")) for param in params if isinstance(param, dict)
    }
    # Chrome leaves a form's fields encoded. Firefox and Safari decode them.
    if re.match(r"https?%3A", fields.get("dl", ""), re.IGNORECASE) or "%5b" in "".join(fields).lower():
        return {unquote_plus(name): unquote_plus(value) for name, value in fields.items()}
    return fields
