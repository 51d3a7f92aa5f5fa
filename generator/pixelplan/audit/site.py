"""Sends the three visitors over one client's site, within the time that it is allowed."""

import asyncio
from collections.abc import Awaitable, Callable

from playwright.async_api import Error, Playwright

from pixelplan.audit.accepting import visit_accepting
from pixelplan.audit.chromium import new_tab
from pixelplan.audit.options import Options
from pixelplan.audit.refusing import visit_refusing
from pixelplan.audit.seen import SeenSite, Visits
from pixelplan.audit.undecided import visit_undecided
from pixelplan.audit.visitor import Visitor
from pixelplan.plan.model import Plan


async def visit_site(playwright: Playwright, plan: Plan, options: Options) -> Visits:
    if not options.homes(plan):
        return Visits(cut_short="Each of the plan's hosts has a `*`. Add a plain one, or give --url.")
    visits = Visits()

    async def send(seen: SeenSite, visit: Callable[[Visitor], Awaitable[None]]) -> None:
        try:
            async with new_tab(playwright, plan, options) as tab, asyncio.timeout_at(deadline):
                await visit(Visitor(tab, plan, seen))
        except TimeoutError:
            visits.cut_short = f"The audit did not finish within {options.seconds} seconds."
        except Error:
            visits.cut_short = "The browser crashed."

    deadline = asyncio.get_running_loop().time() + options.seconds
    await send(visits.undecided, lambda visitor: visit_undecided(visitor, options))
    found = visits.undecided.open_pages
    if found and not visits.undecided.is_down and not visits.cut_short:
        others = [send(visits.accepting, lambda visitor: visit_accepting(visitor, found, options))]
        if plan.consent.platform != "none":
            others.append(send(visits.refusing, lambda visitor: visit_refusing(visitor, found)))
        await asyncio.gather(*others)
    return visits
