"""Describes changes by what they do to reports, in the language that the caller passes."""

from dataclasses import dataclass

from pixelplan.approvals.aspects import LABELS, Words, aspect_lines
from pixelplan.approvals.changes import Added, Change, Changed, Effect, counts_comparable
from pixelplan.catalog.wording import N_

_EFFECTS = {
    Effect.PARAMETERS: N_("Counts before and after can be compared. Breakdowns by parameter cannot."),
    Effect.VALUES: N_("Counts before and after can be compared. Values cannot."),
    Effect.TOTALS: N_("Its own counts before and after can be compared. Totals cannot."),
    Effect.OTHER_NAME: N_("Meta reports it under another name, so its counts cannot be compared directly."),
    Effect.OTHER_PIXEL: N_("Counts start again in another pixel, so they cannot be compared directly."),
    Effect.COUNTS: N_("Counts before and after cannot be compared."),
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
    name = change.meaning.send
    if isinstance(change, Changed):
        kind, summary, reporting = "changed", _("Changed"), _(_EFFECTS[change.effect])
        differences = tuple(_difference(change, aspect, words) for aspect in change.aspects)
        if change.effect > Effect.VALUES and "value" in change.aspects:
            reporting += " " + _("Values cannot be compared either.")
    elif isinstance(change, Added):
        kind, summary, reporting = "added", _("Added"), _("There are no earlier counts to compare.")
        if change.shares_name:
            reporting = _(
                "It adds to Meta's total for %(name)s, so that total cannot be compared.", name=name
            )
    else:
        kind, summary, reporting = "removed", _("Removed"), _("Its counts end with this change.")
        if change.shares_name:
            reporting = _("It leaves Meta's total for %(name)s, so that total cannot be compared.", name=name)
    title = change.meaning.title
    return Description(change.key, title, kind, summary, differences, reporting, counts_comparable(change))


def _difference(change: Changed, aspect: str, words: Words) -> Difference:
    _ = words.gettext
    before, after = (
        "; ".join(aspect_lines(meaning, aspect, words)) or _("None")
        for meaning in (change.before, change.meaning)
    )
    return Difference(aspect, _(LABELS[aspect]), before, after)
