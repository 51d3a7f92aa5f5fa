"""Reads a page's HTML into a small tree of the elements that can show a form or an embedded tool.

On a large page Python's own parser takes seconds, and on some malformed ones it raises.
"""

import base64
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from html import unescape

from bs4 import BeautifulSoup, Tag

_ALWAYS_KEPT = frozenset({"form", "input", "iframe", "script"})
_VOID = frozenset({"input", "img", "link", "meta", "br", "hr", "source", "embed", "area"})
_HOLDS_TEXT = frozenset({"script", "style", "textarea", "noscript"})
"""No script sees elements inside these."""
_COMMENT_OR_TAG = re.compile(
    r"<!--(?:-?>|.*?(?:--!?>|\Z))"
    r"|<(?P<slash>/?)(?P<tag>[a-zA-Z][^\s/>]*+)"
    r"""(?P<attributes>(?:[^>=]++|=\s*+(?:"[^"]*+"|'[^']*+'|[^\s>]*+))*+)(?:>|\Z)""",
    re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""([^\s/=]++)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S*+)))?""")
_DEEPEST = 12
"""Kept elements nest deeper only where end tags are missing, and searching them would take long."""
_FIRST_NAME = re.compile(r"""(?<![\w\])'"-])[.\[]([\w-]+)""")
"""Finds the class or attribute with which a part of a selector starts."""
_ENDLESS_NUMBER = re.compile(r"&#[0-9]{100,}")
"""Finds a character reference that would make `unescape` raise."""
_NOT_CODE = re.compile("json|template|html|speculationrules")
_ENCODED_CODE = re.compile(r"data:(?:text|application)/javascript;base64,(.*)", re.DOTALL)
_STRING_OR_COMMENT = re.compile(
    r"""("(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?|`(?:\\.|[^`\\])*+`?|\\.)|/\*.*?(?:\*/|\Z)|//[^\n]*""",
    re.DOTALL,
)


@dataclass(frozen=True)
class Markup:
    tree: BeautifulSoup
    """Each kept element lies inside its nearest kept ancestor. There is no text."""
    code: list[str]
    """The inline scripts, whether they run or are held back, and what a click runs.

    That includes a link to a fragment, by which some tools open their pop-up.
    """
    elements: defaultdict[str, list[Tag]]
    """The kept elements, under their tag and under each class and attribute that a selector starts with."""

    def select(self, selector: str) -> list[Tag]:
        """Finds what a selector matches, trying only the elements that its last part starts with."""
        last_part = re.sub(r"\(.*\)", "", selector).split()[-1]
        start = re.split(r"[^\w-]", last_part.lstrip(".["))[0]
        return [element for element in self.elements[start] if element.css.match(selector)]


def read_markup(html: str, selectors: Iterable[str]) -> Markup:
    """Keeps the forms, inputs, frames and scripts, and the elements that the selectors may need."""
    reader = _Reader({name for selector in selectors for name in _FIRST_NAME.findall(selector)})
    position = 0
    while token := _COMMENT_OR_TAG.search(html, position):
        position, tag = token.end(), (token["tag"] or "").lower()
        if token["slash"]:
            reader.end(tag)
        elif tag in _HOLDS_TEXT:
            end = re.compile(rf"</{tag}[\s/>]", re.IGNORECASE).search(html, position)
            position = end.start() if end else len(html)
            reader.start(tag, token["attributes"], html[token.end() : position])
        elif tag:
            reader.start(tag, token["attributes"])
    return reader.markup


def attribute(element: Tag, name: str) -> str:
    value = element.get(name) or ""
    return (value if isinstance(value, str) else " ".join(value)).strip()


def addresses_of(element: Tag) -> list[str]:
    """Lists `src`, and the attributes such as `data-src` to which lazy loaders and banners move it."""
    return [attribute(element, name) for name in element.attrs if "src" in name and name != "srcdoc"]


def without_comments(code: str) -> str:
    return _STRING_OR_COMMENT.sub(lambda found: found[1] or " ", code)


class _Reader:
    def __init__(self, names: set[str]) -> None:
        self.markup = Markup(BeautifulSoup("", "html.parser"), [], defaultdict(list))
        self._names = names
        self._may_matter = re.compile("|".join((*names, "on[cC]lick", "javascript:", "#")))
        self._depths: Counter[str] = Counter()
        self._open: list[tuple[Tag, int]] = []
        """The kept elements that are open, each with its depth among the elements of its name."""

    def start(self, tag: str, attributes: str, text: str = "") -> None:
        self._depths[tag] += 1
        if tag not in _ALWAYS_KEPT and not self._may_matter.search(attributes):
            return
        pairs = reversed(_ATTRIBUTE.findall(attributes))  # The first of two counts.
        values = {name.lower(): unescape(_ENDLESS_NUMBER.sub("", "".join(value))) for name, *value in pairs}
        self.markup.code.extend(_code_in(tag, values, text))
        names = self._names.intersection((*values, *values.get("class", "").split()))
        if names or tag in _ALWAYS_KEPT:
            self._keep(tag, values, names)

    def _keep(self, tag: str, values: dict[str, str], names: set[str]) -> None:
        element = self.markup.tree.new_tag(tag, attrs=values)
        for name in {tag, *names}:
            self.markup.elements[name].append(element)
        (self._open[-1][0] if self._open else self.markup.tree).append(element)
        if tag not in _VOID and len(self._open) < _DEEPEST:
            self._open.append((element, self._depths[tag]))

    def end(self, tag: str) -> None:
        """Ends a kept element only at its own end tag, so that a stray `</p>` does not cut a form short."""
        for position, (element, depth) in enumerate(self._open):
            if element.name == tag and depth == self._depths[tag]:
                del self._open[position:]
                break
        self._depths[tag] -= 1


def _code_in(tag: str, values: dict[str, str], text: str) -> Iterator[str]:
    if "onclick" in values:
        yield values["onclick"]
    if values.get("href", "").startswith(("javascript:", "#")):
        yield values["href"]
    if tag != "script" or _NOT_CODE.search(values.get("type", "")):
        return
    yield text
    # Optimisers defer an inline script by making it the address of one.
    for encoded in filter(None, map(_ENCODED_CODE.fullmatch, values.values())):
        with suppress(ValueError):
            yield base64.b64decode(encoded[1]).decode(errors="replace")
