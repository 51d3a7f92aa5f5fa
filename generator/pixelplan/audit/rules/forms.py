"""Compares the forms, embeds and links on the pages with those that the plan counts."""

from collections.abc import Iterator, Sequence

from pixelplan.audit.page_tools import FoundTool
from pixelplan.audit.pages import counts_on, has_pixel, is_own_page, own_pages, path_of
from pixelplan.audit.rules.rule import SiteFault, SiteRule
from pixelplan.audit.seen import SeenPage
from pixelplan.audit.targets import Target, field_selectors, is_visible, targets_of
from pixelplan.catalog.triggers import TRIGGERS
from pixelplan.plan.event import Event
from pixelplan.plan.model import Plan
from pixelplan.verify.masking import masked

_RIGHT = "/quote: [block] [banner] [form 412]\n"

NOT_ON_ITS_PAGE = SiteRule(
    "not-on-its-page",
    "error",
    "advice",
    "A planned form, embed or link is gone",
    reason="What the action waits for is not on the page that `on_pages` or `audit.page` names. Or the plan "
    "names no page, the form was not found, and the site has an unknown one of the same tool. Either way, "
    "leads may be coming in uncounted.",
    fix="Put the new id or selector in the plan and paste the block again. If it only lives elsewhere, name "
    "that page under the action's audit.page.",
    bad="/quote: [block] [banner] [form 530]\n",
    good=_RIGHT,
)
NOT_FOUND = SiteRule(
    "not-found-on-site",
    "warning",
    "advice",
    "A planned form, embed, link or field was not found",
    reason="It is on none of the pages that the audit saw. It may be on another page, or appear only after a "
    "click.",
    fix="Name its page under the action's audit.page. If it is gone, change the plan.",
    bad="/: [block] [banner]\n",
    good="/: [block] [banner] [phone link]\n",
)
UNPLANNED_FORM = SiteRule(
    "unplanned-form",
    "warning",
    "advice",
    "A form is not in the plan",
    reason="The site has a form or a booking tool that no action counts there. A form that an action with "
    "`code`, a thank-you page or the like could stand for is only listed in the report.",
    fix="Add an action for it. To leave it uncounted on purpose, give that action send: nothing.",
    bad="/quote: [block] [banner] [form 412] [form 530]\n",
    good=_RIGHT,
)
SILENT_FORM = SiteRule(
    "silent-form",
    "warning",
    "advice",
    "A planned form cannot report its success",
    reason="The form is there, but its markup shows a setting under which it gives the block no signal. "
    "Unless a script of the site changes that, it never counts.",
    fix="Change the form's setting, or count it by a thank-you page.",
    bad="/quote: [block] [banner] [form 412 without AJAX]\n",
    good=_RIGHT,
)


def target_faults(plan: Plan, event: Event, pages: Sequence[SeenPage]) -> Iterator[SiteFault]:
    """Looks for the action's targets on the pages that the accepting visitor could open."""
    places = [page for page in pages if counts_on(plan, event, page.path)]
    own = [page for page in places if _is_own(plan, event, page)]
    if own_pages(event) and not own:
        return  # The rules on pages have said why.
    targets = targets_of(event)
    none_is_there = not any(page.targets.intersection(targets) for page in own or places)
    for target in targets:
        if not any(target in page.targets for page in (own if none_is_there and own else places)):
            yield from _missing(plan, event, target, own or places, pages, none_is_there and bool(own))
    for page in places:
        yield from _silent_forms(event, page)
    with_form = [page for page in places if page.targets.intersection(targets)] or own
    for selector in field_selectors(event):
        if with_form and not any(selector in page.fields for page in with_form):
            message = f"The field {selector}, which match reads for {event.key}, is not on the page."
            yield NOT_FOUND.fault(with_form[0], message, (event.key,))


def _missing(
    plan: Plan,
    event: Event,
    target: Target,
    places: Sequence[SeenPage],
    pages: Sequence[SeenPage],
    is_sure: bool,
) -> Iterator[SiteFault]:
    what, keys = f"{target.label} ({event.key})", (event.key,)
    rivals = [
        (page, tool)
        for page in places
        for tool in page.tools
        if tool.trigger == target.trigger.name and not _planned_for(plan, tool)
    ]
    elsewhere = [page for page in pages if target in page.targets]
    if rivals:
        page, tool = rivals[0]
        yield NOT_ON_ITS_PAGE.fault(page, f"{what} was not found. The page has {label_of(tool)}.", keys)
    elif is_sure:
        moved = f" It is on {elsewhere[0].name}." if elsewhere and target.is_tool else ""
        yield NOT_ON_ITS_PAGE.fault(places[0], f"{what} is not on the page.{moved}", keys)
    elif pages:
        yield NOT_FOUND.fault((places or pages)[0], f"{what} is on none of the pages seen.", keys)


def _silent_forms(event: Event, page: SeenPage) -> Iterator[SiteFault]:
    # Another trigger, such as a thank-you page, may count it all the same.
    if all(map(is_visible, event.watched_triggers)):
        for tool in page.tools:
            if tool.silent and any(target.may_be(tool) for target in targets_of(event)):
                message = f"{label_of(tool)} ({event.key}) cannot count: {tool.silent.rstrip('.')}."
                yield SILENT_FORM.fault(page, message, (event.key,))


def unknown_forms(plan: Plan, pages: Sequence[SeenPage]) -> Iterator[tuple[SeenPage, str, bool]]:
    """Yields each form that no trigger names, with its page, and whether it is surely uncounted."""
    used = {trigger.name for event in plan.events.values() for trigger in event.when}
    for page in (page for page in pages if has_pixel(plan, page.path)):
        may_count = any(_may_stand_for_a_form(plan, event, page) for event in plan.events.values())
        for tool in page.tools:
            is_known = any(counts_on(plan, event, page.path) for event in _planned_for(plan, tool))
            if not is_known and TRIGGERS[tool.trigger].group != "chat":
                yield page, label_of(tool), tool.trigger in used or not may_count
        yield from ((page, f"The form {masked(label)}", not may_count) for label in page.plain_forms)


def label_of(tool: FoundTool) -> str:
    return " ".join([TRIGGERS[tool.trigger].label, *map(_shown_id, tool.ids[:1])])


def _shown_id(form_id: str) -> str:
    # `masked` would take a long number for a phone number, and the id is what the plan needs.
    return form_id if form_id.replace("-", "").isalnum() and len(form_id) <= 40 else masked(form_id)


def _is_own(plan: Plan, event: Event, page: SeenPage) -> bool:
    return any(is_own_page(plan, event, path) for path in (page.path, path_of(plan, page.asked_for)))


def _planned_for(plan: Plan, tool: FoundTool) -> list[Event]:
    """Lists the actions that name this form, whether or not they are live."""
    return [e for e in plan.events.values() if any(target.may_be(tool) for target in targets_of(e.as_live))]


def _may_stand_for_a_form(plan: Plan, event: Event, page: SeenPage) -> bool:
    if own_pages(event) and not _is_own(plan, event, page):
        return False
    unseen = (t for t in event.when if not t.kind.marks and not t.kind.is_click)
    return counts_on(plan, event, page.path) and any(
        t.name not in ("page", "crm", "instant_form") for t in unseen
    )
