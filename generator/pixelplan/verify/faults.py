"""What verify can find. The names are part of its JSON, and docs/verify.md lists each."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, replace

from pixelplan.diagnostics.finding import Severity
from pixelplan.verify.har.requests import NO_TIME
from pixelplan.verify.personal_data import masked_page
from pixelplan.verify.visit import MetaRequest

_ONE_SENDER = "Look for a second sender: a plugin, a tag manager, the theme, or code pasted twice."

RULES: dict[str, tuple[Severity, str]] = {
    "site-not-in-recording": ("error", "Check the client's name and the file, or add the host to the plan."),
    "request-without-consent": ("error", "Load the pixel, and anything else from Meta, only after consent."),
    "no-hits": ("error", "Give consent, switch off ad blockers, and check that the code is on the page."),
    "unexpected-count": ("error", "Compare the times of its hits with what you did."),
    "duplicate-event": ("error", _ONE_SENDER),
    "unplanned-event": ("error", "Remove it from the site, or add it to the plan."),
    "misspelt-event": ("error", "Use the plan's spelling. Meta takes any other for a separate event."),
    "automatic-event": (
        "error",
        "Call fbq('set', 'autoConfig', false, PIXEL) before init, and delete Meta's codeless events.",
    ),
    "wrong-pixel": ("error", "Correct the pixel id. Where pixels share a page, set other_pixels: true."),
    "live-hit-from-staging": (
        "error",
        "Use the staging pixel there, so that tests stay out of live reports.",
    ),
    "unplanned-host": ("error", "Take the pixel off that host, or list it under hosts or staging."),
    "wrong-page": ("error", "Limit the trigger to the planned pages, or change the plan."),
    "missing-parameter": ("error", "Send it, or change the plan."),
    "undeclared-parameter": ("error", "Stop sending it, or declare it under params."),
    "malformed-parameter": ("error", "Send it as the action's page shows."),
    "missing-event-id": (
        "error",
        "Pass the server's id as {eventID: ...}, in the argument after the parameters.",
    ),
    "personal-data": ("error", "Keep it out of addresses and parameters. Meta's terms forbid it unhashed."),
    "hit-on-excluded-page": ("error", "Keep all pixel code off the pages under no_pixel_on."),
    "excluded-page-in-referrer": ("error", "Give that page the referrer policy strict-origin."),
    "possible-duplicate": ("warning", f"Ignore this if you did both. {_ONE_SENDER}"),
    "possibly-wrong-pixel": ("warning", "Ignore this if the other pixel's owner sends that event."),
    "actions-look-alike": (
        "warning",
        "Give each a fixed parameter, such as content_name, or its own on_pages.",
    ),
    "not-delivered": ("warning", "Record again with blockers off, and wait a moment before leaving a page."),
    "gpc-in-recording": (
        "warning",
        "Record again without it. Firefox sends it from private windows, so use a normal one there.",
    ),
    "gpc-ignored": ("warning", "Take the signal as a no on the site, or set honour_gpc: false in the plan."),
    "unreadable-hit": ("warning", "Record again with request bodies kept, or in another browser."),
    "page-view-parameter": ("warning", "Check what it holds, and switch it off in the plugin that adds it."),
    "no-limited-data-use": ("warning", "Call fbq('dataProcessingOptions', ['LDU'], 0, 0) before init."),
}


@dataclass(frozen=True)
class Fault:
    """Whatever it quotes from the recording is masked already."""

    rule: str
    message: str
    time: datetime.datetime | None = None
    page: str | None = None
    actions: tuple[str, ...] = ()
    count: int = 1

    @property
    def severity(self) -> Severity:
        return RULES[self.rule][0]

    @property
    def fix(self) -> str:
        return RULES[self.rule][1]


def fault_at(contact: MetaRequest, rule: str, message: str, actions: tuple[str, ...] = ()) -> Fault:
    time = None if contact.time == NO_TIME else contact.time
    return Fault(rule, message, time, masked_page(contact.page), actions)


def in_order(faults: Iterable[Fault]) -> tuple[Fault, ...]:
    """Errors first, then by time. The same fault on one page is told once, with its first time."""
    merged: dict[Fault, Fault] = {}
    for fault in sorted(faults, key=lambda fault: (fault.severity, fault.time or NO_TIME)):
        first = merged.get(key := replace(fault, time=None))
        merged[key] = replace(first, count=first.count + 1) if first else fault
    return tuple(merged.values())
