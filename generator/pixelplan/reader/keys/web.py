"""Reads hosts, paths and origins into the form in which a browser reports them."""

import re
from functools import partial
from typing import NamedTuple
from urllib.parse import parse_qsl

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.rule import Rule, example
from pixelplan.diagnostics.suggest import shown
from pixelplan.plan.addresses import readable_host, with_route_in_path
from pixelplan.plan.event import Referrer
from pixelplan.reader import limits
from pixelplan.reader.format_rules import OVER_LIMIT
from pixelplan.reader.keys.data_paths import QUERY_NAME
from pixelplan.reader.keys.shape import MisreadError, Schema, Shape
from pixelplan.reader.keys.words import as_typed, is_yes, without_commas, word, word_of
from pixelplan.reader.nodes import Entries, Node
from pixelplan.reader.report import Report

ADDRESS_PART_IGNORED = Rule(
    "address-part-ignored",
    "warning",
    "advice",
    N_("Only the path of an address counts"),
    reason="Paths ignore the host, the query and the fragment. A thank-you page that differs from the "
    "form's page only in its query would count every visit to the form. `where` tests the query, and "
    "`hash_routes` makes a route in the fragment part of the path.",
    bad=example(when="{thank_you_page: /contact?sent=1}"),
    good=example(when="{thank_you_page: {id: /contact, where: {sent: 1}}}"),
)

_TEXT: Schema = {"type": "string"}
_ADDRESS = re.compile(
    r"(?:(?P<scheme>https?)://|//)?(?P<host>[^/?#:]*)(?::(?P<port>[0-9]{1,5}))?(?P<rest>[/?#].*)?",
    re.IGNORECASE,
)
_DOMAIN = re.compile(r"(?:(?!-)[a-z0-9_-]{1,63}(?<!-)\.)+[a-z][a-z0-9-]{0,62}(?<!-)|(?:\d{1,3}\.){3}\d{1,3}")
_STARTS_WITH_HOST = re.compile(r"https?://|//|www\.|(?:[\w-]+\.)+[^\W\d]{2,}(?::\d+)?/", re.IGNORECASE)
_CAMPAIGN_TAG = r"[?&](?:utm_\w+|fbclid|gclid)=[^&#]*"
_CAMPAIGN_TAGS = re.compile(f"(?:{_CAMPAIGN_TAG})*[?#]?")
_VARIES = re.compile(r"^\s*$|^[:$]|[*@{}<>\[\]]|.{100}")
"""Finds a value in a query that is a placeholder, or differs for each visitor."""
_PAGE_FILE = re.compile(r"[\w.-]+\.(?:html?|php|aspx?|jsp|cfm)/?", re.IGNORECASE)
_NO_PAGE = re.compile(r"^(?://|\^|\.\./|[a-z][a-z0-9.+-]*:)|\\|\$$", re.IGNORECASE)
_MOST_STARS = 5


class _Address(NamedTuple):
    scheme: str
    host: str
    port: str
    rest: str


def _split(text: str) -> _Address:
    if not (match := _ADDRESS.fullmatch(text)):
        raise MisreadError(f"{shown(text)} is not a web address.", "Write it like www.example.com.")
    return _Address((match["scheme"] or "").lower(), match["host"], match["port"] or "", match["rest"] or "")


def _ascii_host(typed: str) -> str:
    host = typed.lower().removesuffix(".")
    if not host.isascii():
        import idna  # Rarely needed, and slow to import. The built-in codec would turn ß into ss.

        try:
            host = idna.encode(host, uts46=True).decode()
        except UnicodeError:
            host = ""
    if host != "localhost" and (len(host) > 253 or not _DOMAIN.fullmatch(host)):
        fix = 'Write it like example.com, or "*.example.com" in a list of hosts to cover subdomains.'
        raise MisreadError(f"{shown(typed)} is not a host name.", fix)
    return host


def _host(text: str) -> str:
    without_commas(text)
    address = _split(text)
    wildcard = "*." if address.host.startswith("*.") else ""
    host = wildcard + _ascii_host(address.host.removeprefix(wildcard))
    if address.rest.strip("/"):
        message = f"{shown(text)} has a path, but the pixel would run on the whole host."
        raise MisreadError(message, f"Write {readable_host(host)}. `on_pages` and `no_pixel_on` limit pages.")
    return host


def _origin_of(address: _Address) -> str:
    scheme = address.scheme or "https"
    port = int(address.port or 0)
    usual = port in (0, {"http": 80, "https": 443}[scheme])
    return f"{scheme}://{_ascii_host(address.host)}{'' if usual else f':{port}'}"


def _origin(text: str) -> str:
    without_commas(text)
    if "*" in text:
        raise MisreadError("An origin must be exact.", "Write it like https://forms.example.com.")
    return _origin_of(_split(text))


def _site_url(text: str) -> str:
    address = _split(text)
    if not re.fullmatch(r"[\w./~%+@-]*", address.rest):
        fix = "Write it like https://agency.example/event-plans/, with no query."
        raise MisreadError(f"{shown(text)} is not the address of a folder.", fix)
    return f"{_origin_of(address)}{address.rest.rstrip('/')}/"


def has_hash_routes(plan: Entries) -> bool | None:
    """Looks ahead at `hash_routes`, which may stand below the paths. None says that it is not there."""
    return is_yes(plan.entries["hash_routes"][1]) if "hash_routes" in plan.entries else None


def _from_path_on(node: Node, report: Report) -> str:
    """Reads a path or a full address, and gives all that follows the host."""
    text = rest = word_of(node)
    report.paths += 1
    if report.paths > limits.PATHS:
        message = f"The file has more than the limit of {limits.PATHS:,} paths."
        raise report.stop(node, OVER_LIMIT, message, "Cover several paths with one `*`.")
    if re.search(r"[,;]/|, | (?:/|https?://)", text):
        without_commas(re.sub(r"[,;]? (?=/|https?://)", ", ", text))
    if _STARTS_WITH_HOST.match(text) or "://" in text.split("?")[0]:
        address = _split(text)
        rest = address.rest
        report.addresses.append((node, _ascii_host(address.host.replace("*", "any")), report.event))
    return rest


def _path(node: Node, report: Report, trigger: str | None = None) -> str:
    text, rest = word_of(node), _from_path_on(node, report)
    if report.hash_routes:
        rest = with_route_in_path(rest)
    path = re.split("[?#]", rest)[0]
    ignored = rest[len(path) :]
    path = re.sub(r"\*+", "*", path.removeprefix("./").rstrip("/"))
    if (
        "\\" in path
        or path.startswith("^")
        or path.endswith("$")
        or ".*" in path[:-1]
        or path.endswith("/.*")
    ):
        message = f"{shown(text)} looks like a regular expression, or has a backslash."
        raise MisreadError(message, "Write a path such as /thanks. `*` stands for anything.")
    if path.count("*") > _MOST_STARS:
        raise MisreadError(f"A path holds at most {_MOST_STARS} `*`.", "List several paths.", OVER_LIMIT)
    path = path if path.startswith(("/", "*")) else f"/{path}"
    if not _CAMPAIGN_TAGS.fullmatch(ignored):
        message = f"Paths ignore {shown(ignored)}, so this matches every visit to {shown(path)}."
        fix = _spelling_for(path, ignored, trigger)
        if path == "/":
            raise MisreadError(message, fix)
        report.warning(node, ADDRESS_PART_IGNORED, message, f"If that is meant, remove it. {fix}")
    return path


def _page(node: Node, report: Report) -> str:
    """Reads the address of one page to open. A server may mind its case and its last slash, so both stay."""
    text, page = word_of(node), _from_path_on(node, report).removeprefix("./")
    fix = "Name one page that exists, such as /contact/."
    if "*" in page:
        raise MisreadError(f"{shown(text)} has a `*`, but a browser can only open one page.", fix)
    # A browser would take what follows `//` or a backslash for another host.
    if _NO_PAGE.search(page):
        raise MisreadError(f"{shown(text)} is not the path of a page.", fix)
    return page if page.startswith("/") else f"/{page}"


def _spelling_for(path: str, ignored: str, trigger: str | None) -> str:
    """Says how a plan can test what follows the path."""
    if with_route_in_path(ignored) != ignored:
        return "For a route in the fragment, add `hash_routes: true` at the top of the plan."
    if tests := _tests_of(ignored.partition("#")[0]):
        spelling = f"`{{{trigger or 'thank_you_page'}: {{id: {as_typed(path)}, where: {{{tests}}}}}}}`"
        if trigger:
            return f"To test the query, write {spelling}."
        return f"Only a trigger can test a query, and only that of its own page: {spelling}."
    return "Use a page with a path of its own, or another trigger such as `element_shown`."


def _tests_of(query: str) -> str:
    """Spells a query as the inside of `where`. The first of two values counts, as in a browser."""
    tests: dict[str, str] = {}
    for name, value in parse_qsl(re.sub(_CAMPAIGN_TAG, "", query).lstrip("?&"), keep_blank_values=True):
        if QUERY_NAME.fullmatch(name):
            tests.setdefault(name, "*" if _VARIES.search(value) or not value.isprintable() else value)
    return ", ".join(f"{as_typed(name)}: {as_typed(value)}" for name, value in tests.items())


def _referrer(node: Node, report: Report) -> Referrer:
    text = word_of(node)
    if text.startswith(("/", "./", "#", "*/")) and not text.startswith("//"):
        return Referrer(kind="path", pattern=_path(node, report))
    address = _split(without_commas(text))
    if _PAGE_FILE.fullmatch(text) or ("." not in address.host and address.host != "localhost"):
        raise MisreadError(f"{shown(text)} is neither a path nor a host.", f"For a path, write /{text}.")
    if address.rest.strip("/"):
        message = f"{shown(text)} has both a host and a path, and a browser hides another host's path."
        fix = f"Write {address.host} for another host, or {address.rest} for a page on the same one."
        raise MisreadError(message, fix)
    return Referrer(kind="host", pattern=_host(text))


def path_of(trigger: str) -> Shape[str]:
    """Makes the shape of a trigger's path. Its warnings show how that trigger tests a query."""
    return Shape(partial(_path, trigger=trigger), _TEXT)


HOST = word(_host, _TEXT)
ORIGIN = word(_origin, _TEXT)
SITE_URL = word(_site_url, _TEXT)
PATH = Shape(_path, _TEXT)
PAGE = Shape(_page, _TEXT)
REFERRER = Shape(_referrer, _TEXT)
