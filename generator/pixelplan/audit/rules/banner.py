"""Checks that the banner's answers reach the block."""

from collections.abc import Iterator

from pixelplan.audit.options import counts_before_answer
from pixelplan.audit.rules.block import pages_for_block
from pixelplan.audit.rules.rule import SiteFault, SiteRule
from pixelplan.audit.seen import SeenSite, Visits
from pixelplan.plan.model import Plan

_NAME_BUTTONS = "Name its buttons in the plan, as audit: {accept: SELECTOR, refuse: SELECTOR}."

GATE_NEVER_OPENS = SiteRule(
    "gate-never-opens",
    "error",
    "advice",
    "A yes does not reach the block",
    reason="The visitor accepted, and the block still has no yes. It then sends nothing for anybody. The "
    "site may have changed its consent platform or renamed a category, or a page may lack the platform's "
    "script.",
    fix="Give the plan the banner's platform and category, and paste the block again.",
    bad="/: [block] [banner that tells nobody] [phone link]\n",
    good="/: [block] [banner] [phone link]\n",
)
YES_BEFORE_ANSWER = SiteRule(
    "yes-before-answer",
    "error",
    "advice",
    "The platform says yes before the visitor has",
    reason="The consent platform reports a yes for a visitor who has not answered. Many platforms do so in "
    "regions whose law asks only for a way to opt out, so the place from which the audit runs matters.",
    fix="Switch marketing off by default in the banner. If the yes is meant, set audit: {opt_out: true}.",
    bad="/: [block] [banner that starts with yes] [phone link]\n",
    good="plan audit: {opt_out: true}\n/: [block] [banner that starts with yes] [phone link]\n",
)
BANNER_NOT_FOUND = SiteRule(
    "banner-not-found",
    "error",
    "advice",
    "There is no way to say yes",
    reason="The audit found no button to accept with, and the pixel never ran. If the banner is gone, no "
    "visitor is counted. If it only has buttons that the audit does not know, nothing could be checked.",
    fix=f"Put the banner back. If it is there: {_NAME_BUTTONS}",
    bad="plan audit: {accept: '#agree'}\n",
    good="plan audit: {accept: '#yes'}\n",
)
BUTTON_NOT_SEEN = SiteRule(
    "button-not-seen",
    "warning",
    "advice",
    "A button of the banner was not tested",
    reason="The audit found no button for an answer. It gave the answer to the platform's script where it "
    "could, which does not show whether a visitor can.",
    fix=f"Look at the banner yourself. {_NAME_BUTTONS}",
    bad="/: [block] [banner with no way to refuse] [phone link]\n",
    good="/: [block] [banner] [phone link]\n",
)


def banner_faults(plan: Plan, visits: Visits) -> Iterator[SiteFault]:
    if plan.consent.platform == "none":
        return
    if not counts_before_answer(plan):
        for page in (page for page in visits.undecided.open_pages if page.gate_is_open):
            message = "The block has a yes, though the banner was not answered."
            yield YES_BEFORE_ANSWER.fault(page, message, visitor="undecided")
    if not visits.accepting.open_pages:
        return
    if visits.accepting.answer or any(page.gate_is_open or page.has_hits for page in visits.accepting.pages):
        yield from _shut_gates(plan, visits.accepting)
        yield from _unpressed(visits.accepting, "accept", "a yes", needed=not counts_before_answer(plan))
        yield from _unpressed(visits.refusing, "refuse", "a no", needed=True)
    # Under `manual` a site with no block has nothing to say yes to.
    elif plan.consent.platform != "manual" or any(page.block for page in visits.accepting.pages):
        looked_for = f"The button {plan.audit.accept}" if plan.audit.accept else "A button to accept cookies"
        yield BANNER_NOT_FOUND.fault(visits.accepting.open_pages[0], f"{looked_for} did not show.")


def _shut_gates(plan: Plan, seen: SeenSite) -> Iterator[SiteFault]:
    pressed, planned = seen.answer and seen.answer.platform, plan.consent.kind
    message = "The visitor accepted, and the block still has no yes."
    if pressed and pressed != planned and planned.group == "banner":
        message += f" The banner is that of {pressed.label}, and the plan has {planned.label}."
    for page in pages_for_block(plan, seen):
        if page.block and page.block.pixel and not page.gate_is_open:
            yield GATE_NEVER_OPENS.fault(page, message)


def _unpressed(seen: SeenSite, verb: str, answer: str, *, needed: bool) -> Iterator[SiteFault]:
    if not seen.open_pages or (seen.answer and seen.answer.by == "button") or not (needed or seen.answer):
        return
    so = f"{answer} was given by script" if seen.answer else f"{answer} was not tested"
    if seen.answer and seen.stance == "accepting":
        so += ". If a visitor has no such button either, nobody is counted"
    yield BUTTON_NOT_SEEN.fault(seen.open_pages[0], f"No button to {verb} showed, so {so}.", (), seen.stance)
