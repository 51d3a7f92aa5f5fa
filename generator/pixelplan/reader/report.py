"""Collects what is wrong while a file is read."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from pixelplan.diagnostics.finding import Finding, Severity
from pixelplan.reader import limits
from pixelplan.reader.nodes import Node

_LONGEST_SOURCE_LINE = 2_000
_NAMES = re.compile(r"^\s*([\w-]+)|&([\w-]+)")


class StopReadingError(Exception):
    """The rest of the file cannot be read. The report says why."""


def finding_at(node: Node, rule: str, severity: Severity, message: str, fix: str) -> Finding:
    line = node.source.line(node.line)
    shown = line if len(line) <= _LONGEST_SOURCE_LINE else ""
    return Finding(rule, severity, node.source.name, node.line, node.column, message, fix, shown)


@dataclass
class Report:
    project_root: Path
    findings: dict[Finding, str | None] = field(default_factory=dict)
    """Each with the key of the event that it lies in."""
    event: str | None = None
    """The event that is being read."""
    failures: int = 0
    """Values that could not be read so far."""
    paths: int = 0
    unknown: set[tuple[str | None, str]] = field(default_factory=set)
    """Keys that could not be read in full, with their event. No rule may draw a conclusion from them."""
    hidden: set[str] = field(default_factory=set)
    """Keys and anchors in parts of the file that had to be skipped. They only seem to be missing."""
    skipped_blocks: set[str] = field(default_factory=set)
    """The keys that head those parts."""
    addresses: list[tuple[Node, str, str | None]] = field(default_factory=list)
    """Full addresses that stood for paths, with their host and event."""

    def error(self, node: Node, rule: str, message: str, fix: str) -> None:
        self.failures += 1
        self._add(node, finding_at(node, rule, "error", message, fix))

    def warning(self, node: Node, rule: str, message: str, fix: str) -> None:
        self._add(node, finding_at(node, rule, "warning", message, fix))

    def stop(self, node: Node, rule: str, message: str, fix: str) -> StopReadingError:
        self.findings[finding_at(node, rule, "error", message, fix)] = None
        return StopReadingError()

    def skip(self, lines: Iterable[str]) -> None:
        self.hidden.update(key or anchor for line in lines for key, anchor in _NAMES.findall(line))

    def _add(self, node: Node, finding: Finding) -> None:
        self.findings.setdefault(finding, self.event)
        if len(self.findings) >= limits.FINDINGS:
            message = f"Reading stopped here, after {limits.FINDINGS:,} problems."
            raise self.stop(node, "over-limit", message, "Mend those, then check again.")
