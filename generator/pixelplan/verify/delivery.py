"""Checks that a recording shows the site, and that its hits reached Meta."""

from collections.abc import Iterator
from dataclasses import replace

from pixelplan.plan.addresses import readable_host
from pixelplan.plan.model import Plan
from pixelplan.verify.faults import Fault, RecordingRule
from pixelplan.verify.masking import masked_request
from pixelplan.verify.pixels import is_ours, on_right_pixel
from pixelplan.verify.request import Outcome
from pixelplan.verify.visit import Visit

SITE_NOT_IN_RECORDING = RecordingRule(
    "site-not-in-recording",
    "error",
    "advice",
    "The recording is of another site",
    reason="No request concerns the plan's hosts. Such a recording shows nothing about the client's site, "
    "so it never passes.",
    fix="Check the client's name and the file, or add the host to the plan.",
    bad="page https://other.example/\n",
    good="page /\nhit PageView\n",
)
NO_HITS = RecordingRule(
    "no-hits",
    "error",
    "advice",
    "Nothing reached the plan's pixel",
    reason="Consent was granted, and no hit reached the plan's pixel. Either the site counts nothing, or "
    "something in the tester's browser stopped it. Meta's library can drop every hit of a browser that "
    "calls itself headless, and the finding says so if this one did.",
    fix="Give consent, switch off ad blockers, and check that the code is on the page.",
    bad="page /\n",
    good="page /\nhit PageView\n",
)
NOT_DELIVERED = RecordingRule(
    "not-delivered",
    "warning",
    "advice",
    "A request did not reach Meta",
    reason="A hit or Meta's library was blocked, cancelled or answered with an error, or a hit came from "
    "the browser's cache. Such a hit is not counted. A cancelled one may have left the browser, so the "
    "rules on personal data and excluded pages still apply to it.",
    fix="Record again with blockers off, and wait a moment before leaving a page.",
    bad="page /\nhit PageView\nhit Lead (blocked)\n",
    good="page /\nhit PageView\nhit Lead\n",
)
UNREADABLE_HIT = RecordingRule(
    "unreadable-hit",
    "warning",
    "advice",
    "A request to the pixel cannot be read",
    reason="A request to the pixel has no event name, or the browser saved it without its body. It is not "
    "counted.",
    fix="Record again with request bodies kept, or in another browser.",
    bad="page /\nhit PageView\nload https://www.facebook.com/tr/\n",
    good="page /\nhit PageView\nhit Lead\n",
)

_HEADLESS = "The browser called itself headless, and Meta's library can drop every hit of such a browser."
_NOT_HEADLESS = "Record again in a browser with a window, or give it a user agent without HeadlessChrome."
_LOST = {
    Outcome.BLOCKED: "was blocked by the browser",
    Outcome.CANCELLED: "was cancelled, as when a page is left, and may or may not have arrived",
    Outcome.UNANSWERED: "got no answer: it was blocked, cancelled or failed",
    Outcome.REJECTED: "was answered with an error",
    Outcome.CACHED: "was answered from the browser's cache",
}


def coverage_faults(plan: Plan, visit: Visit, consent: str) -> Iterator[Fault]:
    """Reports a recording that holds nothing to check, which would otherwise pass."""
    if not visit.saw_site:
        hosts = ", ".join(map(readable_host, plan.all_hosts))
        yield SITE_NOT_IN_RECORDING.fault(f"The recording has no request to the plan's hosts ({hosts}).")
    elif consent == "granted" and not any(on_right_pixel(plan, hit) for hit in visit.hits):
        why, fix = _why_no_hits(plan, visit), NO_HITS.fix
        if visit.headless and _library_came(visit) and not _tried_to_send(visit):
            why, fix = _HEADLESS, _NOT_HEADLESS
        elif visit.headless and not any(is_ours(plan, request) for request in visit.meta_requests):
            why, fix = f"{why} {_HEADLESS}", f"{fix} {_NOT_HEADLESS}"
        yield replace(
            NO_HITS.fault(f"Consent was granted, yet no hit reached the plan's pixel. {why}"), fix=fix
        )


def _library_came(visit: Visit) -> bool:
    outcomes = {one.outcome for one in visit.meta_requests if one.address.host == "connect.facebook.net"}
    return bool(outcomes) and outcomes <= {Outcome.SENT, Outcome.CACHED}


def _tried_to_send(visit: Visit) -> bool:
    return any(request.name for request in visit.meta_requests)


def _why_no_hits(plan: Plan, visit: Visit) -> str:
    outcomes = {request.outcome for request in visit.meta_requests}
    if visit.hits:
        return "Every hit went to another pixel."
    if outcomes & {Outcome.BLOCKED, Outcome.CANCELLED, Outcome.UNANSWERED}:
        return "Requests to Meta were blocked or failed."
    if visit.copies:
        return "Only a gateway got copies, and those are not counted."
    if visit.meta_requests:
        return "The page called Meta but sent no event."
    if visit.gpc and plan.consent.honour_gpc:
        return "The browser sent Global Privacy Control, and the page never called Meta."
    return "The page never called Meta."


def delivery_faults(visit: Visit) -> Iterator[Fault]:
    """Reports each request for the pixel or Meta's library that was lost, or that cannot be read."""
    for request in visit.meta_requests:
        is_library = request.address.host == "connect.facebook.net" and request.outcome is not Outcome.CACHED
        if request.outcome in _LOST and (request.to_pixel or is_library):
            message = f"The request for {masked_request(request)} {_LOST[request.outcome]}."
            if request.to_pixel:
                message += " It is not counted."
            yield NOT_DELIVERED.fault_at(request, message)
        elif request.to_pixel and not request.name:
            message = (
                "A request to the pixel has no event name, or was saved without its body. It is not counted."
            )
            yield UNREADABLE_HIT.fault_at(request, message)
