"""Requests that should not have left at all, or not with what they hold."""

from collections.abc import Iterator

from pixelplan.plan.addresses import path_matches
from pixelplan.plan.model import Plan
from pixelplan.verify.address import Address
from pixelplan.verify.faults import Fault, fault_at
from pixelplan.verify.har.requests import Outcome
from pixelplan.verify.parameters import may_be_sent
from pixelplan.verify.personal_data import leaks, masked, masked_page
from pixelplan.verify.pixels import is_ours
from pixelplan.verify.visit import MetaRequest, Visit, site_of

_DESPITE = {
    Outcome.BLOCKED: " This browser blocked it, but other visitors' browsers will not.",
    Outcome.CACHED: " This browser had it in its cache.",
}


def requests_without_consent(visit: Visit) -> Iterator[Fault]:
    for contact in visit.contacts:
        message = f"Consent was refused, yet the page requested {what_it_is(contact)}."
        yield fault_at(
            contact, "request-without-consent", message + _DESPITE.get(contact.request.outcome, "")
        )


def gpc_faults(plan: Plan, visit: Visit, consent: str) -> Iterator[Fault]:
    """Firefox sends the signal from a private window unasked, so a tester may not know of it."""
    if not plan.consent.honour_gpc:
        return
    sent = "The browser sent Global Privacy Control, which the plan takes as a no"
    despite = [hit for hit in visit.hits if hit.request.gpc and is_ours(plan, hit)]
    for hit in despite:
        yield fault_at(hit, "gpc-ignored", f"{sent}, yet the page sent a hit.")
    if visit.gpc and not despite:
        so = "the banner's refusal was not tested" if consent == "refused" else "a yes had no effect"
        yield Fault("gpc-in-recording", f"{sent}, so {so}.")


def what_it_is(contact: MetaRequest) -> str:
    address = contact.request.address
    return f"a {masked(contact.name)} hit" if contact.name else masked(address.host + address.path)


def privacy_faults(plan: Plan, visit: Visit) -> Iterator[Fault]:
    """A partner's pixel on the client's pages discloses as much as ours, so it is checked too."""
    for contact in visit.contacts:
        left = contact.request.outcome not in (Outcome.BLOCKED, Outcome.CACHED, Outcome.UNANSWERED)
        if not (left and contact.name and (site_of(plan, contact.page) or is_ours(plan, contact))):
            continue
        name = masked(contact.name)
        for what, where in leaks(contact, _cleared_parameters(plan, contact)):
            yield fault_at(contact, "personal-data", f"{name} gave Meta {what}, in {where}.")
        if _excluded(plan, contact.page):
            yield fault_at(contact, "hit-on-excluded-page", f"{name} was sent from a page under no_pixel_on.")
        elif contact.referrer.path != "/" and _excluded(plan, contact.referrer):
            message = (
                f"{name} has {masked_page(contact.referrer)}, which is under no_pixel_on, as its referrer."
            )
            yield fault_at(contact, "excluded-page-in-referrer", message)
        if plan.consent.limited_data_use and is_ours(plan, contact) and "LDU" not in contact.field("dpo"):
            yield fault_at(
                contact, "no-limited-data-use", "A hit lacks the Limited Data Use that the plan sets."
            )


def _cleared_parameters(plan: Plan, contact: MetaRequest) -> set[str]:
    """Those that hold what the plan declares, so that `check` or the browser code has judged them."""
    return {
        name
        for event in plan.browser_events
        if event.send.name == contact.name
        for name, param in plan.parameters(event).items()
        if name in contact.params and may_be_sent(name, param, contact.params[name])
    }


def _excluded(plan: Plan, page: Address) -> bool:
    return site_of(plan, page) is not None and path_matches(page.path, plan.no_pixel_on)
