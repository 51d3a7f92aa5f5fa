"""Builds the tree from the YAML parser's events.

PyYAML's own composer recurses in C, so deep nesting would crash the process. It also drops a repeated key.
"""

import re
from collections.abc import Callable
from typing import Any

import yaml
from yaml import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.rule import Rule
from pixelplan.diagnostics.suggest import did_you_mean, in_quotes, shown
from pixelplan.reader import limits
from pixelplan.reader.format_rules import DUPLICATE_KEY, OVER_LIMIT, YAML_SYNTAX
from pixelplan.reader.nodes import Entries, Items, Node, Scalar, Source, Unreadable
from pixelplan.reader.report import Report, StopReadingError
from pixelplan.reader.variables import source_for
from pixelplan.reader.yaml import tokens
from pixelplan.reader.yaml.decoding import CONTROL
from pixelplan.reader.yaml.tokens import ACCESS_TOKEN

TEXT_BECAME_ANCHOR = Rule(
    "text-became-anchor",
    "warning",
    "advice",
    N_("A word was left out of a text"),
    reason="At the start of a value, `&` names a YAML anchor. If no alias uses it, it was probably text.",
    bad="client: &Partners Ltd\n",
    good='client: "&Partners Ltd"\n',
)

SKIPPED = "\ufdd0"
"""Stands in the text for a value with a syntax error. Decoding has removed any that the file held."""
Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_HARMLESS_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "map", "seq")}
_VARIABLE = re.compile(r"\{\{[^{}:]{1,100}\}\}|\$\{[^{}]{1,100}\}")
_QUOTE_IT = "If it is part of the text, put the whole value in quotes."


class TreeBuilder:
    def __init__(self, text: str, source: Source, report: Report) -> None:
        self._next: Callable[[], Any] = Parser(text).get_event
        self._source = source
        self._report = report
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._unused_anchors: dict[str, Node] = {}
        self._values = 0

    def document(self) -> Node | None:
        """Builds the file's one document, or None if it has none. Raises `yaml.YAMLError`."""
        root: Node | None = None
        self._next()
        while isinstance(start := self._next(), yaml.DocumentStartEvent):
            node = self._node(self._next(), 1)
            self._next()
            if isinstance(node, Scalar) and not node.text:
                continue
            if root is not None:
                fix = "Keep one client in a file: remove the `---` line, or move the rest to its own file."
                self._report.error(self._at(start), YAML_SYNTAX, "A second YAML document starts here.", fix)
                self._report.skip(self._source.lines[self._at(start).line - 1 :])
                break
            root = node
        for name, node in self._unused_anchors.items():
            message = f"{shown('&' + name)} was read as a YAML anchor, and is not part of the text."
            self._report.warning(node, TEXT_BECAME_ANCHOR, message, _QUOTE_IT)
        return root

    def _at(self, event: Any) -> Unreadable:
        return Unreadable(self._source, event.start_mark.line + 1, event.start_mark.column + 1)

    def _node(self, event: Any, depth: int) -> Node:
        kind = type(event)
        before = self._values
        if kind is AliasEvent:
            return self._alias(event)
        self._count(1, event)
        if kind is ScalarEvent:
            node = self._scalar(event)
        elif depth > limits.NESTING:
            raise too_deep(self._at(event), self._report)
        else:
            node = self._entries(event, depth) if kind is MappingStartEvent else self._items(event, depth)
        if event.tag and event.tag not in _HARMLESS_TAGS:
            node = self._at(event)
            self._report.error(node, YAML_SYNTAX, "`!` starts a YAML tag, and plans have none.", _QUOTE_IT)
        if event.anchor:
            self._anchors[event.anchor] = (node, self._values - before)
            if kind is ScalarEvent:
                self._unused_anchors[event.anchor] = node
        return node

    def _count(self, values: int, event: Any) -> None:
        self._values += values
        if self._values > limits.VALUES:
            message = f"With its aliases expanded, the file passes the limit of {limits.VALUES:,} values."
            raise self._report.stop(self._at(event), OVER_LIMIT, message, "Repeat less in this plan.")

    def _alias(self, event: Any) -> Node:
        if event.anchor in self._anchors:
            node, size = self._anchors[event.anchor]
            self._unused_anchors.pop(event.anchor, None)
            self._count(size, event)
            return node
        if event.anchor not in self._report.hidden:
            message = f"{shown('*' + event.anchor)} is a YAML alias, but no such anchor ends before it."
            fix = did_you_mean(event.anchor, self._anchors) if self._anchors else _QUOTE_IT
            self._report.error(self._at(event), YAML_SYNTAX, message, fix)
        return self._at(event)

    def _scalar(self, event: Any) -> Node:
        text, start, end = event.value, event.start_mark, event.end_mark
        if text.startswith(SKIPPED):
            return self._at(event)
        if len(text) > limits.TEXT_CHARACTERS:
            message = f"This text is longer than the limit of {limits.TEXT_CHARACTERS:,} characters."
            self._report.error(self._at(event), OVER_LIMIT, message, "Shorten it.")
            return self._at(event)
        if event.style == '"' and not self._escapes_are_sound(event):
            return self._at(event)
        self._values += len(text) // 200  # An alias of a long text costs more than one of a word.
        return Scalar(
            self._source,
            start.line + 1,
            start.column + 1,
            text,
            not event.style,
            end.line + 1,
            end.column + 1,
        )

    def _escapes_are_sound(self, event: Any) -> bool:
        if control := CONTROL.search(event.value):
            message = f"A backslash in double quotes made a control character (U+{ord(control[0]):04X})."
            self._report.error(self._at(event), YAML_SYNTAX, message, "Use single quotes.")
            return False
        if tokens.mask_tokens(event.value)[1]:
            for line in range(event.start_mark.line, event.end_mark.line + 1):
                self._source.lines[line] = ""
            self._report.error(self._at(event), ACCESS_TOKEN, tokens.MESSAGE, tokens.FIX)
            return False
        return True

    def _items(self, start: Any, depth: int) -> Items:
        items = []
        while type(event := self._next()) is not SequenceEndEvent:
            items.append(self._node(event, depth + 1))
        mark = start.start_mark
        return Items(self._source, mark.line + 1, mark.column + 1, items, bool(start.flow_style))

    def _entries(self, start: Any, depth: int) -> Node:
        entries: dict[str, tuple[Scalar, Node]] = {}
        merged: dict[str, tuple[Scalar, Node]] = {}
        readable = True
        while type(event := self._next()) is not MappingEndEvent:
            key = self._node(event, depth + 1)
            value = self._node(self._next(), depth + 1)
            if not isinstance(key, Scalar):
                readable = False
                if not isinstance(key, Unreadable):
                    self._report.error(key, YAML_SYNTAX, *_explain_brackets(key))
            elif key.text == "<<" and key.plain:
                readable &= self._merge(value, merged)
            elif start.flow_style and self._follows_stray_comma(key, entries):
                continue
            elif key.text in entries:
                message = (
                    f"{shown(key.text)} is given twice, on lines {entries[key.text][0].line} and {key.line}."
                )
                self._report.error(key, DUPLICATE_KEY, message, "Keep one of them, or rename one.")
            else:
                entries[key.text] = (key, value)
        if not readable:
            return self._at(start)
        mark = start.start_mark
        entries = {**merged, **entries} if merged else entries
        return Entries(self._source, mark.line + 1, mark.column + 1, entries, bool(start.flow_style))

    def _merge(self, value: Node, merged: dict[str, tuple[Scalar, Node]]) -> bool:
        for part in value.items if isinstance(value, Items) else [value]:
            if not isinstance(part, Entries):
                if not isinstance(part, Unreadable):
                    message = "`<<` merges keys, and this has none."
                    self._report.error(part, YAML_SYNTAX, message, "Write `<<: *name` to use an anchor.")
                return False
            for name, entry in part.entries.items():
                merged.setdefault(name, entry)
        return True

    def _follows_stray_comma(self, key: Scalar, entries: dict[str, tuple[Scalar, Node]]) -> bool:
        """Tells whether a key is only the rest of the value before it, and reports that.

        In `{value: 49,90}`, YAML reads `90` as a key.
        """
        if not entries or not key.plain or not key.rest_of_line.lstrip().startswith((",", "}")):
            return False
        name, (previous_key, previous) = next(reversed(entries.items()))
        if isinstance(previous, Scalar) and previous.plain and previous.text:
            message, fix = _explain_comma(name, previous, key)
            self._report.error(previous, YAML_SYNTAX, message, fix)
            entries[name] = (previous_key, Unreadable(previous.source, previous.line, previous.column))
            return True
        return isinstance(previous, Unreadable)


def explain_variable(text: str) -> tuple[str, str] | None:
    """Gives the message and the fix for a variable such as `{{Page Path}}`, if the text holds one."""
    if not (variable := _VARIABLE.search(text)):
        return None
    message = f"{shown(variable[0])} is a variable of Tag Manager or a template, and nothing fills it in."
    fix = "Write the value itself, or `{type: text}` for a parameter that the site supplies."
    if source := source_for(variable[0]):
        fix = f"For a parameter, write `{source}`. Anywhere else, write the value itself."
    return message, f"{fix} Text that is meant to hold braces needs quotes."


def _explain_brackets(key: Node) -> tuple[str, str]:
    from_first_brace = key.source.line(key.line)[max(key.column - 2, 0) :]
    return explain_variable(from_first_brace) or ("Brackets stand where a key belongs.", _QUOTE_IT)


def _explain_comma(name: str, before: Scalar, after: Scalar) -> tuple[str, str]:
    message = f"Inside braces a comma ends the value, so {shown(name)} is only {shown(before.text)}."
    whole = f"{before.text},{' ' * (after.column != before.end_column + 1)}{after.text}"
    if re.fullmatch(r"\d+,\d\d?", whole):
        return message, f"Write {whole.replace(',', '.')}, or put it in quotes: {in_quotes(whole)}."
    if re.fullmatch(r"\d{1,3},\d{3}", whole):  # In quotes it would be ambiguous.
        return message, f"If the comma sets off thousands, write {whole.replace(',', '')}."
    return message, f"For a list, use square brackets. For one text, put it in quotes: {in_quotes(whole)}"


def too_deep(place: Node, report: Report) -> StopReadingError:
    message = f"Lists and keys are nested deeper than the limit of {limits.NESTING} levels."
    return report.stop(place, OVER_LIMIT, message, "Check the brackets.")
