"""Finds Chromium, and starts one for a visitor."""

import asyncio
import os
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from playwright.async_api import Browser, BrowserContext, Error, Playwright

from pixelplan import __version__
from pixelplan.audit.network import Mode, Network
from pixelplan.audit.options import Options
from pixelplan.audit.tab import Tab
from pixelplan.errors import WrongCallError
from pixelplan.plan.model import Plan

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_CLOSING_SECONDS = 10
_LAST_REQUESTS_SECONDS = 0.2


@asynccontextmanager
async def new_tab(playwright: Playwright, plan: Plan, options: Options) -> AsyncIterator[Tab]:
    """Opens a tab with no history. Each has a browser of its own, so that every request is its own too."""
    browser = await _launch(playwright)
    try:
        session = await browser.new_browser_cdp_session()
        network = Network(session, plan, options)
        await network.start()
        agent = (await session.send("Browser.getVersion"))["userAgent"]
        context = await _context(browser, agent, plan, options)
        try:
            yield await Tab.opened_in(context, network)
        finally:
            # What pages send as they close must be caught before the browser lets go of its requests.
            network.mode = Mode.SHUT
            with suppress(Error, TimeoutError):
                await asyncio.wait_for(context.close(), _CLOSING_SECONDS)
                await asyncio.sleep(_LAST_REQUESTS_SECONDS)
    finally:
        with suppress(Error):
            await browser.close()


async def _launch(playwright: Playwright) -> Browser:
    found = os.environ.get("PIXELPLAN_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    try:
        return await playwright.chromium.launch(
            executable_path=found,
            # Some banners hide from a browser that says it is automated.
            args=["--disable-blink-features=AutomationControlled"],
            handle_sigint=False,
        )
    except Error as error:
        raise WrongCallError(
            f"Chromium did not start: {error.message.splitlines()[0]}\n"
            "Run `make audit`, which installs one, or name a working one in PIXELPLAN_CHROMIUM."
        ) from None


async def _context(browser: Browser, agent: str, plan: Plan, options: Options) -> BrowserContext:
    home = urlsplit(options.url or "")
    context = await browser.new_context(
        # Meta's config drops the hits of a headless browser. Our name lets a site's firewall admit us.
        user_agent=f"{agent.replace('Headless', '')} pixelplan/{__version__}",
        viewport={"width": 1280, "height": 900},
        locale=plan.language,
        accept_downloads=False,
        service_workers="block",
        http_credentials=options.login
        and {
            "username": options.login[0],
            "password": options.login[1],
            "origin": f"{home.scheme}://{home.netloc}",
        },
    )
    await context.add_init_script(path=Path(__file__).with_name("in_page.js"))
    return context
