"""Says where a client's output goes, and gives its address."""

from pixelplan.render.sites.summary import ClientSummary

SITE, PRIVATE = "site", "private"
SOURCES = "build/clients"
AUDIT = "audit"
"""The folder in private/ where `audit` keeps its screenshots. It may be there before the first build."""


def source_path(client: ClientSummary) -> str:
    return f"{SOURCES}/{client.slug}"


def root_of(client: ClientSummary) -> str:
    return PRIVATE if client.publish == "private" else SITE


def site_path(client: ClientSummary) -> str:
    return f"{root_of(client)}/clients/{client.path}"


def client_url(site_url: str | None, client: ClientSummary) -> str | None:
    if not site_url or client.publish == "private":
        return None
    return f"{site_url.rstrip('/')}/clients/{client.path}/"
