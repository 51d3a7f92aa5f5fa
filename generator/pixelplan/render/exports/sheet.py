"""Lays the plan out as a table in the client's language, with one row for each action."""

from collections.abc import Sequence
from dataclasses import dataclass

from pixelplan.plan.event import Server
from pixelplan.plan.match import MatchSource
from pixelplan.plan.model import Plan
from pixelplan.render.i18n.language import Language
from pixelplan.render.note import Note

Cell = str | tuple[str, ...]
_NARROW, _MEDIUM, _WIDE = 20, 28, 46


@dataclass(frozen=True)
class Column:
    heading: str
    width: int
    cells: list[Cell]
    """Plain text. A tuple is a list of points."""
    holds_ids: bool = False


def columns(plan: Plan, notes: Sequence[Note], language: Language) -> list[Column]:
    _ = language.gettext
    events = [note.event for note in notes]

    def role(key: str) -> str:
        if key == plan.goal:
            return _("Goal")
        return _("Diagnostic") if plan.events[key].diagnostic else ""

    def parameters(note: Note) -> Cell:
        return tuple(f"{name}: {note.parameters[name]}" for name in note.event.params)

    def value(note: Note) -> Cell:
        if note.event.value and note.event.value.currency_path:
            return note.parameters["value"], f"currency: {note.parameters['currency']}"
        return note.parameters.get("value", "")

    def event_id(server: Server | None) -> str:
        if server and server.path and server.path != server.event_id:
            return _("%(what)s (read from %(path)s)", what=server.event_id, path=server.path)
        return server.event_id if server else ""

    tools = dict.fromkeys(tool for event in events for tool in event.also_called)
    return [
        Column(_("Action"), _MEDIUM, [event.title for event in events]),
        Column(_("Key"), _NARROW, [event.key for event in events]),
        Column(_("Role"), _NARROW, [role(event.key) for event in events]),
        Column(_("Sent as"), _MEDIUM, [note.sent_as for note in notes]),
        Column(_("Route"), _NARROW, [note.route for note in notes]),
        Column(_("Counts when"), _WIDE, [note.counts_when for note in notes]),
        Column(_("Signal"), _WIDE, [note.signals for note in notes]),
        Column(_("Must not count"), _WIDE, [note.not_when for note in notes]),
        Column(_("Does not prove"), _WIDE, [note.does_not_prove for note in notes]),
        Column(_("Confirmed by"), _MEDIUM, [note.confirmed_by for note in notes]),
        Column(_("Owner"), _NARROW, [note.owner for note in notes]),
        Column(_("Follows"), _MEDIUM, [tuple(plan.events[key].title for key in e.after) for e in events]),
        Column(_("Value"), _MEDIUM, [value(note) for note in notes]),
        Column(_("Parameters"), _MEDIUM, [parameters(note) for note in notes]),
        Column(_("Event ID"), _MEDIUM, [event_id(event.server) for event in events]),
        Column(_("Own business rule"), _MEDIUM, [event.our_rule or "" for event in events]),
        Column(_("Client"), _NARROW, [plan.client for _event in events]),
        Column(_("Pixel"), _NARROW, [plan.pixel for _event in events], holds_ids=True),
        *(
            Column(_("Name in %(tool)s", tool=tool), _MEDIUM, [e.also_called.get(tool, "") for e in events])
            for tool in tools
        ),
        *(column for column in _further_columns(plan, notes, language) if any(column.cells)),
    ]


def _further_columns(plan: Plan, notes: Sequence[Note], language: Language) -> list[Column]:
    """Lists the columns that only some plans fill. They come last, since formulas name a column by place."""
    _ = language.gettext
    live = "" if all(note.event.is_live for note in notes) else _("Live")
    routes = _("A route after the # is part of the path: /app/#/thanks is /app/thanks.")
    return [
        Column(_("Status"), _NARROW, [note.status or live for note in notes]),
        Column(_("Other tools"), _WIDE, [note.other_tools or "" for note in notes]),
        Column(_("Google Ads conversion"), _MEDIUM, [note.event.google_ads or "" for note in notes]),
        Column(_("Shared with Meta"), _WIDE, [_shared(note, language) for note in notes]),
        Column(_("Details read from"), _MEDIUM, [_detail_sources(note, language) for note in notes]),
        Column(_("Page addresses"), _MEDIUM, [routes if plan.hash_routes else "" for _note in notes]),
    ]


def _shared(note: Note, language: Language) -> Cell:
    _ = language.gettext
    if note.shared_details and not note.event.is_live:
        label = _("Shared once live")
        return f"{label}: {note.shared_details}"
    return note.shared_details or ""


def _detail_sources(note: Note, language: Language) -> Cell:
    _ = language.gettext

    def place(source: MatchSource) -> str:
        if source.field:
            return _("the field %(selector)s", selector=source.field)
        return source.path or _("the site's own code")

    details = note.event.match.details if note.event.match else {}
    return tuple(f"{name}: {place(source)}" for name, source in details.items())
