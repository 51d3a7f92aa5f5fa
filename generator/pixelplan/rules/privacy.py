"""Rules on what must not reach Meta, and on whose consent lets anything reach it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import unquote

from pixelplan.catalog.platforms import PLATFORMS
from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.rule import example
from pixelplan.diagnostics.suggest import shown, squash
from pixelplan.plan.addresses import path_matches
from pixelplan.plan.event import Event, Param
from pixelplan.plan.personal_data import (
    contact_in,
    personal_if_typed_in,
    personal_in_translation,
    personal_name,
    personal_value,
)
from pixelplan.rules.claims_in_words import words_of
from pixelplan.rules.conditions import ANY_VALUE, conditions_of, reads_query, values_let_through
from pixelplan.rules.data_paths import last_name, paths_read, subject_of, with_owner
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
_REMOVE_IT = "Remove it. Contact details may go to Meta only hashed: under `match`, or from a server."
_REMEDIES = {
    "name": "Do not send this action (`send: nothing`). Renaming it does not make it allowed.",
    "parameter": "Remove the parameter.",
    "amount": "Send a fixed estimate, or no amount.",
    "query": "Every hit carries the address. Take this out of the query, or do not send this action.",
    "path": "Every hit carries the address. Put the page under `no_pixel_on`, and do not send this action.",
}
_CONTACT_NAME = re.compile(r"^(?!.*(?:hash|sha256)).*(?:mail|phone|tel|mobil|handy)")
_ALWAYS_ON_CODES = {code for platform in PLATFORMS.values() for code in platform.always_on}
_OTHER_CODES = {code for platform in PLATFORMS.values() for code in platform.other_purposes}
_ALWAYS_ON = re.compile(r"(strictly.?)?necessary|essential|required|notwendig|essen[zt]iell", re.I)
_OTHER_PURPOSE = re.compile(
    r"analytics|statisti(cs|k).*|performance|measurement|preferences|functional(ity)?|funktional",
    re.I,
)


@rule(
    "personal-data",
    "error",
    "meta",
    "A parameter holds personal data",
    reason="Parameters travel unhashed, and Meta's terms forbid contact details and identifiers in them.",
    bad=example(when="code", source="Quote API", params="{email: {type: text}}"),
    good=example(when="code", source="Quote API", params="{contact_by: {one_of: [email, phone]}}"),
)
def personal_data(partial: PartialPlan) -> Iterator[Problem]:
    fix = _REMOVE_IT
    for event in partial.events():
        for name, param in event.params.items():
            at = ("params", name)
            if _is_personal(name, param):
                yield Problem(f"The parameter {shown(name)} names personal data.", fix, event.key, at, name)
            elif param.from_query and _is_personal(param.from_query, param):
                message = f"{shown(param.from_query)} in the address holds personal data."
                yield Problem(message, fix, event.key, (*at, "from_query"))
            elif _leads_to_personal(param):
                message = f"{shown(param.path or '')} in the site's data holds personal data."
                yield Problem(message, fix, event.key, (*at, "from"))
            for text in texts_of(param):
                what = personal_value(text)
                if what and (name != "content_ids" or "@" in text):  # Product numbers look like anything.
                    yield Problem(f"This value of {shown(name)} looks like {what}.", fix, event.key, at, text)
        message = "The event id travels unhashed, and this one would be personal data."
        if event.server and personal_name(event.server.from_query or ""):
            yield Problem(message, "Use the record's own id.", event.key, ("server", "from_query"))
        elif event.server and _leads_to_personal(Param(path=event.server.path)):
            yield Problem(message, "Use the record's own id.", event.key, ("server", "from"))


def _leads_to_personal(param: Param) -> bool:
    """Tells whether the parameter's path names personal data: `user.name`, but not `form.name`."""
    if not param.path or param.type == "boolean":
        return False
    return personal_name(last_name(param.path)) or _is_personal(with_owner(param.path), param)


def _seems_to_lead_to_personal(param: Param) -> bool:
    if not param.path or param.type == "boolean" or _leads_to_personal(param):
        return False
    return personal_in_translation(last_name(param.path)) or _is_personal_in_translation(
        with_owner(param.path), param
    )


def _is_personal(name: str, param: Param) -> bool:
    if param.type == "boolean":
        return False
    return personal_name(name) or (not param.fixed and not param.one_of and personal_if_typed_in(name))


@rule(
    "likely-personal-data",
    "warning",
    "meta",
    N_("A parameter's name suggests personal data"),
    reason="`personal-data` knows English and German names. This rule knows Spanish, French, Italian, "
    "Portuguese, Dutch, Polish, Czech, Romanian, Hungarian, Turkish and the Nordic languages. It only warns, "
    "since a word may mean something else in the plan's language.",
    bad=example(when="code", source="Quote API", params="{telefono: {type: text}}"),
    good=example(when="code", source="Quote API", params="{nombre_producto: {type: text}}"),
)
def likely_personal_data(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.events():
        for name, param in event.params.items():
            at = ("params", name)
            if _is_personal(name, param) or _is_personal(param.from_query or "", param):
                continue
            if _is_personal_in_translation(name, param):
                message = f"The parameter {shown(name)} seems to name personal data."
                yield Problem(message, _REMOVE_IT, event.key, at, name)
            elif param.from_query and _is_personal_in_translation(param.from_query, param):
                message = f"{shown(param.from_query)} in the address seems to hold personal data."
                yield Problem(message, _REMOVE_IT, event.key, (*at, "from_query"))
            elif _seems_to_lead_to_personal(param):
                message = f"{shown(param.path or '')} in the site's data seems to hold personal data."
                yield Problem(message, _REMOVE_IT, event.key, (*at, "from"))
        message = "The event id travels unhashed, and this one seems to be personal data."
        id_name = event.server.from_query if event.server else None
        if id_name and personal_in_translation(id_name) and not personal_name(id_name):
            yield Problem(message, "Use the record's own id.", event.key, ("server", "from_query"))
        elif event.server and _seems_to_lead_to_personal(Param(path=event.server.path)):
            yield Problem(message, "Use the record's own id.", event.key, ("server", "from"))


def _is_personal_in_translation(name: str, param: Param) -> bool:
    # In French, `nombre` is a count.
    if param.type == "boolean" or (param.type == "number" and squash(name).startswith("nombre")):
        return False
    return personal_in_translation(name, typed_in=not param.fixed and not param.one_of)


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
    plan = partial.plan
    for event in partial.events("send"):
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
        for name, param in event.params.items() if event.send.name else ():
            if param.from_page and not param.one_of:
                message = f"{shown(name)} would give Meta whatever the page or the link is called."
                fix = "Remove the parameter, or list the harmless values under `one_of`."
                yield Problem(message, fix, event.key, ("params", name, "from_page"))


@rule(
    "contact-detail-in-query",
    "warning",
    "advice",
    N_("A page counts only if its address holds an email address or a phone number"),
    reason="Under `personal_data_in_url: withhold`, the default, such a page sends nothing. And a value "
    "under `where` stands in the pasted code, for anyone to read.",
    bad=example(when='{thank_you_page: {id: /thanks, where: {email: "*"}}}'),
    good=example(when="{thank_you_page: {id: /thanks, where: {sent: 1}}}"),
)
def contact_detail_in_query(partial: PartialPlan) -> Iterator[Problem]:
    withholds = partial.plan.personal_data_in_url == "withhold" and partial.knows("personal_data_in_url")
    for event in partial.events():
        for name, values in ((c.path, c.values) for t, c in conditions_of(event) if reads_query(t)):
            for text in values:
                if what := contact_in(f"{name}={text}"):
                    message = f"This value looks like {what}, and would stand in the site's code."
                    yield Problem(message, "Test a name such as `sent`.", event.key, ("when",), text)
            if ANY_VALUE in values and withholds and event.send.name and _holds_contact(name):
                message = f"With {shown(name)} in its address the page sends nothing, so this never counts."
                fix = "Add `personal_data_in_url: strip` at the top of the plan."
                yield Problem(message, fix, event.key, ("when",), name)


def _holds_contact(name: str) -> bool:
    return bool(_CONTACT_NAME.search(name.lower())) and _is_personal(name, Param())


@rule(
    "category-not-marketing",
    "warning",
    "advice",
    N_("The consent category is not the one for marketing"),
    reason="A yes to statistics is no yes to ads, and a category that the banner does not have never opens "
    "the gate. A category that is always on is an error, since the pixel would run for those who refuse.",
    bad="consent: {platform: cookiebot, category: statistics}\n",
    good="consent: {platform: cookiebot, category: marketing}\n",
)
def category_not_marketing(partial: PartialPlan) -> Iterator[Problem]:
    consent = partial.plan.consent
    category, usual = consent.category, consent.kind.default_category
    if category is None or category == usual:
        return
    at = ("consent", "category")
    fix = f"Remove `category`, which gives `{usual}`." if usual else "Name the one that covers Meta's pixel."
    if _ALWAYS_ON.fullmatch(category) or category.upper() in _ALWAYS_ON_CODES:
        message = f"Visitors cannot refuse {shown(category)}, so the pixel would run for everyone."
        yield Problem(message, fix, at=at, severity="error")
    elif (
        _OTHER_PURPOSE.fullmatch(category)
        or category.upper() in _OTHER_CODES
        or consent.kind.fixed_categories
    ):
        yield Problem(f"{shown(category)} is not {consent.kind.label}'s category for marketing.", fix, at=at)
