"""Rules on hints at health or finances, whether Meta would get them or Google's tools."""

import re
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import unquote

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.rule import example
from pixelplan.diagnostics.suggest import shown
from pixelplan.plan.addresses import path_matches
from pixelplan.plan.event import Event
from pixelplan.plan.model import Plan
from pixelplan.rules.claims_in_words import words_of
from pixelplan.rules.conditions import conditions_of, reads_query, values_let_through
from pixelplan.rules.data_paths import paths_read, subject_of
from pixelplan.rules.partial_plan import PartialPlan
from pixelplan.rules.paths import trigger_paths
from pixelplan.rules.plan_values import texts_of
from pixelplan.rules.rule import Problem, rule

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
    "amount": "Send a fixed estimate, or no amount.",
    "query": "Every hit carries the address. Take this out of the query, or do not send this action.",
    "path": "Every hit carries the address. Put the page under `no_pixel_on`, and do not send this action.",
}
_DO_NOT_ANNOUNCE = "Remove the GA4 name, so that the action is not announced."
_REMEDIES_FOR_GOOGLE = {
    "GA4 name": f"{_DO_NOT_ANNOUNCE} Another name hides the word, but not what the visitor did.",
    "key": "An announcement holds the action's key. Choose a neutral one, or remove the GA4 name.",
    "parameter": _REMEDIES["parameter"],
    "amount": _REMEDIES["amount"],
    **dict.fromkeys(("query", "path"), f"Google's tags add the address to each event. {_DO_NOT_ANNOUNCE}"),
}
_MIRROR = "mirror: datalayer\n"
_LEAD = "{GA4: generate_lead}"

_Words = tuple[tuple[str, ...], str, str]
"""The keys that lead to a text, the text, and what it is."""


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
def sensitive_wording(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.events("send"):
        for words in _sent_words(event) if event.send.name else ():
            fix = _REMEDIES[words[2]]
            if words[2] in ("name", "query", "path") and partial.mirrors_once_live(event):
                fix += " Remove its GA4 name too, or `mirror` still tells Google."
            if problem := _disclosure(partial.plan, event, words, "Meta", fix):
                yield problem


@rule(
    "sensitive-wording-announced",
    "warning",
    "advice",
    N_("What is announced to Google hints at health or finances"),
    reason="`mirror` hands Google's tools an action's GA4 name, key, parameters and amount, also with "
    "`send: nothing`, and without waiting for the wrapper's gate. In a plan that is marked `sensitive`, this "
    "is an error.",
    bad=_MIRROR + example(also_called="{GA4: hiv_test_booked}"),
    good=_MIRROR + example(also_called=_LEAD),
)
def sensitive_wording_announced(partial: PartialPlan) -> Iterator[Problem]:
    for event in filter(partial.mirrors_once_live, partial.events("send")):
        for words in _announced_words(event):
            if problem := _disclosure(partial.plan, event, words, "Google", _REMEDIES_FOR_GOOGLE[words[2]]):
                yield problem


def _disclosure(plan: Plan, event: Event, words: _Words, receiver: str, fix: str) -> Problem | None:
    at, text, what = words
    found = _sensitive(text)
    if not found or (what == "path" and path_matches(text, plan.no_pixel_on)):
        return None
    message = f"{shown(found[1])} in this {what} would give {receiver} {found[0]} information."
    return Problem(message, fix, event.key, at, text, severity="error" if plan.sensitive else None)


def _announced_words(event: Event) -> Iterator[_Words]:
    name = event.ga4_name or ""
    yield (("also_called",), name, "GA4 name") if _sensitive(name) else ((), event.key, "key")
    if not event.send.name:  # Else `sensitive-wording` finds them, and its fixes serve for both.
        yield from _sent_words(event)


def _sent_words(event: Event) -> Iterator[_Words]:
    if event.send.custom:
        yield ("send", "custom"), event.send.name or "", "name"
    for name, param in event.params.items():
        for text in (name, *texts_of(param), *filter(None, [param.from_query])):
            yield ("params", name), text, "parameter"
        yield from ((("when",), text, "parameter") for text in values_let_through(event, name))
    for at, path in paths_read(event):
        if at[0] != "server":
            yield at, subject_of(path), "parameter" if at[0] == "params" else "amount"
    for trigger, condition in conditions_of(event):
        if reads_query(trigger):
            yield from ((("when",), text, "query") for text in (condition.path, *condition.values))
    for path in trigger_paths(event):
        yield ("when",), path, "path"
    for path in event.on_pages:
        yield ("on_pages",), path, "path"


@lru_cache(maxsize=4096)
def _sensitive(text: str) -> tuple[str, str] | None:
    words = words_of(unquote(text))
    return next(((kind, m[0]) for kind, pattern in _SENSITIVE.items() if (m := pattern.search(words))), None)


@rule(
    "page-detail-in-sensitive-plan",
    "warning",
    "advice",
    N_("A sensitive plan sends text from the page as a parameter"),
    reason="A path or a link's text can name a condition or a service, and `check` cannot see it. With "
    "`one_of`, only the listed texts are sent.",
    bad="sensitive: health\n" + example(params="{page: {from_page: path}}"),
    good="sensitive: health\n" + example(params="{page: {from_page: path, one_of: [/contact, /book]}}"),
)
def page_detail_in_sensitive_plan(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.events("send") if partial.plan.sensitive else ():
        receivers = ["Meta"] * bool(event.send.name) + ["Google"] * partial.mirrors_once_live(event)
        for name, param in event.params.items() if receivers else ():
            if param.from_page and not param.one_of:
                who = " and ".join(receivers)
                message = f"{shown(name)} would give {who} whatever the page or the link is called."
                fix = "Remove the parameter, or list the harmless values under `one_of`."
                yield Problem(message, fix, event.key, ("params", name, "from_page"))


@rule(
    "google-ads-in-sensitive-plan",
    "warning",
    "advice",
    N_("A sensitive plan reports conversions to Google Ads"),
    reason="A conversion tells an ad platform that this visitor turned to this business, whatever the action "
    "is called. It is announced also with `send: nothing`, and does not wait for the wrapper's gate.",
    bad=f"sensitive: health\n{_MIRROR}" + example(also_called=_LEAD, google_ads="AW-123456789/AbC-D_efG12"),
    good=f"sensitive: health\n{_MIRROR}" + example(also_called=_LEAD),
)
def google_ads_in_sensitive_plan(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.events() if partial.plan.sensitive else ():
        if event.google_ads and partial.mirrors_once_live(event):
            yield Problem(
                "This would tell Google Ads who turned to a business that is marked `sensitive`.",
                "Remove `google_ads`, or check Google's policies and the law, then accept this.",
                event.key,
                ("google_ads",),
            )
