"""Puts each aspect of a stored meaning into words. A name that this release lacks is shown as stored."""

from collections.abc import Iterable
from typing import Protocol

from pixelplan.approvals.record import Meaning, StoredConsent, StoredParam, StoredTrigger, StoredValue
from pixelplan.catalog.platforms import PLATFORMS
from pixelplan.catalog.triggers import TRIGGERS
from pixelplan.catalog.wording import N_
from pixelplan.plan.addresses import readable_host


class Words(Protocol):
    """Translates and formats text in one language."""

    def gettext(self, message: str, /, **values: object) -> str: ...

    def money(self, amount: float, currency: str) -> str: ...

    def listing(self, items: Iterable[str]) -> str: ...


LABELS = {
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
    "pixel": N_("Pixel"),
    "hosts": N_("Websites"),
    "no_pixel_on": N_("Pages without the pixel"),
    "consent": N_("Consent"),
    "limited_data_use": N_("Limited Data Use"),
}
_PLACES = {"on_site": N_("At the business"), "remote": N_("Remote"), "at_customer": N_("At the customer's")}
_RUN_TIME = {"text": N_("a text"), "number": N_("a number"), "boolean": N_("yes or no"), "list": N_("a list")}


def aspect_lines(meaning: Meaning, aspect: str, words: Words) -> list[str]:
    _ = words.gettext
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
        return [_from_query(_value(held, words), held.from_query, words)]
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
    return (
        _("%(signal)s, inside %(selector)s", signal=text, selector=trigger.within) if trigger.within else text
    )


def _param(param: StoredParam, words: Words) -> str:
    _ = words.gettext
    if param.fixed is not None:
        return param.fixed if isinstance(param.fixed, str) else f"[{', '.join(param.fixed)}]"
    kind = _(_RUN_TIME[param.type]) if param.type in _RUN_TIME else param.type or ""
    text = _from_query(" / ".join(param.one_of) or kind, param.from_query, words)
    return _("%(what)s (optional)", what=text) if param.optional else text


def _from_query(what: str, name: str | None, words: Words) -> str:
    _ = words.gettext
    return _("%(what)s, read from %(name)s in the page's address", what=what, name=name) if name else what


def _value(value: StoredValue, words: Words) -> str:
    _ = words.gettext
    if value.amount is None:
        return _("The real amount, in %(currency)s", currency=value.currency or "")
    amount = words.money(float(value.amount), value.currency or "")
    return _("%(amount)s, an estimate and not revenue", amount=amount) if value.kind == "estimate" else amount


def _consent(consent: StoredConsent, words: Words) -> list[str]:
    _ = words.gettext
    platform = PLATFORMS.get(consent.platform)
    text = _(platform.label) if platform else consent.platform
    lines = [f"{text} ({consent.category})" if consent.category else text]
    return lines if consent.honour_gpc else [*lines, _("Global Privacy Control is ignored")]
