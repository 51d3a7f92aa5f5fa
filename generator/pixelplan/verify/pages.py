"""Judges the page that a hit came from, and the page before it, as far as a recording shows them."""

from collections.abc import Iterable, Iterator
from urllib.parse import parse_qsl, unquote

from pixelplan.plan.addresses import globs_overlap, host_matches, path_matches
from pixelplan.plan.event import Condition, Event, Trigger
from pixelplan.plan.model import Plan
from pixelplan.plan.personal_data import is_private_pair, is_private_text
from pixelplan.verify.faults import Problem, RecordingRule
from pixelplan.verify.parameters import MALFORMED_PARAMETER, MISSING_PARAMETER
from pixelplan.verify.visit import MetaRequest, site_of

WRONG_PAGE = RecordingRule(
    "wrong-page",
    "error",
    "advice",
    "An event comes from the wrong page",
    reason="The page is outside the action's `on_pages`, is not the page that its trigger names, or has a "
    "query that fails the trigger's `where`. A success may be carried over to the next page, if it is sent "
    "within three seconds of that page's first hit.",
    fix="Limit the trigger to the planned pages, or change the plan.",
    bad="page /jobs\nhit PageView\nhit Schedule\n",
    good="page /book\nhit PageView\nhit Schedule\n",
)
_AFTER_THE_FORM = (
    "plan events.quote.when: {thank_you_page: {id: /thanks, coming_from: /quote}}\npage /thanks\n"
)
WRONG_REFERRER = RecordingRule(
    "wrong-referrer",
    "error",
    "advice",
    "A thank-you page counts a visitor who came from elsewhere",
    reason="The trigger has `coming_from`, and the hit's referrer is empty or is another page. So a "
    "bookmark or a shared link counts as a success. A referrer that may have been cut short passes.",
    fix="Count the page only after those under coming_from, or add the page before to that list.",
    bad=f"{_AFTER_THE_FORM}hit PageView\nhit Lead\n",
    good=f"{_AFTER_THE_FORM}hit PageView\nhit Lead rl=https://shop.example/quote\n",
)

_PRIVATE_BY_NAME = ("Jo", "6505551212", "jo@")
"""Values that are private only beside certain names, such as `token`, `phone` and `email`."""


def page_problems(plan: Plan, event: Event, hit: MetaRequest) -> Iterator[Problem]:
    """Yields what keeps the hit from the action's triggers, judged by the one that comes nearest."""
    triggers = event.browser_triggers
    if _shows_page(plan, hit):
        triggers = tuple(trigger for trigger in triggers if _on_its_path(plan, event, trigger, hit))
        if not triggers:
            yield WRONG_PAGE, "was sent from a page on which the plan does not count it"
            return
        failed = [_failed_conditions(trigger, hit) for trigger in triggers]
        if all(failed):
            fewest = min(failed, key=len)
            yield WRONG_PAGE, f"was sent from an address whose query does not meet where: {', '.join(fewest)}"
            return
        triggers = tuple(trigger for trigger, names in zip(triggers, failed, strict=True) if not names)
    if not any(_may_come_from(plan, trigger, hit) for trigger in triggers):
        came = "from another page" if hit.came_from.host or hit.earlier_routes else "with no referrer"
        yield WRONG_REFERRER, f"counted a visitor who came {came}, though the plan has coming_from"


def path_parameter_problems(plan: Plan, event: Event, hit: MetaRequest) -> Iterator[Problem]:
    """Compares each parameter that has `from_page: path` with the page."""
    if hit.is_restricted or not _shows_page(plan, hit):
        return
    for name, param in event.params.items():
        if param.from_page != "path":
            continue
        if not (sent := hit.params.get(name)):
            listed = not param.one_of or hit.page.path in param.one_of
            if not param.optional and listed and not is_private_text(name, hit.page.path):
                yield MISSING_PARAMETER, f"lacks the parameter {name}"
        elif not _may_be_its_path(plan, sent, hit):
            yield MALFORMED_PARAMETER, f"has another value as {name}, where the plan wants the page's path"


def _shows_page(plan: Plan, hit: MetaRequest) -> bool:
    """Says whether the page's address is known. Only the hit itself can tell of a route in the fragment."""
    return bool(hit.page.host) and not hit.page_is_unknown and (bool(hit.field("dl")) or not plan.hash_routes)


def _on_its_path(plan: Plan, event: Event, trigger: Trigger, hit: MetaRequest) -> bool:
    allowed = not event.on_pages or path_matches(hit.page.path, event.on_pages)
    if trigger.kind.argument == "path":
        return allowed and path_matches(hit.page.path, trigger.arguments)
    return allowed or _may_be_carried_from(plan, event.on_pages, hit)


def _may_be_carried_from(plan: Plan, globs: Iterable[str], hit: MetaRequest) -> bool:
    """Says whether a success on one of these pages may have been sent from the next, after a redirect."""
    if not hit.on_arrival:
        return False
    if plan.hash_routes and hit.earlier_routes:
        return any(path_matches(route.path, globs) for route in hit.earlier_routes)
    if hit.came_from.host != hit.page.host:
        return False
    if plan.hash_routes or (hit.is_restricted and hit.came_from == hit.referrer):
        return _referrer_may_be(plan, globs, hit)
    return path_matches(hit.came_from.path, globs)


def _referrer_may_be(plan: Plan, globs: Iterable[str], hit: MetaRequest) -> bool:
    """Matches a referrer on the plan's hosts. It never has a route, and may be cut to its origin."""
    if not site_of(plan, hit.came_from):
        return False
    if plan.hash_routes or hit.came_from.path == "/":
        return any(globs_overlap(glob, hit.came_from.path.rstrip("/") + "/*") for glob in globs)
    return path_matches(hit.came_from.path, globs)


def _may_be_its_path(plan: Plan, sent: str, hit: MetaRequest) -> bool:
    if not sent.startswith("/") or "?" in sent:
        return False
    if _plain(sent) == _plain(hit.page.path):
        return True
    if not hit.on_arrival:
        return False
    if hit.earlier_routes:
        return any(_plain(sent) == _plain(route.path) for route in hit.earlier_routes)
    return _referrer_may_be(plan, [sent], hit)


def _plain(path: str) -> str:
    return unquote(path).lower().rstrip("/")


def _failed_conditions(trigger: Trigger, hit: MetaRequest) -> list[str]:
    """Names the conditions on the query that fail. One on the site's data leaves no trace in a recording."""
    if trigger.kind.argument != "path":
        return []
    return [condition.path for condition in trigger.where if not _may_hold(condition, hit)]


def _may_hold(condition: Condition, hit: MetaRequest) -> bool:
    # A site may tidy its address before the hit leaves.
    for query in (hit.page.query, hit.first_query):
        if found := {
            value for name, value in parse_qsl(query, keep_blank_values=True) if name == condition.path
        }:
            return "*" in condition.values or not found.isdisjoint(condition.values)
    # The browser code leaves private pairs out of the address that it reports.
    values = _PRIVATE_BY_NAME if "*" in condition.values else condition.values
    return any(is_private_pair(f"{condition.path}={value}") for value in values)


def _may_come_from(plan: Plan, trigger: Trigger, hit: MetaRequest) -> bool:
    if not trigger.coming_from or "rl" not in (hit.request.fields or {}):
        return True
    paths = [one.pattern for one in trigger.coming_from if one.kind == "path"]
    hosts = [one.pattern for one in trigger.coming_from if one.kind == "host"]
    if any(host_matches(page.host, hosts) for page in (hit.came_from, *hit.earlier_routes)):
        return True
    if any(path_matches(route.path, paths) for route in hit.earlier_routes):
        return True
    if plan.routes_are_views and _may_hide_routes(plan, paths, hit):
        return True
    return _referrer_may_be(plan, paths, hit)


def _may_hide_routes(plan: Plan, paths: list[str], hit: MetaRequest) -> bool:
    """Says whether an app may have shown one of these routes without a hit that names it."""
    if paths and (hit.is_restricted or plan.base_code == "existing"):
        return True
    return any(globs_overlap(path, silent) for path in paths for silent in plan.no_pixel_on)
