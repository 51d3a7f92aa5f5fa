"""Works one visitor's tab: opens a page, waits for it to settle, and asks it things."""

import asyncio
import datetime
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, Self, TypeVar

from playwright.async_api import BrowserContext, Error, Frame, Page, Request, Response
from playwright.async_api import TimeoutError as PlaywrightTimeoutError

from pixelplan.audit.network import Network, is_library
from pixelplan.audit.obstacles import HANGS, Obstacle, obstacle_on
from pixelplan.verify.address import Address
from pixelplan.verify.masking import masked
from pixelplan.verify.request import NO_TIME

T = TypeVar("T")

_ANSWER_SECONDS = 20
_IMAGES_SECONDS = 5
_SLOW_SECONDS = 8
_QUIET_SECONDS = 0.5
"""Two of the block's polls."""
_BUSY_SECONDS = 4
"""Some pages never fall quiet."""
_POLL_SECONDS = 0.1


async def until(look: Callable[[], Awaitable[T]], seconds: float) -> T:
    """Looks again and again until something is found or the time is up. Returns the last result."""
    deadline = time.monotonic() + seconds
    while not (found := await look()) and time.monotonic() < deadline:
        await asyncio.sleep(_POLL_SECONDS)
    return found


@asynccontextmanager
async def passing_over_a_dead_frame() -> AsyncIterator[None]:
    """Ends the block quietly if the frame that it asks has gone, or hangs."""
    with suppress(Error, TimeoutError):
        async with asyncio.timeout(_SLOW_SECONDS):
            yield


class Tab:
    def __init__(self, page: Page, network: Network) -> None:
        self.page, self.network = page, network
        self.blocked_by_policy: set[str] = set()
        """Meta's hosts that the present page's Content Security Policy has kept it from."""
        self.library_failed = False
        self.opened = NO_TIME
        self.text = ""
        """What the page said when it was opened."""
        self._awaits_load = False
        self._document: Response | None = None
        self._pending: set[Request] = set()
        self._last_activity = 0.0

    @classmethod
    async def opened_in(cls, context: BrowserContext, network: Network) -> Self:
        tab = cls(await context.new_page(), network)
        context.on("request", tab._started)
        context.on("response", tab._answered)
        context.on("requestfinished", tab._ended)
        context.on("requestfailed", tab._failed)
        return tab

    @property
    def address(self) -> Address:
        return Address.of(self.page.url)

    @property
    def frames(self) -> list[Frame]:
        # A frame whose request has not been answered cannot be asked anything.
        return [frame for frame in self.page.frames if frame.url]

    async def open(self, url: str) -> Obstacle | None:
        """Loads a page afresh, and says what keeps it from being judged, if anything."""
        try:
            return await self._open(url)
        except (PlaywrightTimeoutError, TimeoutError):
            await self.replace_page()
            return HANGS

    async def replace_page(self) -> None:
        """Gives up on a page that hangs."""
        hanging, self.page = self.page, await self.page.context.new_page()
        await hanging.close()

    async def settle(self) -> None:
        """Waits until the page has loaded, and has asked for nothing for a moment."""
        self._last_activity = time.monotonic()
        await self._wait_for_load()

        async def is_quiet() -> bool:
            return not self._pending and time.monotonic() - self._last_activity > _QUIET_SECONDS

        if not await until(is_quiet, _BUSY_SECONDS):
            self._pending.clear()  # They are not waited for again.

    async def ask(self, question: str, given: object = None, frame: Frame | None = None) -> Any:
        """Calls a function of in_page.js. Gives None while the page is replaced. Raises TimeoutError."""
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                return await (frame or self.page).evaluate(f"it => pixelplanAudit.{question}(it)", given)
        except Error:
            return None

    async def wait_for_hit(self, since: datetime.datetime, seconds: float, name: str | None = None) -> None:
        """Waits for a hit of this event, or of any."""

        async def has_come() -> bool:
            names = self.network.hits_since(since)
            return self.library_failed or (name in names if name else bool(names))

        await until(has_come, seconds)

    async def screenshot(self) -> bytes | None:
        try:
            return await self.page.screenshot(timeout=_SLOW_SECONDS * 1000)
        except Error:
            return None

    async def _open(self, url: str) -> Obstacle | None:
        with suppress(Error):
            await self.page.goto("about:blank")  # A change of fragment alone would load nothing.
        self.network.begin_page()
        self.opened = datetime.datetime.now(datetime.UTC)
        self._pending.clear()
        self._document, self.blocked_by_policy = None, set()
        try:
            await self.page.goto(url, wait_until="domcontentloaded", timeout=_ANSWER_SECONDS * 1000)
        except PlaywrightTimeoutError:
            raise
        except Error as error:
            return self._left() or await self._unopened(error)
        await self._wake()
        # A page that holds only a script or a tag to leave by has moved too.
        if self._left() and not await self.ask("block"):
            return self._left()
        return await self._obstacle()

    async def _obstacle(self) -> Obstacle | None:
        headline = await self.ask("headline") or {"titles": [], "text": ""}
        status, headers = (self._document.status, self._document.headers) if self._document else (200, {})
        self.text = "\n".join([*headline["titles"], headline["text"]])
        is_ours = await self.ask("block") is not None
        return obstacle_on(status, headers, headline["titles"], headline["text"], has_our_code=is_ours)

    async def _wait_for_load(self) -> None:
        """Waits once for each document, since an image may never come."""
        if self._awaits_load:
            self._awaits_load = False
            with suppress(Error):
                await self.page.wait_for_load_state(timeout=_IMAGES_SECONDS * 1000)

    async def _wake(self) -> None:
        """Moves and scrolls, for which optimisers hold back scripts and pages hold back embeds."""
        await self._wait_for_load()
        with suppress(Error):
            await asyncio.wait_for(self.page.mouse.move(5, 450, steps=2), _ANSWER_SECONDS)
        await self.ask("scrollThrough")
        await self.settle()

    def _left(self) -> Obstacle | None:
        if not (target := self.network.refused_page):
            return None
        return Obstacle("gone", f"leads to {masked(target.host)}, which is not in the plan")

    async def _unopened(self, error: Error) -> Obstacle:
        await self.settle()  # Chromium is still showing its error page.
        # It shows that for an error status with an empty body too.
        if self._document and self._document.status >= 400 and (obstacle := await self._obstacle()):
            return obstacle
        cause = re.search(r"net::(\w+)", error.message)
        return Obstacle("closed", f"cannot be opened ({cause[1] if cause else 'it is no web page'})")

    def _started(self, request: Request) -> None:
        if request.resource_type in ("document", "script", "xhr", "fetch"):
            self._pending.add(request)
            self._last_activity = time.monotonic()

    def _answered(self, response: Response) -> None:
        if response.request.resource_type == "fetch":  # It never finishes unless the page reads the answer.
            self._ended(response.request)
        if response.request.is_navigation_request():
            with suppress(Error):  # A new window's first request has no frame yet.
                if response.frame == self.page.main_frame:
                    self._document, self._awaits_load = response, True
        self.library_failed |= response.status >= 400 and is_library(Address.of(response.url))

    def _ended(self, request: Request) -> None:
        if request in self._pending:
            self._pending.remove(request)
            self._last_activity = time.monotonic()

    def _failed(self, request: Request) -> None:
        self._ended(request)
        address, why = Address.of(request.url), (request.failure or "").lower()
        is_needed = is_library(address) or (address.is_under("facebook.com") and "/tr" in address.path)
        if is_needed and "csp" in why:
            self.blocked_by_policy.add(address.host)
        elif is_library(address) and "aborted" not in why:
            self.library_failed = True
