"""Defines a rule on recordings, and a fault, which is one finding of such a rule."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, replace

from pixelplan.diagnostics.finding import Severity
from pixelplan.diagnostics.rule import Rule
from pixelplan.verify.masking import masked_page
from pixelplan.verify.request import NO_TIME
from pixelplan.verify.visit import MetaRequest


@dataclass(frozen=True)
class Fault:
    """One finding in a recording, with the keys of its JSON. Whatever it quotes is masked already."""

    severity: Severity
    rule: str
    message: str
    time: datetime.datetime | None
    page: str | None
    actions: tuple[str, ...]
    count: int
    fix: str


@dataclass(frozen=True)
class RecordingRule(Rule):
    """A rule on what a browser sent. Its examples are visits to the site of `rules.EXAMPLE_PLAN`."""

    fix: str

    def fault(self, message: str, actions: tuple[str, ...] = ()) -> Fault:
        """Makes a fault of the whole recording."""
        return Fault(self.severity, self.name, message, None, None, actions, 1, self.fix)

    def fault_at(self, request: MetaRequest, message: str, actions: tuple[str, ...] = ()) -> Fault:
        """Makes a fault of one request, with its time and its page."""
        time = None if request.time == NO_TIME else request.time
        return replace(self.fault(message, actions), time=time, page=masked_page(request.page))


Problem = tuple[RecordingRule, str]
"""A broken rule, and the words that its fault's message will end with."""


def in_order(faults: Iterable[Fault]) -> tuple[Fault, ...]:
    """Sorts errors first, then by time. The same fault on one page is told once, with its first time."""
    merged: dict[Fault, Fault] = {}
    for fault in sorted(faults, key=lambda fault: (fault.severity, fault.time or NO_TIME)):
        first = merged.get(key := replace(fault, time=None))
        merged[key] = replace(first, count=first.count + 1) if first else fault
    return tuple(merged.values())
