"""One action that was sent twice, as against two actions."""

from collections.abc import Iterator, Mapping, Sequence

from pixelplan.catalog.events import LEAD_EVENTS
from pixelplan.plan.model import Plan
from pixelplan.verify.attribution import PAGE_VIEW, Match
from pixelplan.verify.faults import Fault, fault_at
from pixelplan.verify.personal_data import masked
from pixelplan.verify.visit import MetaRequest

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
            verdicts = [("duplicate-event", "with the same event id")]
        else:
            repeats = (_repeats(plan, first, match, expected) for first in alike[-_LOOK_BACK:])
            verdicts = list(filter(None, repeats))
        if verdicts:
            rule, how = min(verdicts)  # A certain duplicate sorts before a possible one.
            action = f" ({' or '.join(match.keys)})" if match.keys else ""
            yield fault_at(hit, rule, f"{masked(hit.name)}{action} was sent again {how}.", match.keys)
        alike.append(match)
        ids.add((hit.pixel, hit.name, hit.event_id))


def _repeats(plan: Plan, first: Match, second: Match, expected: Mapping[str, int]) -> tuple[str, str] | None:
    one, two = first.hit, second.hit
    if not second.events:
        again = _one_view(plan, one, two) and one.page.fragment == two.page.fragment
        return ("duplicate-event", "for one page load") if again else None
    differing = any(one.params[name] != two.params[name] for name in one.params.keys() & two.params.keys())
    if differing or not set(first.keys) & set(second.keys):
        return None
    how = _how(plan, one, second)
    if how is None:
        return None
    if one.event_id and two.event_id:
        if not _one_load(one, two) or _seconds(one, two) > _SAME_SUCCESS:
            return None
        how += ", with another event id"
        # Two plugins each make up an id. The server's ids, or the tester's count, may mean two successes.
        if any(event.shares_id or expected.get(event.key, 0) > 1 for event in second.events):
            return "possible-duplicate", how
    if len(first.events) > 1 or len(second.events) > 1:
        return "possible-duplicate", f"{how}, for one of these actions or for both"
    return "duplicate-event", how


def _how(plan: Plan, one: MetaRequest, second: Match) -> str | None:
    two = second.hit
    triggers = [trigger for event in second.events for trigger in event.when]
    if all(trigger.kind.group in ("intent", "chat") for trigger in triggers):
        return "on one page, where it counts once" if _one_view(plan, one, two) else None
    if _one_load(one, two) and _seconds(one, two) <= _SAME_SUCCESS:
        return "within two seconds"
    if one.position.stay == two.position.stay and all(
        trigger.name == "thank_you_page" for trigger in triggers
    ):
        return "without the thank-you page being left, as on a reload"
    moved_on = two.referrer.place == one.page.place != two.page.place
    if moved_on and two.name in (*LEAD_EVENTS, "Purchase") and _seconds(one, two) <= _NEXT_PAGE:
        return "by the page that followed"
    return None


def _one_load(one: MetaRequest, two: MetaRequest) -> bool:
    """A form may change the address when it succeeds. `it` is when Meta's library started."""
    if one.field("it") and one.field("it") == two.field("it"):
        return True
    return one.position.load == two.position.load and one.page.place == two.page.place


def _one_view(plan: Plan, one: MetaRequest, two: MetaRequest) -> bool:
    """An app can leave a route for a silent one and come back, with no trace in the recording."""
    same = one.position.view == two.position.view and one.page.place == two.page.place
    return same and (not plan.single_page_app or _seconds(one, two) <= _SAME_SUCCESS)


def _seconds(one: MetaRequest, two: MetaRequest) -> float:
    return (two.time - one.time).total_seconds()
