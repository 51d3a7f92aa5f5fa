"""Loads a file of approvals or of recorded checks with PyYAML, and refuses what no pixelplan writes.

The plans' reader would not do: it mends text and limits size, whereas a history must stay exact and may grow.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import yaml

_DEEPEST = 13
_JSON_LITERAL = re.compile(r"true|false|null|-?(0|[1-9][0-9]{0,14})(\.[0-9]+)?")
_FORMAT = re.compile(rb"""^["']?format["']?: *["']?([0-9]{1,9})\b""", re.MULTILINE)
_CONFLICT = re.compile(rb"^<{7} ", re.MULTILINE)
_BaseLoader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass
class RefusedYamlError(Exception):
    """Says where and why the content cannot be loaded."""

    line: int
    problem: str
    fix: str = ""


class _TextLoader(_BaseLoader):  # type: ignore[misc]
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        """Refuses a repeated key, of which PyYAML would keep only the last."""
        seen = set()
        for key, _value in node.value:
            if not isinstance(key, yaml.ScalarNode) or key.value in seen:
                raise RefusedYamlError(key.start_mark.line + 1, "this key is repeated, or is not text")
            seen.add(key.value)
        return super().construct_mapping(node, deep)


class _LiteralLoader(_BaseLoader):  # type: ignore[misc]
    def construct_scalar(self, node: yaml.ScalarNode) -> Any:
        return (
            json.loads(node.value) if not node.style and _JSON_LITERAL.fullmatch(node.value) else node.value
        )


def format_above(content: bytes, highest: int) -> tuple[int, int] | None:
    """Gives the line and the number of a stated format, if it is above the highest. It parses nothing."""
    if (stated := _FORMAT.search(content)) and int(stated[1]) > highest:
        return content.count(b"\n", 0, stated.start()) + 1, int(stated[1])
    return None


def line_of_conflict(content: bytes) -> int | None:
    conflict = _CONFLICT.search(content)
    return content.count(b"\n", 0, conflict.start()) + 1 if conflict else None


def load_as_text(content: bytes) -> Any:
    """Loads every value as text, so that a formatter which drops quotes changes nothing."""
    try:
        _refuse_aliases_and_depth(content)
        data = yaml.load(content, _TextLoader)
    except yaml.reader.ReaderError as error:
        problem = "it is not valid YAML, as a character here is not UTF-8 or is a control character"
        fix = "Type that character again and save the file as UTF-8, or restore it from version control."
        raise RefusedYamlError(content.count(b"\n", 0, error.position) + 1, problem, fix) from None
    except yaml.MarkedYAMLError as error:
        second = isinstance(error, yaml.composer.ComposerError) and "document" in str(error.problem)
        problem = "a second document starts here" if second else "it is not valid YAML"
        mark = error.problem_mark
        raise RefusedYamlError(mark.line + 1 if mark else 1, problem) from None
    if data is None:
        raise RefusedYamlError(1, "it is empty")
    return data


def _refuse_aliases_and_depth(content: bytes) -> None:
    """Looks ahead for what would harm the loader: aliases multiply data, and deep nesting can crash it."""
    depth = 0
    event: Any
    for event in yaml.parse(content, _BaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent) or depth > _DEEPEST:
            raise RefusedYamlError(event.start_mark.line + 1, "pixelplan did not write this")


def load_as_written(content: bytes) -> Any:
    """Loads content that `load_as_text` took, with unquoted booleans and numbers as they were dumped."""
    return yaml.load(content, _LiteralLoader)


def line_of(content: bytes, path: Sequence[str | int]) -> int:
    """Gives the line of a path in content that `load_as_text` took, or of the last step that exists."""
    node: Any = yaml.compose(content, _BaseLoader)
    place = node
    for step in path:
        steps: dict[str | int, tuple[yaml.Node, yaml.Node]] = {}
        if isinstance(node, yaml.MappingNode):
            steps = {key.value: (key, value) for key, value in node.value}
        elif isinstance(node, yaml.SequenceNode):
            steps = {index: (item, item) for index, item in enumerate(node.value)}
        if step not in steps:
            break
        place, node = steps[step]
    return int(place.start_mark.line) + 1
