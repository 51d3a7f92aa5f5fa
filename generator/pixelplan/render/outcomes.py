"""Tells an outcome that can fail, such as a request or a payment, from a click, a scroll or a view.

The site's own code can report either, so the plan's names have to decide. Where they do not, the action is
not taken for an outcome: it then gets only advice that holds for both.
"""

import re

from pixelplan.catalog.events import STANDARD_EVENTS
from pixelplan.plan.event import Event, Trigger

_GESTURE = re.compile(
    r"click(s|ed)?|tap(s|ped)?|scroll(s|ed)?|(page)?view(s|ed)?|play(ed)?|hover(ed)?|impression"
)
_BEGINNING = re.compile(r"start(ed)?|begin|begun|open(ed)?|shown|seen|step|attempt(ed)?|error|fail(ed|ure)?")
_SUCCESS = re.compile(
    r"submi(t|tted|ssion)|success|succeeded|sent|saved|created|confirmed|accepted|request(ed)?|lead|quote"
    r"|[ei]nquiry|book(ed|ing)|order(ed)?|purchased?|paid|payment|sign(ed)?up|regist(er|ered|ration)"
    r"|subscri(be|bed|ption)|appl(ied|ication)|upgraded?|newsletter"
)


def is_outcome(event: Event) -> bool:
    words = _words_in_names(event)
    if any(map(_GESTURE.fullmatch, words)) and not any(map(_confirms, event.when)):
        return False
    standard = None if event.send.custom else STANDARD_EVENTS.get(event.send.name or "")
    if standard and standard.can_fail is not None:
        return standard.can_fail
    if event.value or event.server or event.has_trigger("server") or any(map(_confirms, event.when)):
        return True
    return any(map(_SUCCESS.fullmatch, words)) and not any(map(_BEGINNING.fullmatch, words))


def _confirms(trigger: Trigger) -> bool:
    return trigger.kind.group in ("form", "booking") or trigger.name == "thank_you_page"


def _words_in_names(event: Event) -> list[str]:
    """Splits the action's names in code into words. Unlike its title, they tend to be English everywhere."""
    names = [event.key, event.ga4_name or "", (event.send.custom and event.send.name) or ""]
    names += [name for trigger in event.when if trigger.kind.argument == "name" for name in trigger.arguments]
    words = " ".join(re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", " ".join(names))).lower()
    return re.sub(r"\b(sign|signed) up\b", r"\1up", words).split()
