"""Visits a site's pages after saying yes, and brings about each action that can be done without harm."""

from collections.abc import Sequence
from urllib.parse import parse_qsl

from pixelplan.audit.network import Mode
from pixelplan.audit.options import Options
from pixelplan.audit.pages import (
    MOST_GUESSES,
    WantedPage,
    counts_on,
    has_pixel,
    likely_pages,
    own_pages,
    page_triggers,
    path_of,
    trigger_paths,
)
from pixelplan.audit.reading import read_code, read_targets
from pixelplan.audit.seen import Attempt, SeenPage
from pixelplan.audit.steps import do_steps
from pixelplan.audit.tab import until
from pixelplan.audit.targets import targets_of
from pixelplan.audit.visitor import Visitor, now
from pixelplan.plan.addresses import path_matches
from pixelplan.plan.event import Event, Trigger
from pixelplan.plan.model import Plan
from pixelplan.verify.address import Address

_HIT_SECONDS = 8
_SENDING_SECONDS = 15
_LATE_FORM_SECONDS = 4


async def visit_accepting(visitor: Visitor, found: Sequence[SeenPage], options: Options) -> None:
    """`found` holds the pages that the undecided visitor could open."""
    thanks = [page for page in found if page.wanted.role == "thanks"]
    for page in found:
        if page.wanted.role != "thanks":
            await _visit(visitor, page.wanted, page.asked_for)
    await _look_for_forms(visitor, found, options)
    for event in visitor.plan.browser_events:
        if event.audit.steps:
            await _send(visitor, event, thanks, options)
    for page in thanks:
        # Steps may have led there, and a second arrival would rightly count nothing.
        if not any(page.wanted == earlier.wanted for earlier in visitor.seen.pages):
            await _visit(visitor, page.wanted, page.asked_for)


async def _visit(visitor: Visitor, wanted: WantedPage, url: str) -> None:
    async with visitor.on_page(wanted, url) as page:
        if page.obstacle:
            page.screenshot = await visitor.tab.screenshot()
        else:
            await _examine(visitor, page)
    visitor.seen.pages.append(page)


async def _examine(visitor: Visitor, page: SeenPage) -> None:
    tab, plan, seen = visitor.tab, visitor.plan, visitor.seen
    await visitor.accept()
    await read_code(tab, page)
    if page.gate_is_open and has_pixel(plan, page.path) and not page.blocked_by_policy:
        await tab.wait_for_hit(tab.opened, _HIT_SECONDS)
    await _find_targets(visitor, page)
    arrived = (event for event in plan.browser_events if _arrives(plan, event, page))
    seen.attempts += (Attempt(event, "visit", page, tab.opened, now()) for event in arrived)
    await visitor.look(page)
    await visitor.tap(page)
    if page.has_hits and not seen.has_tapped_own_button:
        seen.has_tapped_own_button, tab.network.mode = True, Mode.SHUT
        await tab.ask("tapOwnButton")
        await tab.settle()


async def _find_targets(visitor: Visitor, page: SeenPage) -> None:
    """Waits a little for what the plan places on this page, since scripts build many forms late."""
    events = [event for event in visitor.plan.watched_events if page.is_own(visitor.plan, event)]

    async def shows_all() -> bool:
        await read_targets(visitor.tab, visitor.plan, page)
        return not any(_is_missing(event, [page]) for event in events)

    await until(shows_all, _LATE_FORM_SECONDS)


async def _look_for_forms(visitor: Visitor, found: Sequence[SeenPage], options: Options) -> None:
    """Follows a few likely links while an action that has no page of its own is missing."""
    plan, seen = visitor.plan, visitor.seen
    anywhere = [event for event in plan.watched_events if not event.audit.page and not event.on_pages]
    thanks = [path for event in plan.watched_events for path in trigger_paths(event)]
    known = [*(page.path for page in found), *plan.no_pixel_on, *thanks]
    room = max(0, min(MOST_GUESSES, options.most_pages - len(found)))
    likely = likely_pages([link for page in found for link in page.links])
    for wanted in [one for one in likely if not path_matches(path_of(plan, one.urls[0]), known)][:room]:
        if any(_is_missing(event, seen.pages) for event in anywhere):
            await _visit(visitor, wanted, wanted.urls[0])


def _is_missing(event: Event, pages: Sequence[SeenPage]) -> bool:
    targets = targets_of(event)
    return bool(targets) and not any(page.targets.intersection(targets) for page in pages)


def _arrives(plan: Plan, event: Event, page: SeenPage) -> bool:
    """Says whether opening the page by its address is the action."""
    query = dict(parse_qsl(page.address.query))

    def holds(trigger: Trigger) -> bool:
        meets_where = all(
            one.path in query and ("*" in one.values or query[one.path] in one.values)
            for one in trigger.where
        )
        return meets_where and not trigger.coming_from and path_matches(page.path, trigger.arguments)

    return counts_on(plan, event, page.path) and any(map(holds, page_triggers(event)))


async def _send(visitor: Visitor, event: Event, thanks: Sequence[SeenPage], options: Options) -> None:
    tab, plan = visitor.tab, visitor.plan
    place = _place_of(plan, event, visitor.seen.open_pages)
    # With nothing to count it, the form would be sent for nothing.
    if not place or not place.gate_is_open or not options.may_submit(plan, Address.of(place.url)):
        return
    async with visitor.on_page(place.wanted, place.url) as page:
        if page.obstacle:
            return
        await visitor.accept()
        start, tab.network.mode = now(), Mode.SUBMITTING
        failure = await do_steps(tab, plan, event, options)
        if not failure:
            await tab.wait_for_hit(start, _SENDING_SECONDS, event.send.name)
        await tab.settle()
        if tab.network.refused_live and not failure:
            failure = "The form is sent to the live site, which the audit allows only with --submit."
        url, screenshot = tab.page.url, await tab.screenshot()
        if reached := next((one for one in thanks if _is_at(plan, url, one)), None):
            visitor.seen.pages.append(arrival := SeenPage(reached.wanted, url, url, path_of(plan, url)))
            await _examine(visitor, arrival)
        visitor.seen.attempts.append(Attempt(event, "steps", place, start, now(), failure, screenshot))


def _is_at(plan: Plan, url: str, page: SeenPage) -> bool:
    has_query = set(parse_qsl(page.address.query)) <= set(parse_qsl(Address.of(url).query))
    return has_query and path_matches(path_of(plan, url), [page.path])


def _place_of(plan: Plan, event: Event, pages: Sequence[SeenPage]) -> SeenPage | None:
    """Picks where the steps begin: the action's own page, or else one that shows its form."""
    if own_pages(event):
        pages = [page for page in pages if page.is_own(plan, event)]
    pages = [page for page in pages if event.audit.page or counts_on(plan, event, page.path)]
    return min(pages, key=lambda page: _is_missing(event, [page]), default=None)
