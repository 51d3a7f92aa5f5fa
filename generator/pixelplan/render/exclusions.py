"""Picks the built-in exclusions and limits that fit an action. All are messages, still to be translated."""

from pixelplan.catalog.events import STANDARD_EVENTS, StandardEvent
from pixelplan.catalog.triggers.shared import REQUEST_FAILS, TOOL_UNFINISHED, UNFINISHED
from pixelplan.catalog.wording import N_
from pixelplan.plan.event import Event, Trigger
from pixelplan.render.outcomes import is_outcome

SOMETHING_SIMILAR = N_("The visitor does something similar, but not this")
OTHER_VALUE = N_("The site reports the same event, but with other details")
OTHER_MESSAGE = N_("The embedded tool reports something else")
OTHER_QUERY = N_("The page is opened without the expected details in its address")
BOOKMARK = N_("The thank-you page is opened from a bookmark, or by a link from elsewhere")

_FAILURES = (REQUEST_FAILS, UNFINISHED, TOOL_UNFINISHED)
_CAME_FROM_THERE = N_("That a record was stored: only that the visitor came from an expected page")
_ANY_VISIT_FROM_THERE = N_(
    "Any arrival from an expected page, also by a plain link there. "
    "A visitor who says yes only on the thank-you page is counted then."
)
_WHATEVER_IS_REPORTED = N_("Whatever the site's own code reports under this name.")


def exclusions_of(trigger: Trigger, event: Event) -> tuple[str, ...]:
    """Lists what must not count and a tester can bring about: the trigger's lines, then the event name's."""
    standard = _standard(event)
    can_be_tried = standard and _is_among(trigger, standard.tried_with)
    own = tuple(line for line in _own_exclusions(trigger, event) if line != SOMETHING_SIMILAR)
    return own + (_name_exclusions(trigger, event) if can_be_tried else ())


def all_exclusions(event: Event) -> tuple[str, ...]:
    """Lists what must not count for the action's note, whether or not a tester can bring it about."""
    if not event.when:
        standard = _standard(event)
        return standard.not_when if standard else ()
    own = (line for trigger in event.when for line in _own_exclusions(trigger, event))
    named = (line for trigger in event.when for line in _name_exclusions(trigger, event))
    return tuple(dict.fromkeys([*own, *named]))


def limits_of(trigger: Trigger) -> tuple[str, ...]:
    """Lists what the trigger's signal does not prove."""
    return (_CAME_FROM_THERE,) if trigger.coming_from else trigger.kind.does_not_prove


def can_include_of(trigger: Trigger, event: Event) -> str | None:
    """Says what the trigger's signal may still cover."""
    if trigger.coming_from:
        return _ANY_VISIT_FROM_THERE
    if trigger.name in ("code", "datalayer") and not is_outcome(event):
        return _WHATEVER_IS_REPORTED
    return trigger.kind.can_include


def _own_exclusions(trigger: Trigger, event: Event) -> tuple[str, ...]:
    lines = list(trigger.kind.not_when)
    if trigger.name == "page" and any("*" in path and not path.strip("/*") for path in trigger.arguments):
        lines = []  # There is no other page.
    elif not is_outcome(event):
        lines = [line for line in lines if line not in _FAILURES] or [SOMETHING_SIMILAR]
    if trigger.where:
        lines.append(_other_details(trigger))
    if trigger.coming_from:
        lines.append(BOOKMARK)
    return tuple(lines)


def _other_details(trigger: Trigger) -> str:
    if trigger.kind.argument == "path":
        return OTHER_QUERY
    return OTHER_MESSAGE if trigger.name == "frame_message" else OTHER_VALUE


def _name_exclusions(trigger: Trigger, event: Event) -> tuple[str, ...]:
    standard = _standard(event)
    if not standard or not _is_among(trigger, standard.fits):
        return ()
    if standard.can_fail and trigger.kind.carries_data and not is_outcome(event):
        return ()
    return standard.not_when


def _standard(event: Event) -> StandardEvent | None:
    return None if event.send.custom else STANDARD_EVENTS.get(event.send.name or "")


def _is_among(trigger: Trigger, names_and_groups: tuple[str, ...]) -> bool:
    return trigger.name in names_and_groups or trigger.kind.group in names_and_groups
