"""Takes a snapshot of what each action means, in one form however the plan was typed."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from pixelplan.approvals.record import (
    Meaning,
    StoredConsent,
    StoredParam,
    StoredTrigger,
    StoredValue,
    in_stored_order,
)
from pixelplan.plan.event import Event, Param, Trigger
from pixelplan.plan.model import Consent, Plan

_BULLET = re.compile(r"^[ \t]*[*+][ \t]", re.MULTILINE)


def snapshot(plan: Plan) -> dict[str, Meaning]:
    return {key: _meaning(plan, event) for key, event in plan.events.items()}


def stored_hosts(hosts: Iterable[str]) -> tuple[str, ...]:
    return _set(host.lower().removeprefix("www.") for host in hosts)


def _meaning(plan: Plan, event: Event) -> Meaning:
    on_the_site = event.in_browser or (event.by_server and not event.has_trigger("crm"))
    return Meaning(
        title=_text(event.title),
        send=event.send.name,
        when=_triggers(event.when),
        on_pages=_set(map(_path, event.on_pages)),
        means=_text(_BULLET.sub("- ", event.means)),
        not_when=_set(map(_text, event.not_when)),
        our_rule=_text(event.our_rule or "") or None,
        source=_text(event.source or "") or None,
        place=event.place,
        diagnostic=event.diagnostic,
        value=_value(plan, event),
        params={name: _param(event.params[name]) for name in sorted(event.params)},
        server=event.server_action_source if event.by_server else None,
        pixel=plan.pixel if event.send.name else None,
        hosts=stored_hosts(plan.hosts) if event.in_browser else (),
        no_pixel_on=_set(_path(glob) for glob in plan.no_pixel_on if event.in_browser),
        consent=_consent(plan.consent) if on_the_site else None,
        limited_data_use=plan.consent.limited_data_use and (event.in_browser or event.by_server),
    )


def _text(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _set(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(texts)))


def _path(glob: str) -> str:
    return glob.lower().rstrip("/") or "/"


def _number(number: float) -> str:
    return format(Decimal(str(number)).normalize(), "f")


def _triggers(triggers: Iterable[Trigger]) -> tuple[StoredTrigger, ...]:
    """Stores one entry for each id, so that `{wpforms: [1, 2]}` equals `[{wpforms: 2}, {wpforms: 1}]`."""
    return in_stored_order(
        StoredTrigger(
            trigger=trigger.name,
            id=_trigger_id(trigger, argument),
            within=_text(trigger.within or "") or None,
            origin=_set(trigger.origin),
        )
        for trigger in triggers
        for argument in trigger.arguments or ("",)
    )


def _trigger_id(trigger: Trigger, argument: str) -> str | None:
    if not argument:
        return None
    return _path(argument) if trigger.kind.argument == "path" else _text(argument)


def _param(param: Param) -> StoredParam:
    """Stores a parameter. A fixed one is kept as Meta receives it, since its type may be the catalogue's."""
    if isinstance(param.value, bool):
        return StoredParam(fixed=str(param.value).lower())
    if isinstance(param.value, int | float):
        return StoredParam(fixed=_number(param.value))
    if isinstance(param.value, tuple):
        return StoredParam(fixed=param.value[0] if len(param.value) == 1 else tuple(sorted(param.value)))
    if param.value is not None:
        return StoredParam(fixed=param.value)
    return StoredParam(
        one_of=_set(param.one_of),
        type=None if param.one_of else param.type,
        optional=param.optional,
        from_query=param.from_query,
    )


def _value(plan: Plan, event: Event) -> StoredValue | None:
    if event.estimate and event.estimate.value is not None:
        return StoredValue(kind="estimate", amount=_number(event.estimate.value), currency=plan.currency)
    if event.value is None:
        return None
    if event.value.amount is None:
        return StoredValue(kind="dynamic", currency=plan.currency, from_query=event.value.from_query)
    return StoredValue(kind="fixed", amount=_number(event.value.amount), currency=plan.currency)


def _consent(consent: Consent) -> StoredConsent:
    return StoredConsent(
        platform=consent.platform,
        category=None if consent.category_is_default else consent.category,
        honour_gpc=consent.honour_gpc,
    )
