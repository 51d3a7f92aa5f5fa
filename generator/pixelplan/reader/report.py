"""Collects what is wrong while a file is read."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from pixelplan.diagnostics.finding import Finding, Severity
from pixelplan.diagnostics.rule import Rule
from pixelplan.reader import limits
from pixelplan.reader.format_rules import OVER_LIMIT
from pixelplan.reader.nodes import Node

_LONGEST_SOURCE_LINE = 2_000
_NAMES = re.compile(r"^\s*([\w-]+)|&([\w-]+)")


class StopReadingError(Exception):
    """Stops the reading of a file whose rest cannot be read. The report says why."""


def finding_at(node: Node, rule: Rule, message: str, fix: str, severity: Severity | None = None) -> Finding:
    return rule.finding(node.source.name, node.line, node.column, message, fix, shown_line(node), severity)


def shown_line(node: Node) -> str:
    """Gives the line that a finding quotes, or nothing if it is too long to help."""
    line = node.source.line(node.line)
    return line if len(line) <= _LONGEST_SOURCE_LINE else ""


@dataclass
class Report:
    project_root: Path
    findings: dict[Finding, str | None] = field(default_factory=dict)
    """The findings so far, each with the key of the action that it lies in."""
    event: str | None = None
    """The key of the action that is being read."""
    failures: int = 0
    """Values that could not be read so far."""
    paths: int = 0
    hash_routes: bool = False
    """The plan's setting, which decides how its paths are read."""
    unknown: set[tuple[str | None, str]] = field(default_factory=set)
    """Keys that could not be read in full, with their action. No rule may draw a conclusion from them."""
    hidden: set[str] = field(default_factory=set)
    """Keys and anchors in parts of the file that had to be skipped. They only seem to be missing."""
    skipped_blocks: set[str] = field(default_factory=set)
    """The keys that head those parts."""
    addresses: list[tuple[Node, str, str | None]] = field(default_factory=list)
    """Full addresses that stood for paths, with their host and action."""

    def error(self, node: Node, rule: Rule, message: str, fix: str) -> None:
        self.failures += 1
        self._add(node, finding_at(node, rule, message, fix, "error"))

    def warning(self, node: Node, rule: Rule, message: str, fix: str) -> None:
        self._add(node, finding_at(node, rule, message, fix, "warning"))

    def stop(self, node: Node, rule: Rule, message: str, fix: str) -> StopReadingError:
        """Records an error, and gives the exception that the caller raises to stop reading."""
        self.findings[finding_at(node, rule, message, fix, "error")] = None
        return StopReadingError()

    def skip(self, lines: Iterable[str]) -> None:
        """Remembers the keys and anchors in skipped lines, so that they are not reported as missing."""
        self.hidden.update(key or anchor for line in lines for key, anchor in _NAMES.findall(line))

    def _add(self, node: Node, finding: Finding) -> None:
        self.findings.setdefault(finding, self.event)
        if len(self.findings) >= limits.FINDINGS:
            message = f"Reading stopped here, after {limits.FINDINGS:,} problems."
            raise self.stop(node, OVER_LIMIT, message, "Mend those, then check again.")
