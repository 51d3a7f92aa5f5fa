"""Finds the form, booking and chat tools in a page's markup, as served or as its scripts left it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class FoundTool:
    trigger: str
    ids: tuple[str, ...]
    """The names that this one form goes by, as `as_signalled` spells them. Empty if the markup shows none."""
    silent: str | None = None
    """Why the adapter can hear nothing of this form, where the markup shows that for certain."""


def tools_in(html: str) -> list[FoundTool]:
    """Lists each form, calendar and chat of a tool that has an adapter, once."""
    return []


def plain_forms_in(html: str) -> list[str]:
    """Labels each form of no known tool that asks for contact details."""
    return []
