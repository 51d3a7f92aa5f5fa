"""Checks that the forms, embeds and links that the plan counts are on their pages."""

from collections.abc import Iterator, Sequence

from pixelplan.audit.pages import counts_on, own_pages
from pixelplan.audit.rules.forms import label_of, planned_for, unknown_forms
from pixelplan.audit.rules.rule import SiteFault, SiteRule
from pixelplan.audit.seen import SeenPage
from pixelplan.audit.targets import Target, field_selectors, is_visible, openers, targets_of
from pixelplan.plan.event import Event
from pixelplan.plan.model import Plan

_RIGHT = "/quote: [block] [banner] [form 412]\n"

NOT_ON_ITS_PAGE = SiteRule(
    "not-on-its-page",
    "error",
    "advice",
    "A planned form, embed or link is gone",
    reason="What the action waits for is not on the page that `on_pages` or `audit.page` names. Or the plan "
    "names no page, the form was not found, and an unknown one is there instead: of the same tool, or on a "
    "contact page. Either way, leads may be coming in uncounted.",
    fix="Put the new id or selector in the plan and paste the block again. If it only lives elsewhere, name "
    "that page under the action's audit.page. If a click opens it, start audit.steps with that click.",
    bad="/quote: [block] [banner] [form 530]\n",
    good=_RIGHT,
)
NOT_FOUND = SiteRule(
    "not-found-on-site",
    "warning",
    "advice",
    "A planned form, embed, link or field was not found",
    reason="It is on none of the pages that the audit saw, or missing from one of several under `on_pages`. "
    "It may be on another page, or appear only after a click.",
    fix="Name its page under the action's audit.page. If it is gone, change the plan.",
    bad="/: [block] [banner] Call us on 555 0100\n",
    good="/: [block] [banner] [phone link]\n",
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
    own = [page for page in places if page.is_own(plan, event)]
    if not places or (own_pages(event) and not own):
        return  # The rules on pages have said why.
    targets = targets_of(event)
    showing = [page for page in places if page.targets.intersection(targets)]
    bare = [page for page in own if page not in showing]
    for target in targets:
        if own and bare == own:
            yield from _missing(plan, event, target, own, is_sure=True)
        elif not any(target in page.targets for page in places):
            yield from _missing(plan, event, target, places, is_sure=False)
        elif bare and all(map(is_visible, event.watched_triggers)):
            yield from _missing(plan, event, target, bare, is_sure=False)
    for page in showing:
        yield from _silent_forms(event, page)
    with_form = showing if targets else own
    for selector in field_selectors(event):
        if with_form and not any(selector in page.selectors for page in with_form):
            message = f"The field {selector}, which match reads for {event.key}, is not on the page."
            yield NOT_FOUND.fault(with_form[0], message, (event.key,))


def _missing(
    plan: Plan, event: Event, target: Target, pages: Sequence[SeenPage], *, is_sure: bool
) -> Iterator[SiteFault]:
    """Reports a target that is on none of these pages."""
    what, keys = f"{target.label} ({event.key})", (event.key,)
    if successor := next(_successors(plan, target, pages), None):
        yield NOT_ON_ITS_PAGE.fault(
            successor[0], f"{what} was not found. In its place: {successor[1]}.", keys
        )
    elif any(page.selectors.intersection(openers(event)) for page in pages):
        return
    elif is_sure:
        yield NOT_ON_ITS_PAGE.fault(pages[0], f"{what} is not on the page.", keys)
    else:
        where = "is not on the page" if pages[0].is_own(plan, event) else "is on none of the pages seen"
        yield NOT_FOUND.fault(pages[0], f"{what} {where}.", keys)


def _successors(plan: Plan, target: Target, pages: Sequence[SeenPage]) -> Iterator[tuple[SeenPage, str]]:
    """Yields the unknown forms that have probably replaced it."""
    for page in pages:
        same_tool = (tool for tool in page.tools if tool.trigger == target.trigger.name)
        yield from ((page, label_of(tool)) for tool in same_tool if not planned_for(plan, tool))
    if target.is_tool and target.trigger.kind.group != "chat":
        forms = [(page, form) for page, form, is_sure in unknown_forms(plan, pages) if is_sure]
        # One that other pages have too is a newsletter's or the like.
        common = {form for page, form in forms if page.wanted.role != "linked"}
        yield from ((page, form) for page, form in forms if form not in common)


def _silent_forms(event: Event, page: SeenPage) -> Iterator[SiteFault]:
    # Another trigger, such as a thank-you page, may count it all the same.
    if all(map(is_visible, event.watched_triggers)):
        for tool in page.tools:
            if tool.silent and any(target.may_be(tool) for target in targets_of(event)):
                message = f"{label_of(tool)} ({event.key}) cannot count: {tool.silent.rstrip('.')}."
                yield SILENT_FORM.fault(page, message, (event.key,))
