"""Finds what changed between two snapshots, and what that does to the numbers."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from itertools import product

from pixelplan.approvals.record import Meaning, StoredCondition, StoredTrigger, in_stored_order
from pixelplan.catalog.platforms import PLATFORMS
from pixelplan.catalog.triggers import TRIGGERS

Snapshot = Mapping[str, Meaning]

_EMPHASIS = re.compile(r"(?<![\w*])[*_]+(?=\w)|(?<=[^\s*_])[*_]+(?![\w*])|`")
_MOST_ALTERNATIVES = 64
"""Revisions depend on it, so it must not change."""


class Effect(IntEnum):
    """Ranks what a change does to reports. Only a change's strongest effect is told."""

    NONE = 0
    PARAMETERS = 1
    VALUES = 2
    TOTALS = 3
    OTHER_NAME = 4
    OTHER_PIXEL = 5
    COUNTS = 6


EFFECTS = {
    "status": Effect.COUNTS,
    "send": Effect.OTHER_NAME,
    "when": Effect.COUNTS,
    "on_pages": Effect.COUNTS,
    "means": Effect.COUNTS,
    "not_when": Effect.COUNTS,
    "our_rule": Effect.COUNTS,
    "source": Effect.COUNTS,
    "place": Effect.COUNTS,
    "diagnostic": Effect.TOTALS,
    "value": Effect.VALUES,
    "params": Effect.PARAMETERS,
    "server": Effect.COUNTS,
    "match": Effect.NONE,
    "announced": Effect.NONE,
    "ads_conversion": Effect.NONE,
    "pixel": Effect.OTHER_PIXEL,
    "hosts": Effect.COUNTS,
    "no_pixel_on": Effect.COUNTS,
    "hash_routes": Effect.COUNTS,
    "consent": Effect.COUNTS,
    "limited_data_use": Effect.COUNTS,
}
"""Each aspect of a meaning that lapses an approval, in the order in which they are shown."""


@dataclass(frozen=True)
class Added:
    key: str
    meaning: Meaning
    shares_name: bool
    """Meta already had counts under this name."""


@dataclass(frozen=True)
class Removed:
    key: str
    meaning: Meaning
    shares_name: bool
    """Another action goes on under this name."""


@dataclass(frozen=True)
class Changed:
    key: str
    before: Meaning
    meaning: Meaning
    aspects: tuple[str, ...]
    shares_name: bool
    """It starts or stops being live, and another action is live under its name."""

    @property
    def effect(self) -> Effect:
        if "send" in self.aspects and not (self.before.send and self.meaning.send):
            return Effect.COUNTS
        if "announced" in self.aspects and not self.meaning.send:  # Google's counts are all that it has.
            return Effect.COUNTS
        return max(EFFECTS[aspect] for aspect in self.aspects)


Change = Added | Removed | Changed


def live_meanings(change: Change) -> tuple[Meaning | None, Meaning | None]:
    """Gives the action before and after the change, or None where it is absent or not live."""
    now = change.meaning if change.meaning.is_live else None
    if isinstance(change, Changed):
        return change.before if change.before.is_live else None, now
    return (None, now) if isinstance(change, Added) else (now, None)


def counts_comparable(change: Change) -> bool:
    if not any(live_meanings(change)):
        return True
    return isinstance(change, Changed) and change.effect <= Effect.TOTALS


def compare(before: Snapshot, after: Snapshot) -> tuple[Change, ...]:
    old_keys = earlier_keys(before, after)
    changes: list[Change] = []
    for key, meaning in after.items():
        if key not in old_keys:
            changes.append(Added(key, meaning, _name_in(meaning, before)))
        elif aspects := _differing(before[old_keys[key]], meaning):
            old = before[old_keys[key]]
            shares_name = _name_in(meaning, before) if meaning.is_live else _name_in(old, after)
            changes.append(
                Changed(key, old, meaning, aspects, shares_name and old.is_live != meaning.is_live)
            )
    kept = set(old_keys.values())
    changes += [Removed(key, old, _name_in(old, after)) for key, old in before.items() if key not in kept]
    return tuple(changes)


def earlier_keys(before: Snapshot, after: Snapshot) -> dict[str, str]:
    """Maps each action's key to the key that it had before. One that only moved is the same action."""
    gone = [key for key in before if key not in after]
    found = {}
    for key, meaning in after.items():
        if key in before:
            found[key] = key
        elif old_key := next((old for old in gone if not _differing(before[old], meaning)), None):
            gone.remove(old_key)
            found[key] = old_key
    return found


def _name_in(meaning: Meaning, others: Snapshot) -> bool:
    return bool(meaning.send) and any(one.is_live and one.send == meaning.send for one in others.values())


def _differing(before: Meaning, after: Meaning) -> tuple[str, ...]:
    if before == after:
        return ()
    before, after = essence(before), essence(after)
    return tuple(aspect for aspect in EFFECTS if getattr(before, aspect) != getattr(after, aspect))


def essence(meaning: Meaning) -> Meaning:
    """Strips a meaning of what may change freely: its title, emphasis and a default consent category."""
    consent = meaning.consent
    platform = PLATFORMS.get(consent.platform) if consent else None
    if consent and platform and consent.category == platform.default_category:
        consent = consent.model_copy(update={"category": None})
    when = in_stored_order(one for stored in meaning.when for one in _alternatives(_as_matched(stored)))
    return meaning.model_copy(
        update={"title": "", "means": _EMPHASIS.sub("", meaning.means), "when": when, "consent": consent}
    )


def _alternatives(stored: StoredTrigger) -> list[StoredTrigger]:
    """Splits a trigger's lists, so that `where: {form: [a, b]}` equals one trigger for a and one for b."""
    conditions = [
        [StoredCondition(path=one.path, values=(value,)) for value in one.values] for one in stored.where
    ]
    referrers: list[tuple[str, ...]] = [(referrer,) for referrer in stored.coming_from] or [()]
    if not 1 < math.prod(map(len, conditions)) * len(referrers) <= _MOST_ALTERNATIVES:
        return [stored]
    return [
        stored.model_copy(update={"where": where, "coming_from": coming_from})
        for where in product(*conditions)
        for coming_from in referrers
    ]


def _as_matched(stored: StoredTrigger) -> StoredTrigger:
    """Spells a trigger's id as the browser matches it, so that form 0123 equals form 123."""
    if not stored.id or stored.trigger not in TRIGGERS:
        return stored
    return stored.model_copy(update={"id": TRIGGERS[stored.trigger].as_signalled(stored.id)})
