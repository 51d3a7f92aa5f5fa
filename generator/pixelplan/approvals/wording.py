"""Describes changes by what they do to reports, in the language that the caller passes."""

from collections.abc import Iterator
from dataclasses import dataclass

from pixelplan.approvals.aspects import LABELS, Words, aspect_lines, detail_name
from pixelplan.approvals.changes import Added, Change, Changed, Effect, counts_comparable, live_meanings
from pixelplan.approvals.record import Meaning
from pixelplan.catalog.wording import N_

_EFFECTS = {
    Effect.NONE: N_("Meta's counts before and after can be compared."),
    Effect.PARAMETERS: N_("Counts before and after can be compared. Breakdowns by parameter cannot."),
    Effect.VALUES: N_("Counts before and after can be compared. Values cannot."),
    Effect.TOTALS: N_("Its own counts before and after can be compared. Totals cannot."),
    Effect.OTHER_NAME: N_("Meta reports it under another name, so its counts cannot be compared directly."),
    Effect.OTHER_PIXEL: N_("Counts start again in another pixel, so they cannot be compared directly."),
    Effect.COUNTS: N_("Counts before and after cannot be compared."),
}
_GOOGLE = {
    "announced": (
        N_("It is now announced to Google's tools."),
        N_("It is no longer announced to Google's tools."),
    ),
    "ads_conversion": (
        N_("It now counts as a conversion in Google Ads."),
        N_("It no longer counts as a conversion in Google Ads."),
    ),
}


@dataclass(frozen=True)
class Difference:
    aspect: str
    label: str
    before: str
    after: str


@dataclass(frozen=True)
class Description:
    """One change in words. It is plain text: nothing here is escaped."""

    key: str
    title: str
    kind: str
    summary: str
    differences: tuple[Difference, ...]
    reporting: str
    counts_comparable: bool


def describe(change: Change, words: Words) -> Description:
    _ = words.gettext
    differences: tuple[Difference, ...] = ()
    if isinstance(change, Changed):
        kind, summary = "changed", _("Changed")
        differences = tuple(_difference(change, aspect, words) for aspect in change.aspects)
    else:
        kind, summary = ("added", _("Added")) if isinstance(change, Added) else ("removed", _("Removed"))
    before, after = live_meanings(change)
    reporting = " ".join(
        [_on_counts(change, words), *_on_sharing(before, after, words), *_on_google(before, after, words)]
    )
    title = change.meaning.title
    return Description(change.key, title, kind, summary, differences, reporting, counts_comparable(change))


def _on_counts(change: Change, words: Words) -> str:
    _ = words.gettext
    before, after = live_meanings(change)
    if isinstance(change, Changed) and before and after:
        if change.effect > Effect.VALUES and "value" in change.aspects:
            return _(_EFFECTS[change.effect]) + " " + _("Values cannot be compared either.")
        return _(_EFFECTS[change.effect])
    if after and change.shares_name:
        return _("It adds to Meta's total for %(name)s, so that total cannot be compared.", name=after.send)
    if after and isinstance(change, Changed):
        return _("It is live now, so its counts start with this change.")
    if after:
        return _("There are no earlier counts to compare.")
    if before and change.shares_name:
        return _("It leaves Meta's total for %(name)s, so that total cannot be compared.", name=before.send)
    return _("Its counts end with this change.") if before else _("It is not live, so no counts change.")


def _on_sharing(before: Meaning | None, after: Meaning | None, words: Words) -> Iterator[str]:
    """Says all that Meta now learns of the person, whenever that or its source is new."""
    _ = words.gettext
    was, now = (meaning.match if meaning and meaning.send else {} for meaning in (before, after))
    if was == now:
        return
    if now:
        details = words.listing(detail_name(name, words) for name in now)
        yield _(
            "With this action, Meta now gets these details of the person, hashed: %(details)s.",
            details=details,
        )
    if dropped := [detail_name(name, words) for name in was if name not in now]:
        yield _("No longer shared with Meta: %(details)s.", details=words.listing(dropped))
    if before and after:
        yield _("Meta may credit more or fewer of these actions to ads.")


def _on_google(before: Meaning | None, after: Meaning | None, words: Words) -> Iterator[str]:
    for aspect, (starts, stops) in _GOOGLE.items():
        was, now = (bool(meaning and getattr(meaning, aspect)) for meaning in (before, after))
        if was != now:
            yield words.gettext(starts if now else stops)


def _difference(change: Changed, aspect: str, words: Words) -> Difference:
    _ = words.gettext
    before, after = (
        "; ".join(aspect_lines(meaning, aspect, words)) or _("None")
        for meaning in (change.before, change.meaning)
    )
    return Difference(aspect, _(LABELS[aspect]), before, after)
