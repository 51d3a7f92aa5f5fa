"""Hands each visitor's requests to the rules of `verify`, with the moment of the answer."""

from collections.abc import Iterator
from dataclasses import replace

from pixelplan.audit.options import counts_before_answer
from pixelplan.audit.rules.rule import SiteFault
from pixelplan.audit.seen import SeenSite, Visits
from pixelplan.plan.model import Plan
from pixelplan.verify.consent import REQUEST_WITHOUT_CONSENT
from pixelplan.verify.delivery import NO_HITS, SITE_NOT_IN_RECORDING
from pixelplan.verify.faults import Fault
from pixelplan.verify.verdict import Verdict, verify_requests

_NO_HITS_FIX = "Open the page with ?pixelplan_debug=1 in the address. The browser's console then says why."


def verdict_on_hits(plan: Plan, seen: SeenSite) -> Verdict:
    """Judges the accepting visitor's requests."""
    answered = seen.answer.time if seen.answer and not counts_before_answer(plan) else None
    return verify_requests(plan, seen.requests, "granted", {}, answered, seen.doing)


def request_faults(plan: Plan, visits: Visits, verdict: Verdict, *, has_cause: bool) -> Iterator[SiteFault]:
    """`has_cause` says that another rule explains why no hit may have come."""
    for fault in verdict.faults:
        if fault.rule == NO_HITS.name and not has_cause and visits.accepting.open_pages:
            page = visits.accepting.open_pages[0].name
            yield SiteFault(**vars(replace(fault, page=page, fix=_NO_HITS_FIX)))
        elif fault.rule not in (NO_HITS.name, SITE_NOT_IN_RECORDING.name):
            yield SiteFault(**vars(fault))
    for seen in (visits.undecided, visits.refusing):
        # Whatever else is wrong with these hits, the accepting visitor's have it too.
        for fault in _without_a_yes(plan, seen):
            if fault.rule == REQUEST_WITHOUT_CONSENT.name:
                yield SiteFault(**vars(fault), visitor=seen.stance)


def _without_a_yes(plan: Plan, seen: SeenSite) -> tuple[Fault, ...]:
    requests, answered = seen.requests, seen.answer.time if seen.answer else None
    if counts_before_answer(plan):
        requests = [one for one in requests if one.opens_page or (answered and one.time > answered)]
    return verify_requests(plan, requests, "refused" if answered else "undecided", {}, answered).faults
