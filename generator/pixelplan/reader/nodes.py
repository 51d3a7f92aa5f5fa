"""Defines the tree of a YAML file, which knows its positions and leaves every value as text."""

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(slots=True, eq=False)
class Source:
    name: str
    lines: list[str]

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""


@dataclass(slots=True, eq=False)
class Node:
    """Marks a position in a file, counted from 1."""

    source: Source
    line: int
    column: int


@dataclass(slots=True, eq=False)
class Unreadable(Node):
    """Stands for a value whose fault has been reported already."""


@dataclass(slots=True, eq=False)
class Scalar(Node):
    text: str
    plain: bool
    """Written without quotes."""
    end_line: int
    end_column: int

    @property
    def rest_of_line(self) -> str:
        return self.source.line(self.end_line)[self.end_column - 1 : self.end_column + 200]


@dataclass(slots=True, eq=False)
class Items(Node):
    items: list[Node]
    inline: bool


@dataclass(slots=True, eq=False)
class Entries(Node):
    entries: dict[str, tuple[Scalar, Node]]
    inline: bool


def scalars_in(node: Node) -> Iterator[Scalar]:
    """Yields every key and value below the node, in the file's order."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        if isinstance(node, Scalar):
            yield node
        elif isinstance(node, Items):
            waiting.extend(reversed(node.items))
        elif isinstance(node, Entries):
            waiting.extend(part for entry in reversed(node.entries.values()) for part in reversed(entry))


def locate(root: Node, path: tuple[str, ...], near: str | None = None) -> Node:
    """Finds the value at the path, or the last key on the way that exists. `near` picks a text within it."""
    place = node = root
    for step in path:
        if not isinstance(node, Entries) or step not in node.entries:
            return place
        place, node = node.entries[step]
    if near is not None:
        texts = [] if node is root else [place]
        candidates = [found for found in (*texts, *scalars_in(node)) if isinstance(found, Scalar)]
        exact = (found for found in candidates if found.text == near)
        partial = (found for found in candidates if near.lower() in found.text.lower())
        if found := next(exact, None) or next(partial, None):
            return found
    return node if node.line == place.line else place
