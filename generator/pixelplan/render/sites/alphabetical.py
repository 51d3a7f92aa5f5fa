"""Sorts clients as a phone book does, the same on every machine whatever its locale."""

import re
import unicodedata
from collections.abc import Iterable

from pixelplan.render.sites.summary import ClientSummary

# Letters that Unicode does not take apart into a plain letter and a mark.
_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ħ": "h", "ı": "i", "’": "'"}
)
_MARK, _NUMBER, _LETTER = range(3)


def by_name(clients: Iterable[ClientSummary]) -> list[ClientSummary]:
    """Sorts by name, so that Ä goes with A and É with E, and Studio 9 comes before Studio 10."""
    return sorted(clients, key=lambda one: (_places(one.client), _decomposed(one.client), one.slug))


def _decomposed(name: str) -> str:
    return unicodedata.normalize("NFKD", name).casefold()


def _places(name: str) -> list[tuple[int, int]]:
    plain = "".join(char for char in _decomposed(name) if not unicodedata.combining(char)).translate(_PLAIN)
    return [_place(piece) for piece in re.findall(r"\d{1,20}|.", plain)]


def _place(piece: str) -> tuple[int, int]:
    if piece.isdecimal():
        return _NUMBER, int(piece)
    return _LETTER if piece.isalpha() else _MARK, ord(piece)
