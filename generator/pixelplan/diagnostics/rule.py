"""Defines a rule: one kind of problem, with its name, its reason and an example of each side."""

from dataclasses import dataclass
from typing import Literal

from pixelplan.diagnostics.finding import Finding, Severity

Basis = Literal["meta", "advice", "format"]
"""Whose word a rule is. `format` is for errors that are only about how a file is written, never warnings."""
BASES: dict[Basis, str] = {
    "meta": "Meta's requirement",
    "advice": "Our advice",
    "format": "The file's format",
}
OTHER_CLIENT = "# In another client's plan:\n"
"""Divides an example that needs two files."""


@dataclass(frozen=True)
class Rule:
    name: str
    severity: Severity
    basis: Basis
    title: str
    """Names the problem. Clients read a plan warning's title, since the pages list accepted warnings."""
    reason: str
    bad: str
    good: str
    """An example that passes, as `bad` is one that fails. Both run as tests."""

    def finding(
        self,
        file: str,
        line: int,
        column: int,
        message: str,
        fix: str,
        source_line: str = "",
        severity: Severity | None = None,
    ) -> Finding:
        """Makes a finding of this rule. Its message says whose word it is, unless it is about the format."""
        if self.basis != "format":
            message = f"{message} ({BASES[self.basis]}.)"
        return Finding(self.name, severity or self.severity, file, line, column, message, fix, source_line)


def example(key: str = "inquiry", /, **keys: str) -> str:
    """Writes the `events` of a plan as YAML, with one action."""
    return "events:\n" + another(key, **keys)


def another(key: str, /, **keys: str) -> str:
    """Writes one more action, to follow `example`."""
    keys = {"send": "Lead", "when": "{wpforms: 31}", "means": "The form was accepted.", **keys}
    return f"  {key}:\n" + "".join(f"    {name}: {value}\n" for name, value in keys.items())
