"""Writes the data of an example as a JavaScript object, with each value at its path and a hint beside it."""

from collections.abc import Iterable
from dataclasses import dataclass
from textwrap import indent

from pixelplan.render.escape.javascript import js_name, js_object


@dataclass(frozen=True)
class Entry:
    path: str
    code: str = "undefined"
    hint: str = ""
    """A comment, with the space before it."""


_Tree = dict[str, "Entry | _Tree"]


def data_code(entries: Iterable[Entry]) -> str:
    """Writes the object. Of two entries for one path, the first is kept."""
    tree: _Tree = {}
    # A list has a length of its own, so that entry is needed only if no other brings the list.
    for entry in sorted(entries, key=lambda entry: entry.path.endswith(".length")):
        steps = entry.path.replace("*", "0").split(".")
        if steps[1:] and steps[-1] == "length":
            _insert(tree, [*steps[:-1], "0"], Entry(entry.path, "{}"))
        else:
            _insert(tree, steps, entry)
    return _object(tree)


def _insert(tree: _Tree, steps: list[str], entry: Entry) -> None:
    below = tree.setdefault(steps[0], {} if steps[1:] else entry)
    if not steps[1:]:
        return
    if isinstance(below, dict):
        _insert(below, steps[1:], entry)
    else:  # A value stands where an object would. A key with dots in it is found as well.
        tree.setdefault(".".join(steps), entry)


def _object(tree: _Tree) -> str:
    members = {name: _member(below) for name, below in tree.items()}
    if not any(hint or "\n" in code for code, hint in members.values()):
        return js_object({name: code for name, (code, _hint) in members.items()})
    lines = (
        f"{js_name(name)}: {code}{',' if number < len(members) else ''}{hint}\n"
        for number, (name, (code, hint)) in enumerate(members.items(), 1)
    )
    return "{\n" + indent("".join(lines), "  ") + "}"


def _member(below: Entry | _Tree) -> tuple[str, str]:
    if isinstance(below, Entry):
        return below.code, below.hint
    if list(below) == ["0"]:
        code, hint = _member(below["0"])
        return f"[{code}]", hint
    return _object(below), ""
