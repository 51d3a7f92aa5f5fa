"""Defines what a visitor saw and did. The audit's rules read nothing else of a site."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from pixelplan.audit.obstacles import Obstacle
from pixelplan.audit.page_tools import FoundTool
from pixelplan.audit.pages import Link, WantedPage, is_own_page, path_of
from pixelplan.audit.targets import Target
from pixelplan.catalog.platforms.kind import ConsentPlatform
from pixelplan.plan.addresses import readable_host
from pixelplan.plan.event import Event
from pixelplan.plan.model import Plan
from pixelplan.verify.address import Address
from pixelplan.verify.masking import masked
from pixelplan.verify.request import Request

Stance = Literal["undecided", "refusing", "accepting"]


def _name(url: str) -> str:
    address = Address.of(url).routed()
    return readable_host(address.host) + masked(address.path)


@dataclass(frozen=True)
class Answer:
    time: datetime.datetime
    by: Literal["button", "call"]
    platform: ConsentPlatform | None = None
    """Whose button it was, if that is known."""


@dataclass(frozen=True)
class Block:
    """What `pixelplan.status()` says of a running block."""

    consent: str
    pixel: str | None
    version: str
    fingerprint: str | None


@dataclass(eq=False)
class SeenPage:
    wanted: WantedPage
    asked_for: str
    url: str
    """Where the visitor ended up."""
    path: str
    """As the block reads it."""
    obstacle: Obstacle | None = None
    screenshot: bytes | None = None
    text: str = ""
    repeats_home: bool = False
    block: Block | None = None
    has_stub: bool = False
    """Some of our code is there, perhaps without the wrapper."""
    starts: list[str] = field(default_factory=list)
    """The pixel of each base code that ran."""
    has_hits: bool = False
    blocked_by_policy: set[str] = field(default_factory=set)
    tools: list[FoundTool] = field(default_factory=list)
    plain_forms: list[str] = field(default_factory=list)
    targets: set[Target] = field(default_factory=set)
    selectors: set[str] = field(default_factory=set)
    """Those of the actions' fields and openers that find something."""
    links: list[Link] = field(default_factory=list)

    @property
    def address(self) -> Address:
        return Address.of(self.url)

    @property
    def name(self) -> str:
        return _name(self.url)

    @property
    def name_asked_for(self) -> str:
        return _name(self.asked_for)

    @property
    def is_down(self) -> bool:
        """Says whether the host itself fails. One for landing pages may well have no home page."""
        return self.wanted.role == "home" and self.obstacle is not None and self.obstacle.kind != "gone"

    def is_own(self, plan: Plan, event: Event) -> bool:
        """Says whether the plan places the action here, or at an address that led here."""
        return any(is_own_page(plan, event, path) for path in (self.path, path_of(plan, self.asked_for)))

    @property
    def gate_is_open(self) -> bool:
        return bool(self.block and self.block.pixel and self.block.consent == "granted")


@dataclass(frozen=True)
class Attempt:
    """Something that the visitor did to bring an action about."""

    event: Event
    how: Literal["visit", "tap", "steps"]
    page: SeenPage
    start: datetime.datetime
    end: datetime.datetime
    failure: str | None = None
    """Which step could not be done, and why."""
    screenshot: bytes | None = None

    def covers(self, time: datetime.datetime | None) -> bool:
        return time is not None and self.start <= time <= self.end


@dataclass
class SeenSite:
    """It is filled in as the visit goes on, so that one which runs out of time keeps what it saw."""

    stance: Stance
    pages: list[SeenPage] = field(default_factory=list)
    left_out: list[WantedPage] = field(default_factory=list)
    """What lay beyond the limit on pages."""
    answer: Answer | None = None
    attempts: list[Attempt] = field(default_factory=list)
    requests: list[Request] = field(default_factory=list)
    library_failed: bool = False
    has_tapped_own_button: bool = False

    @property
    def is_down(self) -> bool:
        """Says whether the main host fails, whatever the others do."""
        return bool(self.pages) and self.pages[0].is_down

    def doing(self, time: datetime.datetime) -> set[str]:
        """Gives the keys of the actions that were under way."""
        return {attempt.event.key for attempt in self.attempts if attempt.covers(time)}

    @property
    def open_pages(self) -> list[SeenPage]:
        return [page for page in self.pages if not page.obstacle]


@dataclass
class Visits:
    undecided: SeenSite = field(default_factory=lambda: SeenSite("undecided"))
    refusing: SeenSite = field(default_factory=lambda: SeenSite("refusing"))
    accepting: SeenSite = field(default_factory=lambda: SeenSite("accepting"))
    cut_short: str | None = None
    """Why the audit stopped early."""

    def __iter__(self) -> Iterator[SeenSite]:
        return iter((self.undecided, self.refusing, self.accepting))
