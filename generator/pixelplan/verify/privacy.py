"""Checks that hits tell Meta nothing that must stay private."""

from collections.abc import Iterator

from pixelplan.plan.addresses import path_matches
from pixelplan.plan.model import Plan
from pixelplan.verify.address import Address
from pixelplan.verify.faults import Fault, RecordingRule
from pixelplan.verify.masking import masked, masked_page
from pixelplan.verify.parameters import may_be_sent
from pixelplan.verify.personal_data import leaks
from pixelplan.verify.pixels import is_ours
from pixelplan.verify.request import Outcome
from pixelplan.verify.visit import MetaRequest, Visit, site_of

PERSONAL_DATA = RecordingRule(
    "personal-data",
    "error",
    "meta",
    "A hit holds personal data",
    reason="Meta's terms forbid contact details that are not hashed. A hit breaks this rule in any of these "
    "ways:\n"
    "\n"
    "- The page's address, the referrer or a parameter holds an email address, a phone number, or a field "
    "such as `first_name` or `access_token`.\n"
    "- The event id holds an email address, or a number that starts with `+`.\n"
    "- A field for advanced matching is not hashed.\n"
    "\n"
    "The rule reports only what is certain, which is less than the wrapper holds back. It passes "
    "`email=sent`, `gender=women`, a bare `name` or `code`, and ten digits that may be an order number. So "
    "pixelplan's own code passes, with one exception: it cannot clean a path. A field there, as in "
    "`/done;first_name=Jo`, is sent and reported.",
    fix="Keep it out of addresses and parameters. Meta's terms forbid it unhashed.",
    bad="page /done?email=jo@mail.example\nhit PageView\n",
    good="page /done?email=sent\nhit PageView\n",
)
HIT_ON_EXCLUDED_PAGE = RecordingRule(
    "hit-on-excluded-page",
    "error",
    "advice",
    "A hit comes from a page that must have no pixel",
    reason="A hit comes from a page under `no_pixel_on`. Every hit carries its page's address, so Meta "
    "learns that the visitor was there.",
    fix="Keep all pixel code off the pages under no_pixel_on.",
    bad="page /\nhit PageView\npage /members/results\nhit PageView\n",
    good="page /\nhit PageView\npage /members/results\n",
)
EXCLUDED_PAGE_IN_REFERRER = RecordingRule(
    "excluded-page-in-referrer",
    "error",
    "advice",
    "A hit names an excluded page as its referrer",
    reason="A hit's referrer is a page under `no_pixel_on`. That page sent nothing itself, but the next one "
    "tells Meta its address.",
    fix="Give that page the referrer policy strict-origin.",
    bad="page /\nhit PageView rl=https://shop.example/members/results\n",
    good="page /\nhit PageView rl=https://shop.example/\n",
)
NO_LIMITED_DATA_USE = RecordingRule(
    "no-limited-data-use",
    "warning",
    "advice",
    "A hit lacks Limited Data Use",
    reason="The plan sets Limited Data Use, and a hit lacks it. Meta limits its use of an event only if the "
    "hit asks for that.",
    fix="Call fbq('dataProcessingOptions', ['LDU'], 0, 0) before init.",
    bad="plan consent: {platform: manual, limited_data_use: true}\npage /\nhit PageView\n",
    good="plan consent: {platform: manual, limited_data_use: true}\npage /\nhit PageView dpo=LDU\n",
)

_MAY_HAVE_LEFT = (Outcome.SENT, Outcome.REJECTED, Outcome.CANCELLED)


def privacy_faults(plan: Plan, visit: Visit) -> Iterator[Fault]:
    """Checks each hit that may have left the browser, on the plan's pixels or from the client's pages.

    A partner's pixel on those pages discloses as much as ours.
    """
    for request in visit.meta_requests:
        concerns_plan = site_of(plan, request.page) or is_ours(plan, request)
        if concerns_plan and request.name and request.outcome in _MAY_HAVE_LEFT:
            yield from _disclosures(plan, request)


def _disclosures(plan: Plan, hit: MetaRequest) -> Iterator[Fault]:
    name = masked(hit.name)
    for what, where in leaks(hit, _cleared_parameters(plan, hit)):
        yield PERSONAL_DATA.fault_at(hit, f"{name} gave Meta {what}, in {where}.")
    if _excluded(plan, hit.page):
        yield HIT_ON_EXCLUDED_PAGE.fault_at(hit, f"{name} was sent from a page under no_pixel_on.")
    elif hit.referrer.path != "/" and _excluded(plan, hit.referrer):
        message = f"{name} has {masked_page(hit.referrer)}, which is under no_pixel_on, as its referrer."
        yield EXCLUDED_PAGE_IN_REFERRER.fault_at(hit, message)
    if plan.consent.limited_data_use and is_ours(plan, hit) and "LDU" not in hit.field("dpo"):
        yield NO_LIMITED_DATA_USE.fault_at(hit, "A hit lacks the Limited Data Use that the plan sets.")


def _cleared_parameters(plan: Plan, hit: MetaRequest) -> set[str]:
    """Names the parameters that hold what the plan declares, which `check` or the wrapper has judged."""
    return {
        name
        for event in plan.browser_events
        if event.send.name == hit.name
        for name, param in plan.parameters(event).items()
        if name in hit.params and may_be_sent(name, param, hit.params[name])
    }


def _excluded(plan: Plan, page: Address) -> bool:
    return site_of(plan, page) is not None and path_matches(page.path, plan.no_pixel_on)
