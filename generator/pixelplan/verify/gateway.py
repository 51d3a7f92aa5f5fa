"""Reads the copy of a hit that Meta's library posts to a Conversions API Gateway."""

import json
from typing import Any

# Only this marks a copy, since a gateway can have any host and path.
_PIXEL_KEY = "fb.pixel_id"
# They stand among the person's details, but describe the browser.
_CLIENT_HINTS = ("chmd", "chpv", "chfv")


def copied_fields(body: str) -> dict[str, str] | None:
    """Gives a copy's content under the names of a hit's fields, or None if the body is no copy."""
    if _PIXEL_KEY not in body:
        return None
    try:
        copy = json.loads(body)
    except (ValueError, RecursionError):
        return None
    if not isinstance(copy, dict) or _PIXEL_KEY not in copy or "event_name" not in copy:
        return None
    context = _part(copy, "website_context")
    details = _part(copy, "user_data") | _part(copy, "fb.advanced_matching")
    params = _part(copy, "conversion_value") | _part(copy, "custom_data")
    values = {
        "id": copy[_PIXEL_KEY],
        "ev": copy["event_name"],
        "eid": copy.get("event_id"),
        "dl": context.get("location"),
        "rl": context.get("referrer"),
        "if": context.get("isInIFrame"),
        "fbp": copy.get("fb.fbp"),
        "fbc": copy.get("fb.clickID"),
        "dpo": _part(copy, "fb.data_processing_options").get("dataProcessingOptions"),
        "ss": _part(copy, "smart_setup").get("auto_web_details_data"),
        **{f"cd[{name}]": value for name, value in params.items()},
        **{f"ud[{name}]": _single(value) for name, value in details.items() if name not in _CLIENT_HINTS},
        **{f"ap[{name}]": value for name, value in _part(copy, "automatic_parameters").items()},
    }
    return {name: _as_text(value) for name, value in values.items() if value is not None}


def _part(copy: dict[str, Any], name: str) -> dict[str, Any]:
    part = copy.get(name)
    return part if isinstance(part, dict) else {}


def _single(value: object) -> object:
    """The Conversions API takes a detail as a list too."""
    return value[0] if isinstance(value, list) and len(value) == 1 else value


def _as_text(value: object) -> str:
    """Spells a value as a hit would. JSON can hold half a surrogate pair, which cannot be printed."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace").decode()
