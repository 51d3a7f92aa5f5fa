"""CSS selectors. A browser finds nothing for a bad one, so the usual slips are caught here."""

import re
from dataclasses import replace
from typing import Any

from pixelplan.diagnostics.suggest import in_quotes, shown
from pixelplan.reader.keys.containers import list_of
from pixelplan.reader.keys.shape import MisreadError, Shape, lost_to_comment
from pixelplan.reader.keys.words import word_of
from pixelplan.reader.nodes import Items, Node, Scalar
from pixelplan.reader.report import Report

_ESCAPES_AND_STRINGS = re.compile(r"""\\.|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'""")
_ATTRIBUTE = re.compile(r"[\w-]+[~|^$*]?=.*|(?:data|aria)-[\w-]+|download|href")
_SLIPS = (
    (r"[“”„‘’]", "has curly quotes", "Use straight quotes inside a selector."),
    (r"[\"']", "has a quote that is never closed", "Close it."),
    (
        r":(?:contains|eq|has-text)\(|:(?:visible|hidden|submit|first|last)(?![\w-])",
        "is not CSS",
        "Use an id or a class.",
    ),
    (
        r"\[[\w-]+[~|^$*]?=(?!-?[^\W\d][\w-]*(?: [is])?\]| )[^\]]",
        "has a value that needs quotes",
        "Write it like a[href$='.pdf'].",
    ),
    (r"[#.]\d", "has an id or class that starts with a digit", "Write it like [id='123']."),
    (r"[/<{}@;!?]|^[,>+~]|[,>+~#.:]$", "is not a CSS selector", 'Write it like "#send" or .button.'),
)
_ELEMENTS = re.compile(
    "a|address|article|aside|b|body|button|details|dialog|div|em|fieldset|figure|footer|form|h[1-6]|header|html"
    "|i|iframe|img|input|label|li|main|menu|nav|ol|output|p|picture|section|select|small|span|strong|summary"
    "|svg|table|tbody|td|textarea|tr|ul|video|.*-.*",
    re.IGNORECASE,
)
"""Those that a plan would name, and custom elements."""


def _selector(node: Node, _: Report) -> str:
    text = word_of(node)
    if lost := lost_to_comment(node):
        message = f"`#` starts a comment, so the selector is only {shown(text)}."
        raise MisreadError(message, f"Put it in quotes: {in_quotes(f'{text} {lost}')}", "yaml-syntax")
    bare = _ESCAPES_AND_STRINGS.sub("x", text)
    for pattern, fault, fix in _SLIPS:
        if re.search(pattern, bare):
            raise MisreadError(f"The selector {shown(text)} {fault}.", fix)
    if bare.count("[") != bare.count("]") or bare.count("(") != bare.count(")"):
        raise MisreadError(f"The selector {shown(text)} has a bracket that is never closed.", "Close it.")
    if re.fullmatch(r"[\w ,-]+", text) and not all(map(_ELEMENTS.fullmatch, re.findall(r"[\w-]+", text))):
        fix = 'Name the element by its id or class, as in "#send" or .button, not by the text that it shows.'
        raise MisreadError(f"As a CSS selector, {shown(text)} matches nothing.", fix)
    return text


SELECTOR = Shape(_selector, {"type": "string"})
_SELECTORS = list_of(SELECTOR, at_least_one=True)


def _selectors(node: Node, report: Report) -> Any:
    for item in node.items if isinstance(node, Items) and node.inline else ():
        if isinstance(item, Scalar) and item.plain and _ATTRIBUTE.fullmatch(item.text):
            message = "YAML reads these square brackets as a list, not as part of the selector."
            raise MisreadError(message, f"Put it in quotes: {in_quotes(f'[{item.text}]')}", "yaml-syntax")
    return _SELECTORS.read(node, report)


SELECTORS = replace(_SELECTORS, read=_selectors)
