"""Splits an address from a recording into its parts, however malformed it is."""

from dataclasses import dataclass, replace
from urllib.parse import urljoin, urlsplit

from pixelplan.plan.addresses import with_route_in_path


@dataclass(frozen=True)
class Address:
    text: str = ""
    host: str = ""
    path: str = "/"
    query: str = ""
    fragment: str = ""

    @classmethod
    def of(cls, text: str) -> "Address":
        try:
            parts = urlsplit(text)
            host = (parts.hostname or "").rstrip(".")
        except ValueError:
            return cls(text)
        return cls(text, host, parts.path or "/", parts.query, parts.fragment)

    @property
    def place(self) -> str:
        """Gives the host and path in a form that is the same for every spelling of one page."""
        return self.host + self.path.lower().rstrip("/")

    @property
    def route(self) -> str:
        """Gives the fragment if it is an app's route, and nothing if it is an anchor."""
        return self.fragment if self.fragment.startswith(("/", "!")) else ""

    def routed(self) -> "Address":
        """Reads a route in the fragment as part of the path. `text` stays as it was."""
        return replace(Address.of(with_route_in_path(self.text)), text=self.text)

    def resolve(self, link: str) -> str:
        """Gives the address that a link or a redirect from here leads to."""
        try:
            return urljoin(self.text, link)
        except ValueError:
            return link

    def is_under(self, *domains: str) -> bool:
        return any(self.host == domain or self.host.endswith(f".{domain}") for domain in domains)
