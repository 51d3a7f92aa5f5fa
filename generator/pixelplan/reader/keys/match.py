"""Defines the keys of `match`."""

import re

from pixelplan.diagnostics.suggest import shown
from pixelplan.plan.match import Match, MatchSource
from pixelplan.reader.format_rules import MISSING_KEY
from pixelplan.reader.keys.containers import converted, short_or_long
from pixelplan.reader.keys.data_paths import DATA_PATH
from pixelplan.reader.keys.lapse import LAPSES, NO_LAPSE
from pixelplan.reader.keys.record import optional, record_of
from pixelplan.reader.keys.selectors import FIELD
from pixelplan.reader.keys.shape import MisreadError, Shape
from pixelplan.reader.keys.words import word

_SOURCES = "Write `code`, `{from: a.path}` or `{field: a selector}`."


def _code(text: str) -> MatchSource:
    if text.lower() != "code":
        # The text is not repeated, since it may be someone's address.
        raise MisreadError("This must say where the browser finds the detail.", _SOURCES)
    return MatchSource()


def _one_source(source: MatchSource) -> MatchSource:
    if (source.path is None) == (source.field is None):
        raise MisreadError("A detail comes from exactly one place.", _SOURCES)
    return source


def _calling_code(text: str) -> str:
    if not (found := re.fullmatch(r"(?:\+|00)? ?([1-9][0-9]{0,2})", text)):
        raise MisreadError(f"{shown(text)} is not a country's calling code.", "Write one such as 1 or 49.")
    return found[1]


def _with_a_detail(match: Match) -> Match:
    if not match.details:
        raise MisreadError("`match` names no detail.", "Add one, such as `email: code`.", MISSING_KEY)
    return match


_PLACE_HINTS = {
    "selector": "Did you mean `field`?",
    "from_query": "A detail never belongs in an address. " + _SOURCES,
}
_PLACE = record_of(MatchSource, "a detail of `match`", _PLACE_HINTS)(
    path=optional(
        DATA_PATH, "The path to the detail in the push, the event or the message.", LAPSES, written="from"
    ),
    field=optional(FIELD, "A CSS selector for the form field that holds the detail.", LAPSES),
)
_EITHER = short_or_long(word(_code, {"const": "code"}), converted(_PLACE.shape, _one_source))
# The keys inside are listed once, under `email`.
_SOURCE = Shape(_EITHER.read, _EITHER.schema)
_META_NAMES = {"em": "email", "ph": "phone", "fn": "first_name", "ln": "last_name", "zp": "zip"}
_OTHER_NAMES = {"ct": "city", "st": "state", "postcode": "zip", "postal_code": "zip", "tel": "phone"}
_HINTS = {typed: f"Did you mean `{meant}`?" for typed, meant in (_META_NAMES | _OTHER_NAMES).items()}
_HINTS |= dict.fromkeys(
    ("name", "full_name"), "Meta takes a name in two parts: `first_name` and `last_name`."
)

MATCH = converted(
    record_of(Match, "`match`", _HINTS)(
        email=optional(
            _EITHER,
            "The email address. Like each detail, it is `code` if the site hands it to `track`, or else "
            "`{from: path}` or `{field: selector}`.",
            LAPSES,
        ),
        phone=optional(_SOURCE, "The phone number.", LAPSES),
        first_name=optional(_SOURCE, "The first name.", LAPSES),
        last_name=optional(_SOURCE, "The last name.", LAPSES),
        zip=optional(_SOURCE, "The postal code.", LAPSES),
        city=optional(_SOURCE, "The city.", LAPSES),
        state=optional(_SOURCE, "The state or region. In the United States, its two-letter code.", LAPSES),
        country=optional(_SOURCE, "The country, as its two-letter ISO code.", LAPSES),
        external_id=optional(_SOURCE, "The id that the client's own systems give the person.", LAPSES),
        calling_code=optional(
            word(_calling_code, {"type": ["integer", "string"]}),
            "The calling code, such as 49, for phone numbers that are typed without one.",
            NO_LAPSE,
        ),
    ).shape,
    _with_a_detail,
)
