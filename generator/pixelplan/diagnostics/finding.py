"""A problem in a file, with its place and its fix."""

from dataclasses import dataclass
from typing import Literal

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
