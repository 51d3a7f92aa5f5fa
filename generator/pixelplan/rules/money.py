"""Rules on values and currencies."""

import re
from collections.abc import Iterator

from pixelplan.catalog.currencies import LISTED_BY_PIXEL
from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.rule import example
from pixelplan.rules.claims_in_words import words_of
from pixelplan.rules.partial_plan import PartialPlan
from pixelplan.rules.rule import Problem, rule

_UNPAID_LEAD = re.compile(r"(?:(?:sales|marketing) )?(?:qualified|qualifizierter|hot|warm|new) lead")
_ESTIMATE = "{value: 90, basis: 15% become a job worth 600}"
_ADD_CURRENCY = "Add `currency` at the top of the plan, such as `currency: USD`."


def _purchase(**keys: str) -> str:
    return example(
        "paid", send="Purchase", when="{crm: Paid}", means="The invoice is paid.", source="CRM", **keys
    )


@rule(
    "purchase-without-value",
    "error",
    "meta",
    "Purchase lacks its value or currency",
    reason="They are the only parameters that Meta requires of any event.",
    bad=_purchase(),
    good=_purchase(value="dynamic"),
)
def purchase_without_value(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.events("value", "estimate"):
        if event.send.name != "Purchase" or event.estimate:
            continue
        if not event.value and not (event.is_live and partial.knows("status", event)):
            continue  # The amount may be settled when the action is built.
        if not event.value and partial.knows("params", event):
            fix = "Add `value`: a number, `dynamic`, `{from: path}` or `{from_query: name}`."
            fix += f" {_ADD_CURRENCY}" if partial.lacks("currency") else ""
            yield Problem("Purchase needs a value and a currency.", fix, event.key, ("send",))
        elif partial.lacks("currency"):
            yield Problem("Purchase needs a currency with its value.", _ADD_CURRENCY, event.key, ("value",))


@rule(
    "estimated-purchase",
    "error",
    "advice",
    "Purchase carries an estimate",
    reason="Reports show a Purchase's value as revenue. A valuable lead is no purchase.",
    bad=_purchase(estimate=_ESTIMATE),
    good=example(estimate=_ESTIMATE),
)
def estimated_purchase(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.events():
        if event.estimate and event.send.name == "Purchase":
            fix = "Give the real amount as `value`. If no money changed hands, send Lead or a custom name."
            yield Problem(
                "A Purchase's estimate would be reported as revenue.", fix, event.key, ("estimate",)
            )


@rule(
    "value-and-estimate",
    "error",
    "format",
    "An action has both a value and an estimate",
    reason="Meta receives one value with an event.",
    bad=example(send="Subscribe", value="20", estimate=_ESTIMATE),
    good=example(send="Subscribe", value="20"),
)
def value_and_estimate(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.events():
        if event.estimate and event.value and event.send.name != "Purchase":
            fix = "Keep `value` if money changed hands, else `estimate`."
            yield Problem("Only one of `value` and `estimate` can be sent.", fix, event.key, ("estimate",))


@rule(
    "value-without-currency",
    "error",
    "meta",
    "A value has no currency",
    reason="Meta takes value and currency together, and no currency is assumed.",
    bad="currency: null\n" + example(estimate=_ESTIMATE),
    good="currency: USD\n" + example(estimate=_ESTIMATE),
)
def value_without_currency(partial: PartialPlan) -> Iterator[Problem]:
    if partial.lacks("currency"):
        for event in partial.events():
            if (event.value or event.estimate) and event.send.name != "Purchase":
                key = "value" if event.value else "estimate"
                yield Problem(f"This {key} has no currency.", _ADD_CURRENCY, event.key, (key,))
                return


@rule(
    "real-value-on-lead",
    "warning",
    "advice",
    N_("A lead is given a value as if it were real money"),
    reason="No money changes hands with a Lead or a Contact. An estimate is labelled as one, with its basis.",
    bad=example(value="90"),
    good=example(estimate=_ESTIMATE),
)
def real_value_on_lead(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.events():
        if event.value and not event.estimate and _is_lead(event.send.name or ""):
            message = f"`value` stands for real money, and a {event.send.name} has brought none yet."
            is_in_data = event.value.amount is None and not event.value.from_query
            amount = f"from: {event.value.path or 'value'}" if is_in_data else "value: ..."
            yield Problem(message, f"Write `estimate: {{{amount}, basis: ...}}`.", event.key, ("value",))


def _is_lead(name: str) -> bool:
    """Tells whether an event stands for a lead that has not paid: QualifiedLead, but not ConvertedLead."""
    return name in ("Lead", "Contact") or bool(_UNPAID_LEAD.fullmatch(words_of(name)))


@rule(
    "currency-not-listed",
    "warning",
    "advice",
    N_("Meta's pixel does not list this currency"),
    reason="Meta's library knows 49 codes. For a Purchase in any other it logs a warning and sends the event "
    "unchanged. What Meta then does with the value is not documented.",
    bad="currency: NGN\n" + example(estimate=_ESTIMATE),
    good="currency: USD\n" + example(estimate=_ESTIMATE),
)
def currency_not_listed(partial: PartialPlan) -> Iterator[Problem]:
    currency = partial.plan.currency
    if currency and currency not in LISTED_BY_PIXEL:
        message = f"{currency} is a valid code, but not among those that Meta's pixel lists."
        fix = (
            "See in Events Manager that values arrive, then accept this; or state them in a listed currency."
        )
        yield Problem(message, fix, at=("currency",))
