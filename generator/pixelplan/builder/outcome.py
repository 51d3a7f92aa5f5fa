"""What a build tells its caller, as it runs and when it is done."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pixelplan.diagnostics.finding import Finding
from pixelplan.render.sites.summary import ClientSummary

PAGES_LIMIT = 1_000_000_000
FRONT = "the front site"
_NEAR = 0.85
_MOST_NAMED = 3


class Progress:
    """Hears how a build is going, and shows nothing. A caller overrides what it wants to show."""

    def waiting(self) -> None:
        """Called when another build of the project must finish first."""

    def checked(self, warnings: Sequence[Finding]) -> None:
        """Called once the plans are known to have no errors."""

    def advanced(self, done: int, total: int) -> None:
        """Called before the first site is made, and after each."""


@dataclass(frozen=True)
class Outcome:
    clients: Sequence[ClientSummary]
    rebuilt: Sequence[str]
    passed_over: Sequence[str]
    """Clients that have changed, but were not asked for."""
    notices: Sequence[str]
    size: int
    """The size of site/, in bytes."""
    site_url: str | None
    also_publish: Sequence[str]
    warnings: Sequence[Finding]


def warning_notices(by_site: Mapping[str, Sequence[str]]) -> list[str]:
    """Lists MkDocs' warnings with their sites. One that many sites share is listed once."""
    sites: dict[str, list[str]] = {}
    for site, warnings in by_site.items():
        for warning in dict.fromkeys(warnings):
            sites.setdefault(warning, []).append(site)
    return [
        f"{', '.join(names) if len(names) <= _MOST_NAMED else f'{len(names)} sites'}: {warning}"
        for warning, names in sites.items()
    ]


def size_notices(size: int) -> list[str]:
    """Warns of a site/ that is near or over the size that GitHub Pages allows."""
    if size < PAGES_LIMIT * _NEAR:
        return []
    return [
        f"site/ holds {size / 1e6:,.0f} MB, {'over' if size > PAGES_LIMIT else 'near'} the 1 GB that GitHub "
        "Pages allows. Set `publish: private` for former clients, or split the project in two."
    ]
