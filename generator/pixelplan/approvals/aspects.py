"""Puts each aspect of a stored meaning into words. A name that this release lacks is shown as stored."""

from collections.abc import Iterable
from typing import Literal, Protocol

from pixelplan.approvals.record import (
    Meaning,
    StoredCondition,
    StoredConsent,
    StoredDetail,
    StoredParam,
    StoredTrigger,
    StoredValue,
)
from pixelplan.catalog.labels import DETAIL_LABELS, PAGE_FACT_LABELS, STATUS_LABELS
from pixelplan.catalog.platforms import PLATFORMS
from pixelplan.catalog.triggers import TRIGGERS
from pixelplan.catalog.wording import N_
from pixelplan.plan.addresses import readable_host


class Words(Protocol):
    """Translates and formats text in one language."""

    def gettext(self, message: str, /, **values: object) -> str: ...

    def money(self, amount: float, currency: str) -> str: ...

    def listing(self, items: Iterable[str], style: Literal["standard", "or"] = ...) -> str: ...


LABELS = {
    "status": N_("Status"),
    "send": N_("Sent as"),
    "when": N_("Trigger"),
    "on_pages": N_("Only on these pages"),
    "means": N_("Counts when"),
    "not_when": N_("Must not count"),
    "our_rule": N_("Own business rule"),
    "source": N_("Confirmed by"),
    "place": N_("Place"),
    "diagnostic": N_("Outside the totals"),
    "value": N_("Value"),
    "params": N_("Parameters"),
    "server": N_("Sent by server"),
    "match": N_("Details of the person shared with Meta, hashed"),
    "announced": N_("Announced to Google's tools"),
    "ads_conversion": N_("Conversion in Google Ads"),
    "pixel": N_("Pixel"),
    "hosts": N_("Websites"),
    "no_pixel_on": N_("Pages without the pixel"),
    "hash_routes": N_("Addresses with #/ count as separate pages"),
    "consent": N_("Consent"),
    "limited_data_use": N_("Limited Data Use"),
}
_PLACES = {"on_site": N_("At the business"), "remote": N_("Remote"), "at_customer": N_("At the customer's")}
_RUN_TIME = {"text": N_("a text"), "number": N_("a number"), "boolean": N_("yes or no"), "list": N_("a list")}


def detail_name(detail: str, words: Words) -> str:
    return _named(detail, DETAIL_LABELS, words)


def _named(name: str, names: dict[str, str], words: Words) -> str:
    return words.gettext(names[name]) if name in names else name


def aspect_lines(meaning: Meaning, aspect: str, words: Words) -> list[str]:
    _ = words.gettext
    if aspect == "status":
        return [_named(meaning.status, STATUS_LABELS, words)]
    if aspect == "match":
        return [_detail(name, detail, words) for name, detail in meaning.match.items()]
    if aspect == "send":
        return [meaning.send or _("Nothing is sent")]
    if aspect == "when":
        return [_trigger(trigger, words) for trigger in meaning.when]
    if aspect == "hosts":
        return list(map(readable_host, meaning.hosts))
    if aspect == "params":
        return [f"{name}: {_param(param, words)}" for name, param in meaning.params.items()]
    if aspect == "place" and meaning.place in _PLACES:
        return [_(_PLACES[meaning.place])]
    if aspect == "server":
        return [f"{_('Yes')} ({meaning.server})" if meaning.server else _("No")]
    return _lines(getattr(meaning, aspect), words)


def _lines(
    held: StoredValue | StoredConsent | tuple[str, ...] | str | bool | None, words: Words
) -> list[str]:
    _ = words.gettext
    if isinstance(held, StoredValue):
        return [_value(held, words)]
    if isinstance(held, StoredConsent):
        return _consent(held, words)
    if isinstance(held, bool):
        return [_("Yes") if held else _("No")]
    return [held] if isinstance(held, str) else list(held or ())


def _trigger(trigger: StoredTrigger, words: Words) -> str:
    _ = words.gettext
    kind = TRIGGERS.get(trigger.trigger)
    text = _(kind.label) if kind else trigger.trigger
    if details := [detail for detail in (trigger.id, *map(readable_host, trigger.origin)) if detail]:
        text = f"{text} ({', '.join(details)})"
    if trigger.within:
        text = _("%(signal)s, inside %(selector)s", signal=text, selector=trigger.within)
    if trigger.gtag:
        text = _("%(signal)s, also through Google's tag", signal=text)
    if trigger.where:
        conditions = words.listing(_condition(condition, words) for condition in trigger.where)
        text = _("%(signal)s, only if %(conditions)s", signal=text, conditions=conditions)
    if trigger.coming_from:
        pages = words.listing(map(readable_host, trigger.coming_from), "or")
        text = _("%(signal)s, only for visitors who come from %(pages)s", signal=text, pages=pages)
    return text


def _condition(condition: StoredCondition, words: Words) -> str:
    _ = words.gettext
    if condition.values == ("*",):
        return _("%(name)s has any value", name=condition.path)
    values = words.listing((f'"{value}"' for value in condition.values), "or")
    return _("%(name)s is %(values)s", name=condition.path, values=values)


def _param(param: StoredParam, words: Words) -> str:
    _ = words.gettext
    if param.fixed is not None:
        return param.fixed if isinstance(param.fixed, str) else f"[{', '.join(param.fixed)}]"
    choices = " / ".join(param.one_of)
    if param.from_page:
        text = _named(param.from_page, PAGE_FACT_LABELS, words) + (f" ({choices})" if choices else "")
    else:
        text = _read_from(choices or _named(param.type or "", _RUN_TIME, words), param, words)
    return _("%(what)s (optional)", what=text) if param.optional else text


def _read_from(what: str, held: StoredParam | StoredValue, words: Words) -> str:
    _ = words.gettext
    what = _from_data(what, held.from_data, words)
    if held.from_query:
        return _("%(what)s, read from %(name)s in the page's address", what=what, name=held.from_query)
    return what


def _from_data(what: str, path: str | None, words: Words) -> str:
    _ = words.gettext
    return _("%(what)s, read from %(name)s in the site's data", what=what, name=path) if path else what


def _value(value: StoredValue, words: Words) -> str:
    _ = words.gettext
    if value.amount is None:
        return _supplied_value(value, words)
    amount = words.money(float(value.amount), value.currency or "")
    return _("%(amount)s, an estimate and not revenue", amount=amount) if value.kind == "estimate" else amount


def _supplied_value(value: StoredValue, words: Words) -> str:
    _ = words.gettext
    if value.kind == "estimate":
        what = _("An estimate that varies and is not revenue, in %(currency)s", currency=value.currency or "")
    else:
        what = _("The real amount, in %(currency)s", currency=value.currency or "")
    what = _read_from(what, value, words)
    if value.currency_from:
        return _("%(what)s, unless %(name)s names another currency", what=what, name=value.currency_from)
    return what


def _detail(name: str, detail: StoredDetail, words: Words) -> str:
    _ = words.gettext
    what = detail_name(name, words)
    if detail.from_field:
        return _("%(what)s, read from the form field %(selector)s", what=what, selector=detail.from_field)
    if detail.from_code:
        return _("%(what)s, handed over by the site's code", what=what)
    return _from_data(what, detail.from_data, words)


def _consent(consent: StoredConsent, words: Words) -> list[str]:
    _ = words.gettext
    platform = PLATFORMS.get(consent.platform)
    text = _(platform.label) if platform else consent.platform
    lines = [f"{text} ({consent.category})" if consent.category else text]
    return lines if consent.honour_gpc else [*lines, _("Global Privacy Control is ignored")]
