"""Rules on what must not reach Meta."""

import re
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import unquote

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.suggest import shown
from pixelplan.plan.addresses import path_matches
from pixelplan.plan.event import Event, Param
from pixelplan.plan.personal_data import personal_if_typed_in, personal_name, personal_value
from pixelplan.rules.claims_in_words import words_of
from pixelplan.rules.partial_plan import PartialPlan
from pixelplan.rules.paths import trigger_paths
from pixelplan.rules.rule import Problem, example, rule

# English words stand whole; German stems also match inside compounds. Words that ordinary trades use too
# (treatment, diagnostic, condition, credit card, invoice) are left out.
_SENSITIVE = {
    "health": re.compile(
        r"\b(?:diabet\w*|cancer|oncolog\w*|tumou?rs?|hiv|stds|herpes|arthritis|asthma|depression(?:en)?"
        r"|anxiety|adh[ds]|autism|dementia|alzheimers?|pregnan\w+|(?:in)?fertility|ivf|abortion|erectile"
        r"|incontinence|obesity|weight ?loss|addiction|rehab|(?:psycho|physio|chemo)?therap(?:y|ies|ist)"
        r"|psychiatr\w+|mental health|diagnosis|symptoms?|diseases?|disorders?|disability|medications?"
        r"|prescriptions?|patients?|(?<!tree )surgery|medical|dental implants?|(?:back|chronic) pain"
        r"|invisalign|orthodont\w+|root canal|dentures|toothache|lasik|cataracts?|sciatica|acne|eczema"
        r"|migraine|menopause|hair loss|hearing aids?|health (?:condition|insurance|status)|krebs)\b"
        r"|(?:brust|haut|darm|lungen|prostata)krebs|krebs(?:vorsorge|therapie|beratung)|schwanger"
        r"|kinderwunsch|krankheit|erkrankung|therapie|demenz|arthrose|inkontinenz|patienten|medikament"
        r"|behinderung|pflegegrad|angstst(?:ö|oe)rung|schmerz|zahnimplantat|haarausfall"
        r"|zahnersatz|zahnspange|wurzelbehandlung|parodont|bandscheibe|adipositas"
        r"|h(?:ö|oe)rger(?:ä|ae)t|\bsucht(?:beratung|hilfe|klinik)"
    ),
    "financial": re.compile(
        r"\b(?:(?:credit|fico) ?(?:score|rating|repair|report|check|band|history)s?"
        r"|(?:bad|poor) credit|debts?|bankrupt\w*"
        r"|insolven\w+|foreclosure|(?:annual|monthly|household)?income|salary|net worth|payday|overdraft"
        r"|loans?(?:amount)?|(?:re)?mortgag(?:es?|ing)|refinanc\w+|equity release|arrears"
        r"|(?:account|bank) balance|gehalt|kredite?)\b"
        r"|schulden|schuldner|schufa|bonit(?:ä|ae)t|insolvenz|einkommen|darlehen|hypothek|pf(?:ä|ae)ndung"
        r"|baufinanzierung|baukredit|autokredit"
        r"|umschuldung|kontostand|kredit(?:antrag|anfrage|w(?:ü|ue)rdig|summe)|(?:raten|sofort|privat)kredit"
    ),
}
_REMEDIES = {
    "name": "Do not send this action (`send: nothing`). Renaming it does not make it allowed.",
    "parameter": "Remove the parameter.",
    "path": "Every hit carries the address. Put the page under `no_pixel_on`, and do not send this action.",
}


@rule(
    "personal-data",
    "error",
    "meta",
    "A parameter holds personal data",
    reason="Parameters travel unhashed, and Meta's terms forbid contact details and identifiers in them.",
    bad=example(when="code", source="Quote API", params="{email: {type: text}}"),
    good=example(when="code", source="Quote API", params="{contact_by: {one_of: [email, phone]}}"),
)
def personal_data(subject: PartialPlan) -> Iterator[Problem]:
    fix = "Remove it. Only a server may send contact details, hashed, as customer information."
    for event in subject.events():
        for name, param in event.params.items():
            at = ("params", name)
            if _is_personal(name, param):
                yield Problem(f"The parameter {shown(name)} names personal data.", fix, event.key, at, name)
            elif param.from_query and _is_personal(param.from_query, param):
                message = f"{shown(param.from_query)} in the address holds personal data."
                yield Problem(message, fix, event.key, (*at, "from_query"))
            for text in _texts(param):
                what = personal_value(text)
                if what and (name != "content_ids" or "@" in text):  # Product numbers look like anything.
                    yield Problem(f"This value of {shown(name)} looks like {what}.", fix, event.key, at, text)
        if event.server and personal_name(event.server.from_query or ""):
            message = "The event id travels unhashed, and this one would be personal data."
            yield Problem(message, "Use the record's own id.", event.key, ("server", "from_query"))


def _is_personal(name: str, param: Param) -> bool:
    if param.type == "boolean":
        return False
    return personal_name(name) or (not param.fixed and not param.one_of and personal_if_typed_in(name))


def _texts(param: Param) -> tuple[str, ...]:
    if isinstance(param.value, str):
        return (param.value,)
    return param.value if isinstance(param.value, tuple) else param.one_of


@rule(
    "sensitive-wording",
    "warning",
    "meta",
    N_("A name, parameter or address hints at health or finances"),
    reason="Meta forbids health and financial information in event names, parameters and addresses. "
    "In a plan that is marked `sensitive`, this is an error. A new name does not make such data allowed.",
    bad=example(params="{content_name: diabetes consultation}"),
    good=example(),
)
def sensitive_wording(subject: PartialPlan) -> Iterator[Problem]:
    plan = subject.plan
    for event in subject.events("send"):
        for at, text, what in _sent_words(event) if event.send.name else ():
            found = _sensitive(text)
            if found and not (what == "path" and path_matches(text, plan.no_pixel_on)):
                message = f"{shown(found[1])} in this {what} would give Meta {found[0]} information."
                fix = _REMEDIES[what]
                yield Problem(message, fix, event.key, at, text, severity="error" if plan.sensitive else None)


def _sent_words(event: Event) -> Iterator[tuple[tuple[str, ...], str, str]]:
    if event.send.custom:
        yield ("send", "custom"), event.send.name or "", "name"
    for name, param in event.params.items():
        for text in (name, *_texts(param), *filter(None, [param.from_query])):
            yield ("params", name), text, "parameter"
    for path in trigger_paths(event):
        yield ("when",), path, "path"
    for path in event.on_pages:
        yield ("on_pages",), path, "path"


@lru_cache(maxsize=4096)
def _sensitive(text: str) -> tuple[str, str] | None:
    words = words_of(unquote(text))
    return next(((kind, m[0]) for kind, pattern in _SENSITIVE.items() if (m := pattern.search(words))), None)
