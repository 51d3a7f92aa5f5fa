"""Applies every rule to what the visitors saw, and sums a site up."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from pixelplan.audit.pages import counts_on
from pixelplan.audit.rules.actions import COUNTED_ON_LOAD, action_faults
from pixelplan.audit.rules.banner import banner_faults
from pixelplan.audit.rules.block import LIBRARY_NOT_LOADED, block_faults, installed_on, pages_for_block
from pixelplan.audit.rules.forms import UNPLANNED_FORM, unknown_forms
from pixelplan.audit.rules.pages import SITE_UNREACHABLE, page_faults
from pixelplan.audit.rules.requests import request_faults, verdict_on_hits
from pixelplan.audit.rules.rule import SiteFault
from pixelplan.audit.rules.targets import target_faults
from pixelplan.audit.seen import Visits
from pixelplan.audit.targets import targets_of
from pixelplan.plan.event import Event
from pixelplan.plan.model import Plan
from pixelplan.results.record import Installed, Result, Site
from pixelplan.verify.masking import masked_page
from pixelplan.verify.verdict import ActionResult, Verdict
from pixelplan.verify.visit import site_of

_NOT_THE_SITES_FAULT = (SITE_UNREACHABLE.name, LIBRARY_NOT_LOADED.name)
_MOST_TELLING_FIRST: tuple[Installed, ...] = ("outdated", "current", "other", "none")


@dataclass(frozen=True)
class Audit:
    hits: Verdict
    """The accepting visitor's hits, with the results of the actions."""
    faults: tuple[SiteFault, ...]
    visits: Visits
    installed: Installed | None
    fingerprint: str
    """Of today's code."""
    seen_fingerprint: str | None
    other_forms: dict[str, str]
    """The page of each form that no trigger names, but that some action may stand for."""

    @property
    def verdict(self) -> Verdict:
        return replace(self.hits, faults=self.faults)

    @property
    def result(self) -> Result:
        errors = {fault.rule for fault in self.faults if fault.severity == "error"}
        if errors.difference(_NOT_THE_SITES_FAULT):
            return "failed"
        return "unreachable" if errors else "passed"

    @property
    def site(self) -> Site:
        first = self.visits.undecided.pages[:1]
        return (site_of(self.hits.plan, first[0].address) or "other") if first else "live"

    def why_not_seen(self, event: Event) -> str:
        targets, plan = targets_of(event), self.hits.plan
        for page in self.visits.accepting.open_pages:
            tools = [
                target for target in targets if target in page.targets and not target.trigger.kind.is_click
            ]
            if tools and counts_on(plan, event, page.path):
                return f"{tools[0].label} is on {page.name}, but was not used."
        if event.audit.steps:
            return "Its steps run only on a staging host or with --submit, and need a block with a yes."
        return "The audit did not bring it about."


def judge(plan: Plan, visits: Visits, fingerprint: str) -> Audit:
    hits, pages = verdict_on_hits(plan, visits.accepting), visits.accepting.open_pages
    forms = list(unknown_forms(plan, pages))
    causes = [
        *page_faults(plan, visits, {action.event.key for action in hits.actions if action.hits}),
        *block_faults(plan, visits, fingerprint),
        *banner_faults(plan, visits),
    ]
    has_cause = any(fault.severity == "error" for fault in causes)
    faults = _merged(visits, [
        *causes,
        *request_faults(plan, visits, hits, has_cause=has_cause),
        *(fault for action in hits.actions for fault in _action_faults(plan, action, visits, fingerprint)),
        *(UNPLANNED_FORM.fault(page, f"{form} is not counted.") for page, form, is_sure in forms if is_sure),
    ])  # fmt: skip
    actions = tuple(_with_status(action, faults, visits) for action in hits.actions)
    blocks = {
        installed_on(plan, page, fingerprint): page.block for page in pages_for_block(plan, visits.accepting)
    }
    installed = next((state for state in _MOST_TELLING_FIRST if state in blocks), None)
    block = blocks[installed] if installed else None
    return Audit(
        hits=replace(hits, actions=actions, requests=sum(len(seen.requests) for seen in visits)),
        faults=faults,
        visits=visits,
        installed=installed,
        fingerprint=fingerprint,
        seen_fingerprint=block.fingerprint if block else None,
        other_forms={label: page.name for page, label, is_sure in reversed(forms) if not is_sure},
    )


def _action_faults(plan: Plan, action: ActionResult, visits: Visits, fingerprint: str) -> Iterator[SiteFault]:
    seen, event = visits.accepting, action.event
    yield from action_faults(action, seen, fingerprint)
    # Steps may open a form that the page does not show at first.
    was_sent = action.hits and any(one.how == "steps" and one.event.key == event.key for one in seen.attempts)
    if event.watched_triggers and not was_sent and not visits.cut_short:
        yield from target_faults(plan, event, seen.open_pages)


def _with_status(action: ActionResult, faults: Iterable[SiteFault], visits: Visits) -> ActionResult:
    """Fails an action that an error names, and passes none for a hit that came by itself."""
    key = action.event.key
    own = [fault for fault in faults if key in fault.actions]
    if any(fault.severity == "error" for fault in own):
        return replace(action, status="failed")
    was_done = any(attempt.event.key == key for attempt in visits.accepting.attempts)
    if (
        action.status == "passed"
        and not was_done
        and any(fault.rule == COUNTED_ON_LOAD.name for fault in own)
    ):
        return replace(action, status="not_seen")
    return action


def _merged(visits: Visits, faults: Iterable[SiteFault]) -> tuple[SiteFault, ...]:
    """Tells each finding once, errors first, with the further pages that have it."""
    # A recording's paths are masked, as they may name a person. These came from the plan or from links.
    names = {masked_page(page.address): page.name for seen in visits for page in seen.pages}
    merged: dict[tuple[str, str], SiteFault] = {}
    for fault in sorted(faults, key=lambda fault: fault.severity):
        fault = replace(fault, page=names.get(fault.page, fault.page))
        first = merged.setdefault((fault.rule, fault.message), fault)
        if fault.page and fault.page not in (first.page, *first.other_pages):
            more = replace(
                first, other_pages=(*first.other_pages, fault.page), count=first.count + fault.count
            )
            merged[fault.rule, fault.message] = more
    return tuple(merged.values())
