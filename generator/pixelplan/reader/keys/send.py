"""The name that Meta receives."""

import re

from pixelplan.catalog.events import STANDARD_EVENTS
from pixelplan.diagnostics.suggest import closest, shown, squash
from pixelplan.plan.event import Send
from pixelplan.reader.keys.containers import Key, Record, short_or_long
from pixelplan.reader.keys.shape import MisreadError
from pixelplan.reader.keys.words import word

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
    raise MisreadError(message, fix, "misspelt-standard-name")


def _custom(text: str) -> str:
    if text in STANDARD_EVENTS:
        message = f"`{text}` is a standard event, and Meta reads it as one however it is sent."
        raise MisreadError(
            message, f"Write `send: {text}`, or choose another name.", "standard-name-as-custom"
        )
    if text in _SPECIAL_TO_THE_LIBRARY:
        message = f"Meta's library uses the name `{text}` itself."
        raise MisreadError(message, "Choose another name.", "standard-name-as-custom")
    if len(text) > _LONGEST_CUSTOM_NAME:
        message = f"This name has {len(text)} characters, and Meta takes at most {_LONGEST_CUSTOM_NAME}."
        raise MisreadError(message, "Shorten it.", "custom-name-too-long")
    if not re.fullmatch(r"\w[\w .-]*", text) or not any(map(str.isalpha, text)):
        fix = "Use letters, digits and underscores, as in QualifiedLead. Spaces, dots and hyphens pass too."
        raise MisreadError(f"{shown(text)} is not a usable event name.", fix)
    return text


_CUSTOM = Record(
    "`send`",
    {
        "custom": Key(
            word(_custom, {"type": "string", "maxLength": _LONGEST_CUSTOM_NAME}),
            "A name of your own, sent with trackCustom.",
            required=True,
        )
    },
)
SEND = short_or_long(
    word(_standard, {"enum": [*STANDARD_EVENTS, "nothing"]}),
    _CUSTOM.shape(lambda custom: Send(name=custom, custom=True)),
)
