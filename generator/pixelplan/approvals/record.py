"""Defines the stored form of an approval.

Every later release must read it: tests/approvals/fixtures holds samples. So nothing here may refer to the
plan's model or the catalogue, which are free to change.
"""

import datetime
import hashlib
import json
from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

FORMAT = 1


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class StoredTrigger(Stored):
    trigger: str
    id: str | None = None
    within: str | None = None
    origin: tuple[str, ...] = ()


def in_stored_order(triggers: Iterable[StoredTrigger]) -> tuple[StoredTrigger, ...]:
    return tuple(
        sorted(set(triggers), key=lambda one: (one.trigger, one.id or "", one.within or "", one.origin))
    )


class StoredParam(Stored):
    fixed: tuple[str, ...] | str | None = None
    one_of: tuple[str, ...] = ()
    type: str | None = None
    optional: bool = False
    from_query: str | None = None


class StoredValue(Stored):
    kind: Literal["fixed", "dynamic", "estimate"]
    amount: str | None = Field(None, pattern=r"^-?[0-9]+(\.[0-9]+)?$")
    currency: str | None = None
    from_query: str | None = None


class StoredConsent(Stored):
    platform: str
    category: str | None = None
    """The category that the plan names, or None for the platform's default."""
    honour_gpc: bool = True


class Meaning(Stored):
    """What one action means. A plan-wide setting is held only by the actions that it touches."""

    title: str
    """Names an action that has left the plan. Never compared."""
    send: str | None = None
    when: tuple[StoredTrigger, ...] = ()
    on_pages: tuple[str, ...] = ()
    means: str
    not_when: tuple[str, ...] = ()
    our_rule: str | None = None
    source: str | None = None
    place: str | None = None
    diagnostic: bool = False
    value: StoredValue | None = None
    params: dict[str, StoredParam] = {}
    server: str | None = None
    """The action source, if the client's server or CRM sends the event."""
    pixel: str | None = None
    hosts: tuple[str, ...] = ()
    no_pixel_on: tuple[str, ...] = ()
    consent: StoredConsent | None = None
    limited_data_use: bool = False


class Approval(Stored):
    date: datetime.date
    by: str
    client: str | None = None
    goal: str | None = None
    owners: dict[str, str] = {}
    """Each action's owner. Client, goal and owners lapse nothing, and older approvals lack them."""
    events: dict[str, Meaning]
    checksum: str
    """Covers `events`. It comes last, so that an entry cut short is never taken for a smaller plan."""


class ApprovalFile(Stored):
    format: int = Field(ge=1, le=FORMAT)
    approvals: tuple[Approval, ...] = Field(min_length=1)
    same_client: str | None = None
    """A pixel, added by hand: the plan with this pixel is the client who signed, however much has changed."""


def checksum(events: dict[str, Meaning]) -> str:
    """Hashes the events' data and not their text, so that a formatter or other line endings leave it true."""
    data = {key: meaning.model_dump(mode="json", exclude_defaults=True) for key, meaning in events.items()}
    return checksum_of_data(data)


def checksum_of_data(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]
