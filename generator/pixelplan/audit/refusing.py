"""Visits a site's pages after saying no."""

from collections.abc import Sequence

from pixelplan.audit.seen import SeenPage
from pixelplan.audit.visitor import Visitor


async def visit_refusing(visitor: Visitor, found: Sequence[SeenPage]) -> None:
    # With a single page, a second load shows whether the no is remembered.
    for earlier in (*found, *found)[: max(len(found), 2)]:
        async with visitor.on_page(earlier.wanted, earlier.asked_for) as page:
            if not page.obstacle:
                await visitor.refuse()
                await visitor.look(page)
                await visitor.tap(page)
        visitor.seen.pages.append(page)
