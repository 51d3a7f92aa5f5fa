"""Defines the model of one action: an entry under a plan's `events`."""

from typing import Literal

from pixelplan.catalog.triggers import TRIGGERS
from pixelplan.catalog.triggers.kind import TriggerKind
from pixelplan.plan.audit import ActionAudit
from pixelplan.plan.fields import Frozen, Number, Texts
from pixelplan.plan.match import Match

ParamType = Literal["text", "number", "boolean", "list"]
ParamValue = str | bool | int | float | tuple[str, ...]
Place = Literal["on_site", "remote", "at_customer"]
FromPage = Literal["path", "link_text", "link_url"]
Status = Literal["live", "planned", "paused", "blocked"]
ActionSource = Literal[
    "website", "app", "email", "phone_call", "chat", "physical_store", "system_generated",
    "business_messaging", "other",
]  # fmt: skip


class Send(Frozen):
    name: str | None
    """The event's name, or None for an action that is recorded but not sent."""
    custom: bool = False


class Condition(Frozen):
    """Says that a path in a signal's data, or a name in the page's query, must hold one of the values."""

    path: str
    values: Texts


class Referrer(Frozen):
    """Names a page that a visitor may come from: a path on the plan's own hosts, or any page of a host."""

    kind: Literal["path", "host"]
    pattern: str


class Trigger(Frozen):
    name: str
    arguments: Texts = ()
    """Form ids, paths, selectors or names. Empty for `all` forms and for triggers that take none."""
    within: str | None = None
    origin: Texts = ()
    where: tuple[Condition, ...] = ()
    coming_from: tuple[Referrer, ...] = ()
    gtag: bool = False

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
    path: str | None = None
    """Where the value lies in the signal's data. `*` stands for every item of a list."""
    from_page: FromPage | None = None

    @property
    def fixed(self) -> bool:
        return self.value is not None


class Value(Frozen):
    amount: Number | None = None
    """The fixed amount, or None when it is only known at run time."""
    from_query: str | None = None
    path: str | None = None
    currency_path: str | None = None


class Estimate(Frozen):
    value: Number | None = None
    """The fixed estimate, or None for one that the site supplies at `path`."""
    basis: str
    path: str | None = None


class Server(Frozen):
    event_id: str = ""
    """Where the id comes from, in words. The reader falls back on `path`."""
    from_query: str | None = None
    path: str | None = None


class Event(Frozen):
    key: str
    title: str
    """The name on the pages. The reader falls back on the key."""
    send: Send
    when: tuple[Trigger, ...] = ()
    means: str
    status: Status = "live"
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
    match: Match | None = None
    action_source: ActionSource | None = None
    place: Place | None = None
    our_rule: str | None = None
    also_called: dict[str, str] = {}
    google_ads: str | None = None
    """A conversion as Google's tag names it: AW-123456789/label."""
    audit: ActionAudit = ActionAudit()
    notes: str | None = None
    accept: dict[str, str] = {}

    def has_trigger(self, *names: str) -> bool:
        return any(trigger.name in names for trigger in self.when)

    @property
    def is_live(self) -> bool:
        return self.status == "live"

    @property
    def is_sent(self) -> bool:
        """Tells whether Meta gets the action today, by any route."""
        return self.is_live and bool(self.send.name)

    @property
    def as_live(self) -> "Event":
        """Gives the action as it will be once it is live."""
        return self if self.is_live else self.model_copy(update={"status": "live"})

    @property
    def ga4_name(self) -> str | None:
        return next((name for tool, name in self.also_called.items() if tool.upper() == "GA4"), None)

    @property
    def watched_triggers(self) -> tuple[Trigger, ...]:
        """Lists the triggers that a browser can see, whether or not Meta gets the action."""
        return tuple(trigger for trigger in self.when if self.is_live and trigger.kind.in_browser)

    @property
    def browser_triggers(self) -> tuple[Trigger, ...]:
        return self.watched_triggers if self.send.name else ()

    @property
    def in_browser(self) -> bool:
        return self.is_sent and any(trigger.kind.in_browser for trigger in self.when)

    @property
    def by_server(self) -> bool:
        """Tells whether the client's own server or CRM sends the event, through the Conversions API."""
        return self.is_sent and (self.server is not None or self.has_trigger("server", "crm"))

    @property
    def shares_id(self) -> bool:
        """Tells whether both the browser and a server send the event, and so need the same event id."""
        return self.in_browser and self.by_server

    @property
    def server_action_source(self) -> ActionSource:
        return self.action_source or ("system_generated" if self.has_trigger("crm") else "website")
