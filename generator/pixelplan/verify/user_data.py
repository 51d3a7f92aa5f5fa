"""Checks the details of a person that hits carry for advanced matching, against each action's `match`."""

from collections.abc import Iterable, Iterator, Sequence

from pixelplan.plan.event import Event
from pixelplan.plan.match import META_KEYS
from pixelplan.plan.model import Plan
from pixelplan.verify.attribution import Match
from pixelplan.verify.faults import Fault, RecordingRule
from pixelplan.verify.masking import masked
from pixelplan.verify.personal_data import is_unhashed_leak
from pixelplan.verify.pixels import is_ours
from pixelplan.verify.privacy import SENSITIVE_FORM_DATA
from pixelplan.verify.user_fields import UserField
from pixelplan.verify.visit import MetaRequest, Visit

_HASH = "5e" * 32
_MATCHED = "plan events.quote.match: {email: {field: '#email'}}\npage /\nhit PageView\n"
_RIGHT = f"{_MATCHED}hit Lead ud[em]={_HASH}\n"

UNDECLARED_MATCH = RecordingRule(
    "undeclared-match",
    "error",
    "advice",
    "A hit has a detail of the person that its action does not declare",
    reason="The plan uses `match`, and a hit carries a detail that its action does not list, or one that "
    "Automatic Advanced Matching took from a form. Meta receives something that the client has not signed "
    "off.",
    fix="Stop sending it, or declare it under the action's match. Switch off Automatic Advanced Matching.",
    bad=f"{_MATCHED}hit Lead ud[em]={_HASH} ud[ph]={_HASH}\n",
    good=_RIGHT,
)
MATCH_ON_LATER_HIT = RecordingRule(
    "match-on-later-hit",
    "error",
    "advice",
    "A person's details stick to later hits",
    reason="Details that an action declares also go with a later hit of the same page load. Meta's library "
    "adds what `init` was given to every later hit, whereas the plan shares it with one event.",
    fix="Hand the details to pixelplan's code, and remove any other fbq('init') that has user data.",
    bad=f"{_RIGHT}hit Contact ud[em]={_HASH}\n",
    good=f"{_RIGHT}hit Contact\n",
)
UNHASHED_MATCH = RecordingRule(
    "unhashed-match",
    "error",
    "advice",
    "A declared detail is not hashed",
    reason="The plan tells the client that each detail under `match` is hashed, and this one is no SHA-256 "
    "hash. Where that is sure to give a person away, as an email address does, the finding is "
    "`personal-data` instead.",
    fix="Hash it with SHA-256, or hand it to pixelplan's code, which does.",
    bad=f"{_MATCHED.replace('email', 'external_id')}hit Lead ud[external_id]=C-1042\n",
    good=f"{_MATCHED.replace('email', 'external_id')}hit Lead ud[external_id]={_HASH}\n",
)
MISSING_MATCH = RecordingRule(
    "missing-match",
    "warning",
    "advice",
    "A declared detail never came",
    reason="An action was sent, and none of its hits has a detail that its `match` declares. The selector "
    "or the path may be wrong. But the tester may also have left the field empty, and a hit that a redirect "
    "carries to the next page goes without its details.",
    fix="Ignore this if you left it empty. Otherwise check its source under match, and delay any redirect.",
    bad=f"{_MATCHED}hit Lead\n",
    good=_RIGHT,
)
MATCHING_OUTSIDE_PLAN = RecordingRule(
    "matching-outside-plan",
    "warning",
    "advice",
    "Other code gives Meta details of the person",
    reason="A hit carries details for advanced matching, and either the plan has no `match` or the site's "
    "own base code runs the pixel. Meta allows hashed details, but the pages that the client signs do not "
    "mention these.",
    fix="Tell the client. To keep the matching with pixelplan's base code, declare it under match.",
    bad=f"page /\nhit PageView ud[em]={_HASH}\n",
    good="page /\nhit PageView\n",
)

_PLAN_NAMES = {key: name for name, key in META_KEYS.items()}
_TYPED_IN = ("em", "ph", "fn", "ln", "db", "ge", "ct", "st", "zp")
_DETAILS_SHOWN = 10


def user_data_faults(plan: Plan, matches: Sequence[Match]) -> Iterator[Fault]:
    """Checks the hits in their order. One that another tool sends is that tool's own matter."""
    first_declared: dict[tuple[int, UserField], bool] = {}
    for match in matches:
        if match.events and not any(event.in_browser for event in match.events):
            continue
        hit, keys = match.hit, {key for event in match.events for key in _declared_keys(event)}
        declared = {field for field in hit.user_fields if field.key in keys and not field.automatic}
        for field in hit.user_fields:
            first_declared.setdefault((hit.position.load, field), field in declared)
        stuck = {field for field in hit.user_fields if first_declared[hit.position.load, field]} - declared
        others = set(hit.user_fields) - declared - stuck
        if plan.sensitive:  # These are a worse fault there, and have been reported as that.
            others = {field for field in others if not field.automatic}
        yield from _faults(plan, match, declared, stuck, others)
    yield from _never_sent(plan, matches)


def copied_details_faults(plan: Plan, visit: Visit) -> Iterator[Fault]:
    """Checks the details that only a gateway got. Its plugin reads forms even if the pixel does not."""
    # A hit that is not counted is checked only for what Automatic Advanced Matching took on a sensitive site.
    in_hit = {
        id(copy): {
            field.key for field in hit.user_fields if hit.is_hit or (plan.sensitive and field.automatic)
        }
        for hit in visit.meta_requests
        if hit.outcome.may_have_left
        for copy in hit.copies
    }
    for copy in visit.copies:
        if not is_ours(plan, copy) or not copy.outcome.may_have_left:
            continue
        named = (event for event in plan.browser_events if event.send.name == copy.name)
        known = {key for event in named for key in _declared_keys(event)}
        known.update(in_hit.get(id(copy.request), ()))
        added = [
            field for field in copy.user_fields if field.key not in known and not is_unhashed_leak(field)
        ]
        if not added:
            continue
        rule = UNDECLARED_MATCH if _plan_owns_matching(plan) else MATCHING_OUTSIDE_PLAN
        if plan.sensitive and any(field.key in _TYPED_IN for field in added):
            rule = SENSITIVE_FORM_DATA
        name = masked(copy.name)
        message = f"A gateway's copy of {name} has details that the plan does not declare: {_names(added)}."
        yield rule.fault_at(copy, message)


def _plan_owns_matching(plan: Plan) -> bool:
    return plan.base_code == "ours" and any(event.match for event in plan.browser_events)


def declared_details_in(event: Event, hit: MetaRequest) -> tuple[str, ...]:
    """Names the details of the action's `match` that the hit carries."""
    sent = {field.key for field in hit.user_fields if not field.automatic}
    return tuple(_PLAN_NAMES[key] for key in _declared_keys(event) if key in sent)


def _declared_keys(event: Event) -> list[str]:
    return [META_KEYS[name] for name in event.match.details] if event.match else []


def _faults(
    plan: Plan, match: Match, declared: set[UserField], stuck: set[UserField], others: set[UserField]
) -> Iterator[Fault]:
    hit, keys = match.hit, match.keys
    name = masked(hit.name) + (f" ({' or '.join(keys)})" if keys else "")
    if plain := [field for field in declared if field.is_unhashed and not is_unhashed_leak(field)]:
        yield UNHASHED_MATCH.fault_at(hit, f"{name} has details that are not hashed: {_names(plain)}.", keys)
    if stuck:
        message = f"{name} still has the details of an earlier action: {_names(stuck)}."
        yield MATCH_ON_LATER_HIT.fault_at(hit, message, keys)
    # What is not hashed is a worse fault, and has been reported as that.
    if others := {field for field in others if not is_unhashed_leak(field)}:
        by = ", from Automatic Advanced Matching" if all(field.automatic for field in others) else ""
        if _plan_owns_matching(plan):
            message = f"{name} has details that the plan does not declare for it{by}: {_names(others)}."
            yield UNDECLARED_MATCH.fault_at(hit, message, keys)
        else:
            message = f"A hit has details that the plan does not declare{by}: {_names(others)}."
            yield MATCHING_OUTSIDE_PLAN.fault_at(hit, message)


def _names(fields: Iterable[UserField]) -> str:
    names = sorted({_PLAN_NAMES.get(field.key) or masked(field.key) for field in fields})
    return ", ".join(names[:_DETAILS_SHOWN])


def _never_sent(plan: Plan, matches: Sequence[Match]) -> Iterator[Fault]:
    for event in plan.browser_events:
        own = [match for match in matches if event.key in match.keys]
        if not event.match or not any(len(match.keys) == 1 for match in own):
            continue
        came = {name for match in own for name in declared_details_in(event, match.hit)}
        if missing := [name for name in event.match.details if name not in came]:
            message = f"No {event.send.name} ({event.key}) has these details of match: {', '.join(missing)}."
            yield MISSING_MATCH.fault_at(own[0].hit, message, (event.key,))
