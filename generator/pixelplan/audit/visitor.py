"""Holds what all three visitors do on a page: open it, answer its banner, look, and tap."""

import datetime
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pixelplan.audit.banner import answer_banner, answer_by_call
from pixelplan.audit.network import Mode
from pixelplan.audit.obstacles import HANGS
from pixelplan.audit.options import counts_before_answer
from pixelplan.audit.pages import WantedPage, counts_on, path_of
from pixelplan.audit.reading import read_code, running_block
from pixelplan.audit.seen import Attempt, SeenPage, SeenSite
from pixelplan.audit.tab import Tab, until
from pixelplan.audit.targets import targets_of
from pixelplan.plan.model import Plan

_BANNER_SECONDS = 5
_GATE_SECONDS = 4


def now() -> datetime.datetime:
    return datetime.datetime.now(datetime.UTC)


class Visitor:
    def __init__(self, tab: Tab, plan: Plan, seen: SeenSite) -> None:
        self.tab, self.plan, self.seen = tab, plan, seen
        seen.requests = tab.network.requests
        self._hosts_asked: set[str] = set()

    @asynccontextmanager
    async def on_page(self, wanted: WantedPage, url: str) -> AsyncIterator[SeenPage]:
        """Opens a page for the length of the block. One that comes to hang gets an obstacle instead."""
        page = SeenPage(wanted, url, url, path_of(self.plan, url), obstacle=await self.tab.open(url))
        if not page.obstacle:
            page.url, page.path = self.tab.page.url, path_of(self.plan, self.tab.page.url)
        try:
            yield page
        except TimeoutError:
            page.obstacle = HANGS
            await self.tab.replace_page()

    async def look(self, page: SeenPage) -> None:
        await read_code(self.tab, page)
        page.screenshot = await self.tab.screenshot()
        self.seen.library_failed = self.tab.library_failed

    async def accept(self) -> None:
        """Says yes, unless the gate is open by right already, and gives the gate time to open."""
        is_settled = self.seen.answer or counts_before_answer(self.plan)
        if is_settled and await self._gate_is_open():
            return
        await self._answer(yes=True)
        if not await until(self._gate_is_open, _GATE_SECONDS):
            # This page's banner may have come late.
            await self._answer(yes=True)

    async def refuse(self) -> None:
        await self._answer(yes=False)

    async def tap(self, page: SeenPage) -> None:
        """Taps one link or button of each action that has not had its tap."""
        done = {attempt.event.key for attempt in self.seen.attempts if attempt.how == "tap"}
        for event in self.plan.watched_events:
            if event.key in done or not counts_on(self.plan, event, page.path):
                continue
            for target in (one for one in targets_of(event) if one.trigger.kind.is_click):
                start = now()
                # The mode lasts until the next page is opened, since a handler may act after a delay.
                self.tab.network.mode = Mode.SHUT
                if await self.tab.ask("tap", target.query):
                    await self.tab.settle()
                    self.seen.attempts.append(Attempt(event, "tap", page, start, now()))
                    break

    async def _answer(self, *, yes: bool) -> None:
        if self.plan.consent.platform == "none":
            return
        host, earlier = self.tab.address.host, self.seen.answer
        seconds = 0 if host in self._hosts_asked else _BANNER_SECONDS
        self._hosts_asked.add(host)
        answer = await answer_banner(self.tab, self.plan, yes, seconds)
        is_named = self.plan.audit.accept if yes else self.plan.audit.refuse
        # Once a button was pressed, it is the site's job to remember.
        if not answer and not is_named and not (earlier and earlier.by == "button"):
            answer = await answer_by_call(self.tab, self.plan, yes)
        self.seen.answer = earlier or answer

    async def _gate_is_open(self) -> bool:
        block = await running_block(self.tab)
        return bool(block and block.consent == "granted")
