"""Defines the keys of `audit`, both the plan's and an action's."""

from dataclasses import replace

from pixelplan.plan.audit import ActionAudit, SiteAudit, Step, Verb
from pixelplan.plan.fields import Frozen
from pixelplan.reader.format_rules import MISSING_KEY
from pixelplan.reader.keys.containers import converted, list_of
from pixelplan.reader.keys.lapse import NO_LAPSE
from pixelplan.reader.keys.record import optional, record_of
from pixelplan.reader.keys.selectors import FIELD, SELECTOR
from pixelplan.reader.keys.shape import MisreadError, WrongKindError
from pixelplan.reader.keys.web import PAGE
from pixelplan.reader.keys.words import FLAG, PROSE, names_in
from pixelplan.reader.nodes import Entries, Node
from pixelplan.reader.report import Report

_NEED_TEXT = {"fill": "the text to type", "select": "the option to choose"}
_LIKE_THIS = 'Write each step like `- {fill: "#email", with: test@example.com}` or `- {click: "#send"}`.'


class _TypedStep(Frozen):
    """Holds a step as a plan spells it, with the verb as a key."""

    fill: str | None = None
    select: str | None = None
    check: str | None = None
    click: str | None = None
    text: str | None = None


def _as_step(typed: _TypedStep) -> Step:
    verbs: list[Verb] = [verb for verb in names_in(Verb) if getattr(typed, verb)]
    if not verbs:
        raise MisreadError("This step has no `fill`, `select`, `check` or `click`.", _LIKE_THIS, MISSING_KEY)
    verb, *others = verbs
    if others:
        message = f"This step has both `{verb}` and `{others[0]}`."
        raise MisreadError(message, "Make them two steps, each with a dash of its own.")
    if verb in _NEED_TEXT and typed.text is None:
        fix = f"Add `with` and {_NEED_TEXT[verb]}, inside the same step."
        raise MisreadError(f"`with` is missing from this `{verb}` step.", fix, MISSING_KEY)
    if verb not in _NEED_TEXT and typed.text is not None:
        raise MisreadError(f"`{verb}` takes no `with`.", "Remove `with`, or use `fill` or `select`.")
    return Step(verb=verb, selector=getattr(typed, verb), text=typed.text)


_STEP_HINTS = {
    **dict.fromkeys(("type", "enter", "input"), "Did you mean `fill`?"),
    **dict.fromkeys(("choose", "pick"), "Did you mean `select`?"),
    **dict.fromkeys(("press", "tap", "submit"), "Did you mean `click`?"),
    **dict.fromkeys(("text", "value", "option"), "Did you mean `with`?"),
    **dict.fromkeys(("goto", "open", "visit", "page"), "The steps start on the action's `audit.page`."),
    "tick": "Did you mean `check`?",
    "wait": "Remove it. Each step waits for its element.",
}
_KEYED_STEP = converted(
    record_of(_TypedStep, "a step", _STEP_HINTS)(
        fill=optional(FIELD, "A CSS selector for a field to type into.", NO_LAPSE),
        select=optional(FIELD, "A CSS selector for a drop-down list to choose from.", NO_LAPSE),
        check=optional(FIELD, "A CSS selector for a checkbox or a radio button to tick.", NO_LAPSE),
        click=optional(SELECTOR, "A CSS selector for something to click.", NO_LAPSE),
        text=optional(
            PROSE,
            "The text that `fill` types, or the option that `select` chooses.",
            NO_LAPSE,
            written="with",
        ),
    ).shape,
    _as_step,
)


def _step(node: Node, report: Report) -> Step | None:
    if not isinstance(node, Entries):
        raise WrongKindError("a step with keys", _LIKE_THIS)
    return _KEYED_STEP.read(node, report)


_ACTION_HINTS = {
    **dict.fromkeys(("pages", "url", "path"), "Did you mean `page`? It takes one page."),
    **dict.fromkeys(("accept", "refuse", "opt_out"), "It belongs in the `audit` at the top of the plan."),
    **dict.fromkeys((*names_in(Verb), "with"), f"It goes inside `steps`. {_LIKE_THIS}"),
}
ACTION_AUDIT = record_of(ActionAudit, "an action's `audit`", _ACTION_HINTS)(
    page=optional(
        PAGE,
        "The page on which the action lives. Without it, the audit takes those of `on_pages` that have no "
        "`*`, or else looks for the action's form.",
        NO_LAPSE,
    ),
    steps=optional(
        list_of(replace(_KEYED_STEP, read=_step), keep_repeats=True),
        "How to do the action, in order. Each step is `{fill, with}`, `{select, with}`, `{check}` or "
        "`{click}`.",
        NO_LAPSE,
    ),
).shape

_SITE_HINTS = {
    **dict.fromkeys(("page", "urls", "paths"), "Did you mean `pages`?"),
    **dict.fromkeys(("reject", "decline", "deny"), "Did you mean `refuse`?"),
    **dict.fromkeys(("allow", "agree"), "Did you mean `accept`?"),
    "steps": "It belongs in the `audit` of an action. Indent it below one.",
}
_SITE = record_of(SiteAudit, "the plan's `audit`", _SITE_HINTS)(
    pages=optional(
        list_of(PAGE), "Pages to visit besides the home page and those that the actions name.", NO_LAPSE
    ),
    accept=optional(
        SELECTOR,
        "A CSS selector for the banner's button that accepts, where the platform's own is not known.",
        NO_LAPSE,
    ),
    refuse=optional(SELECTOR, "A CSS selector for the banner's button that refuses.", NO_LAPSE),
    opt_out=optional(
        FLAG,
        "Set it to true if the site means to count visitors until they refuse. Requests before an answer "
        "are then no fault.",
        NO_LAPSE,
    ),
).shape


def _with_two_buttons(audit: SiteAudit) -> SiteAudit:
    if audit.accept and audit.accept == audit.refuse:
        raise MisreadError(
            "`accept` and `refuse` have the same selector.", "Give each button one of its own."
        )
    return audit


SITE_AUDIT = converted(_SITE, _with_two_buttons)
