"""Checks that each page runs today's install block, and no other base code."""

from collections.abc import Iterator

from pixelplan.audit.pages import has_pixel
from pixelplan.audit.rules.rule import SiteFault, SiteRule
from pixelplan.audit.seen import Block, SeenPage, SeenSite, Visits
from pixelplan.plan.model import Plan
from pixelplan.results.record import Installed
from pixelplan.verify.masking import masked, masked_pixel
from pixelplan.verify.visit import site_of

_PASTE = (
    "Paste the block from the client's Install page into the head of every page, and clear any page cache."
)

NO_BLOCK = SiteRule(
    "no-block",
    "error",
    "advice",
    "A page lacks the install block",
    reason="The plan's block does not run on this page, even after a yes. Other pixel code may send "
    "PageView there, but it does not count the plan's actions as the client has signed them.",
    fix=_PASTE,
    bad="/thanks: [banner]\n",
    good="/thanks: [block] [banner]\n",
)
OUTDATED_BLOCK = SiteRule(
    "outdated-block",
    "error",
    "advice",
    "The install block is outdated",
    reason="The block's fingerprint is not that of today's code, so the plan or pixelplan has changed since "
    "it was pasted. A block from pixelplan 0.1.0 has no fingerprint, and is always outdated.",
    fix=f"Remove the old block. {_PASTE}",
    bad="/thanks: [older block] [banner]\n",
    good="/thanks: [block] [banner]\n",
)
HOST_NOT_IN_PLAN = SiteRule(
    "host-not-in-plan",
    "error",
    "advice",
    "The block does not run on this host",
    reason="The block sends only from the hosts that its plan lists. On any other it stays silent, so the "
    "audit can see no hit there.",
    fix="List the host under hosts or staging, and paste the block again.",
    bad="option --url https://copy.example/\n",
    good="option --url https://staging.shop.example/\n",
)
SECOND_BASE_CODE = SiteRule(
    "second-base-code",
    "error",
    "advice",
    "Other code starts the same pixel",
    reason="Other code on the page calls `fbq('init')` for the plan's pixel. Meta's library hides the second "
    "PageView, but that code may ignore consent, switch on automatic events, or send its own conversions.",
    fix="Remove the pixel from the theme, the plugin or the tag manager, or set base_code: existing.",
    bad="/thanks: [block] [banner] [base code after a yes]\n",
    good="/thanks: [block] [banner]\n",
)
BLOCKED_BY_POLICY = SiteRule(
    "blocked-by-policy",
    "error",
    "meta",
    "The site's security policy blocks Meta",
    reason="The page's Content Security Policy keeps Meta's library or its hits from loading, for every "
    "visitor.",
    fix="Allow Meta's hosts in the policy, as the client's Install page lists them.",
    bad="/thanks: [policy without Meta] [block] [banner]\n",
    good="/thanks: [block] [banner]\n",
)
LIBRARY_NOT_LOADED = SiteRule(
    "library-not-loaded",
    "error",
    "advice",
    "The audit could not load Meta's library",
    reason="The page asked for Meta's library, and the audit's own network did not deliver it. So no hit "
    "could be seen, and the result is `unreachable`. It says nothing about the site.",
    fix="Run the audit where connect.facebook.net can be reached, or give a copy with --meta-from.",
    bad="Meta's library: 503\n",
    good="Meta's library: 200\n",
)


def installed_on(plan: Plan, page: SeenPage, fingerprint: str) -> Installed:
    if not page.block:
        return "other" if page.starts or page.has_hits else "none"
    if page.block.fingerprint == fingerprint:
        return "current"
    return "other" if page.block.pixel not in (None, *_pixels(plan)) else "outdated"


def pages_for_block(plan: Plan, seen: SeenSite) -> list[SeenPage]:
    """Leaves out a linked page on which nothing is planned, since another program may serve it."""
    pages = (page for page in seen.open_pages if page.targets or page.wanted.role != "linked")
    return [page for page in pages if has_pixel(plan, page.path)]


def block_faults(plan: Plan, visits: Visits, fingerprint: str) -> Iterator[SiteFault]:
    for page in pages_for_block(plan, visits.accepting):
        installed = installed_on(plan, page, fingerprint)
        if page.block and installed == "outdated":
            yield OUTDATED_BLOCK.fault(page, _how_outdated(page.block, fingerprint))
        elif installed != "current":
            yield NO_BLOCK.fault(page, _what_runs(page, installed))
        if page.block and not site_of(plan, page.address):
            yield HOST_NOT_IN_PLAN.fault(page, f"The plan does not list {masked(page.address.host)}.")
        for host in sorted(page.blocked_by_policy):
            yield BLOCKED_BY_POLICY.fault(page, f"The page's Content Security Policy blocks {host}.")
    if visits.accepting.library_failed:
        first = visits.accepting.open_pages[:1]
        yield from (LIBRARY_NOT_LOADED.fault(page, "Meta's library did not load.") for page in first)
    # The refusing visitor's gate may have been open before the no, so its starts could be the block's.
    for seen in (visits.undecided, visits.accepting):
        for page in (page for page in seen.open_pages if _has_second_base_code(plan, page)):
            message = "Other code on the page starts the plan's pixel too."
            yield SECOND_BASE_CODE.fault(page, message, visitor=seen.stance)


def _pixels(plan: Plan) -> tuple[str, ...]:
    return (plan.pixel, plan.staging.pixel) if plan.staging else (plan.pixel,)


def _how_outdated(block: Block, fingerprint: str) -> str:
    has = f"the fingerprint {masked(block.fingerprint)}" if block.fingerprint else "no fingerprint"
    return f"The block is from pixelplan {masked(block.version)} and has {has}. Today's has {fingerprint}."


def _what_runs(page: SeenPage, installed: Installed) -> str:
    if page.block:
        return f"The block on the page is for another pixel, {masked_pixel(page.block.pixel or '')}."
    if page.has_stub:
        return (
            "Some of pixelplan's code is on the page, but not the consent wrapper, or not all of its parts."
        )
    if installed == "other":
        return "The page runs other pixel code, and not the install block."
    return "The page runs no install block."


def _has_second_base_code(plan: Plan, page: SeenPage) -> bool:
    is_ours_idle = page.block and plan.base_code == "ours" and not page.gate_is_open
    return any(page.starts.count(pixel) > (0 if is_ours_idle else 1) for pixel in _pixels(plan))
