"""Defines the model of one action: an entry under a plan's `events`."""

from typing import Literal

from pixelplan.catalog.triggers import TRIGGERS
from pixelplan.catalog.triggers.kind import TriggerKind
from pixelplan.plan.fields import Frozen, Number, Texts

ParamType = Literal["text", "number", "boolean", "list"]
ParamValue = str | bool | int | float | tuple[str, ...]
Place = Literal["on_site", "remote", "at_customer"]
ActionSource = Literal[
    "website", "app", "email", "phone_call", "chat", "physical_store", "system_generated",
    "business_messaging", "other",
]  # fmt: skip


class Send(Frozen):
    name: str | None
    """The event's name, or None for an action that is recorded but not sent."""
    custom: bool = False


class Trigger(Frozen):
    name: str
    arguments: Texts = ()
    """Form ids, paths, selectors or names. Empty for `all` forms and for triggers that take none."""
    within: str | None = None
    origin: Texts = ()

    @property
    def kind(self) -> TriggerKind:
        return TRIGGERS[self.name]

    @property
    def matched_arguments(self) -> tuple[str, ...]:
        """Spells the arguments as a signal is compared with them. `arguments` stays as typed."""
        return tuple(map(self.kind.as_signalled, self.arguments))


class Param(Frozen):
    type: ParamType = "text"
    value: ParamValue | None = None
    """The fixed value, or None when it is only known at run time."""
    one_of: Texts = ()
    optional: bool = False
    from_query: str | None = None

    @property
    def fixed(self) -> bool:
        return self.value is not None


class Value(Frozen):
    amount: Number | None = None
    """The fixed amount, or None when it is only known at run time."""
    from_query: str | None = None


class Estimate(Frozen):
    value: Number
    basis: str


class Server(Frozen):
    event_id: str
    from_query: str | None = None


class Event(Frozen):
    key: str
    title: str
    """The name on the pages. The reader falls back on the key."""
    send: Send
    when: tuple[Trigger, ...] = ()
    means: str
    not_when: Texts = ()
    does_not_prove: Texts = ()
    source: str | None = None
    owner: str | None = None
    after: Texts = ()
    on_pages: Texts = ()
    diagnostic: bool = False
    params: dict[str, Param] = {}
    value: Value | None = None
    estimate: Estimate | None = None
    server: Server | None = None
    action_source: ActionSource | None = None
    place: Place | None = None
    our_rule: str | None = None
    also_called: dict[str, str] = {}
    notes: str | None = None
    accept: dict[str, str] = {}

    def has_trigger(self, *names: str) -> bool:
        return any(trigger.name in names for trigger in self.when)

    @property
    def browser_triggers(self) -> tuple[Trigger, ...]:
        return tuple(trigger for trigger in self.when if self.send.name and trigger.kind.in_browser)

    @property
    def in_browser(self) -> bool:
        return bool(self.send.name) and any(trigger.kind.in_browser for trigger in self.when)

    @property
    def by_server(self) -> bool:
        """Tells whether the client's own server or CRM sends the event, through the Conversions API."""
        return bool(self.send.name) and (self.server is not None or self.has_trigger("server", "crm"))

    @property
    def shares_id(self) -> bool:
        """Tells whether both the browser and a server send the event, and so need the same event id."""
        return self.in_browser and self.by_server

    @property
    def server_action_source(self) -> ActionSource:
        return self.action_source or ("system_generated" if self.has_trigger("crm") else "website")
