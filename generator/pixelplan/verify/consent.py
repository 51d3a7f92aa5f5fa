"""Checks that nothing went to Meta before the visitor said yes, or after a no."""

import datetime
from collections.abc import Iterator

from pixelplan.plan.model import Plan
from pixelplan.verify.faults import Fault, RecordingRule
from pixelplan.verify.masking import masked_request
from pixelplan.verify.pixels import is_ours
from pixelplan.verify.request import Outcome
from pixelplan.verify.visit import Visit

REQUEST_WITHOUT_CONSENT = RecordingRule(
    "request-without-consent",
    "error",
    "advice",
    "Meta was contacted without consent",
    reason="With `--consent refused`, or in an audit before a yes, the site asks Facebook or Instagram for "
    "something: a hit, a gateway's copy of one, Meta's library or an embed. Any such request tells Meta of "
    "the visit. A blocked or cached request counts, "
    "since another visitor's browser would send it. The tester's own visit to Facebook or Instagram does "
    "not. Meta's terms ask for consent where the law does, and this rule asks for it everywhere.",
    fix="Load the pixel, and anything else from Meta, only after consent.",
    bad="option --consent refused\npage /\nload https://connect.facebook.net/en_US/fbevents.js\n",
    good="option --consent refused\npage /\n",
)
GPC_IN_RECORDING = RecordingRule(
    "gpc-in-recording",
    "warning",
    "advice",
    "The browser sent Global Privacy Control",
    reason="The browser sent Global Privacy Control, and the plan honours it as a no. So the recording "
    "tests neither answer to the banner. Firefox sends the signal from its private windows without asking.",
    fix="Record again without it. Firefox sends it from private windows, so use a normal one there.",
    bad="option --consent refused\npage / (with Global Privacy Control)\n",
    good="option --consent refused\npage /\n",
)
GPC_IGNORED = RecordingRule(
    "gpc-ignored",
    "warning",
    "advice",
    "The site ignores Global Privacy Control",
    reason="A hit on the plan's pixel carries Global Privacy Control, although the plan honours that signal "
    "as a no.",
    fix="Take the signal as a no on the site, or set honour_gpc: false in the plan.",
    bad="page / (with Global Privacy Control)\nhit PageView (with Global Privacy Control)\n",
    good="page /\nhit PageView\n",
)

_DESPITE = {
    Outcome.BLOCKED: " This browser blocked it, but other visitors' browsers will not.",
    Outcome.CACHED: " This browser had it in its cache.",
}


def requests_without_consent(
    visit: Visit, consent: str, answered: datetime.datetime | None
) -> Iterator[Fault]:
    """Reports each request that no yes covers. Without `answered`, the answer holds for the whole visit."""
    for request in visit.meta_requests:
        if consent == "undecided" or (answered and request.time < answered):
            situation = "The banner was not answered"
        elif consent == "refused":
            situation = "Consent was refused"
        else:
            continue
        message = f"{situation}, yet the page requested {masked_request(request)}."
        yield REQUEST_WITHOUT_CONSENT.fault_at(request, message + _DESPITE.get(request.outcome, ""))


def gpc_faults(plan: Plan, visit: Visit, consent: str) -> Iterator[Fault]:
    """Reports Global Privacy Control, which a browser may send without the tester knowing."""
    if not plan.consent.honour_gpc:
        return
    sent = "The browser sent Global Privacy Control, which the plan takes as a no"
    despite = [hit for hit in visit.hits or visit.copies if hit.request.gpc and is_ours(plan, hit)]
    for hit in despite:
        yield GPC_IGNORED.fault_at(hit, f"{sent}, yet the page sent a hit.")
    if visit.gpc and not despite:
        so = "the banner's refusal was not tested" if consent == "refused" else "a yes had no effect"
        yield GPC_IN_RECORDING.fault(f"{sent}, so {so}.")
