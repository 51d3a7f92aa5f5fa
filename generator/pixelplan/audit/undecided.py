"""Visits a site without answering its banner, and finds out on the way where the plan's pages are.

It goes first because nothing counts for it. A page that says "not found" at a thank-you page's address
would otherwise use up the action.
"""

import asyncio
from collections.abc import Iterable

from pixelplan.audit.options import Options
from pixelplan.audit.pages import WantedPage, home_page, named_pages, pages_for_globs, path_of
from pixelplan.audit.reading import read_links
from pixelplan.audit.seen import SeenPage
from pixelplan.audit.visitor import Visitor
from pixelplan.plan.addresses import path_matches
from pixelplan.verify.address import Address

_LINGER_SECONDS = 2.5
"""Sites and tag managers put off a base code by a timer."""


async def visit_undecided(visitor: Visitor, options: Options) -> None:
    plan, seen = visitor.plan, visitor.seen
    homes = [home_page(url, either_www=not options.url) for url in options.homes(plan)]
    await _visit_each(visitor, homes, options)
    if seen.is_down:
        return
    origins = [page.url for page in seen.pages if not page.is_down]
    await _visit_each(visitor, named_pages(plan, origins), options)
    links = [link for page in seen.pages for link in page.links]
    paths = [page.path for page in seen.open_pages]
    await _visit_each(visitor, pages_for_globs(plan, origins, links, paths), options)


async def _visit_each(visitor: Visitor, pages: Iterable[WantedPage], options: Options) -> None:
    seen = visitor.seen
    for wanted in pages:
        if any(wanted.urls[0] in (page.url, *page.wanted.urls) for page in seen.pages):
            continue
        if len(seen.pages) < options.most_pages:
            seen.pages.append(await _find(visitor, wanted, options))
        else:
            seen.left_out.append(wanted)


async def _find(visitor: Visitor, wanted: WantedPage, options: Options) -> SeenPage:
    """Tries each address until one is the page. Failing that, it gives the one that tells most."""
    tried = []
    for url in wanted.urls:
        page = await _visit(visitor, wanted, url, options)
        is_right = wanted.role == "home" or (_stayed(visitor, page) and not page.repeats_home)
        if is_right and not page.obstacle:
            return page
        tried.append(page)
        if page.obstacle and page.obstacle.kind == "closed" and wanted.role != "home":
            break
    return min(
        tried, key=lambda page: (page.obstacle is not None, not page.obstacle and _stayed(visitor, page))
    )


def _stayed(visitor: Visitor, page: SeenPage) -> bool:
    return path_matches(page.path, [path_of(visitor.plan, page.asked_for)])


async def _visit(visitor: Visitor, wanted: WantedPage, url: str, options: Options) -> SeenPage:
    async with visitor.on_page(wanted, url) as page:
        if not page.obstacle:
            page.text = visitor.tab.text
            homes = [one for one in visitor.seen.open_pages if one.wanted.role == "home"]
            # Some hosts answer every path with the home page.
            if wanted.role == "thanks" or visitor.plan.hash_routes:
                page.repeats_home = any(home.text == page.text and home.path != page.path for home in homes)
            await asyncio.sleep(_LINGER_SECONDS)
        await visitor.look(page)
        if not page.obstacle:
            hosts = [Address.of(home).host for home in options.homes(visitor.plan)]
            await read_links(visitor.tab, visitor.plan, page, hosts)
            await visitor.tap(page)
    return page
