"""Finds the action that a hit stands for, from its name, parameters, id and page."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from pixelplan.catalog.events import STANDARD_EVENTS
from pixelplan.plan.addresses import path_matches
from pixelplan.plan.event import Event
from pixelplan.plan.model import Plan
from pixelplan.verify.faults import Fault, Problem, RecordingRule
from pixelplan.verify.masking import masked
from pixelplan.verify.parameters import fits, parameter_problems
from pixelplan.verify.visit import MetaRequest, site_of

UNPLANNED_EVENT = RecordingRule(
    "unplanned-event",
    "error",
    "advice",
    "An event is not in the plan",
    reason="The plan has no browser event of this name. Either it lacks the event, or it sends it only by "
    "other means, such as a CRM.",
    fix="Remove it from the site, or add it to the plan.",
    bad="page /\nhit PageView\nhit AddToCart\n",
    good="page /\nhit PageView\nhit Lead\n",
)
MISSPELT_EVENT = RecordingRule(
    "misspelt-event",
    "error",
    "meta",
    "An event's name is misspelt",
    reason="The name is close to a planned one. Names are exact, so Meta takes any other spelling for a "
    "separate event.",
    fix="Use the plan's spelling. Meta takes any other for a separate event.",
    bad="page /\nhit PageView\nhit lead\n",
    good="page /\nhit PageView\nhit Lead\n",
)
AUTOMATIC_EVENT = RecordingRule(
    "automatic-event",
    "error",
    "advice",
    "Meta's library sends an event by itself",
    reason="Meta's library sends an event by itself, such as SubscribedButtonClick or a codeless event that "
    "was set up in Events Manager. The plan does not say what it counts or what it holds.",
    fix="Call fbq('set', 'autoConfig', false, PIXEL) before init, and delete Meta's codeless events.",
    bad="page /\nhit PageView\nhit SubscribedButtonClick\n",
    good="page /\nhit PageView\n",
)
WRONG_PAGE = RecordingRule(
    "wrong-page",
    "error",
    "advice",
    "An event comes from the wrong page",
    reason="The page is outside the action's `on_pages`, or is not the page that its trigger names. A "
    "success may be carried over to the next page, if it is sent within three seconds of that page's first "
    "hit.",
    fix="Limit the trigger to the planned pages, or change the plan.",
    bad="page /jobs\nhit PageView\nhit Schedule\n",
    good="page /book\nhit PageView\nhit Schedule\n",
)
MISSING_EVENT_ID = RecordingRule(
    "missing-event-id",
    "error",
    "meta",
    "An event that the server also sends has no id",
    reason="An event that the server also sends has no id, or only one that Meta's library made up "
    "(`ob3_plugin-set_…`). Meta counts the two copies once only if they carry the same name and id.",
    fix="Pass the server's id as {eventID: ...}, in the argument after the parameters.",
    bad="page /\nhit PageView\nhit Purchase cd[value]=49.90 cd[currency]=USD\n",
    good="page /\nhit PageView\nhit Purchase cd[value]=49.90 cd[currency]=USD eid=A17\n",
)
PAGE_VIEW_PARAMETER = RecordingRule(
    "page-view-parameter",
    "warning",
    "advice",
    "A PageView has parameters",
    reason="A PageView has parameters, which no plan declares. A plugin may have added them, and they go to "
    "Meta from every page.",
    fix="Check what it holds, and switch it off in the plugin that adds it.",
    bad="page /\nhit PageView cd[user_role]=guest\n",
    good="page /\nhit PageView\n",
)

PAGE_VIEW = "PageView"
_AUTOMATIC = ("SubscribedButtonClick", "Microdata", "InputData", "PixelInitialized", "UserProperties")


@dataclass(frozen=True)
class Match:
    """A hit, the actions that it may stand for, and how it differs from them."""

    hit: MetaRequest
    events: tuple[Event, ...] = ()
    """Several if they cannot be told apart. Empty for a PageView or an unplanned event."""
    faults: tuple[Fault, ...] = ()

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(event.key for event in self.events)


def vendor_events(plan: Plan, hit: MetaRequest) -> tuple[Event, ...]:
    """Lists the actions of this name that another tool sends, perhaps from its frame with its parameters."""
    return tuple(e for e in plan.events.values() if e.send.name == hit.name and e.has_trigger("sent_by"))


def attribute(plan: Plan, hit: MetaRequest) -> Match:
    """Matches a hit to the actions that it fits, or else to the nearest ones, with its faults."""
    if hit.name == PAGE_VIEW:
        return Match(hit, faults=tuple(_page_view_faults(hit)))
    if hit.name in _AUTOMATIC or hit.field("es") == "automatic":
        message = f"Meta's library sent {masked(hit.name)} by itself."
        return Match(hit, faults=(AUTOMATIC_EVENT.fault_at(hit, message),))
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
        rule.fault_at(hit, f"{hit.name} ({' or '.join(keys)}) {words}.", keys)
        for rule, words in problems[keys[0]]
    )
    return Match(hit, nearest, tuple(faults))


def _page_view_faults(hit: MetaRequest) -> Iterator[Fault]:
    if hit.params:
        names = ", ".join(map(masked, sorted(hit.params)[:10]))
        yield PAGE_VIEW_PARAMETER.fault_at(hit, f"PageView has parameters that no plan declares: {names}.")


def _problems(plan: Plan, event: Event, hit: MetaRequest) -> Iterator[Problem]:
    yield from parameter_problems(plan.parameters(event), hit.params)
    if event.shares_id and not hit.event_id:
        yield MISSING_EVENT_ID, "has no event id, so Meta will count the server's copy as well"
    if not _on_its_page(event, hit):
        yield WRONG_PAGE, "was sent from a page on which the plan does not count it"


def _likeness(event: Event, hit: MetaRequest) -> int:
    """Scores how well the hit has the action's fixed parameters, by which a plan tells actions apart."""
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
        return UNPLANNED_EVENT.fault_at(hit, message)
    planned = {event.send.name.lower(): event.send.name for event in plan.browser_events if event.send.name}
    planned[PAGE_VIEW.lower()] = PAGE_VIEW
    near = get_close_matches(hit.name.lower()[:100], planned, cutoff=0.75)
    if near and hit.name not in STANDARD_EVENTS:
        return MISSPELT_EVENT.fault_at(hit, f'"{name}" was sent. The plan has {planned[near[0]]}.')
    return UNPLANNED_EVENT.fault_at(hit, f"{name} was sent, and is not in the plan.")
