"""Tells which of a plan's sites a recording is of."""

from collections.abc import Iterable, Iterator

from pixelplan.plan.model import Plan
from pixelplan.results.record import Site
from pixelplan.verify.address import Address
from pixelplan.verify.request import Request
from pixelplan.verify.visit import site_of


class RecordedSite:
    """Looks at the requests on their way to the rules, so that a large recording is read only once."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._of_pages: set[Site | None] = set()
        self._of_requests: set[Site | None] = set()

    def noting(self, requests: Iterable[Request]) -> Iterator[Request]:
        for request in requests:
            self._of_requests.add(site := site_of(self._plan, request.address))
            if request.opens_page:
                self._of_pages.add(site)
            if page := request.field("dl"):
                self._of_pages.add(site_of(self._plan, Address.of(page)))
            yield request

    @property
    def site(self) -> Site:
        """Goes by the pages, since a staging copy often loads the live site's pictures."""
        sites = (self._of_pages - {None}) or self._of_requests
        return "live" if "live" in sites else "staging" if "staging" in sites else "other"
