"""Finds the forms on the pages that the plan does not know."""

from collections.abc import Iterator, Sequence

from pixelplan.audit.page_tools import FoundTool
from pixelplan.audit.pages import counts_on, has_pixel, own_pages
from pixelplan.audit.rules.rule import SiteRule
from pixelplan.audit.seen import SeenPage
from pixelplan.audit.targets import targets_of
from pixelplan.catalog.triggers import TRIGGERS
from pixelplan.plan.event import Event
from pixelplan.plan.model import Plan
from pixelplan.verify.masking import masked

UNPLANNED_FORM = SiteRule(
    "unplanned-form",
    "warning",
    "advice",
    "A form is not in the plan",
    reason="The site has a form or a booking tool that no action counts there. A form that an action with "
    "`code`, a thank-you page or the like could stand for is only listed in the report.",
    fix="Add an action for it. To leave it uncounted on purpose, give that action send: nothing.",
    bad="/quote: [block] [banner] [form 412] [form 530]\n",
    good="/quote: [block] [banner] [form 412]\n",
)


def unknown_forms(plan: Plan, pages: Sequence[SeenPage]) -> Iterator[tuple[SeenPage, str, bool]]:
    """Yields each form that no trigger names, with its page, and whether it is surely uncounted."""
    used = {trigger.name for event in plan.events.values() for trigger in event.when}
    for page in (page for page in pages if has_pixel(plan, page.path)):
        may_count = any(_may_stand_for_a_form(plan, event, page) for event in plan.events.values())
        for tool in page.tools:
            is_known = any(counts_on(plan, event, page.path) for event in planned_for(plan, tool))
            if not is_known and TRIGGERS[tool.trigger].group != "chat":
                yield page, label_of(tool), tool.trigger in used or not may_count
        yield from ((page, f"The form {masked(label)}", not may_count) for label in page.plain_forms)


def label_of(tool: FoundTool) -> str:
    return " ".join([TRIGGERS[tool.trigger].label, *map(_shown_id, tool.ids[:1])])


def _shown_id(form_id: str) -> str:
    # `masked` would take a long number for a phone number, and the id is what the plan needs.
    return form_id if form_id.replace("-", "").isalnum() and len(form_id) <= 40 else masked(form_id)


def planned_for(plan: Plan, tool: FoundTool) -> list[Event]:
    """Lists the actions that name this form, whether or not they are live."""
    return [e for e in plan.events.values() if any(target.may_be(tool) for target in targets_of(e.as_live))]


def _may_stand_for_a_form(plan: Plan, event: Event, page: SeenPage) -> bool:
    if own_pages(event) and not page.is_own(plan, event):
        return False
    unseen = (t for t in event.when if not t.kind.marks and not t.kind.is_click)
    return counts_on(plan, event, page.path) and any(
        t.name not in ("page", "crm", "instant_form") for t in unseen
    )
