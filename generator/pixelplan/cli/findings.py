"""Writes findings as text for people, as JSON for programs, and as annotations for GitHub."""

import json
import re
import unicodedata
from collections.abc import Iterable

import click

from pixelplan.diagnostics.finding import Finding, Severity

_WIDEST_EXCERPT = 120
_COLOURS = {"error": "red", "warning": "yellow"}
_VERDICT = re.compile(r"^(error|warning):|\bFailed:|\bFAILED\b")


def print_findings(findings: Iterable[Finding]) -> None:
    """Prints findings to stderr. One that several clients inherit is printed once."""
    for finding in dict.fromkeys(findings):
        click.echo(as_text(finding), err=True)


def print_report(lines: Iterable[str]) -> None:
    """Prints a report on a site, with its errors, warnings and failures in colour."""
    for line in lines:
        click.echo(_VERDICT.sub(lambda word: click.style(word[0], _colour_of(word[0]), bold=True), line))


def _colour_of(word: str) -> str:
    return _COLOURS["warning" if word == "warning:" else "error"]


def as_text(finding: Finding) -> str:
    place = printable(f"{finding.file}:{finding.line}:{finding.column}:")
    severity = click.style(f"{finding.severity}:", fg=_COLOURS[finding.severity], bold=True)
    lines = [f"{click.style(place, bold=True)} {severity} {printable(finding.message)} [{finding.rule}]"]
    if finding.source_line.strip():
        excerpt, before_mark = _excerpt(finding.source_line, finding.column)
        lines += [f"{finding.line:>5} | {excerpt}", f"{'':>5} | {' ' * _width(excerpt[:before_mark])}^"]
    if finding.fix:
        lines.append(f"  fix: {printable(finding.fix)}")
    return "\n".join(lines) + "\n"


def as_json(findings: Iterable[Finding]) -> str:
    fields = ("rule", "severity", "file", "line", "column")
    listed = [
        {**{name: getattr(found, name) for name in fields}, "message": _with_fix(found)} for found in findings
    ]
    return json.dumps(listed, indent=2)


def as_annotation(finding: Finding, folder: str = "") -> str:
    """Writes a finding as a GitHub workflow command. `folder` leads from the repository to the project."""
    properties = {
        "file": f"{folder}/{finding.file}" if folder else finding.file,
        "line": str(finding.line),
        "col": str(finding.column),
        "title": finding.rule,
    }
    return _workflow_command(finding.severity, properties, _with_fix(finding))


def as_remark(severity: Severity, title: str, message: str) -> str:
    """Writes a GitHub annotation that belongs to no file."""
    return _workflow_command(severity, {"title": title}, message)


def _workflow_command(severity: Severity, properties: dict[str, str], message: str) -> str:
    listed = ",".join(
        f"{name}={_escape(value).replace(':', '%3A').replace(',', '%2C')}"
        for name, value in properties.items()
    )
    return f"::{severity} {listed}::{_escape(message)}"


def _with_fix(finding: Finding) -> str:
    return f"{finding.message} {finding.fix}".strip()


def _escape(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _excerpt(line: str, column: int) -> tuple[str, int]:
    """Cuts out the part of a line around the column, and counts its characters before the column."""
    start = max(0, column - _WIDEST_EXCERPT // 2) if len(line) > _WIDEST_EXCERPT else 0
    end = start + _WIDEST_EXCERPT
    lead, tail = "..." if start else "", "..." if end < len(line) else ""
    return lead + printable(line[start:end]) + tail, len(lead) + column - 1 - start


def printable(text: str) -> str:
    """Replaces control characters, so that a file cannot steer the terminal."""
    spaced = (" " if char.isspace() else char for char in text)
    return "".join(char if char.isprintable() else "?" for char in spaced)


def _width(text: str) -> int:
    spacing = (char for char in text if not unicodedata.combining(char))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in spacing)
