"""Rules on descriptions that claim more than the trigger can show. They know English and German."""

import re
from collections.abc import Iterator

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.rule import example
from pixelplan.diagnostics.suggest import shown
from pixelplan.plan.event import Event, Trigger
from pixelplan.rules.claims_in_words import claimed, mentions
from pixelplan.rules.links import links_watched, watches_phone_link
from pixelplan.rules.partial_plan import PartialPlan
from pixelplan.rules.rule import Problem, rule

_CALL = re.compile(r"\b(?:call(?:s|ers?|rail)?\b|phone|telephone)|anruf|telefon|rückruf|gespräch")
_ANSWERED = re.compile(
    r"\b(?:answered|(?<!get )(?<!for )answers|picked up|picks up|(?<!get )connected"
    r"|spoke|spoken|speaks|talk(?:ed|s)"
    r"|(?:had|has|held) a (?:phone )?conversation|(?:call|conversation) (?:took|takes) place"
    r"|(?:completed|qualified|received|successful) (?:phone )?calls?"
    r"|calls? (?:was |is )?(?:completed|received|taken)|(?:took|takes) (?:the|a) call|got through"
    r"|(?:called|phoned|rang|reached) (?:us|reception|(?:the|our) (?:office|business|team|firm|practice))"
    r"|(?<!start a )(?<!for a )(?:tele)?phone conversation|angerufen|(?:telefonisch|uns) erreicht|abgehoben"
    r"|angenommen\w*|entgegengenommen\w*|beantwortet\w*|abgenommen|gesprochen|telefoniert|verbunden(?! zu)"
    r"|(?:\w*gespräch|telefonat) (?:\w+ ){0,4}(?:geführt|statt\w*)|geführtes (?:\w*gespräch|telefonat)"
    r"|(?:\w*gespräch|telefonat|anruf) (?:kam|kommt|ist) (?:\w+ ){0,3}zustande)\b"
)
_QUALIFIED = re.compile(
    r"\b(?:qualified|vetted|sales-ready)(?=\s*(?:$|[,.;:)]|by\b|and\b|as\b|for\b))"
    r"|\b(?:qualified|vetted|sales-ready) (?:[\w-]+ )?(?:lead|[ie]nquir|prospect|request|submission|contact"
    r"|buyer|customer|opportunit|visitor|applica|candidate|booking|demo|form|homeowner|client)\w*"
    r"|\b(?:vor)?qualifiziert(?:e[mnrs]? (?:\w+ )?\w*(?:lead|anfrage|interessent|kontakt|kund|bewerb)\w*|\b)"
    r"|\bmql\b"
)
_STILL_TO_COME = re.compile(
    r"\b(?:(?:is|are|gets) then|will be|must be|can be|wird|werden|muss|soll)\b"
    r"(?!.*\b(?:ein\w*|als|an?|as) $)"
)
_SUBMISSION = re.compile(r"\bform\b|\bsubmi|formular|abgeschickt|abgesendet")
_NUMBER = (
    r"(?:\d+(?:[.,]\d+)?\+?|an?|one|two|three|four|five|ten|thirty|sixty|ninety|half a"
    r"|eine[rn]?|zwei|drei|vier|fünf|zehn|dreißig|sechzig|neunzig)"
)
_SECONDS = rf"\b(?:{_NUMBER}[ -]?(?:seconds|secs?|sekunden|sek)|\d+\+?[ -]?(?:s|second))\b"
_SPAN = rf"(?:{_SECONDS}|\b{_NUMBER}[ -]?(?:minute[sn]?|mins?)\b)"
_TIME_UNIT = re.compile(r"se[ck]|min|\d\+?[ -]?s")
"""Finds any unit of time quickly, which spares most texts the slow pattern."""
_DURATION = re.compile(
    r"(?:\b(?:at least|longer than|more than|over|minimum(?: of)?|last(?:s|ed|ing)?(?: for)?|exceed\w*"
    r"|(?:call|conversation|duration|length) (?:of|is)|\w*(?:dauer|anruf|gespräch|telefonat) von|mind\."
    rf"|mindestens|länger als|mehr als|über|ab|dauert\w*)|[>≥]=?) ?{_SPAN}"
    rf"|{_SPAN} (?:or (?:more|longer)|oder (?:mehr|länger)|long|lang|minimum|plus)\b|\d\+ ?min\w*"
    rf"|(?<!within )(?<!\bin )(?<!under )(?<!less than )"
    rf"(?<!innerhalb von )(?<!binnen )(?<!unter ){_SECONDS}"
)
_APPLICATION = re.compile(
    r"(?<!\bweb )(?<!mobile )(?<!software )(?<!\bour )\bapplications?\b"
    r"(?! (?:server|backend|api|code|stores|stored|saves|saved|reports|confirms|creates|created"
    r"|[ei]nquiry|question|advice|help|guide|pack|checklist|demo)\b)"
    r"|\bapplicants? (?:submit|sen[dt]|complet|fill|upload)\w*"
    r"|\bappl(?:y|ied|ies) (?:for|online|to (?:join|(?:the|our|a) (?:course|program|school)\w*))\b"
    r"|\b\w*(?:bewerbung|bewerber|(?<!\bbe)antrag)\w*|\bbeworben\b|\bbewirbt\b"
)
_ONLY_THE_TOPIC = re.compile(
    r"\b(?:about|regarding|how to|(?:help|advice|assistance|support) (?:with|on|to)|(?:demo|tour|trial) of"
    r"|hilfe|unterstützung|wegen|\w*(?:fragen?|beratung|informationen|infos?) (?:zu[mr]?|über))\b"
)
_CALL_BUTTON = re.compile(
    r"[.#](?:[\w-]*[-_])?(?:phone|tel|telefon|anrufen|to[-_]?call)(?:[-_]?(?:link|button|btn|number))?(?![\w-])"
    r"|[.#](?:(?:btn|button|cta|js)[-_])?call(?:[-_]?(?:now|us|link|button|btn))?(?![\w-])",
    re.IGNORECASE,
)
"""A class or id such as `.header-phone` or `#call-now`, but not `.book-call` or `.call-to-action`."""
_CONFIRMS_A_FORM = ("instant_form", "thank_you_page", "element_shown")
_CALL_EVENT = {"send": "{custom: ConnectedCall}", "when": "{sent_by: CallRail}"}


def is_about_calls(event: Event) -> bool:
    if watches_phone_link(event) or event.action_source == "phone_call" or mentions(_CALL, event):
        return True
    tools_and_stages = (name for one in event.when if not one.kind.in_browser for name in one.arguments)
    return any(_CALL.search(name.lower()) for name in tools_and_stages)


@rule(
    "tap-described-as-call",
    "warning",
    "advice",
    N_("A tap on a phone link is described as an answered call"),
    reason="A tap is only an attempt. Whether the line rang, and who spoke, is known to the phone system.",
    bad=example("phone", send="Contact", when="phone_link", means="A call was answered."),
    good=example("phone", send="Contact", when="phone_link", means="A tap, not an answered call."),
)
def tap_described_as_call(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.events():
        tap = next(filter(_is_tap_to_call, event.when), None)
        if tap and (claim := claimed(_ANSWERED, event)):
            message = f"{shown(claim[1])} describes a call, but `{tap.name}` sees only a tap."
            fix = "Describe the tap. Count answered calls as an action of their own, from the phone system."
            yield Problem(message, fix, event.key, claim[:1])


def _is_tap_to_call(trigger: Trigger) -> bool:
    is_call_button = trigger.name == "click" and any(map(_CALL_BUTTON.search, trigger.arguments))
    return is_call_button or "phone_link" in links_watched(trigger)


@rule(
    "submission-described-as-qualified",
    "warning",
    "advice",
    N_("A submission is described as qualified"),
    reason="A form shows that something was received. Someone has yet to judge it.",
    bad=example(means="A qualified lead came in."),
    good=example(means="An inquiry came in."),
)
def submission_described_as_qualified(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.events("after"):
        if _is_raw_submission(event) and (claim := claimed(_QUALIFIED, event, _STILL_TO_COME)):
            message = f"This says {shown(claim[1])}, but the trigger fires before anyone has judged it."
            fix = "Describe what was received. Add a later action with `{crm: stage}` and `after`."
            yield Problem(message, fix, event.key, claim[:1])


def _is_raw_submission(event: Event) -> bool:
    """Tells whether the action is counted before anyone has judged the lead.

    The site's own code may have scored it, unless the text speaks of the form itself.
    """
    return any(
        not event.after and mentions(_SUBMISSION, event)
        if trigger.kind.carries_data
        else trigger.kind.in_browser or trigger.name == "instant_form"
        for trigger in event.when
    )


@rule(
    "call-duration-outside-our-rule",
    "warning",
    "advice",
    N_("A call's least length is not marked as the business's own rule"),
    reason="Meta sets no least length for a call. Under `our_rule`, the pages show it as the client's own.",
    bad=example("call", **_CALL_EVENT, means="A call lasted at least 60 seconds."),
    good=example(
        "call", **_CALL_EVENT, means="A call was answered.", our_rule="It lasts at least 60 seconds."
    ),
)
def call_duration_outside_our_rule(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.events("our_rule"):
        if event.our_rule or event.send.name == "Schedule" or not mentions(_TIME_UNIT, event):
            continue
        if (
            not _only_asks_for_a_call(event)
            and is_about_calls(event)
            and (claim := claimed(_DURATION, event))
        ):
            message = f"{shown(claim[1])} reads like a rule of Meta's, which sets no length for a call."
            yield Problem(message, "Move the duration to `our_rule`.", event.key, claim[:1])


def _only_asks_for_a_call(event: Event) -> bool:
    """Tells whether only forms and calendars trigger it. A length is then that of the call on offer."""
    return bool(event.when) and all(
        trigger.kind.group in ("form", "booking") or trigger.name in _CONFIRMS_A_FORM
        for trigger in event.when
    )


@rule(
    "application-sent-as-lead",
    "warning",
    "advice",
    N_("An application is sent as a lead"),
    reason="SubmitApplication is for a submission that someone will accept or turn down.",
    bad=example(means="An application for the course was stored."),
    good=example(send="SubmitApplication", means="An application for the course was stored."),
)
def application_sent_as_lead(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.events("when"):
        # Meta records an Instant Form as a lead, whatever it asks.
        sent_by_us = event.send.name == "Lead" and not event.has_trigger("instant_form")
        if sent_by_us and (claim := claimed(_APPLICATION, event, _ONLY_THE_TOPIC)):
            message = f"This says {shown(claim[1])}, but sends Lead."
            fix = "Send SubmitApplication if someone will judge the submission."
            yield Problem(message, fix, event.key, claim[:1])
