"""A logo and a colour."""

import re
from pathlib import Path

from pixelplan.diagnostics.suggest import shown
from pixelplan.plan.model import Brand
from pixelplan.reader.keys.containers import Key, Record
from pixelplan.reader.keys.logo import BadLogoError, find_logo
from pixelplan.reader.keys.shape import MisreadError, Shape
from pixelplan.reader.keys.words import word, word_of
from pixelplan.reader.nodes import Node
from pixelplan.reader.report import Report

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
        raise MisreadError(f"The logo {shown(typed)} {error}.", fix, "bad-logo") from None


_HEX = word(_colour, {"type": ["string", "integer"], "pattern": f"^({_COLOUR})$"})
BRAND = Record(
    "`brand`",
    {
        "logo": Key(Shape(_logo, {"type": "string"}), "An image file, relative to plans/ or to the project."),
        "colour": Key(_HEX, 'A hex colour in quotes, such as "#14532d".'),
        "logo_background": Key(_HEX, "A hex colour behind a logo that would not show on white."),
    },
).shape(Brand)
