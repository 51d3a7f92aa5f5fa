"""Tells one action that was sent twice from two actions."""

from collections.abc import Iterator, Mapping, Sequence

from pixelplan.catalog.events import LEAD_EVENTS
from pixelplan.plan.model import Plan
from pixelplan.verify.attribution import PAGE_VIEW, Match
from pixelplan.verify.faults import Fault, Problem, RecordingRule
from pixelplan.verify.masking import masked
from pixelplan.verify.parameters import may_be_deleted
from pixelplan.verify.visit import MetaRequest

_ONE_SENDER = "Look for a second sender: a plugin, a tag manager, the theme, or code pasted twice."

DUPLICATE_EVENT = RecordingRule(
    "duplicate-event",
    "error",
    "advice",
    "One action is sent twice",
    reason="One action is sent twice, which inflates its count. Two hits with the same name and pixel are a "
    "duplicate if they have the same event id. Otherwise, unless a parameter differs, the second hit is a "
    "duplicate in these cases:\n"
    "\n"
    "- For a PageView, a link, a click, a page visit or a chat: it comes from the same page load and "
    "address. With `single_page_app` or `hash_routes`, it must also come within two seconds. A route such "
    "as `#/a` is another address, with or without those keys.\n"
    "- For any other action: it comes from the same page load, within two seconds.\n"
    "- For a thank-you page: no other page came in between and no form was sent from it, as on a reload.\n"
    "- For Lead, CompleteRegistration, Contact, Schedule, SubmitApplication or Purchase, unless the first "
    "case applies: it comes from the next page, within five seconds.\n"
    "\n"
    "Hits with two different ids must also be on one page load and within two seconds, as when two plugins "
    "each make up an id.",
    fix=_ONE_SENDER,
    bad="page /\nhit PageView\nhit Lead\nhit Lead\n",
    good="page /\nhit PageView\nhit Lead\nwait 30\nhit Lead\n",
)
POSSIBLE_DUPLICATE = RecordingRule(
    "possible-duplicate",
    "warning",
    "advice",
    "One action may have been sent twice",
    reason="Two hits look like a duplicate, but may be two successes. Either they fit two actions that look "
    "alike, or their ids differ and there is a reason to trust the ids: the server shares them, or "
    "`--expect` asks for several. Or Meta restricts the pixel, and has removed what would tell them apart.",
    fix=f"Ignore this if you did both. {_ONE_SENDER}",
    bad="option --expect quote=2\npage /\nhit PageView\nhit Lead eid=A17\nhit Lead eid=A18\n",
    good="option --expect quote=2\npage /\nhit PageView\nhit Lead eid=A17\nwait 30\nhit Lead eid=A18\n",
)

_SAME_SUCCESS = 2.0
"""Seconds, as in the browser code."""
_NEXT_PAGE = 5.0
"""Time for a thank-you page to load, but not for a form to be filled in again."""
_LOOK_BACK = 20


def duplicate_faults(plan: Plan, matches: Sequence[Match], expected: Mapping[str, int]) -> Iterator[Fault]:
    earlier: dict[tuple[str, str], list[Match]] = {}
    ids = set()
    for match in matches:
        hit = match.hit
        if not match.events and hit.name != PAGE_VIEW:
            continue
        alike = earlier.setdefault((hit.pixel, hit.name), [])
        if match.events and hit.event_id and (hit.pixel, hit.name, hit.event_id) in ids:
            problems = [(DUPLICATE_EVENT, "with the same event id")]
        else:
            repeats = (_repeats(plan, first, match, expected) for first in alike[-_LOOK_BACK:])
            problems = list(filter(None, repeats))
        if problems:
            rule, how = min(problems, key=lambda problem: (problem[0] is POSSIBLE_DUPLICATE, problem[1]))
            action = f" ({' or '.join(match.keys)})" if match.keys else ""
            yield rule.fault_at(hit, f"{masked(hit.name)}{action} was sent again {how}.", match.keys)
        alike.append(match)
        ids.add((hit.pixel, hit.name, hit.event_id))


def _repeats(plan: Plan, first: Match, second: Match, expected: Mapping[str, int]) -> Problem | None:
    one, two = first.hit, second.hit
    if not second.events:
        return _repeated_page_view(plan, one, two)
    differing = any(one.params[name] != two.params[name] for name in one.params.keys() & two.params.keys())
    if differing or not set(first.keys) & set(second.keys):
        return None
    how = _how(plan, one, second)
    if how is None:
        return None
    if _may_have_differed(plan, second):
        at_once = _seconds(one, two) <= _SAME_SUCCESS
        return (POSSIBLE_DUPLICATE, f"{how}, unless what Meta deleted was different") if at_once else None
    if one.event_id and two.event_id:
        if not _one_load(one, two) or _seconds(one, two) > _SAME_SUCCESS:
            return None
        how += ", with another event id"
        # Two plugins each make up an id. The server's ids, or the tester's count, may mean two successes.
        if any(event.shares_id or expected.get(event.key, 0) > 1 for event in second.events):
            return POSSIBLE_DUPLICATE, how
    if len(first.events) > 1 or len(second.events) > 1:
        return POSSIBLE_DUPLICATE, f"{how}, for one of these actions or for both"
    return DUPLICATE_EVENT, how


def _repeated_page_view(plan: Plan, one: MetaRequest, two: MetaRequest) -> Problem | None:
    if not _one_view(plan, one, two) or one.position.fragment != two.position.fragment:
        return None
    if one.page.fragment != two.page.fragment:
        return None
    if two.page_is_unknown and _seconds(one, two) > _SAME_SUCCESS:
        return POSSIBLE_DUPLICATE, "for one page load, unless the address had changed"
    return DUPLICATE_EVENT, "for one page load"


def _may_have_differed(plan: Plan, match: Match) -> bool:
    """Says whether Meta may have deleted a parameter that tells two of these hits apart."""
    return any(
        may_be_deleted(name, match.hit) and (len(match.events) > 1 or not param.fixed)
        for event in match.events
        for name, param in plan.parameters(event).items()
        if param.from_page != "path"
    )


def _how(plan: Plan, one: MetaRequest, second: Match) -> str | None:
    two = second.hit
    triggers = [trigger for event in second.events for trigger in event.when]
    if all(trigger.kind.group in ("intent", "chat") for trigger in triggers):
        may_have_moved = two.page_is_unknown and _seconds(one, two) > _SAME_SUCCESS
        return (
            "on one page, where it counts once" if _one_view(plan, one, two) and not may_have_moved else None
        )
    if _one_load(one, two) and _seconds(one, two) <= _SAME_SUCCESS:
        return "within two seconds"
    if one.page_is_unknown or two.page_is_unknown:
        return None
    if one.position.stay == two.position.stay and all(
        trigger.name == "thank_you_page" for trigger in triggers
    ):
        return "without the thank-you page being left, as on a reload"
    moved_on = two.came_from.place == one.page.place != two.page.place
    if moved_on and two.name in (*LEAD_EVENTS, "Purchase") and _seconds(one, two) <= _NEXT_PAGE:
        return "by the page that followed"
    return None


def _one_load(one: MetaRequest, two: MetaRequest) -> bool:
    """Says whether both come from one page load. The library's start time, `it`, outlasts a new address."""
    if one.field("it") and one.field("it") == two.field("it"):
        return True
    if two.is_restricted and _in_other_documents(one, two):
        return False
    return one.position.load == two.position.load and one.page.place == two.page.place


def _one_view(plan: Plan, one: MetaRequest, two: MetaRequest) -> bool:
    """Says whether both come from one view of a page.

    An app can leave a route for a silent one and come back with no trace, so there the time counts too.
    """
    if (one.is_restricted or two.is_restricted) and _in_other_documents(one, two):
        return False
    if one.page_is_unknown or two.page_is_unknown:  # Every route looks the same.
        on_one_document = bool(two.guesses) and one.position.load == two.position.load
        return not plan.routes_are_views and (bool(two.field("it")) or on_one_document)
    same = one.position.view == two.position.view and one.page.place == two.page.place
    return same and (not plan.routes_are_views or _seconds(one, two) <= _SAME_SUCCESS)


def _in_other_documents(one: MetaRequest, two: MetaRequest) -> bool:
    return one.request.from_frame != two.request.from_frame or one.field("it") != two.field("it")


def _seconds(one: MetaRequest, two: MetaRequest) -> float:
    return (two.time - one.time).total_seconds()
