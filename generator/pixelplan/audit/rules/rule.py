"""Defines a rule on a site, and a fault that knows which visitor met it."""

from dataclasses import dataclass

from pixelplan.audit.seen import SeenPage, Stance
from pixelplan.diagnostics.rule import Rule
from pixelplan.verify.faults import Fault


@dataclass(frozen=True)
class SiteFault(Fault):
    """A finding of the audit, with the keys of its JSON."""

    visitor: Stance = "accepting"
    other_pages: tuple[str, ...] = ()
    """Where the same was found again."""
    screenshot: str | None = None


@dataclass(frozen=True)
class SiteRule(Rule):
    """A rule on a visited site. Its examples are changes to `table.EXAMPLE_SITE`."""

    fix: str

    def fault(
        self,
        page: SeenPage | str | None,
        message: str,
        actions: tuple[str, ...] = (),
        visitor: Stance = "accepting",
    ) -> SiteFault:
        name = page.name if isinstance(page, SeenPage) else page
        return SiteFault(self.severity, self.name, message, None, name, actions, 1, self.fix, visitor)
