"""Pairs a hit with the copies of it that went to a gateway."""

import datetime
from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from pixelplan.verify.request import Request

# A copy goes to the fallback host only once the first host has failed.
_WITH_ONE_ID = datetime.timedelta(seconds=30)
_WITHOUT_ID = datetime.timedelta(seconds=0.5)


class Copies:
    def __init__(self, requests: Iterable[Request]) -> None:
        """Takes the requests in the order of their times."""
        self._by_event: dict[tuple[str, str], list[Request]] = {}
        for request in requests:
            if request.to_gateway:
                self._by_event.setdefault(_event(request), []).append(request)

    def of(self, hit: Request) -> tuple[Request, ...]:
        """Lists the hit's copies, the nearest in time first."""
        copies, event_id = self._by_event.get(_event(hit), []), hit.field("eid")
        window = _WITH_ONE_ID if event_id else _WITHOUT_ID
        start = bisect_left(copies, -window, key=lambda copy: copy.time - hit.time)
        end = bisect_right(copies, window, key=lambda copy: copy.time - hit.time)
        own = (copy for copy in copies[start:end] if event_id in ("", copy.field("eid")))
        return tuple(sorted(own, key=lambda copy: abs(copy.time - hit.time)))


def _event(request: Request) -> tuple[str, str]:
    name = request.field("ev")
    return request.field("id"), "InputData" if name == "SubscribedButtonClick" else name
