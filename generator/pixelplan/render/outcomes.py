"""Tells an outcome that can fail, such as a request or a payment, from a click, a scroll or a view.

The site's own code can report either, so the plan's names have to decide. Where they do not, the action is
not taken for an outcome: it then gets only advice that holds for both.
"""

import re

from pixelplan.catalog.events import STANDARD_EVENTS
from pixelplan.plan.event import Event, Trigger

_GESTURE = re.compile(r"click(s|ed)?|tap(s|ped)?|scroll(s|ed)?|hover(ed)?")
_VIEW = re.compile(r"(page)?view(s|ed)?|play(ed)?|impression")
_BEGINNING = re.compile(r"start(ed)?|begin|begun|open(ed)?|shown|seen|attempt(ed)?|error|fail(ed|ure)?")
_SUCCESS = re.compile(
    r"submi(t|tted|ssion)|success(ful)?|succeeded|sent|saved|created|confirm(ed|ation)|accepted|received"
    r"|requested|booked|scheduled|ordered|placed|purchased|paid|signedup|registered|subscribed|applied"
    r"|upgraded"
)
_SUBJECT = re.compile(
    r"request|lead|quote|[ei]nquiry|booking|order|purchase|payment|signup|regist(er|ration)"
    r"|subscri(be|ption)|application|upgrade|newsletter"
)
_END = re.compile(r"complet(e|ed|ion)|finish(ed)?|done|thanks?|thankyou")
# A video ends too, and a form has parts. Neither is a request.
_NO_REQUEST = re.compile(
    r"video|audio|podcast|article|read|tutorial|tour|button|btn|cta|link|field|focus|interact(ion)?"
    r"|load(ed)?|progress|abandon(ed)?|closed?"
)
_CONVERSIONS = ("Purchase", "Schedule", "Subscribe", "CompleteRegistration", "SubmitApplication", "Lead")


def is_outcome(event: Event) -> bool:
    words = _words_in_names(event)
    standard = None if event.send.custom else STANDARD_EVENTS.get(event.send.name or "")
    confirmed = any(map(_confirms, event.when))
    if _has(words, _GESTURE) and not confirmed:
        return False
    if _has(words, _VIEW) and not confirmed:
        # What is seen may be the confirmation, as in view_booked, but not the form, as in lead_form_view.
        seen = _names_an_end(words) if "form" in words else _names_a_success(words)
        return seen and standard is not None and standard.name in _CONVERSIONS
    if standard and standard.can_fail is not None:
        return standard.can_fail
    if event.value or event.server or event.has_trigger("server") or confirmed:
        return True
    return _names_a_success(words)


def _names_a_success(words: list[str]) -> bool:
    has_subject = _has(words, _SUBJECT) or ("form" in words and not _has(words, _NO_REQUEST))
    return _names_an_end(words) or (has_subject and "step" not in words and not _has(words, _BEGINNING))


def _names_an_end(words: list[str]) -> bool:
    ends = _has(words, _SUCCESS) or (_has(words, _END) and not _has(words, _NO_REQUEST))
    return ends and not _has(words, _BEGINNING)


def _has(words: list[str], pattern: re.Pattern[str]) -> bool:
    return any(map(pattern.fullmatch, words))


def _confirms(trigger: Trigger) -> bool:
    return trigger.kind.group in ("form", "booking") or trigger.name == "thank_you_page"


def _words_in_names(event: Event) -> list[str]:
    """Splits the action's names in code into words. Unlike its title, they tend to be English everywhere."""
    names = [event.key, event.ga4_name or "", (event.send.custom and event.send.name) or ""]
    names += [name for trigger in event.when if trigger.kind.argument == "name" for name in trigger.arguments]
    words = " ".join(re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", " ".join(names))).lower()
    return re.sub(r"\b(sign|signed) up\b", r"\1up", words).split()
