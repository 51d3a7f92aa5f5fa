"""Finds the page of a hit that names only its origin, from the trail that the rest of the visit left."""

import datetime
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from pixelplan.plan.model import Plan
from pixelplan.verify.address import Address
from pixelplan.verify.request import LEAVING, Outcome, Request

Mention = tuple[datetime.datetime, Address]
"""A moment at which a Referer header named a page of the site."""

_SHOWN = (Outcome.SENT, Outcome.CACHED, Outcome.REJECTED)
_NO_PAGE = re.compile(r"\.(css|m?js|svg)$", re.IGNORECASE)
_MOMENT = datetime.timedelta(seconds=2)
_LONGEST_STAY = datetime.timedelta(hours=12)


@dataclass(frozen=True)
class Place:
    """Where a hit was sent from."""

    page: Address | None = None
    """None if the recording does not show it for certain."""
    guesses: tuple[Address, ...] = ()
    came_from: Address | None = None


@dataclass
class _Load:
    """One document, and what its hits have shown so far."""

    document: Request
    before: "_Load | None"
    library_start: str = ""
    has_hits: bool = False
    first_views: dict[str, datetime.datetime] = field(default_factory=dict)
    changed_route: bool = False


def names_page(referer: Address) -> bool:
    """Says whether a Referer header is a page's whole address. A bare origin may stand for any page."""
    return (referer.path != "/" or bool(referer.query)) and not _NO_PAGE.search(referer.path)


class Trail:
    """Is asked about each hit in turn, in the order of their times."""

    def __init__(self, plan: Plan, requests: Sequence[Request], mentions: Iterable[Mention]) -> None:
        self._plan = plan
        self._loads: dict[tuple[str, bool], list[_Load]] = {}
        self._by_library_start: dict[tuple[str, str], _Load | None] = {}
        self._of_copies: dict[int, Place] = {}
        self._library_times = [one.time for one in requests if one.address.host == "connect.facebook.net"]
        for request in requests:
            is_document = (request.opens_page or request.opens_frame) and not request.is_download
            if is_document and request.outcome in _SHOWN and not request.redirect:
                loads = self._loads.setdefault((request.address.host, request.opens_frame), [])
                loads.append(_Load(request, loads[-1] if loads else None))
        frames = {request.address.place for request in requests if request.opens_frame}
        frames -= {request.address.place for request in requests if request.opens_page}
        self._mentions = sorted((one for one in mentions if one[1].place not in frames), key=_time)

    def place(self, hit: Request, copies: Sequence[Request]) -> Place:
        if (
            id(hit) in self._of_copies
        ):  # A copy may be tried again long after its hit, so its time says nothing.
            return self._of_copies[id(hit)]
        host = Address.of(hit.field("dl")).host
        load = self._load_of(hit, host)
        # A frame's copy names the page around the frame.
        whole = (copy for copy in copies if not copy.is_cut_to_origin and not hit.from_frame)
        if copy := next((copy for copy in whole if Address.of(copy.field("dl")).host == host), None):
            place = Place(Address.of(copy.field("dl")), came_from=Address.of(copy.field("rl")))
        elif hit.referer.host == host and names_page(hit.referer):
            place = self._without_route(hit.referer, load, hit)
        elif hit.from_frame:
            place = self._in_frame(hit, host)
        else:
            place = self._on_page(hit, load) if load else Place()
        if load and place.page:
            load.has_hits = True
        self._of_copies.update((id(copy), place) for copy in copies)
        return place

    def _load_of(self, hit: Request, host: str) -> _Load | None:
        """Finds the top document. The library's start time, `it`, tells of a page that Back brought back."""
        started = hit.field("it")
        if hit.from_frame:
            return None
        if not started:
            return self._last_load(host, hit.time)
        if (host, started) not in self._by_library_start:
            start = _start_time(hit)
            load = self._last_load(host, min(hit.time, start + LEAVING))
            if load and load.before and start < load.document.time and not self._got_library(load, hit):
                load = load.before
            if load and load.library_start:  # This page's own document is not in the recording.
                load = None
            if load:
                load.library_start = started
            self._by_library_start[host, started] = load
        return self._by_library_start[host, started]

    def _last_load(self, host: str, time: datetime.datetime) -> _Load | None:
        loads = self._loads.get((host, False), [])
        count = bisect_right(loads, time, key=lambda load: load.document.time)
        return loads[count - 1] if count else None

    def _on_page(self, hit: Request, load: _Load) -> Place:
        opened = load.document.address
        if load.before and load.before.has_hits and self._may_be_late(hit, load):
            return Place(guesses=(load.before.document.address, opened))
        if hit.field("ev") == "PageView":
            first = load.first_views.setdefault(hit.field("id"), hit.time)
            load.changed_route |= hit.time - first > _MOMENT
        before, after = self._mentions_around(hit, load)
        # The page before still sends while this one is fetched.
        known = {opened.place, load.document.referer.place}
        known.add(load.before.document.address.place if load.before else "")
        strayed = before[1].place not in known and not self._left(load, hit)
        if not (self._plan.routes_are_views or load.changed_route or strayed):
            return Place(opened, came_from=_came_from(load, hit))
        if after and after[1] == before[1] and max(after[0] - hit.time, hit.time - before[0]) <= _MOMENT:
            return self._without_route(before[1], load, hit)
        return Place(guesses=(before[1], after[1]) if after else (before[1],))

    def _may_be_late(self, hit: Request, load: _Load) -> bool:
        """Says whether the page before may have sent this while it was being left."""
        opened = load.document.time
        if hit.field("it") or hit.field("ev") == "PageView" or load.has_hits or hit.time - opened > LEAVING:
            return False
        return not self._got_library(load, hit)

    def _got_library(self, load: _Load, hit: Request) -> bool:
        """Says whether Meta's library was asked for between the page's document and the hit."""
        times = self._library_times
        return bisect_left(times, load.document.time) < bisect_right(times, hit.time)

    def _left(self, load: _Load, hit: Request) -> bool:
        """Says whether another page was opened since. The Referer headers are then that page's."""
        return self._last_load(load.document.address.host, hit.time) is not load

    def _mentions_around(self, hit: Request, load: _Load) -> tuple[Mention, Mention | None]:
        """Gives the last word on the address before the hit, and the first after it, on this page load."""
        before: Mention = (load.document.time, load.document.address)
        at, host = bisect_right(self._mentions, hit.time, key=_time), load.document.address.host
        if at and self._mentions[at - 1][0] > before[0] and self._mentions[at - 1][1].host == host:
            before = self._mentions[at - 1]
        after = self._mentions[at] if at < len(self._mentions) else None
        return before, after if after and self._last_load(host, after[0]) is load else None

    def _in_frame(self, hit: Request, host: str) -> Place:
        top = self._last_load(host, hit.time)
        frames = {
            load.document.address: None
            for load in self._loads.get((host, True), [])
            if load.document.time <= hit.time and (not top or load.document.time >= top.document.time)
        }
        if len(frames) == 1 and not self._plan.routes_are_views:
            return Place(next(iter(frames)))
        return Place(guesses=tuple(frames))

    def _without_route(self, page: Address, load: _Load | None, hit: Request) -> Place:
        """Takes an address from a header, which never has the route that `hash_routes` reads."""
        if self._plan.hash_routes:
            return Place(guesses=(page,))
        return Place(page, came_from=_came_from(load, hit) if load else None)


def _time(mention: Mention) -> datetime.datetime:
    return mention[0]


def _start_time(hit: Request) -> datetime.datetime:
    """Reads when Meta's library started on the hit's page. Gives the hit's time if that is not credible."""
    try:
        started = datetime.datetime.fromtimestamp(int(hit.field("it")) / 1000, datetime.UTC)
    except (ValueError, OverflowError, OSError):
        return hit.time
    return started if datetime.timedelta() <= hit.time - started < _LONGEST_STAY else hit.time


def _came_from(load: _Load, hit: Request) -> Address | None:
    """Gives the page's referrer as it was before the library cut it."""
    host = Address.of(hit.field("rl")).host
    if load.document.referer.host:
        return load.document.referer
    return load.before.document.address if load.before and host == load.document.address.host else None
