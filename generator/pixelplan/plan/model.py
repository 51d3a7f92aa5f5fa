"""Defines the models of a client's plan and of the agency's settings."""

from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any, Literal

from pixelplan.catalog.platforms import PLATFORMS
from pixelplan.catalog.platforms.kind import ConsentPlatform
from pixelplan.catalog.site_builders import SITE_BUILDERS, SiteBuilder
from pixelplan.plan.audit import SiteAudit
from pixelplan.plan.event import Event, Param
from pixelplan.plan.fields import Frozen, Texts

PLACEHOLDER_PIXEL = "999999999999"
"""How the made-up ids in starter plans begin."""

Publish = Literal["listed", "unlisted", "private"]
BaseCode = Literal["ours", "existing"]
MirrorTarget = Literal["datalayer", "gtag"]
PersonalDataInUrl = Literal["withhold", "strip"]


class Brand(Frozen):
    logo: Path | None = None
    """An image file that the reader has found and vetted."""
    colour: str | None = None
    """Always #rrggbb, as is the next."""
    logo_background: str | None = None


class Consent(Frozen):
    platform: str
    category: str | None = None
    """The category that stands for the pixel. The reader falls back on the platform's default."""
    category_is_default: bool = False
    """The plan names no category."""
    limited_data_use: bool = False
    honour_gpc: bool = True
    reason: str | None = None

    @property
    def kind(self) -> ConsentPlatform:
        return PLATFORMS[self.platform]


class Staging(Frozen):
    hosts: Texts
    pixel: str


class Mirror(Frozen):
    to: MirrorTarget
    ga4: str | None = None


class Plan(Frozen):
    slug: str
    """The file's name without its ending, made safe for a folder name."""
    path: str
    """The client's folder in the site. The reader falls back on the slug."""
    client: str
    pixel: str
    hosts: Texts
    consent: Consent
    events: dict[str, Event]
    format: int = 1
    owner: str | None = None
    goal: str | None = None
    currency: str | None = None
    language: str = "en"
    brand: Brand = Brand()
    publish: Publish = "unlisted"
    staging: Staging | None = None
    built_on: str | None = None
    other_pixels: bool = False
    base_code: BaseCode = "ours"
    single_page_app: bool = False
    hash_routes: bool = False
    mirror: Mirror | None = None
    no_pixel_on: Texts = ()
    personal_data_in_url: PersonalDataInUrl = "withhold"
    sensitive: Texts = ()
    tried_live: str | None = None
    audit: SiteAudit = SiteAudit()
    notes: str | None = None
    accept: dict[str, str] = {}

    @property
    def is_draft(self) -> bool:
        return self.pixel.startswith(PLACEHOLDER_PIXEL)

    @property
    def builder(self) -> SiteBuilder | None:
        return SITE_BUILDERS.get(self.built_on or "")

    @property
    def all_hosts(self) -> Texts:
        """Lists the live hosts, and then the staging hosts."""
        return (*self.hosts, *(self.staging.hosts if self.staging else ()))

    @property
    def browser_events(self) -> list[Event]:
        return [event for event in self.events.values() if event.in_browser]

    @property
    def watched_events(self) -> list[Event]:
        """Lists the actions that get browser code: those that it sends to Meta, and those that it mirrors."""
        return [event for event in self.events.values() if event.in_browser or self.mirrors(event)]

    @property
    def routes_are_views(self) -> bool:
        return self.single_page_app or self.hash_routes

    def mirrors(self, event: Event) -> bool:
        """Tells whether the browser code announces the action to Google's tools."""
        return bool(self.mirror and event.ga4_name and event.watched_triggers)

    @property
    def shares_fbq(self) -> bool:
        """Tells whether other code on the site also calls Meta's library."""
        return self.other_pixels or self.base_code == "existing"

    def parameters(self, event: Event) -> dict[str, Param]:
        """Lists all that Meta receives with the action's event: its parameters, then value and currency."""
        if event.estimate:
            value = Param(type="number", value=event.estimate.value, path=event.estimate.path)
        elif given := event.value:
            value = Param(type="number", value=given.amount, from_query=given.from_query, path=given.path)
        else:
            return dict(event.params)
        return {**event.params, "value": value, "currency": Param(value=self.currency)}

    def run_time_parameters(self, event: Event) -> dict[str, Param]:
        return {name: param for name, param in self.parameters(event).items() if not param.fixed}

    def in_order_of_stages(self) -> list[Event]:
        """Lists the actions so that each follows all that it comes after."""
        order = TopologicalSorter({key: event.after for key, event in self.events.items()}).static_order()
        return [self.events[key] for key in order]


class Agency(Frozen):
    name: str | None = None
    site_url: str | None = None
    brand: Brand = Brand()
    also_publish: Texts = ()
    tried_live: str | None = None
    needs_pixelplan: str | None = None
    defaults: dict[str, Any] = {}
