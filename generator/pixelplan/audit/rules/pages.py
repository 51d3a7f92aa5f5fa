"""Checks that the site and the pages that the plan names are there."""

from collections.abc import Collection, Iterator

from pixelplan.audit.pages import is_own_page, page_triggers, path_of, trigger_paths
from pixelplan.audit.rules.rule import SiteFault, SiteRule
from pixelplan.audit.seen import SeenPage, SeenSite, Visits
from pixelplan.plan.addresses import path_matches
from pixelplan.plan.event import Event
from pixelplan.plan.model import Plan
from pixelplan.verify.masking import masked

SITE_UNREACHABLE = SiteRule(
    "site-unreachable",
    "error",
    "advice",
    "The site could not be audited",
    reason="The site is down, asks for a password, turns robots away, or has moved to a host that the plan "
    "does not list. Or the audit ran out of time. The result is `unreachable`, which is not a pass.",
    fix='Open the site yourself. If it turns robots away, have it admit the user agent "pixelplan/".',
    bad="/: 403\n",
    good="/: [block] [banner] [phone link]\n",
)
PAGE_GONE = SiteRule(
    "page-gone",
    "error",
    "advice",
    "A page that the plan names is gone",
    reason="The page is not found, fails, or leads to one on which its action does not count. A thank-you "
    "page that was renamed counts nothing, and nothing else shows it.",
    fix="Restore the page, or put its new path in the plan and paste the block again. If a thank-you page "
    "opens only after its form, give its trigger coming_from.",
    bad="/thanks: 404\n",
    good="/thanks: [block] [banner]\n",
)
PAGE_NOT_SEEN = SiteRule(
    "page-not-seen",
    "warning",
    "advice",
    "A page was not checked",
    reason="The page was closed to the audit or too slow, or lay beyond `--max-pages`. Or it is a thank-you "
    "page with `coming_from` that turns away a visitor who has sent no form, or one that cannot be "
    "told from the home page.",
    fix="Check the page by hand, or run the audit again.",
    bad="/thanks: 403\n",
    good="/thanks: [block] [banner]\n",
)


def page_faults(plan: Plan, visits: Visits, counted: Collection[str]) -> Iterator[SiteFault]:
    """`counted` holds the keys of the actions that were sent."""
    if visits.cut_short:
        yield SITE_UNREACHABLE.fault(next(iter(visits.undecided.pages), None), visits.cut_short)
    for seen in visits:
        if seen.pages and (seen.is_down or not seen.open_pages) and (obstacle := seen.pages[0].obstacle):
            yield SITE_UNREACHABLE.fault(seen.pages[0], f"The site {obstacle.words}.", (), seen.stance)
            continue
        for page in seen.pages:
            yield from _obstacle_faults(plan, page, seen)
    for page in visits.accepting.open_pages:
        moved = [event for event in plan.watched_events if _has_moved(plan, event, page)]
        # A thank-you page may count, and then lead on by itself.
        if moved := [event for event in moved if event.key not in counted]:
            rule = PAGE_NOT_SEEN if _needs_form(plan, page) else PAGE_GONE
            message = f"{_called(page)} leads to {masked(page.path)}."
            yield rule.fault(page.name_asked_for, message, tuple(event.key for event in moved))
    for page in visits.undecided.open_pages:
        if page.repeats_home and page.wanted.role == "thanks" and page.path == path_of(plan, page.asked_for):
            message = f"{_called(page)} shows the same text as the home page, so it may be gone."
            yield PAGE_NOT_SEEN.fault(page, message, (), "undecided")
    if left_out := visits.undecided.left_out:
        names = ", ".join(masked(wanted.name) for wanted in left_out[:5]) + (", …" if left_out[5:] else "")
        message = f"The limit on pages (--max-pages) left out {len(left_out)}: {names}"
        yield PAGE_NOT_SEEN.fault(visits.undecided.pages[0], message, (), "undecided")


def _obstacle_faults(plan: Plan, page: SeenPage, seen: SeenSite) -> Iterator[SiteFault]:
    obstacle, wanted = page.obstacle, page.wanted
    if not obstacle or wanted.role == "excluded" or (wanted.is_guess and wanted.role != "thanks"):
        return
    if wanted.role == "home" and obstacle.kind == "gone" and page is not seen.pages[0]:
        return  # A further host may hold landing pages alone.
    may_be_on_a_failing_host = any(home.is_down for home in seen.pages)
    is_named = wanted.role != "home" and not wanted.is_guess
    is_sure = is_named and obstacle.kind != "closed" and not may_be_on_a_failing_host
    keys = tuple(event.key for event in plan.watched_events if _names(plan, event, page.path))
    rule = PAGE_GONE if is_sure else PAGE_NOT_SEEN
    yield rule.fault(page, f"{_called(page)} {obstacle.words}.", keys, seen.stance)


def _called(page: SeenPage) -> str:
    if page.wanted.role == "home":
        return "The home page"
    return f"The {'thank-you ' if page.wanted.role == 'thanks' else ''}page {masked(page.wanted.name)}"


def _names(plan: Plan, event: Event, path: str) -> bool:
    paths = [*event.on_pages, *trigger_paths(event)]
    return is_own_page(plan, event, path) or path_matches(path, paths)


def _has_moved(plan: Plan, event: Event, page: SeenPage) -> bool:
    """Says whether the page has led from a path on which the action counts to one on which it does not."""
    asked = path_of(plan, page.asked_for)
    limits = (event.on_pages, trigger_paths(event))
    moved = (path_matches(asked, paths) and not path_matches(page.path, paths) for paths in limits)
    return not page.wanted.is_guess and any(moved)


def _needs_form(plan: Plan, page: SeenPage) -> bool:
    triggers = (trigger for event in plan.watched_events for trigger in page_triggers(event))
    return any(t.coming_from and path_matches(path_of(plan, page.asked_for), t.arguments) for t in triggers)
