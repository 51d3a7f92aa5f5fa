"""Writes an action's acceptance note: the plan's own words, completed by its triggers and its event."""

from collections.abc import Iterable
from dataclasses import dataclass

from pixelplan.catalog.events import STANDARD_EVENTS, StandardEvent
from pixelplan.catalog.triggers.kind import TriggerKind
from pixelplan.catalog.wording import N_
from pixelplan.plan.event import Event, Param, ParamValue, Trigger
from pixelplan.plan.model import Plan
from pixelplan.render.escape.prose import prose_text
from pixelplan.render.i18n.language import Language

_UNSPECIFIC = StandardEvent(
    "",
    "",
    not_when=(N_("It is a test, or the same case was already counted"),),
    does_not_prove=(N_("That any later stage will be reached"),),
)
_RUN_TIME = {"text": N_("a text"), "number": N_("a number"), "boolean": N_("yes or no"), "list": N_("a list")}


@dataclass(frozen=True)
class Note:
    """Holds a note as plain text in the client's language. Nothing here is escaped."""

    event: Event
    counts_when: str
    signals: tuple[str, ...]
    not_when: tuple[str, ...]
    does_not_prove: tuple[str, ...]
    confirmed_by: str
    owner: str
    sent_as: str
    """Such as "Lead (standard event)"."""
    route: str
    """How it reaches Meta."""
    parameters: dict[str, str]
    value: str | None
    """An estimate is labelled as one, with its basis."""
    takes_currency: bool
    """The amount can come with a currency of its own, which wins over the plan's."""


def acceptance_note(plan: Plan, event: Event, language: Language) -> Note:
    _ = language.gettext
    standard = None if event.send.custom else STANDARD_EVENTS.get(event.send.name or "")
    suppliers: list[TriggerKind | StandardEvent] = [trigger.kind for trigger in event.when]
    # "The form is only opened" makes no sense for a name that a CRM stage or a click sends.
    if standard and _name_advice_fits(event):
        suppliers.append(standard)
    not_when = [_(text) for supplier in suppliers for text in supplier.not_when]
    unproven = [_(text) for supplier in suppliers for text in supplier.does_not_prove]
    if standard and standard.does_not_prove:  # It says more than the catch-all does.
        unproven = [text for text in unproven if text not in map(_, _UNSPECIFIC.does_not_prove)]
    sources = (
        _about(trigger.kind.source, trigger, language) for trigger in event.when if trigger.kind.source
    )
    value = _value(plan, event, language)
    parameters = {name: _parameter(param, language) for name, param in plan.parameters(event).items()}
    if _takes_currency(event):
        parameters["currency"] = _(
            "%(currency)s, unless another comes with the amount", currency=plan.currency or ""
        )
    return Note(
        event=event,
        counts_when=prose_text(event.means),
        signals=tuple(signal_of(trigger, event, language) for trigger in event.when),
        not_when=_once([*event.not_when, *(not_when or map(_, _UNSPECIFIC.not_when))]),
        does_not_prove=_once([*event.does_not_prove, *(unproven or map(_, _UNSPECIFIC.does_not_prove))]),
        confirmed_by=event.source or language.listing(_once(sources), "or"),
        owner=event.owner or plan.owner or "",
        sent_as=_sent_as(event, language),
        route=_route(event, language),
        parameters={**parameters, "value": value} if value else parameters,
        value=value,
        takes_currency=_takes_currency(event),
    )


def note_lines(note: Note, language: Language) -> list[str]:
    """Lists the note's lines as they travel with code. The caller makes them safe for its comment."""
    _ = language.gettext
    lines = [
        f"{note.event.title}: {note.sent_as}",
        f"{_('Counts when')}: {note.counts_when}",
        f"{_('Must not count')}: {'; '.join(note.not_when)}",
        f"{_('Does not prove')}: {'; '.join(note.does_not_prove)}",
        f"{_('Confirmed by')}: {note.confirmed_by}",
        f"{_('Owner')}: {note.owner}",
    ]
    if note.event.our_rule:
        lines.append(f"{_('Own business rule')}: {note.event.our_rule}")
    if note.value:
        lines.append(f"{_('Value')}: {note.value}")
    return lines


def _name_advice_fits(event: Event) -> bool:
    return event.send.name != "Lead" or not all(
        trigger.kind.group in ("intent", "chat", "booking") or trigger.name in ("crm", "sent_by")
        for trigger in event.when
    )


def _once(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(texts))


def _about(message: str, trigger: Trigger, language: Language) -> str:
    _ = language.gettext
    argument = language.listing(trigger.arguments, "or") or _("any")
    return _(message, label=_(trigger.kind.label), argument=argument)


def signal_of(trigger: Trigger, event: Event, language: Language) -> str:
    _ = language.gettext
    signal = _about(trigger.kind.signal, trigger, language)
    if trigger.kind.argument == "booking_type" and trigger.arguments:
        signal = _(
            "%(signal)s, for the event type %(ids)s",
            signal=signal,
            ids=language.listing(trigger.arguments, "or"),
        )
    if trigger.within:
        signal = _("%(signal)s, inside %(selector)s", signal=signal, selector=trigger.within)
    if event.on_pages and trigger.kind.in_browser:
        signal = _(
            "%(signal)s, only on %(pages)s", signal=signal, pages=language.listing(event.on_pages, "or")
        )
    return signal


def _sent_as(event: Event, language: Language) -> str:
    _ = language.gettext
    if event.send.name is None:
        return _("Nothing is sent")
    if event.send.custom:
        return _("%(name)s (custom event)", name=event.send.name)
    return _("%(name)s (standard event)", name=event.send.name)


def _route(event: Event, language: Language) -> str:
    _ = language.gettext
    if event.send.name is None:
        return _("Not sent")
    routes = [_("Browser")] if event.in_browser else []
    if event.by_server:
        routes.append(_("CRM") if event.has_trigger("crm") else _("Server"))
    if event.has_trigger("instant_form"):
        routes.append(_("Inside Meta"))
    routes += [vendor for trigger in event.when if trigger.name == "sent_by" for vendor in trigger.arguments]
    return language.listing(routes)


def _takes_currency(event: Event) -> bool:
    return event.value is not None and event.value.amount is None


def _value(plan: Plan, event: Event, language: Language) -> str | None:
    _ = language.gettext
    currency = plan.currency or ""
    if event.estimate and event.estimate.value is not None:
        amount = language.money(event.estimate.value, currency)
        return _(
            "%(amount)s, an estimate and not revenue. Basis: %(basis)s",
            amount=amount,
            basis=event.estimate.basis,
        )
    if event.value is None:
        return None
    if event.value.amount is None:
        return _("The real amount, in %(currency)s unless it comes with another currency", currency=currency)
    return language.money(event.value.amount, currency)


def _parameter(param: Param, language: Language) -> str:
    _ = language.gettext
    if param.value is not None:
        return _fixed(param.value, language)
    text = language.listing(param.one_of, "or") or _(_RUN_TIME[param.type])
    if param.from_query:
        text = _("%(what)s, read from %(name)s in the page's address", what=text, name=param.from_query)
    return _("%(what)s (optional)", what=text) if param.optional else text


def _fixed(value: ParamValue, language: Language) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return language.number(value)
    return value if isinstance(value, str) else ", ".join(value)
