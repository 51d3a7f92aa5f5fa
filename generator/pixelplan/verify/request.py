"""Defines a request that a browser made, whichever source tells of it."""

import datetime
import re
from dataclasses import dataclass
from enum import Enum, auto

from pixelplan.verify.address import Address
from pixelplan.verify.gateway import copied_fields
from pixelplan.verify.hit_fields import body_fields, query_fields

_META = ("facebook.com", "facebook.net", "fbcdn.net", "fbsbx.com", "instagram.com", "cdninstagram.com")
_GOOGLE_TAGS = ("googletagmanager.com", "google-analytics.com", "googleadservices.com", "doubleclick.net")
_EMBED = re.compile(r"/(plugins|embed)\b")
_ORIGIN = re.compile(r"https?://[^/?#]+")
NO_TIME = datetime.datetime.min.replace(tzinfo=datetime.UTC)
LEAVING = datetime.timedelta(seconds=1)
"""A page can still send for this long while the next one is being fetched."""


class Outcome(Enum):
    """Says what became of a request."""

    SENT = auto()
    BLOCKED = auto()
    CACHED = auto()
    REJECTED = auto()
    """It arrived, and the answer was an error."""
    CANCELLED = auto()
    """The page was left before the answer came. The request has often reached Meta by then."""
    UNANSWERED = auto()
    """It failed, or no reason is given. Firefox saves a blocked request this way too."""
    REWRITTEN = auto()
    """The browser changed the address, as from http to https. The next entry is the real request."""

    @property
    def may_have_left(self) -> bool:
        """Says whether what the request carried may have been disclosed."""
        return self in (Outcome.SENT, Outcome.REJECTED, Outcome.CANCELLED)


@dataclass(frozen=True)
class Request:
    time: datetime.datetime
    method: str
    address: Address
    referer: Address
    outcome: Outcome
    redirect: str
    opens_page: bool
    """It loads a document into the top frame."""
    gpc: bool
    """The browser sent Global Privacy Control with it."""
    fields: dict[str, str] | None
    """What it carries in its query and body. None unless it is a hit or a gateway's copy of one."""
    headless: bool = False
    """The browser called itself headless in it."""
    opens_frame: bool = False
    is_download: bool = False
    """It was made as if for a page, and the answer was a file or nothing, in which no pixel can run."""

    def field(self, name: str) -> str:
        return (self.fields or {}).get(name, "")

    @property
    def from_frame(self) -> bool:
        return self.field("if") == "true"

    @property
    def is_cut_to_origin(self) -> bool:
        """Says whether the library reported the origin alone, as it does for a pixel that Meta restricts."""
        stated = self.field("dl")
        return bool(_ORIGIN.fullmatch(stated.removesuffix("/") if self.field("pm") == "1" else stated))

    @property
    def to_gateway(self) -> bool:
        return self.fields is not None and not is_pixel_endpoint(self.address)

    @property
    def to_meta(self) -> bool:
        """Says whether a site asked Meta for this. The tester's own visit to Meta's sites does not count."""
        if self.fields is not None:
            return True
        visit = self.opens_page and not _EMBED.search(self.address.path)
        return self.address.is_under(*_META) and not visit and not self.referer.is_under(*_META)

    @property
    def to_google_tags(self) -> bool:
        """Says whether Google's tags made this, to Google or to a gateway on the site's own host."""
        return self.address.is_under(*_GOOGLE_TAGS) or self.address.path.endswith("/g/collect")


def is_pixel_endpoint(address: Address) -> bool:
    return address.is_under("facebook.com") and address.path.rstrip("/") == "/tr"


def fields_for_meta(address: Address, body: str) -> dict[str, str] | None:
    """Reads a hit, or a gateway's copy of one. Gives None for any other request."""
    if is_pixel_endpoint(address):
        return query_fields(address.query) | body_fields(body)
    return copied_fields(body)
