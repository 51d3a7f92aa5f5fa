"""One kind of request, whichever browser saved it."""

import datetime
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Any

from pixelplan.verify.address import Address
from pixelplan.verify.har.entries import UnreadableRecordingError, entries
from pixelplan.verify.har.post_data import hit_fields

_META = ("facebook.com", "facebook.net", "fbcdn.net", "fbsbx.com", "instagram.com", "cdninstagram.com")
_RESPONSE_BLOCKED = re.compile(r"ERR_BLOCKED_BY_(ORB|RESPONSE)|NotSameOrigin|corp-", re.IGNORECASE)
_BLOCKED = re.compile(r"block|\bcsp\b|security policy|mixed-content|inspector|tracking", re.IGNORECASE)
_EMBED = re.compile(r"/(plugins|embed)\b")
_CACHEABLE = re.compile(r"\bmax-age=0*[1-9]", re.IGNORECASE)
_HEADERS = frozenset(("referer", "accept", "sec-fetch-dest", "sec-purpose", "sec-gpc", "cache-control"))
NO_TIME = datetime.datetime.min.replace(tzinfo=datetime.UTC)


class Outcome(Enum):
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


@dataclass(frozen=True)
class Request:
    time: datetime.datetime
    method: str
    address: Address
    referer: Address
    outcome: Outcome
    redirect: str
    opens_page: bool
    gpc: bool
    """The browser sent Global Privacy Control with it."""
    fields: dict[str, str] | None
    """None unless it goes to the pixel's endpoint."""

    @property
    def to_meta(self) -> bool:
        """Leaves out the tester's own visit to Facebook or Instagram, and what their pages load."""
        if self.fields is not None:
            return True
        visit = self.opens_page and not _EMBED.search(self.address.path)
        return self.address.is_under(*_META) and not visit and not self.referer.is_under(*_META)


def read_requests(file: Path) -> Iterator[Request]:
    time, number = NO_TIME, 0
    for number, entry in enumerate(entries(file), 1):
        if not isinstance(_part(entry, "request").get("url"), str):
            raise UnreadableRecordingError(file, f"is not a HAR file: entry {number} has no request address")
        time = _time(entry) or time
        yield _request(entry, time)
    if not number:
        raise UnreadableRecordingError(
            file,
            "holds no requests: it is not a HAR file, or the network log was empty",
            "Open the developer tools before the site, and then save their network log as a HAR file.",
        )


def _part(holder: object, name: str) -> dict[str, Any]:
    part = holder.get(name) if isinstance(holder, dict) else None
    return part if isinstance(part, dict) else {}


def _text(holder: dict[str, Any], name: str) -> str:
    value = holder.get(name)
    return value if isinstance(value, str) else ""


def _time(entry: dict[str, Any]) -> datetime.datetime | None:
    try:
        time = datetime.datetime.fromisoformat(_text(entry, "startedDateTime"))
    except ValueError:
        return None
    return time if time.tzinfo else time.replace(tzinfo=datetime.UTC)


def _headers(message: dict[str, Any]) -> dict[str, str]:
    listed = message.get("headers")
    return {
        name: _text(header, "value")
        for header in (listed if isinstance(listed, list) else ())
        if isinstance(header, dict) and (name := str(header.get("name")).lower()) in _HEADERS
    }


def _request(entry: dict[str, Any], time: datetime.datetime) -> Request:
    request, response = entry["request"], _part(entry, "response")
    address, headers = Address.of(request["url"]), _headers(request)
    is_hit = address.is_under("facebook.com") and address.path.rstrip("/") == "/tr"
    return Request(
        time=time,
        method=_text(request, "method").upper(),
        address=address,
        referer=Address.of(headers.get("referer", "")),
        outcome=_outcome(entry, response),
        redirect=_text(response, "redirectURL"),
        opens_page=not is_hit and _opens_page(entry, headers),
        gpc=headers.get("sec-gpc") == "1",
        fields=hit_fields(address.query, _part(request, "postData")) if is_hit else None,
    )


def _opens_page(entry: dict[str, Any], headers: dict[str, str]) -> bool:
    """`pageref` is no help: Safari files every request under one page."""
    if "prefetch" in headers.get("sec-purpose", "") and "prerender" not in headers["sec-purpose"]:
        return False
    if kind := headers.get("sec-fetch-dest") or _text(entry, "_resourceType"):
        return kind.lower() == "document"
    answer = _text(_part(_part(entry, "response"), "content"), "mimeType")
    return headers.get("accept", answer).startswith("text/html")


def _outcome(entry: dict[str, Any], response: dict[str, Any]) -> Outcome:
    status = response.get("status")
    if not isinstance(status, int) or status <= 0:
        error = _text(response, "_error") or _text(response, "_failureText")
        if not error:
            return _unexplained_outcome(entry, response)
        if _RESPONSE_BLOCKED.search(error):  # The request left. Only the answer was kept from the page.
            return Outcome.SENT
        if "ERR_ABORTED" in error:
            return Outcome.CANCELLED
        return Outcome.BLOCKED if _BLOCKED.search(error) else Outcome.UNANSWERED
    target = _text(response, "redirectURL")
    if re.match(r"(data|blob|[\w-]+-extension):", target):  # An ad blocker's stand-in.
        return Outcome.BLOCKED
    if _text(response, "statusText") == "Internal Redirect":
        return Outcome.REWRITTEN
    if entry.get("_fromCache") or _text(entry, "_fetchType").endswith("Cache") or _in_firefox_cache(entry):
        return Outcome.CACHED
    return Outcome.REJECTED if status >= 400 else Outcome.SENT


def _unexplained_outcome(entry: dict[str, Any], response: dict[str, Any]) -> Outcome:
    """Firefox saves no reason, but the sizes of the headers show how far a request came."""
    if _has_sized_headers(response):  # It outlived its page, and the answer's status was not kept.
        return Outcome.SENT
    no_connection = _text(entry, "_securityState") in ("insecure", "broken")
    begun = _has_sized_headers(entry["request"]) and not no_connection
    return Outcome.CANCELLED if begun else Outcome.UNANSWERED


def _has_sized_headers(message: dict[str, Any]) -> bool:
    size = message.get("headersSize")
    return isinstance(size, int) and size > 0


def _in_firefox_cache(entry: dict[str, Any]) -> bool:
    """A request through a service worker has no trace of the network either, so caching must be allowed."""
    request = entry["request"]
    if "_securityState" not in entry or entry.get("serverIPAddress") or _has_sized_headers(request):
        return False
    cache_control = _headers(_part(entry, "response")).get("cache-control", "")
    return request.get("method") == "GET" and bool(_CACHEABLE.search(cache_control))
