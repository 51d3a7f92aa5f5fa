"""Writes the agency's own page about all its clients. It is one file, and is never published."""

import base64
import hashlib
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING
from urllib.parse import quote

from markupsafe import Markup

from pixelplan.catalog.events import LEAD_EVENTS, STANDARD_EVENTS
from pixelplan.plan.model import Agency
from pixelplan.render.sites.alphabetical import by_name
from pixelplan.render.sites.summary import ActionSummary, ClientSummary
from pixelplan.render.templates import Templates

if TYPE_CHECKING:
    from pixelplan.results.wording import Worded

_CUSTOM, _UNSENT, _NOT_LIVE = "Custom events", "Not sent", "Not live"
_GROUPS = (
    *LEAD_EVENTS,
    *(name for name in STANDARD_EVENTS if name not in LEAD_EVENTS),
    _CUSTOM,
    _UNSENT,
    _NOT_LIVE,
)


@dataclass(frozen=True)
class _Group:
    """Holds what one event means at each client."""

    name: str
    rows: list[tuple[ClientSummary, ActionSummary]]

    @property
    def client_count(self) -> int:
        return len({client.slug for client, _ in self.rows})


def render_overview(
    agency: Agency,
    summaries: Iterable[ClientSummary],
    templates: Templates,
    checks: "Mapping[str, Worded] | None" = None,
) -> dict[str, bytes]:
    """Writes the overview's files, by path below private/. `checks` holds the recorded checks, by slug."""
    clients = by_name(summaries)
    files = templates.site_files("overview")
    scripts = templates.site_files("search")["spelling.js"] + files["overview.js"]
    # Browsers hash a script after folding its line endings.
    style, script = (text.decode().replace("\r\n", "\n") for text in (files["overview.css"], scripts))
    page = templates.page(
        "pages/review/overview.html.j2",
        agency=agency,
        clients=clients,
        checks=checks or {},
        groups=_groups(clients),
        folders={client.slug: _folder(client) for client in clients},
        kept=_row_keeper(templates),
        style=Markup(style),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    return {"index.html": page.encode()}


@lru_cache(maxsize=1)
def _row_keeper(_templates: Templates) -> Callable[..., str]:
    """Makes the function that renders a row only once. Under `serve`, an edit changes few of thousands."""
    rows: dict[Hashable, str] = {}

    def kept(*shown: Hashable, caller: Callable[[], str]) -> str:
        if (row := rows.get(shown)) is None:
            row = rows[shown] = caller()
        return row

    return kept


def _folder(client: ClientSummary) -> str:
    return f"{'' if client.publish == 'private' else '../site/'}clients/{quote(client.path)}/"


def _groups(clients: list[ClientSummary]) -> list[_Group]:
    groups = {name: _Group(name, []) for name in _GROUPS}
    for client in clients:
        for action in client.actions:
            groups[_group_of(action)].rows.append((client, action))
    return [group for group in groups.values() if group.rows]


def _group_of(action: ActionSummary) -> str:
    if action.status:
        return _NOT_LIVE
    if not action.name:
        return _UNSENT
    return action.name if action.name in STANDARD_EVENTS else _CUSTOM
