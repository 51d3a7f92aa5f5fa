"""The error that stops a command when plans have errors."""

from collections.abc import Iterable

from pixelplan.diagnostics.finding import Finding
from pixelplan.errors import PixelplanError


class InvalidPlansError(PixelplanError):
    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(findings)
        super().__init__(self.findings)

    def __str__(self) -> str:
        return "\n".join(
            f"{found.file}:{found.line}:{found.column}: {found.severity}: {found.message} {found.fix}"
            for found in self.findings
        )
