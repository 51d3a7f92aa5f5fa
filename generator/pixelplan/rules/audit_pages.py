"""The rule on an action's `audit.page`."""

from collections.abc import Iterator

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.rule import example
from pixelplan.diagnostics.suggest import shown
from pixelplan.plan.addresses import path_matches, with_route_in_path
from pixelplan.plan.event import Event
from pixelplan.rules.partial_plan import PartialPlan
from pixelplan.rules.rule import Problem, rule


@rule(
    "audit-page-not-counted",
    "warning",
    "advice",
    N_("An action does not count on its audit page"),
    reason="`audit.page` says where the form, calendar, chat or link is. If `on_pages` leaves that page out, "
    "or `no_pixel_on` covers it, nothing that is done there counts.",
    bad=example(on_pages="/contact", audit="{page: /quote}"),
    good=example(on_pages="[/contact, /quote]", audit="{page: /quote}"),
)
def audit_page_not_counted(partial: PartialPlan) -> Iterator[Problem]:
    plan = partial.plan
    if not partial.knows("hash_routes"):
        return
    for event in partial.live_events("when", "on_pages", "audit"):
        if not (page := event.audit.page) or not _ends_on_first_page(partial, event):
            continue
        path = with_route_in_path(page) if plan.hash_routes else page
        if path_matches(path, plan.no_pixel_on):
            why, fix = "`no_pixel_on` covers it", "take it out of `no_pixel_on`"
        elif event.on_pages and not path_matches(path, event.on_pages):
            why, fix = "`on_pages` leaves it out", "add this one to `on_pages`"
        else:
            continue
        message = f"The action cannot count on {shown(page)}, since {why}."
        yield Problem(message, f"Name a page on which it counts, or {fix}.", event.key, ("audit", "page"))


def _ends_on_first_page(partial: PartialPlan, event: Event) -> bool:
    """Tells whether the signal must come on the page where the steps start.

    A thank-you page or the site's own code may signal on the next page, and any step but the last may be
    a click that leads to another.
    """
    kinds = [trigger.kind for trigger in partial.wired_triggers(event)]
    may_leave = any(step.verb == "click" for step in event.audit.steps[:-1])
    signal_in_place = all(kind.is_click or kind.group in ("form", "booking", "chat") for kind in kinds)
    return bool(kinds) and signal_in_place and not may_leave
