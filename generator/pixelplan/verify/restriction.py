"""Says what it means that Meta restricts a pixel, and what could not be checked because of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pixelplan.plan.addresses import globs_overlap, path_matches
from pixelplan.plan.event import Event
from pixelplan.plan.model import Plan
from pixelplan.verify.attribution import Match
from pixelplan.verify.faults import Fault, RecordingRule
from pixelplan.verify.masking import masked, masked_page
from pixelplan.verify.privacy import is_on_excluded_page
from pixelplan.verify.visit import MetaRequest, Visit, site_of

RESTRICTED_PIXEL = RecordingRule(
    "restricted-pixel",
    "warning",
    "advice",
    "Meta restricts the pixel",
    reason="A hit has `pm=1`, or an address that is cut to its origin. Meta calls this core setup, and "
    "applies it to websites on subjects such as health. Its library then leaves out paths, queries and "
    "custom parameters, so a custom conversion or an audience that rests on them gets nothing. The other "
    "rules take the page from the rest of the recording. Where that does not show it, this rule names the "
    "hit and what was not checked.",
    fix="See the pixel's data restrictions in Events Manager. Tell actions apart by their events' names.",
    bad="page /book\nhit PageView dl=https://shop.example pm=1\n",
    good="page /book\nhit PageView\n",
)

_BY_HAND = "Open that page by its address, and check by hand that it sends only what the plan says."


def restriction_faults(plan: Plan, visit: Visit, matches: Sequence[Match]) -> Iterator[Fault]:
    if any(match.hit.is_restricted for match in matches):
        yield RESTRICTED_PIXEL.fault(
            "Meta restricts this pixel: it gets no page's path or query, and no custom parameter. Pages were "
            "taken from the rest of the recording, and the parameters that Meta deletes were not checked."
        )
    by_hit = {match.hit: match for match in matches}
    for hit in visit.hits:
        if hit.page_is_unknown and site_of(plan, hit.page) and not is_on_excluded_page(plan, hit):
            yield from _unchecked(plan, hit, by_hit.get(hit, Match(hit)))


def _unchecked(plan: Plan, hit: MetaRequest, match: Match) -> Iterator[Fault]:
    checks = ["no_pixel_on"] if _may_be_excluded(plan, hit) else []
    if any(map(_depends_on_page, match.events)):
        checks.append(f"the pages of {' or '.join(match.keys)}")
    if not checks:
        return
    message = (
        f"The recording does not show which page sent {masked(hit.name)}, so it was not checked against "
        f"{' or '.join(checks)}."
    )
    if suspect := next((page for page in hit.guesses if path_matches(page.path, plan.no_pixel_on)), None):
        message += f" It may be {masked_page(suspect)}, which is under no_pixel_on."
    yield replace(RESTRICTED_PIXEL.fault_at(hit, message, match.keys), fix=_BY_HAND)


def _may_be_excluded(plan: Plan, hit: MetaRequest) -> bool:
    if plan.hash_routes and not plan.single_page_app and hit.guesses:  # Only the route is in doubt.
        routes = [page.path.rstrip("/") + "/*" for page in hit.guesses]
        return any(globs_overlap(route, glob) for route in routes for glob in plan.no_pixel_on)
    return bool(plan.no_pixel_on)


def _depends_on_page(event: Event) -> bool:
    return bool(event.on_pages) or any(trigger.kind.argument == "path" for trigger in event.browser_triggers)
