"""Compares how often each action was seen with how often the tester did it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches

from pixelplan.errors import WrongCallError
from pixelplan.plan.event import Event
from pixelplan.plan.model import Plan
from pixelplan.verify.attribution import PAGE_VIEW, STATUS_WORDS, Match
from pixelplan.verify.faults import Fault, RecordingRule

UNEXPECTED_COUNT = RecordingRule(
    "unexpected-count",
    "error",
    "advice",
    "A count differs from what the tester did",
    reason="An action was sent more or less often than `--expect` says. Actions that cannot be told apart "
    "are checked by the sum of their counts.",
    fix="Compare the times of its hits with what you did.",
    bad="option --expect quote=1\npage /\nhit PageView\n",
    good="option --expect quote=1\npage /\nhit PageView\nhit Lead\n",
)
ACTIONS_LOOK_ALIKE = RecordingRule(
    "actions-look-alike",
    "warning",
    "advice",
    "A hit fits several actions",
    reason="A hit fits several actions equally well, so neither this check nor Meta's reports can say which "
    "of them happened. A `where` on the site's data does not help, since the hit does not show that data.",
    fix="Give each a fixed parameter, such as content_name, or its own on_pages.",
    bad="plan events.email: {send: Contact, when: email_link, means: An email link was clicked.}\npage /\n"
    "hit PageView\nhit Contact\n",
    good="plan events.email: {send: Contact, when: email_link, means: An email link was clicked.}\n"
    "plan events.email.params: {content_name: email}\npage /\nhit PageView\n"
    "hit Contact cd[content_name]=email\n",
)

_OWN_NAMES = "Give each its own event name, since Meta gets no paths or custom parameters from this pixel."


def _can_be_recorded(event: Event) -> bool:
    return event.in_browser or (event.is_sent and event.has_trigger("sent_by"))


def check_expected_keys(plan: Plan, expected: Mapping[str, int]) -> None:
    """Raises WrongCallError if `--expect` names an action that no recording could show."""
    keys = [*(key for key, event in plan.events.items() if _can_be_recorded(event)), PAGE_VIEW]
    for key, count in expected.items():
        event = plan.events.get(key)
        if event and not event.is_live:
            raise WrongCallError(
                f"--expect {key}: the action is {STATUS_WORDS[event.status]}, so it has no count. "
                "Leave it out: any hit for it is reported anyway."
            )
        if event and key not in keys and count:
            why = "the browser does not send it, so no recording can show it"
            if plan.mirrors(event):
                why = "it is only announced to Google's tools, and verify judges only what goes to Meta"
            raise WrongCallError(f"--expect {key}: {why}.")
        if key not in plan.events and key not in keys:
            near = [own.key for own in plan.browser_events if own.send.name == key] or get_close_matches(
                key, keys
            )
            hint = f"Did you mean {near[0]}?" if near else f"Choose from: {', '.join(keys)}."
            raise WrongCallError(f"--expect {key}: the plan has no action with this key. {hint}")


def count_faults(matches: Sequence[Match], expected: Mapping[str, int]) -> Iterator[Fault]:
    seen = Counter((PAGE_VIEW,) if match.hit.name == PAGE_VIEW else match.keys for match in matches)
    alike = {match.keys: match for match in reversed(matches) if len(match.keys) > 1}
    for keys, first in alike.items():
        message = f"{first.hit.name} could be {' or '.join(keys)}: they cannot be told apart in a recording."
        fault = ACTIONS_LOOK_ALIKE.fault_at(first.hit, message, keys)
        yield replace(fault, fix=_OWN_NAMES) if first.hit.is_restricted else fault
    wrong: set[str] = set()
    # Actions that look alike can still be checked by their sum.
    for keys in [*((key,) for key in expected), *alike]:
        if wrong.intersection(keys):
            continue
        wanted = sum(expected.get(key, 0) for key in keys)
        least = sum(count for found, count in seen.items() if found and set(found) <= set(keys))
        most = sum(count for found, count in seen.items() if set(found) & set(keys))
        if wanted > most or (wanted < least and expected.keys() >= set(keys)):
            wrong.update(keys)
            shown = f"{least}" if least == most else f"{least} to {most}"
            message = f"Expected {wanted} of {' and '.join(keys)}, and the recording has {shown}."
            yield UNEXPECTED_COUNT.fault(message, actions=tuple(key for key in keys if key != PAGE_VIEW))
