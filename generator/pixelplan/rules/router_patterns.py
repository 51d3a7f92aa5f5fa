"""Finds paths that are written for a router."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.suggest import shown
from pixelplan.rules.misread_values import variable_in
from pixelplan.rules.partial_plan import PartialPlan
from pixelplan.rules.plan_values import values_in
from pixelplan.rules.rule import Problem, rule

_ROUTER_PART = re.compile(
    r"""(?<=[/.@-]):[^\W\d]\w*(?:\([^()]*\))?[*+]?  # :id, :path+, but not Special:Search or 10:30
    | (?<=/)\$[^\W\d]\w*                            # $id, but not $5-off
    | \[\[?[^\[\]]+\]\]?(?:[*+]|\{[\d,]+\})?        # [id], [[...slug]], [0-9]+
    | \{[^{}/]+\}? | <[^<>]+>                       # {id}, {id?} cut at its query, <int:id>
    | \([^()]*[|+][^()]*\) | \.\+                   # (en|de), (.+), but not Mercury_(planet)
    | (?<=/)\*(?:path|splat|slug|rest|wildcard)$    # *path, but not *thanks
    | (?<=/)%[sd](?=/|$)                            # %s
    | (?<=/)%[a-z_]{3,}%                            # WordPress's %postname%
    """,
    re.VERBOSE,
)
_ROUTE_GROUP = re.compile(r"/\([\w-]+\)(?=/)")
"""A folder such as `(shop)`, which Next.js and SvelteKit leave out of the address."""


@rule(
    "router-pattern-as-path",
    "warning",
    "advice",
    N_("A path is written as a router's pattern, and matches no page"),
    reason="Only `*` stands for something else in a path. With `/members/:id` a trigger never fires, and "
    "under `no_pixel_on` the pixel runs on the very pages that it should stay off.",
    bad="no_pixel_on: /members/:id\n",
    good="no_pixel_on: /members/*\n",
)
def router_pattern_as_path(partial: PartialPlan) -> Iterator[Problem]:
    for path in values_in(partial):
        if path.kind != "path" or variable_in(path.text):
            continue
        # A browser's address bar encodes brackets.
        typed = re.sub("%[357][B-E]", lambda code: unquote(code[0]), path.text)
        glob = re.sub(r"\*+", "*", _ROUTE_GROUP.sub("", _ROUTER_PART.sub("*", typed)))
        if glob != typed:
            outcome = (
                "nothing would count there" if path.event else "the pixel would still run on those pages"
            )
            message = f"{shown(path.text)} is compared letter for letter, so {outcome}."
            fix = f"Write `{glob}`. Only `*` stands for anything."
            yield Problem(message, fix, path.event, path.at, path.text)
