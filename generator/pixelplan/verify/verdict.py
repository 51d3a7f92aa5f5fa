"""Applies every rule to a browser's requests, and says what was sent for each action."""

import datetime
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pixelplan.plan.event import Event
from pixelplan.plan.model import Plan
from pixelplan.verify.attribution import PAGE_VIEW, Match, attribute
from pixelplan.verify.consent import gpc_faults, requests_without_consent
from pixelplan.verify.counts import check_expected_keys, count_faults
from pixelplan.verify.delivery import coverage_faults, delivery_faults
from pixelplan.verify.duplicates import duplicate_faults
from pixelplan.verify.faults import Fault, in_order
from pixelplan.verify.har.requests import read_requests
from pixelplan.verify.masking import masked_page
from pixelplan.verify.pixels import on_right_pixel, pixel_faults
from pixelplan.verify.privacy import privacy_faults
from pixelplan.verify.request import NO_TIME, Request
from pixelplan.verify.restriction import restriction_faults
from pixelplan.verify.user_data import copied_details_faults, declared_details_in, user_data_faults
from pixelplan.verify.visit import MetaRequest, Visit, follow

Status = Literal["passed", "failed", "ambiguous", "not_seen", "not_in_browser", "not_live"]


@dataclass(frozen=True)
class Sighting:
    """One hit of an action, as the report shows it."""

    time: datetime.datetime | None
    page: str | None
    parameters: tuple[str, ...]
    """The declared names that it carried. Values are never reported."""
    has_event_id: bool
    could_be: tuple[str, ...]
    """The other actions that it may stand for."""
    match: tuple[str, ...]
    """The declared details of the person that it carried, by name."""


@dataclass(frozen=True)
class ActionResult:
    event: Event
    status: Status
    hits: tuple[Sighting, ...]
    expected: int | None

    @property
    def count(self) -> int:
        """Counts the hits that can be no other action's."""
        return sum(not hit.could_be for hit in self.hits)


@dataclass(frozen=True)
class Verdict:
    plan: Plan
    consent: str
    requests: int
    hits: int
    page_views: int
    actions: tuple[ActionResult, ...]
    faults: tuple[Fault, ...]

    @property
    def failed(self) -> bool:
        return any(fault.severity == "error" for fault in self.faults)


def verify_recording(plan: Plan, file: Path, consent: str, expected: Mapping[str, int]) -> Verdict:
    """Checks a HAR file against the plan. Raises WrongCallError if the file cannot be read."""
    return verify_requests(plan, read_requests(file), consent, expected)


def verify_requests(
    plan: Plan,
    requests: Iterable[Request],
    consent: str,
    expected: Mapping[str, int],
    answered: datetime.datetime | None = None,
    doing: Callable[[datetime.datetime], Collection[str]] = lambda _time: (),
) -> Verdict:
    """Checks requests against the plan. `expected` says how often the tester did each action.

    `consent` is `granted`, `refused` or `undecided`, and `answered` is its moment, where that is known.
    `doing` gives the keys of the actions under way at a time, which tells look-alikes apart.
    """
    check_expected_keys(plan, expected)
    visit = follow(plan, requests)
    hits = visit.hits
    matches = [attribute(plan, hit).narrowed(doing(hit.time)) for hit in hits if on_right_pixel(plan, hit)]
    faults = in_order([
        *coverage_faults(plan, visit, consent),
        *requests_without_consent(visit, consent, answered),
        *(delivery_faults(visit) if consent == "granted" else ()),
        *gpc_faults(plan, visit, consent),
        *privacy_faults(plan, visit),
        *pixel_faults(plan, hits),
        *(fault for match in matches for fault in match.faults),
        *user_data_faults(plan, matches),
        *copied_details_faults(plan, visit),
        *restriction_faults(plan, visit, matches),
        *duplicate_faults(plan, matches, expected),
        *count_faults(matches, expected),
    ])  # fmt: skip
    failed = {key for fault in faults if fault.severity == "error" for key in fault.actions}
    copies = {id(copy.request): copy for copy in visit.copies}
    for match in matches:
        own_copies = [copies[id(copy)] for copy in match.hit.copies if id(copy) in copies]
        if match.keys and (consent != "granted" or _has_other_error(plan, match.hit, own_copies)):
            failed.update(match.keys)
    actions = tuple(
        _result(plan, event, matches, key in failed, expected.get(key)) for key, event in plan.events.items()
    )
    page_views = sum(match.hit.name == PAGE_VIEW for match in matches)
    return Verdict(plan, consent, visit.requests, len(hits), page_views, actions, faults)


def _has_other_error(plan: Plan, hit: MetaRequest, copies: Sequence[MetaRequest]) -> bool:
    """Says whether the hit has an error that names no action. Its action must not pass all the same."""
    alone = Visit(meta_requests=[hit, *copies])
    faults = [*privacy_faults(plan, alone), *copied_details_faults(plan, alone), *pixel_faults(plan, [hit])]
    return any(fault.severity == "error" for fault in faults)


def _result(
    plan: Plan, event: Event, matches: Sequence[Match], failed: bool, expected: int | None
) -> ActionResult:
    declared = plan.parameters(event)
    hits = tuple(
        Sighting(
            time=None if match.hit.time == NO_TIME else match.hit.time,
            page=masked_page(match.hit.page),
            parameters=tuple(name for name in declared if name in match.hit.params),
            has_event_id=bool(match.hit.event_id),
            could_be=tuple(key for key in match.keys if key != event.key),
            match=declared_details_in(event, match.hit),
        )
        for match in matches
        if event.key in match.keys
    )
    status: Status
    if failed:
        status = "failed"
    elif hits:
        status = "ambiguous" if any(hit.could_be for hit in hits) else "passed"
    elif not event.is_live:
        status = "not_live"
    else:
        status = "not_seen" if event.in_browser else "not_in_browser"
    return ActionResult(event, status, hits, expected)
