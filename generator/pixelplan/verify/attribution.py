"""Which planned action a hit stands for. Only its name, parameters, id and page can say."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from pixelplan.catalog.events import STANDARD_EVENTS
from pixelplan.plan.addresses import path_matches
from pixelplan.plan.event import Event
from pixelplan.plan.model import Plan
from pixelplan.verify.faults import Fault, fault_at
from pixelplan.verify.parameters import fits, parameter_problems
from pixelplan.verify.personal_data import masked
from pixelplan.verify.visit import MetaRequest, site_of

PAGE_VIEW = "PageView"
_AUTOMATIC = ("SubscribedButtonClick", "Microdata", "InputData", "PixelInitialized", "UserProperties")


@dataclass(frozen=True)
class Match:
    hit: MetaRequest
    events: tuple[Event, ...] = ()
    """Several if they cannot be told apart. None for a PageView or an unplanned event."""
    faults: tuple[Fault, ...] = ()

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(event.key for event in self.events)


def vendor_events(plan: Plan, hit: MetaRequest) -> tuple[Event, ...]:
    """Another tool may send from the browser, from its own frame and with its own parameters."""
    return tuple(e for e in plan.events.values() if e.send.name == hit.name and e.has_trigger("sent_by"))


def attribute(plan: Plan, hit: MetaRequest) -> Match:
    if hit.name == PAGE_VIEW:
        return Match(hit, faults=tuple(_page_view_faults(hit)))
    if hit.name in _AUTOMATIC or hit.field("es") == "automatic":
        message = f"Meta's library sent {masked(hit.name)} by itself."
        return Match(hit, faults=(fault_at(hit, "automatic-event", message),))
    named = [event for event in plan.browser_events if event.send.name == hit.name]
    problems = {event.key: list(_problems(plan, event, hit)) for event in named}
    flawless = tuple(event for event in named if not problems[event.key])
    by_vendor = vendor_events(plan, hit)
    if by_vendor and not (flawless and site_of(plan, hit.page)):
        return Match(hit, by_vendor)
    if flawless:
        return Match(hit, flawless)
    if not named:
        return Match(hit, faults=(_unplanned(plan, hit),))
    ranks = {e.key: (-_likeness(e, hit), not _on_its_page(e, hit), len(problems[e.key])) for e in named}
    nearest = tuple(event for event in named if ranks[event.key] == min(ranks.values()))
    keys = tuple(event.key for event in nearest)
    faults = (
        fault_at(hit, rule, f"{hit.name} ({' or '.join(keys)}) {words}.", keys)
        for rule, words in problems[keys[0]]
    )
    return Match(hit, nearest, tuple(faults))


def _page_view_faults(hit: MetaRequest) -> Iterator[Fault]:
    if hit.params:
        names = ", ".join(map(masked, sorted(hit.params)[:10]))
        yield fault_at(hit, "page-view-parameter", f"PageView has parameters that no plan declares: {names}.")


def _problems(plan: Plan, event: Event, hit: MetaRequest) -> Iterator[tuple[str, str]]:
    yield from parameter_problems(plan.parameters(event), hit.params)
    if event.shares_id and not hit.event_id:
        yield "missing-event-id", "has no event id, so Meta will count the server's copy as well"
    if not _on_its_page(event, hit):
        yield "wrong-page", "was sent from a page on which the plan does not count it"


def _likeness(event: Event, hit: MetaRequest) -> int:
    """Fixed parameters are how a plan tells actions apart, so they weigh most."""
    return sum(
        1 if name in hit.params and fits(name, param, hit.params[name]) else -1
        for name, param in event.params.items()
        if param.fixed
    )


def _on_its_page(event: Event, hit: MetaRequest) -> bool:
    if not hit.page.host:
        return True
    # A success that is followed by a redirect may be sent from the next page.
    came_from = [hit.referrer.path] if hit.on_arrival and hit.referrer.host == hit.page.host else []
    for trigger in event.browser_triggers:
        by_path = trigger.kind.argument == "path"
        for path in [hit.page.path] if by_path else [hit.page.path, *came_from]:
            allowed = not event.on_pages or path_matches(path, event.on_pages)
            if allowed and (not by_path or path_matches(path, trigger.arguments)):
                return True
    return False


def _unplanned(plan: Plan, hit: MetaRequest) -> Fault:
    name = masked(hit.name)
    if elsewhere := [event.key for event in plan.events.values() if event.send.name == hit.name]:
        message = (
            f"The browser sent {name}, which the plan sends only by other means ({', '.join(elsewhere)})."
        )
        return fault_at(hit, "unplanned-event", message)
    planned = {event.send.name.lower(): event.send.name for event in plan.browser_events if event.send.name}
    planned[PAGE_VIEW.lower()] = PAGE_VIEW
    near = get_close_matches(hit.name.lower()[:100], planned, cutoff=0.75)
    if near and hit.name not in STANDARD_EVENTS:
        return fault_at(hit, "misspelt-event", f'"{name}" was sent. The plan has {planned[near[0]]}.')
    return fault_at(hit, "unplanned-event", f"{name} was sent, and is not in the plan.")
