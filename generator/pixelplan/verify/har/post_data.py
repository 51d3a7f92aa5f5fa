"""Reads a request's `postData`, in each form that browsers save it."""

import base64
import re
from typing import Any
from urllib.parse import unquote_plus

from pixelplan.verify.gateway import copied_fields
from pixelplan.verify.hit_fields import body_fields

# Firefox may keep the upload stream's own headers in front of a form's body.
_STREAM_HEADERS = re.compile(r"\A(?:content-(?:type|length):[^\n]*\n)+\r?\n", re.IGNORECASE)


def posted_fields(post_data: dict[str, Any]) -> dict[str, str]:
    """Reads the fields from the saved body, or else from the browser's own list of them."""
    return body_fields(_body(post_data)) or _listed_fields(post_data.get("params"))


def posted_copy(post_data: dict[str, Any]) -> dict[str, str] | None:
    """Reads the fields of a gateway's copy, if the body is one."""
    return copied_fields(_body(post_data))


def _body(post_data: dict[str, Any]) -> str:
    text = post_data.get("text")
    if not isinstance(text, str):
        return ""
    if "base64" in (post_data.get("encoding"), post_data.get("_encoding")):
        try:
            text = base64.b64decode(text).decode(errors="replace")
        except ValueError:
            return ""
    return _STREAM_HEADERS.sub("", text)


def _listed_fields(params: object) -> dict[str, str]:
    if not isinstance(params, list):
        return {}
    fields = {
        str(param.get("name")): str(param.get("value", "")) for param in params if isinstance(param, dict)
    }
    # Chrome leaves a form's fields encoded. Firefox and Safari decode them.
    if re.match(r"https?%3A", fields.get("dl", ""), re.IGNORECASE) or "%5b" in "".join(fields).lower():
        return {unquote_plus(name): unquote_plus(value) for name, value in fields.items()}
    return fields
