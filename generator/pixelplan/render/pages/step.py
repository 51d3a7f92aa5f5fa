"""Defines a step of the Test page."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Step:
    name: str
    """Tells it from the section's other steps, in every language. Testers' results are stored under it."""
    action: str
    count: int
    counted: str
    hint: str = ""
    subject: str = ""
    """Which of the action's triggers it tries, where the name does not say."""
    was: str = ""
    """The action as the page with ticks worded it, if that differs. Its ticks went by the wording."""
