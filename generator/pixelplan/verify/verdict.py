"""A recording against a plan: what was sent for each action, and every fault."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pixelplan.plan.addresses import readable_host
from pixelplan.plan.event import Event
from pixelplan.plan.model import Plan
from pixelplan.verify.attribution import PAGE_VIEW, Match, attribute
from pixelplan.verify.counts import check_expected_keys, count_faults
from pixelplan.verify.duplicates import duplicate_faults
from pixelplan.verify.faults import Fault, fault_at, in_order
from pixelplan.verify.har.requests import NO_TIME, Outcome, read_requests
from pixelplan.verify.personal_data import masked_page
from pixelplan.verify.pixels import on_right_pixel, pixel_faults
from pixelplan.verify.privacy import (
    gpc_faults,
    privacy_faults,
    requests_without_consent,
    what_it_is,
)
from pixelplan.verify.visit import Visit, follow

Status = Literal["passed", "failed", "ambiguous", "not_seen", "not_in_browser"]

_LOST = {
    Outcome.BLOCKED: "was blocked by the browser",
    Outcome.CANCELLED: "was cancelled, as when a page is left, and may or may not have arrived",
    Outcome.UNANSWERED: "got no answer: it was blocked, cancelled or failed",
    Outcome.REJECTED: "was answered with an error",
    Outcome.CACHED: "was answered from the browser's cache",
}


@dataclass(frozen=True)
class Sighting:
    time: datetime.datetime | None
    page: str | None
    parameters: tuple[str, ...]
    """The declared names that it carried. Values are never reported."""
    has_event_id: bool
    could_be: tuple[str, ...]
    """The other actions that it may stand for."""


@dataclass(frozen=True)
class ActionResult:
    event: Event
    status: Status
    hits: tuple[Sighting, ...]
    expected: int | None

    @property
    def count(self) -> int:
        """The hits that can be no other action's."""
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
    check_expected_keys(plan, expected)
    visit = follow(plan, read_requests(file))
    hits = visit.hits
    matches = [attribute(plan, hit) for hit in hits if on_right_pixel(plan, hit)]
    faults = in_order([
        *_coverage_faults(plan, visit, consent, matches),
        *(requests_without_consent(visit) if consent == "refused" else _delivery_faults(visit)),
        *gpc_faults(plan, visit, consent),
        *privacy_faults(plan, visit),
        *pixel_faults(plan, hits),
        *(fault for match in matches for fault in match.faults),
        *duplicate_faults(plan, matches, expected),
        *count_faults(matches, expected),
    ])  # fmt: skip
    failed = {key for fault in faults if fault.severity == "error" for key in fault.actions}
    failed.update(key for match in matches if _tainted(plan, match, consent) for key in match.keys)
    actions = tuple(
        _result(plan, event, matches, key in failed, expected.get(key)) for key, event in plan.events.items()
    )
    page_views = sum(match.hit.name == PAGE_VIEW for match in matches)
    return Verdict(plan, consent, visit.requests, len(hits), page_views, actions, faults)


def _tainted(plan: Plan, match: Match, consent: str) -> bool:
    """The hit has a fault that is not about its action, which must not be shown as passed all the same."""
    faults = [*privacy_faults(plan, Visit(contacts=[match.hit])), *pixel_faults(plan, [match.hit])]
    return consent == "refused" or any(fault.severity == "error" for fault in faults)


def _coverage_faults(plan: Plan, visit: Visit, consent: str, matches: Sequence[Match]) -> Iterator[Fault]:
    if not visit.saw_site:
        hosts = ", ".join(map(readable_host, [*plan.hosts, *(plan.staging.hosts if plan.staging else ())]))
        yield Fault("site-not-in-recording", f"The recording has no request to the plan's hosts ({hosts}).")
    elif consent == "granted" and not matches:
        if visit.hits:
            why = "Every hit went to another pixel."
        elif visit.gpc and plan.consent.honour_gpc and not visit.contacts:
            why = "The browser sent Global Privacy Control, and the page never called Meta."
        elif any(
            contact.request.outcome in (Outcome.BLOCKED, Outcome.CANCELLED, Outcome.UNANSWERED)
            for contact in visit.contacts
        ):
            why = "Requests to Meta were blocked or failed."
        else:
            why = (
                "The page called Meta but sent no event." if visit.contacts else "The page never called Meta."
            )
        yield Fault("no-hits", f"Consent was granted, yet no hit reached the plan's pixel. {why}")


def _delivery_faults(visit: Visit) -> Iterator[Fault]:
    for contact in visit.contacts:
        outcome, is_pixel = contact.request.outcome, contact.request.fields is not None
        is_library = contact.request.address.host == "connect.facebook.net" and outcome is not Outcome.CACHED
        if outcome in _LOST and (is_pixel or is_library):
            message = f"The request for {what_it_is(contact)} {_LOST[outcome]}."
            yield fault_at(contact, "not-delivered", f"{message} It is not counted." if is_pixel else message)
        elif is_pixel and not contact.name:
            message = (
                "A request to the pixel has no event name, or was saved without its body. It is not counted."
            )
            yield fault_at(contact, "unreadable-hit", message)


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
        )
        for match in matches
        if event.key in match.keys
    )
    status: Status
    if failed:
        status = "failed"
    elif hits:
        status = "ambiguous" if any(hit.could_be for hit in hits) else "passed"
    else:
        status = "not_seen" if event.in_browser else "not_in_browser"
    return ActionResult(event, status, hits, expected)
