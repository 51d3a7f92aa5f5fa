"""Gathers a table from a package that has one module for each entry, so that no list names them."""

from collections.abc import Sequence
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

_NOT_ENTRIES = ("kind", "shared")


def entries_in(package: str, groups: Sequence[str]) -> dict[str, Any]:
    """Maps each entry's name to the `ENTRY` of its module, in the order of `groups` and then by name."""
    names = [module.name for module in iter_modules(import_module(package).__path__)]
    entries = [import_module(f"{package}.{name}").ENTRY for name in names if name not in _NOT_ENTRIES]
    entries.sort(key=lambda entry: (groups.index(entry.group), entry.name))
    return {entry.name: entry for entry in entries}
