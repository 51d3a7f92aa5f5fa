"""Defines the keys of `brand`: a logo and its colours."""

import re
from pathlib import Path

from pixelplan.diagnostics.rule import Rule
from pixelplan.diagnostics.suggest import shown
from pixelplan.plan.model import Brand
from pixelplan.reader.keys.lapse import NO_LAPSE
from pixelplan.reader.keys.logo import BadLogoError, find_logo
from pixelplan.reader.keys.record import optional, record_of
from pixelplan.reader.keys.shape import MisreadError, Shape
from pixelplan.reader.keys.words import word, word_of
from pixelplan.reader.nodes import Node
from pixelplan.reader.report import Report

BAD_LOGO = Rule(
    "bad-logo",
    "error",
    "format",
    "The logo cannot be published",
    reason="A logo is an image inside the project. An SVG may hold no script and load nothing.",
    bad="brand: {logo: https://example.com/logo.png}\n",
    good="brand: {logo: logos/client.svg}\n",
)

_COLOUR = "#?[0-9a-fA-F]{6}|#[0-9a-fA-F]{3}"


def _colour(text: str) -> str:
    if not re.fullmatch(_COLOUR, text):
        raise MisreadError(f"{shown(text)} is not a hex colour.", 'Write it like "#14532d", in quotes.')
    digits = text.removeprefix("#").lower()
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def _logo(node: Node, report: Report) -> Path:
    typed = word_of(node)
    try:
        return find_logo(typed, report.project_root)
    except BadLogoError as error:
        fix = "Put a plain image, such as a PNG, in plans/logos/ and write `logo: logos/name.png`."
        raise MisreadError(f"The logo {shown(typed)} {error}.", fix, BAD_LOGO) from None


_HEX = word(_colour, {"type": ["string", "integer"], "pattern": f"^({_COLOUR})$"})
BRAND = record_of(Brand, "`brand`")(
    logo=optional(
        Shape(_logo, {"type": "string"}),
        "The logo's image file, relative to plans/ or to the project.",
        NO_LAPSE,
    ),
    colour=optional(_HEX, 'The pages\' main colour, as a hex colour in quotes, such as "#14532d".', NO_LAPSE),
    logo_background=optional(
        _HEX, "A hex colour to put behind a logo that would not show on white.", NO_LAPSE
    ),
).shape
