"""Reads `send`: the name of the event that Meta receives."""

import re

from pixelplan.catalog.events import STANDARD_EVENTS
from pixelplan.diagnostics.rule import Rule, example
from pixelplan.diagnostics.suggest import closest, shown, squash
from pixelplan.plan.event import Send
from pixelplan.reader.keys.containers import short_or_long
from pixelplan.reader.keys.lapse import LAPSES
from pixelplan.reader.keys.record import record_of, required
from pixelplan.reader.keys.shape import MisreadError
from pixelplan.reader.keys.words import word

MISSPELT_STANDARD_NAME = Rule(
    "misspelt-standard-name",
    "error",
    "meta",
    "A standard name is misspelt",
    reason="Standard names are exact. Meta takes any other spelling for an unrelated event.",
    bad=example(send="lead"),
    good=example(send="Lead"),
)
STANDARD_NAME_AS_CUSTOM = Rule(
    "standard-name-as-custom",
    "error",
    "meta",
    "A standard name is declared custom",
    reason="The request is the same either way, so Meta counts it as the standard event.",
    bad=example(send="{custom: Lead}"),
    good=example(send="{custom: QuoteRequest}"),
)
CUSTOM_NAME_TOO_LONG = Rule(
    "custom-name-too-long",
    "error",
    "meta",
    "A custom name is too long",
    reason="Meta allows 50 characters, though its library does not say so when it sends more.",
    bad=example(send="{custom: QuoteRequestedThroughTheLongFormOnTheWinterLandingPage}"),
    good=example(send="{custom: QuoteRequest}"),
)

_LONGEST_CUSTOM_NAME = 50
_SPECIAL_TO_THE_LIBRARY = (
    "PageView", "PixelInitialized", "CustomEvent", "SubscribedButtonClick", "UserProperties", "Microdata",
)  # fmt: skip


def _standard(text: str) -> Send:
    if text in STANDARD_EVENTS:
        return Send(name=text)
    if text.lower() == "nothing":
        return Send(name=None)
    custom = "".join(part[:1].upper() + part[1:] for part in re.split(r"\W+", text[:50]))
    fix = f"For a name of your own, write `{{custom: {custom or 'Name'}}}`."
    if squash(text) == "pageview":
        fix = "The base code sends PageView itself. For one page that matters, send `ViewContent`."
    elif squash(text) in ("none", "no", "false"):
        fix = "Did you mean `nothing`?"
    elif meant := closest(text, [*STANDARD_EVENTS, "nothing"]):
        fix = f"Did you mean `{meant}`?" + ("" if squash(meant) == squash(text) else f" {fix}")
    message = f"{shown(text)} is not one of Meta's standard events, whose names are exact."
    raise MisreadError(message, fix, MISSPELT_STANDARD_NAME)


def _custom(text: str) -> str:
    if text in STANDARD_EVENTS:
        message = f"`{text}` is a standard event, and Meta reads it as one however it is sent."
        raise MisreadError(message, f"Write `send: {text}`, or choose another name.", STANDARD_NAME_AS_CUSTOM)
    if text in _SPECIAL_TO_THE_LIBRARY:
        message = f"Meta's library uses the name `{text}` itself."
        raise MisreadError(message, "Choose another name.", STANDARD_NAME_AS_CUSTOM)
    if len(text) > _LONGEST_CUSTOM_NAME:
        message = f"This name has {len(text)} characters, and Meta takes at most {_LONGEST_CUSTOM_NAME}."
        raise MisreadError(message, "Shorten it.", CUSTOM_NAME_TOO_LONG)
    if not re.fullmatch(r"\w[\w .-]*", text) or not any(map(str.isalpha, text)):
        fix = "Use letters, digits and underscores, as in QualifiedLead. Spaces, dots and hyphens pass too."
        raise MisreadError(f"{shown(text)} is not a usable event name.", fix)
    return text


_CUSTOM_NAME = word(_custom, {"type": "string", "maxLength": _LONGEST_CUSTOM_NAME})
_CUSTOM = record_of(Send, "`send`")(
    name=required(
        _CUSTOM_NAME,
        "The name of a custom event, which you choose yourself. It is sent with `trackCustom`.",
        LAPSES,
        written="custom",
    ),
    custom=True,
)
SEND = short_or_long(word(_standard, {"enum": [*STANDARD_EVENTS, "nothing"]}), _CUSTOM.shape)
