"""Reads an approval file, or says at which line it is damaged."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml
from pydantic import ValidationError

from pixelplan.approvals.record import FORMAT, ApprovalFile, checksum
from pixelplan.diagnostics.finding import Finding
from pixelplan.diagnostics.invalid import InvalidPlansError

_Path = tuple[str | int, ...]

_RESTORE = "Restore it from version control or a backup, or move it away to start a new history."
_FORMAT = re.compile(r"""^["']?format["']?: *["']?([0-9]{1,9})\b""", re.MULTILINE)
_CONFLICT = re.compile(r"^<{7} ", re.MULTILINE)
_DEEPEST = 12
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def parse_approvals(content: bytes, file: str) -> ApprovalFile:
    """Raises InvalidPlansError."""
    reader = _Reader(file)
    data = reader.load(reader.decode(content))
    try:
        stored = ApprovalFile.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        named = next((step for step in reversed(first["loc"]) if isinstance(step, str)), None)
        words = {"missing": "is missing", "extra_forbidden": "is not a known key"}
        problem = (
            f"`{named}` {words.get(first['type'], 'has a wrong value')}" if named else "it lists no approvals"
        )
        raise reader.damaged(reader.line_of(first["loc"]), problem) from None
    if stored.format != FORMAT:
        raise reader.newer(reader.line_of(("format",)), stored.format)
    for index, approval in enumerate(stored.approvals):
        if approval.checksum != checksum(approval.events):
            problem = f"the events approved on {approval.date} were edited or cut short"
            raise reader.damaged(reader.line_of(("approvals", index)), problem)
        if approval.goal not in (None, *approval.events):
            problem = "`goal` names none of the approved events"
            raise reader.damaged(reader.line_of(("approvals", index, "goal")), problem)
    return stored


@dataclass
class _Reader:
    """The plans' reader mends text and limits size, whereas a history must stay exact and may grow."""

    file: str
    lines: dict[_Path, int] = field(default_factory=dict)

    def damaged(self, line: int, problem: str, fix: str = _RESTORE) -> InvalidPlansError:
        message = f"This approval file is damaged: {problem}."
        return InvalidPlansError([Finding("damaged-approvals", "error", self.file, line, 1, message, fix)])

    def newer(self, line: int, version: int) -> InvalidPlansError:
        message = f"This approval file has format {version}, and this pixelplan reads format {FORMAT}."
        fix = "Upgrade pixelplan. The file was left as it is."
        return InvalidPlansError([Finding("newer-approvals", "error", self.file, line, 1, message, fix)])

    def line_of(self, path: _Path) -> int:
        while path and path not in self.lines:
            path = path[:-1]
        return self.lines.get(path, 1)

    def decode(self, content: bytes) -> str:
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise self.damaged(content.count(b"\n", 0, error.start) + 1, "it is not UTF-8 text") from None
        # Before parsing, since a later format may hold anything.
        if (stated := _FORMAT.search(text)) and int(stated[1]) > FORMAT:
            raise self.newer(text.count("\n", 0, stated.start()) + 1, int(stated[1]))
        if conflict := _CONFLICT.search(text):
            fix = "Finish the merge, keeping each approval whole and the oldest first."
            raise self.damaged(text.count("\n", 0, conflict.start()) + 1, "it holds a merge conflict", fix)
        return text

    def load(self, text: str) -> Any:
        """Every value stays text, so that a formatter which drops quotes changes nothing."""
        loader = _LOADER(text)
        try:
            loader.get_event()
            if loader.check_event(yaml.StreamEndEvent):
                raise self.damaged(1, "it is empty")
            loader.get_event()
            data = self._value(loader, ())
            loader.get_event()
            if not loader.check_event(yaml.StreamEndEvent):
                raise self.damaged(loader.get_event().start_mark.line + 1, "a second document starts here")
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            line = mark.line if mark else text.encode().count(b"\n", 0, getattr(error, "position", 0))
            raise self.damaged(line + 1, "it is not valid YAML") from None
        return data

    def _value(self, loader: Any, path: _Path) -> Any:
        event: Any = loader.get_event()
        line = self.lines.setdefault(path, event.start_mark.line + 1)
        if isinstance(event, yaml.ScalarEvent):
            return event.value
        if isinstance(event, yaml.AliasEvent) or len(path) > _DEEPEST:
            raise self.damaged(line, "pixelplan did not write this")
        items: list[Any] = []
        entries: dict[str, Any] = {}
        while not isinstance(loader.peek_event(), yaml.CollectionEndEvent):
            if isinstance(event, yaml.SequenceStartEvent):
                items.append(self._value(loader, (*path, len(items))))
                continue
            key: Any = loader.get_event()
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarEvent) or key.value in entries:
                raise self.damaged(line, "this key is repeated, or is not text")
            self.lines[*path, key.value] = line
            entries[key.value] = self._value(loader, (*path, key.value))
        loader.get_event()
        return items if isinstance(event, yaml.SequenceStartEvent) else entries
