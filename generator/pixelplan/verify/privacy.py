"""Checks that hits tell Meta nothing that must stay private."""

from collections.abc import Iterator
from dataclasses import replace

from pixelplan.plan.addresses import path_matches
from pixelplan.plan.model import Plan
from pixelplan.verify.address import Address
from pixelplan.verify.faults import Fault, Problem, RecordingRule
from pixelplan.verify.masking import masked, masked_page
from pixelplan.verify.parameters import may_be_sent
from pixelplan.verify.personal_data import OFF_THE_PAGE, leaks
from pixelplan.verify.pixels import is_ours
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
    "- What Meta's library reads off the page, such as its title in `pmd[title]` or a button's text, holds a "
    "visitor's email address, or a card or social security number. The business's own phone number, address "
    "and mailbox pass.\n"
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
    "learns that the visitor was there. A pixel that Meta restricts leaves the path out, but the plan "
    "allows it no hit there either. A gateway's copy counts as well.",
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
_TAKEN = f"page /\nhit PageView\nhit Lead udff[em]={'5e' * 32}\n"
SENSITIVE_FORM_DATA = RecordingRule(
    "sensitive-form-data",
    "error",
    "advice",
    "Meta takes details from the forms of a sensitive website",
    reason="The plan is `sensitive`, and a hit has `udff` fields. Automatic Advanced Matching has hashed "
    "what the visitor typed into a form, so Meta can tell who asked about the subject. A gateway's copy "
    "breaks the rule if it has such details that its hit lacks and the plan does not declare.",
    fix="Switch off Automatic Advanced Matching in the pixel's settings in Events Manager.",
    bad=f"plan sensitive: [health]\n{_TAKEN}",
    good="plan sensitive: [health]\npage /\nhit PageView\nhit Lead\n",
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

_NOT_FROM_THE_PAGE = (
    "Keep it out of the page's title, markup and buttons, or set autoConfig to false before init."
)


def privacy_faults(plan: Plan, visit: Visit) -> Iterator[Fault]:
    """Checks each hit that may have left the browser, on the plan's pixels or from the client's pages.

    A partner's pixel on those pages discloses as much as ours.
    """
    checked = [
        request
        for request in visit.meta_requests
        if request.name
        and request.outcome.may_have_left
        and (site_of(plan, request.page) or is_ours(plan, request))
    ]
    # A copy is reported only for what its hit has not told already.
    told: dict[int, set[Problem]] = {}
    for request in sorted(checked, key=lambda request: request.request.to_gateway):
        known = told.get(id(request.request), set())
        problems = [problem for problem in _disclosures(plan, request) if problem not in known]
        for copy in request.copies:
            told[id(copy)] = set(problems)
        name = masked(request.name)
        for rule, words in problems:
            subject = f"A gateway's copy of {name}" if request.request.to_gateway else name
            fault = rule.fault_at(request, f"{subject} {words}.")
            yield replace(fault, fix=_NOT_FROM_THE_PAGE) if words.endswith(OFF_THE_PAGE) else fault
        if request.to_pixel and _lacks_limited_data_use(plan, request):
            yield NO_LIMITED_DATA_USE.fault_at(
                request, "A hit lacks the Limited Data Use that the plan sets."
            )


def is_on_excluded_page(plan: Plan, hit: MetaRequest) -> bool:
    """Says whether the hit surely comes from a page under `no_pixel_on`."""
    if not hit.page_is_unknown:
        return _excluded(plan, hit.page)
    if not plan.hash_routes or plan.single_page_app or not hit.guesses:
        return False
    # Only the route is in doubt, which does not matter if all of the page's routes are excluded.
    any_route = (replace(page, path=page.path.rstrip("/") + "/*") for page in hit.guesses)
    return all(_excluded(plan, page) for page in (*hit.guesses, *any_route))


def _disclosures(plan: Plan, hit: MetaRequest) -> Iterator[Problem]:
    for what, where in leaks(hit, _cleared_parameters(plan, hit), plan.all_hosts):
        yield PERSONAL_DATA, f"gave Meta {what}, in {where}"
    if plan.sensitive and any(field.automatic for field in hit.user_fields):
        yield SENSITIVE_FORM_DATA, "has details that Automatic Advanced Matching took from a form"
    if is_on_excluded_page(plan, hit):
        yield HIT_ON_EXCLUDED_PAGE, "was sent from a page under no_pixel_on"
    elif hit.referrer.path != "/" and _excluded(plan, hit.referrer):
        yield (
            EXCLUDED_PAGE_IN_REFERRER,
            f"has {masked_page(hit.referrer)}, which is under no_pixel_on, as its referrer",
        )


def _lacks_limited_data_use(plan: Plan, hit: MetaRequest) -> bool:
    return bool(plan.consent.limited_data_use) and is_ours(plan, hit) and "LDU" not in hit.field("dpo")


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
