"""Takes a snapshot of what each action means, in one form however the plan was typed."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from pixelplan.approvals.record import (
    Meaning,
    StoredCondition,
    StoredConsent,
    StoredDetail,
    StoredParam,
    StoredTrigger,
    StoredValue,
    in_stored_order,
)
from pixelplan.plan.event import Condition, Event, Param, Referrer, Trigger, Value
from pixelplan.plan.match import MatchSource
from pixelplan.plan.model import Consent, Plan

_BULLET = re.compile(r"^[ \t]*[*+][ \t]", re.MULTILINE)


def snapshot(plan: Plan) -> dict[str, Meaning]:
    return {key: _meaning(plan, event) for key, event in plan.events.items()}


def stored_hosts(hosts: Iterable[str]) -> tuple[str, ...]:
    return _set(host.lower().removeprefix("www.") for host in hosts)


def _meaning(plan: Plan, typed: Event) -> Meaning:
    """Takes the action as it is while live, so that a new status changes nothing else."""
    event = typed.as_live
    announced = plan.mirrors(event)
    watched = event.in_browser or announced
    details = event.match.details if event.match else {}
    on_the_site = event.in_browser or (event.by_server and not event.has_trigger("crm"))
    return Meaning(
        title=_text(event.title),
        status=typed.status,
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
        params={name: _param(name, event.params[name]) for name in sorted(event.params)},
        server=event.server_action_source if event.by_server else None,
        match={name: _detail(source) for name, source in details.items()},
        announced=announced,
        ads_conversion=announced and bool(event.google_ads),
        pixel=plan.pixel if event.send.name else None,
        hosts=stored_hosts(plan.hosts) if watched else (),
        no_pixel_on=_set(_path(glob) for glob in plan.no_pixel_on if watched),
        hash_routes=plan.hash_routes and watched,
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
            where=_conditions(trigger.where),
            coming_from=_set(map(_referrer, trigger.coming_from)),
            gtag=trigger.gtag,
        )
        for trigger in triggers
        for argument in trigger.arguments or ("",)
    )


def _trigger_id(trigger: Trigger, argument: str) -> str | None:
    if not argument:
        return None
    return _path(argument) if trigger.kind.argument == "path" else _text(argument)


def _conditions(where: Iterable[Condition]) -> tuple[StoredCondition, ...]:
    """Sorts the conditions. Their text stays as it is, since the browser compares it exactly."""
    by_path = sorted(where, key=lambda condition: condition.path)
    return tuple(
        StoredCondition(path=one.path, values=("*",) if "*" in one.values else _set(one.values))
        for one in by_path
    )


def _referrer(referrer: Referrer) -> str:
    return _path(referrer.pattern) if referrer.kind == "path" else stored_hosts([referrer.pattern])[0]


def _unless_default(path: str | None, default: str) -> str | None:
    """Drops a path that names the place where the browser looks anyway."""
    return None if path == default else path


def _param(name: str, param: Param) -> StoredParam:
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
        from_data=_unless_default(param.path, name),
        from_page=param.from_page,
    )


def _value(plan: Plan, event: Event) -> StoredValue | None:
    if estimate := event.estimate:
        amount = None if estimate.value is None else _number(estimate.value)
        return StoredValue(kind="estimate", amount=amount, currency=plan.currency, from_data=estimate.path)
    if event.value is None:
        return None
    if event.value.amount is None:
        return _supplied_value(plan, event.value)
    return StoredValue(kind="fixed", amount=_number(event.value.amount), currency=plan.currency)


def _supplied_value(plan: Plan, value: Value) -> StoredValue:
    holder, dot, _name = (value.path or "").rpartition(".")
    return StoredValue(
        kind="dynamic",
        currency=plan.currency,
        from_query=value.from_query,
        from_data=_unless_default(value.path, "value"),
        currency_from=_unless_default(value.currency_path, f"{holder}{dot}currency"),
    )


def _detail(source: MatchSource) -> StoredDetail:
    return StoredDetail(
        from_code=source.from_code, from_data=source.path, from_field=_text(source.field or "") or None
    )


def _consent(consent: Consent) -> StoredConsent:
    return StoredConsent(
        platform=consent.platform,
        category=None if consent.category_is_default else consent.category,
        honour_gpc=consent.honour_gpc,
    )
