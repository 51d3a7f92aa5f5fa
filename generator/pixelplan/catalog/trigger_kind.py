"""What the catalogue records about a trigger."""

from dataclasses import dataclass
from typing import Literal

from pixelplan.catalog.evidence import Evidence

Group = Literal["own_code", "intent", "form", "booking", "chat", "no_browser_code"]
Argument = Literal["name", "selector", "path", "form_id", "booking_type", "stage", "vendor"]
Option = Literal["within", "origin"]


@dataclass(frozen=True)
class TriggerKind:
    name: str
    label: str
    group: Group
    signal: str
    """What happens, in an owner's words. May hold %(label)s and %(argument)s."""
    not_when: tuple[str, ...]
    does_not_prove: tuple[str, ...]
    argument: Argument | None = None
    """What follows the trigger's name in a plan. Only a booking type may be left out."""
    numbered: bool = False
    """The tool's ids are whole numbers."""
    options: tuple[Option, ...] = ()
    source: str | None = None
    """The system that confirms the action, where the trigger implies one. Formatted like `signal`."""
    can_include: str | None = None
    """What the vendor's "success" may still cover."""
    vendor_sends: str | None = None
    """What the vendor may already send to Meta."""
    repeat: str | None = None
    """The line of `not_when` that repeats a counted success, so that a tester needs one first."""
    carries_data: bool = False
    """The site's code hands over run-time parameters, a value and an id."""
    id_recipe: str | None = None
    """How the adapter builds the event id from the vendor's submission id, where there is one."""
    evidence: Evidence = Evidence.BROWSER

    @property
    def in_browser(self) -> bool:
        return self.group != "no_browser_code"

    def as_signalled(self, argument: str) -> str:
        """The one spelling in which the browser compares it: form 0123 signals as 123."""
        if self.numbered:
            return argument.lstrip("0") or "0"
        return argument.lower() if self.argument in ("form_id", "booking_type") else argument
