"""Gathers the sources of the front site: the guide, and links to the listed clients."""

import re
from collections.abc import Sequence

from pixelplan.plan.model import Agency
from pixelplan.render.pages.client_pages import COMPARISON
from pixelplan.render.pages.frame import framed_site, theme_text, titled
from pixelplan.render.site_source import Nav, SiteSource
from pixelplan.render.sites.alphabetical import by_name
from pixelplan.render.sites.search import search_script
from pixelplan.render.sites.summary import ClientSummary
from pixelplan.render.templates import Templates


def render_front(agency: Agency, listed: Sequence[ClientSummary], templates: Templates) -> SiteSource:
    clients = by_name(listed)
    guide = {f"guide/{name}": content for name, content in templates.site_files("guide").items()}
    files = {
        "index.md": titled(
            "Event plans",
            templates.page("pages/front/index.md.j2", agency=agency, clients=clients),
            wide=True,
        ),
        "choose.md": titled(
            "Choose an event", templates.page("pages/front/choose.md.j2", **COMPARISON), wide=True
        ),
        "compare.md": titled(
            "Comparison", templates.page("pages/front/compare.md.j2", **COMPARISON), wide=True
        ),
        **guide,
        **search_script(templates),
    }
    nav: Nav = [
        {"Event plans": "index.md"},
        {"Choose an event": "choose.md"},
        {"Comparison": "compare.md"},
        {"Guide": [{_heading(path, page): path} for path, page in guide.items() if path.endswith(".md")]},
    ]
    name = agency.name or "Event plans"
    return framed_site(
        name,
        nav,
        files,
        brand=agency.brand,
        agency=agency,
        indexable=True,
        templates=templates,
        tried_live=agency.tried_live,
    )


def _heading(path: str, page: bytes) -> str:
    heading = re.search(r"^# (.+)", page.decode("utf-8-sig", errors="replace"), re.MULTILINE)
    return theme_text(heading[1] if heading else path)
