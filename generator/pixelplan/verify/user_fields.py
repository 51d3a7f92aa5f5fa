"""Reads the fields in which a hit carries details of a person, such as `ud[em]`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

_NAME = re.compile(r"(?P<form>|a|c|nc)ud(?P<automatic>ff)?\[(?P<key>[^\]]+)\]")
_HASH = re.compile("[0-9a-f]{64}", re.IGNORECASE)


@dataclass(frozen=True)
class UserField:
    name: str
    key: str
    """Meta's name for the detail."""
    value: str
    is_shape: bool
    """The library sends only the pattern of the value's letters and digits here, in `cud` and `ncud`."""
    automatic: bool
    """Automatic Advanced Matching took it from a form."""

    @property
    def is_unhashed(self) -> bool:
        return not self.is_shape and not _HASH.fullmatch(self.value)


def user_fields(fields: Mapping[str, str]) -> list[UserField]:
    return [
        UserField(name, found["key"], value, "c" in found["form"], bool(found["automatic"]))
        for name, value in fields.items()
        if value and (found := _NAME.fullmatch(name))
    ]
