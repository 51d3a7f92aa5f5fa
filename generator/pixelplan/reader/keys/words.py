"""Reads prose, names, choices, and yes or no."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar, get_args

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.rule import Rule, example
from pixelplan.diagnostics.suggest import did_you_mean, in_quotes, shown, squash
from pixelplan.reader.keys.containers import converted, list_of
from pixelplan.reader.keys.shape import MisreadError, Schema, Shape, T, WrongKindError, lost_to_comment
from pixelplan.reader.nodes import Items, Node, Scalar
from pixelplan.reader.report import Report

if TYPE_CHECKING:
    from typing_extensions import TypeForm

_Name = TypeVar("_Name", bound=str)

TEXT_BECAME_COMMENT = Rule(
    "text-became-comment",
    "warning",
    "advice",
    N_("Part of a text was read as a comment"),
    reason="After a space, `#` starts a YAML comment, and the pages would show half a sentence.",
    bad=example(means="Ticket #4 created"),
    good=example(means='"Ticket #4 created"'),
)
COMMA_SPLIT_SENTENCE = Rule(
    "comma-split-sentence",
    "warning",
    "advice",
    N_("A sentence was split at a comma"),
    reason="In square brackets a comma starts a new item, and the pages would list fragments.",
    bad=example(not_when="[Spam, test or duplicate entries]"),
    good=example(not_when='["Spam, test or duplicate entries"]'),
)

ANY_SCALAR: Schema = {"type": ["string", "number", "boolean"]}
"""The schema of any text. Editors guess types as YAML does, so it admits what looks like a number."""
_CURLY_QUOTES = "“”„‘’‚«»‹›"
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_FLAGS = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)
_JOINED = re.compile(r" (?:or|and|oder|und) ")
_GOES_ON = re.compile(
    r"(?:but|or|and|which|who|because|so|unless|even|including|except|such as|e\.g"
    r"|aber|oder|und|sondern|weil|dass|obwohl|außer|auch|z\. ?B)\b"
)
_MOST_WORDS_IN_A_LABEL = 3


def text_of(node: Node) -> str:
    if not isinstance(node, Scalar):
        raise WrongKindError("one value")
    if not (text := node.text.strip()):
        raise MisreadError("This text is empty.", "Write something, or remove the line.")
    return text


def word_of(node: Node) -> str:
    """Gives a name or an id, without the curly quotes that a word processor puts round it."""
    text = text_of(node)
    if text[0] in _CURLY_QUOTES and text[-1] in _CURLY_QUOTES + "\"'":
        text = text[1:-1].strip() or text
    return " ".join(text.split())


def plain_word_of(node: Node) -> str:
    """Gives a name or an id, with full-width letters and digits as the plain ones."""
    return word_of(node).translate(_FULL_WIDTH)


def word(parse: Callable[[str], T], schema: Schema = ANY_SCALAR) -> Shape[T]:
    """Makes the shape of a name or an id that `parse` reads, or refuses with `MisreadError`."""
    return Shape(lambda node, _: parse(plain_word_of(node)), schema)


def _prose(node: Node, report: Report) -> str:
    text = text_of(node)
    if lost := lost_to_comment(node):
        report.warning(
            node,
            TEXT_BECAME_COMMENT,
            f"`#` starts a comment, so {shown(lost)} is not part of the text.",
            f"Put the text in quotes: {in_quotes(f'{text} {lost}')}. Start a real comment with `  # `.",
        )
    return text


def _name(node: Node, report: Report) -> str:
    _prose(node, report)
    return word_of(node)


PROSE = Shape(_prose, ANY_SCALAR, may_be_blank=True)
LINE = Shape(lambda node, report: " ".join(_prose(node, report).split()), ANY_SCALAR, may_be_blank=True)
NAME = Shape(_name, ANY_SCALAR, may_be_blank=True)
_LINES = list_of(LINE)


def _sentences(node: Node, report: Report) -> tuple[str, ...] | None:
    if isinstance(node, Items) and node.inline:
        texts = [item for item in node.items if isinstance(item, Scalar) and item.plain and item.text]
        if len(texts) == len(node.items) > 1 and texts[0].line == texts[1].line and _one_sentence(texts):
            whole = ", ".join(item.text for item in texts)
            report.warning(
                texts[1],
                COMMA_SPLIT_SENTENCE,
                f"In square brackets a comma starts a new item, so this sentence became {len(texts)} items.",
                f"Put each item in quotes. For one sentence: [{in_quotes(whole)}]",
            )
    return _LINES.read(node, report)


def _one_sentence(items: list[Scalar]) -> bool:
    """Tells whether the items read as one sentence that was split at its commas.

    `[Spam, job applications]` is a list, whatever its capitals.
    """
    first, *later = (item.text for item in items)
    enumerates = bool(_JOINED.search(later[-1]))
    if any(map(_GOES_ON.match, later)) or (enumerates and len(items[-2].text.split()) <= 2):
        return True
    labels = not enumerates and all(len(text.split()) <= _MOST_WORDS_IN_A_LABEL for text in (first, *later))
    return not labels and first[0].isupper() and any(text.split()[0].islower() for text in later)


SENTENCES = replace(_LINES, read=_sentences)


def choice(
    what: str,
    names: Iterable[_Name],
    synonyms: Mapping[str, _Name] | None = None,
    *,
    hints: Mapping[str, str] | None = None,
    in_list: bool = False,
) -> Shape[_Name]:
    """Makes the shape of one of the names, typed in any case and with any punctuation.

    `hints` gives the fix for wrong names that match a pattern, where the nearest spelling would mislead.
    """
    names = list(names)
    known = {squash(typed): name for typed, name in (synonyms or {}).items()} | {squash(n): n for n in names}

    def parse(text: str) -> _Name:
        if name := known.get(plain := squash(text)):
            return name
        if in_list:
            without_commas(text)
        hint = next((fix for wrong, fix in (hints or {}).items() if re.fullmatch(wrong, plain)), None)
        raise MisreadError(f"{shown(text)} is not a known {what}.", hint or did_you_mean(text, names))

    return word(parse, {"enum": names})


def names_in(literal: "TypeForm[_Name]") -> tuple[_Name, ...]:
    """Lists the names of a `Literal` type for `choice`. `get_args` alone would lose their type."""
    return get_args(literal)


def _flag(text: str) -> bool:
    if text.lower() not in _FLAGS:
        raise MisreadError(f"{shown(text)} is neither true nor false.", "Write `true` or `false`.")
    return _FLAGS[text.lower()]


def is_yes(node: Node) -> bool:
    return (
        isinstance(node, Scalar)
        and bool(node.text.strip())
        and _FLAGS.get(plain_word_of(node).lower(), False)
    )


def _what_was_tried(text: str) -> str:
    if text.lower().rstrip(".!") in (*_FLAGS, "y", "n", "0", "1", "none", "never", "not yet"):
        raise MisreadError(
            f"`tried_live` takes a sentence, and the pages would print {shown(text)} as it stands.",
            "Say what you tried, as in `We saw each event arrive in Events Manager.` If you tried nothing, "
            "remove the line, or write `tried_live: null` to cancel the agency's default.",
        )
    return text


TRIED_LIVE = converted(LINE, _what_was_tried)
FLAG = word(_flag, {"enum": [True, False, "yes", "no"]})


def as_typed(text: str) -> str:
    """Spells a text for a fix, so that it reads back the same, also between brackets."""
    is_plain = re.fullmatch(r"[\w/](?:[\w/.*-]|:(?=/))*", text) and text.lower() != "null"
    return text if is_plain else in_quotes(text)


def without_commas(text: str) -> str:
    """Refuses a comma in a value that never holds one, where it means that a list has lost its brackets."""
    if re.search("[,;]", text):
        items = ", ".join(item.strip() for item in re.split("[,;]", text[:200]) if item.strip())
        raise MisreadError(f"{shown(text)} is read as one value.", f"Write a list as [{items}].")
    return text
