"""Defines a finding, and the error that stops a command when findings are errors."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from pixelplan.errors import PixelplanError

Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class Finding:
    rule: str
    severity: Severity
    file: str
    """Relative to the project, with forward slashes."""
    line: int
    column: int
    message: str
    fix: str = ""
    source_line: str = ""


class InvalidPlansError(PixelplanError):
    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(findings)
        super().__init__(self.findings)

    def __str__(self) -> str:
        return "\n".join(
            f"{found.file}:{found.line}:{found.column}: {found.severity}: {found.message} {found.fix}"
            for found in self.findings
        )
