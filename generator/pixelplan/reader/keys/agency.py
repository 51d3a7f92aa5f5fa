"""Defines the keys of plans/_agency.yaml."""

import re

from packaging.version import InvalidVersion, Version

from pixelplan import __version__
from pixelplan.diagnostics.rule import Rule
from pixelplan.diagnostics.suggest import shown
from pixelplan.plan.model import Agency
from pixelplan.reader.keys.brand import BRAND
from pixelplan.reader.keys.containers import list_of
from pixelplan.reader.keys.plans import PLAN
from pixelplan.reader.keys.record import optional, record_of
from pixelplan.reader.keys.shape import MisreadError, Shape, WrongKindError
from pixelplan.reader.keys.web import SITE_URL, has_hash_routes
from pixelplan.reader.keys.words import LINE, TRIED_LIVE, without_commas, word, word_of
from pixelplan.reader.nodes import Entries, Node
from pixelplan.reader.report import Report

NEWER_PROJECT = Rule(
    "newer-project",
    "error",
    "format",
    "The project needs a newer pixelplan",
    reason="An older pixelplan would put its older consent code back on every client's site. A project's "
    "version is in `needs_pixelplan` in plans/_agency.yaml, and in the wheel that requirements.txt names.",
    bad="# In plans/_agency.yaml:\nneeds_pixelplan: 999.0.0\n",
    good="# In plans/_agency.yaml:\nneeds_pixelplan: 0.2.0\n",
)


def refuse_newer_version(version: Version, place: Node, report: Report) -> None:
    """Stops the reading if the project's version, as written at `place`, is newer than the running one."""
    if version > Version(__version__):
        message = (
            f"This project needs pixelplan {version}, but this is pixelplan {__version__}, "
            "which would bring back older code."
        )
        fix = (
            f"Install pixelplan {version} or newer. Where the project has it in vendor/, "
            "run `make site` or `pip install -r requirements.txt`."
        )
        raise report.stop(place, NEWER_PROJECT, message, fix)


def _needed_version(node: Node, report: Report) -> str:
    text = word_of(node)
    try:
        version = Version(text)
    except InvalidVersion:
        fix = f"Write it as `needs_pixelplan: {__version__}`."
        raise MisreadError(f"{shown(text)} is not a version number.", fix) from None
    refuse_newer_version(version, node, report)
    return str(version)


def _file_in_site(text: str) -> str:
    name = without_commas(text).replace("\\", "/").removeprefix("./").strip("/").removeprefix("site/")
    if "*" in name or {"", ".", "..", ".git"} & set(name.split("/")):
        fix = "Name each one from site/, such as `robots.txt` or `.well-known/security.txt`."
        raise MisreadError(f"{shown(text)} is not the name of one file or folder in site/.", fix)
    if re.match(r"(assets|guide|search|clients/[^/]+)/", name):
        message = f"{shown(text)} lies in a folder that each build replaces."
        raise MisreadError(message, "Put it directly in site/, or in a folder of your own.")
    return name


def _defaults(node: Node, report: Report) -> dict[str, object]:
    """Reads the plan keys that clients inherit. The report keeps those that could not be read."""
    if not isinstance(node, Entries):
        raise WrongKindError("plan keys", "Write it as {consent: cookiebot, currency: EUR}.")
    report.hash_routes = bool(has_hash_routes(node))
    fields = PLAN.read(node, report)
    report.unknown.update((None, key) for key in fields.unknown)
    return fields.values


_HINTS = dict.fromkeys(PLAN.keys, "It is a key of a plan. Indent it below `defaults`.")
AGENCY = record_of(Agency, "the agency's settings", _HINTS)(
    name=optional(LINE, "The agency's name, as the pages show it."),
    site_url=optional(SITE_URL, "The address at which site/ is published."),
    brand=optional(BRAND, "The look of the agency's pages, written as `{logo, colour, logo_background}`."),
    also_publish=optional(
        list_of(word(_file_in_site, {"type": "string"})),
        "The names of your own files or folders in site/ that are published too.",
    ),
    tried_live=optional(
        TRIED_LIVE,
        'What you have tried in live ad accounts. It replaces "Nothing here was tried in a live ad account" '
        "on the agency's own pages. For clients' sites, put `tried_live` in their plans or under `defaults`.",
    ),
    needs_pixelplan=optional(
        Shape(_needed_version, {"type": ["string", "number"]}),
        "The oldest pixelplan that may work on this project. `init` and `upgrade` write it.",
    ),
    defaults=optional(
        Shape(_defaults, {**PLAN.schema, "required": []}, may_be_blank=True),
        "Plan keys that every client inherits. A client's own key replaces the whole default.",
    ),
)
