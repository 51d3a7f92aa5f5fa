"""Audits several clients, a few at a time."""

import asyncio
from collections.abc import Callable, Sequence

from playwright.async_api import async_playwright

from pixelplan.audit.options import Options
from pixelplan.audit.site import visit_site
from pixelplan.audit.verdict import Audit, judge
from pixelplan.plan.model import Plan
from pixelplan.plan.project import Project
from pixelplan.render.browser.scripts import fingerprint
from pixelplan.render.templates import Templates


async def audit_clients(
    project: Project,
    plans: Sequence[Plan],
    options: Options,
    started: Callable[[Plan], None],
    finished: Callable[[Audit], None],
) -> None:
    # Worked out first, since a fault in the project's templates should stop the run before any visit.
    templates = {language: Templates(project.root, language) for language in {one.language for one in plans}}
    waiting = [(plan, fingerprint(plan, templates[plan.language])) for plan in reversed(plans)]

    async def work() -> None:
        while waiting:
            plan, planned = waiting.pop()
            started(plan)
            visits = await visit_site(playwright, plan, options)
            finished(judge(plan, visits, planned))

    async with async_playwright() as playwright:
        workers = [asyncio.create_task(work()) for _ in range(options.jobs)]
        try:
            await asyncio.gather(*workers)
        finally:
            # Each closes its browsers in good order before Playwright stops.
            for worker in workers:
                worker.cancel()
            await asyncio.wait(workers)
