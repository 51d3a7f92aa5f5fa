"""Defines the stored form of a client's recorded checks.

Every later release must read it: tests/results/fixtures holds a sample. So nothing here may refer to the
plan's model or to a verdict, which are free to change.
"""

import datetime
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, PositiveInt

from pixelplan.approvals.record import Stored

FORMAT = 1
"""The highest format that this release reads."""
FINGERPRINT = r"^[0-9a-f]{12}$"

Site = Literal["live", "staging", "other"]
Result = Literal["passed", "failed", "unreachable"]
Installed = Literal["current", "outdated", "other", "none"]
Consent = Literal["granted", "refused"]
ActionStatus = Literal["passed", "failed", "ambiguous", "not_seen"]
Fingerprint = Annotated[str, Field(pattern=FINGERPRINT)]
# Pydantic alone would take a bare number for seconds since 1970.
Day = Annotated[datetime.date, BeforeValidator(lambda day: datetime.date.fromisoformat(str(day)))]


class Check(Stored):
    date: Day
    by: Literal["audit", "verify"]
    site: Site
    consent: Consent | None = None
    """The answer that a recording was of. An audit tries each."""
    result: Result
    planned_fingerprint: Fingerprint
    installed: Installed | None = None
    seen_fingerprint: Fingerprint | None = None
    errors: dict[str, PositiveInt] = {}
    """How often each rule was broken."""
    warnings: dict[str, PositiveInt] = {}
    actions: dict[str, ActionStatus] = {}

    @property
    def kind(self) -> tuple[object, ...]:
        """Names what was tested. A file holds the latest check of each kind."""
        return self.site, self.by, self.consent, self.result == "unreachable"


class CheckFile(Stored):
    format: int = Field(ge=1, le=FORMAT)
    checks: tuple[Check, ...] = Field(min_length=1)
    failed_actions: dict[Site, dict[str, Day]] = {}
    """Actions that were done and failed, and have not been seen to work since."""
    client: str
    """The plan's slug. It and the pixel come last, so that a file cut short never passes for a whole one."""
    pixel: str = Field(pattern=r"^[0-9]+$")

    def is_of(self, slug: str, pixel: str) -> bool:
        return (self.client, self.pixel) == (slug, pixel)
