"""Turns a HAR file's entries into requests, whichever browser saved them."""

import datetime
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pixelplan.verify.address import Address
from pixelplan.verify.har.entries import UnreadableRecordingError, entries
from pixelplan.verify.har.post_data import posted_copy, posted_fields
from pixelplan.verify.hit_fields import query_fields
from pixelplan.verify.request import NO_TIME, Outcome, Request, is_pixel_endpoint

_RESPONSE_BLOCKED = re.compile(r"ERR_BLOCKED_BY_(ORB|RESPONSE)|NotSameOrigin|corp-", re.IGNORECASE)
_BLOCKED = re.compile(r"block|\bcsp\b|security policy|mixed-content|inspector|tracking", re.IGNORECASE)
_CACHEABLE = re.compile(r"\bmax-age=0*[1-9]", re.IGNORECASE)
_FILE = re.compile(r"application/(?!xhtml|xml|x-unknown)|(audio|image|video)/|text/(calendar|csv|(x-)?vcard)")
_HEADERS = frozenset((
    "referer", "accept", "sec-fetch-dest", "sec-purpose", "sec-gpc", "cache-control", "user-agent",
    "sec-ch-ua", "upgrade-insecure-requests",
))  # fmt: skip


def read_requests(file: Path) -> Iterator[Request]:
    """Yields the requests in the order of the file. Raises UnreadableRecordingError."""
    time, number = NO_TIME, 0
    top_frames: dict[str, str] = {}
    for number, entry in enumerate(entries(file), 1):
        if not isinstance(_part(entry, "request").get("url"), str):
            raise UnreadableRecordingError(file, f"is not a HAR file: entry {number} has no request address")
        time = _time(entry) or time
        yield _request(entry, time, top_frames)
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


def _number(holder: dict[str, Any], name: str) -> int:
    """Reads a whole number, or gives 0. A tool that rewrites a HAR may save 200 as 200.0 or "200"."""
    try:
        return int(float(holder.get(name, 0)))
    except (TypeError, ValueError, OverflowError):
        return 0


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


def _request(entry: dict[str, Any], time: datetime.datetime, top_frames: dict[str, str]) -> Request:
    request, response = entry["request"], _part(entry, "response")
    address, headers = Address.of(request["url"]), _headers(request)
    post_data = _part(request, "postData")
    if is_pixel_endpoint(address):
        fields: dict[str, str] | None = query_fields(address.query) | posted_fields(post_data)
    else:
        fields = posted_copy(post_data) if post_data else None
    is_document = fields is None and _loads_document(entry, headers)
    in_frame = is_document and _in_frame(entry, headers, top_frames)
    return Request(
        time=time,
        method=_text(request, "method").upper(),
        address=address,
        referer=Address.of(headers.get("referer", "")),
        outcome=_outcome(entry, response),
        redirect=_text(response, "redirectURL"),
        opens_page=is_document and not in_frame,
        gpc=headers.get("sec-gpc") == "1",
        fields=fields,
        headless="Headless" in headers.get("user-agent", "") or "Headless" in headers.get("sec-ch-ua", ""),
        opens_frame=in_frame,
        is_download=is_document and _is_download(response),
    )


def _loads_document(entry: dict[str, Any], headers: dict[str, str]) -> bool:
    """Says whether this loads a page or a frame. `pageref` is no help, as Safari files all under one."""
    if "prefetch" in headers.get("sec-purpose", "") and "prerender" not in headers["sec-purpose"]:
        return False
    if kind := headers.get("sec-fetch-dest") or _text(entry, "_resourceType"):
        return kind.lower() in ("document", "iframe", "frame")
    if "_initiator_type" in entry and "accept" not in headers:
        # Puppeteer's recorders keep neither, and a missing script is answered with HTML too.
        return "upgrade-insecure-requests" in headers
    answer = _text(_part(_part(entry, "response"), "content"), "mimeType")
    return headers.get("accept", answer).startswith("text/html")


def _is_download(response: dict[str, Any]) -> bool:
    """Goes by the type only of a whole answer, since one from the cache may have a stand-in."""
    status, kind = _number(response, "status"), _text(_part(response, "content"), "mimeType")
    return status in (204, 205) or (status == 200 and bool(_FILE.match(kind)))


def _in_frame(entry: dict[str, Any], headers: dict[str, str], top_frames: dict[str, str]) -> bool:
    """Says whether a document is a frame's. `top_frames` learns the top frame of each Playwright tab."""
    destination = headers.get("sec-fetch-dest", "").lower()
    if destination not in ("", "document"):
        return True
    if frame := _text(entry, "_frameref"):
        return top_frames.setdefault(_text(entry, "pageref"), frame) != frame and not destination
    initiator = _text(_part(entry, "_initiator"), "type") or _text(entry, "_initiator_type")
    return initiator == "parser" and not destination


def _outcome(entry: dict[str, Any], response: dict[str, Any]) -> Outcome:
    status = _number(response, "status")
    if status <= 0:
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
    """Infers from the headers' sizes how far a request came, since Firefox saves no reason."""
    if _has_sized_headers(response):  # It outlived its page, and the answer's status was not kept.
        return Outcome.SENT
    no_connection = _text(entry, "_securityState") in ("insecure", "broken")
    begun = _has_sized_headers(entry["request"]) and not no_connection
    return Outcome.CANCELLED if begun else Outcome.UNANSWERED


def _has_sized_headers(message: dict[str, Any]) -> bool:
    return _number(message, "headersSize") > 0


def _in_firefox_cache(entry: dict[str, Any]) -> bool:
    """Infers that an answer came from the cache, which Firefox does not mark.

    A request through a service worker has no trace of the network either, so the answer must allow caching.
    """
    request = entry["request"]
    if "_securityState" not in entry or entry.get("serverIPAddress") or _has_sized_headers(request):
        return False
    cache_control = _headers(_part(entry, "response")).get("cache-control", "")
    return request.get("method") == "GET" and bool(_CACHEABLE.search(cache_control))
