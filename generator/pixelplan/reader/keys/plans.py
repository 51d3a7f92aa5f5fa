"""The keys of a plan, and of the agency's settings."""

import re
from typing import get_args

from pixelplan import resources
from pixelplan.catalog.sensitive import CATEGORIES
from pixelplan.diagnostics.suggest import shown
from pixelplan.plan.model import BaseCode, PersonalDataInUrl, Publish, Staging
from pixelplan.plan.slug import FOLDER_NAME, is_folder_name, slugify
from pixelplan.reader.keys.brand import BRAND
from pixelplan.reader.keys.consent import CONSENT
from pixelplan.reader.keys.containers import Fields, Key, Record, list_of
from pixelplan.reader.keys.events import ACCEPT, EVENT, EVENT_KEY, EVENTS
from pixelplan.reader.keys.numbers import CURRENCY, PIXEL
from pixelplan.reader.keys.shape import MisreadError, Shape, WrongKindError
from pixelplan.reader.keys.web import HOST, PATH, SITE_URL
from pixelplan.reader.keys.words import FLAG, LINE, PROSE, choice, without_commas, word, word_of
from pixelplan.reader.nodes import Entries, Node
from pixelplan.reader.report import Report

FORMAT = 1


def _format(node: Node, report: Report) -> int:
    text = word_of(node)
    if re.fullmatch(r"0*1(\.0*)?", text):
        return FORMAT
    if re.fullmatch(r"[1-9][0-9]*(\.[0-9]+)?", text):
        message = f"This plan is in format {shown(text)}, and this pixelplan reads format {FORMAT}."
        raise report.stop(node, "newer-format", message, "Upgrade pixelplan.")
    raise MisreadError(f"{shown(text)} is not a format.", f"Write `format: {FORMAT}`, or remove the line.")


def _language(node: Node, report: Report) -> str:
    text: str = word(str).read(node, report)
    if text == "en":
        return text
    known = {code.lower().replace("-", "_"): code for code in resources.catalogues(report.project_root)}
    known["en"] = "en"
    code = text.lower().replace("-", "_")
    if language := known.get(code) or known.get(code.partition("_")[0]):
        return language
    fix = f"Choose from: {', '.join(sorted(known.values()))}. To add one, supply templates/locales/<code>.po."
    raise MisreadError(f"There is no translation for the language code {shown(text)}.", fix)


def _folder(text: str) -> str:
    name = text.strip("/")
    if not is_folder_name(name):
        fix = f"Use a to z, digits, `-` and `_`, such as `{slugify(text)}`."
        raise MisreadError(f"{shown(text)} is not safe as the name of one folder.", fix)
    return name


def _file_in_site(text: str) -> str:
    name = without_commas(text).replace("\\", "/").removeprefix("./").strip("/").removeprefix("site/")
    if "*" in name or {"", ".", "..", ".git"} & set(name.split("/")):
        fix = "Name each one from site/, such as `robots.txt` or `.well-known/security.txt`."
        raise MisreadError(f"{shown(text)} is not the name of one file or folder in site/.", fix)
    if re.match(r"(assets|guide|search|clients/[^/]+)/", name):
        message = f"{shown(text)} lies in a folder that each build replaces."
        raise MisreadError(message, "Put it directly in site/, or in a folder of your own.")
    return name


_HOSTS = list_of(HOST, at_least_one=True)
_STAGING = Record(
    "`staging`",
    {
        "hosts": Key(_HOSTS, "The test site's hosts.", required=True),
        "pixel": Key(PIXEL, "The id of a pixel that is kept for tests.", required=True),
    },
).shape(Staging)
_SENSITIVE = choice(
    "category",
    CATEGORIES,
    {"medical": "health", "financial": "finance", "finances": "finance", "race": "ethnicity"}
    | {"nationality": "ethnicity", "gender": "sexuality", "trade_union": "union"},
    hints={"false|no|none": "Remove `sensitive`, or write `sensitive: []`."},
    in_list=True,
)

PLAN = Record(
    "a plan",
    {
        "format": Key(Shape(_format, {"const": FORMAT}), "The plan format's version. 1 by default."),
        "client": Key(LINE, "The client's name, as the pages show it.", required=True),
        "pixel": Key(PIXEL, "The pixel's id from Events Manager: 15 to 17 digits.", required=True),
        "hosts": Key(
            _HOSTS,
            'Where the pixel may run, with or without `www.`. `"*.example.com"` covers subdomains.',
            True,
        ),
        "consent": Key(
            CONSENT,
            "The consent platform's name, or `manual` if the site's own code reports the choice.",
            True,
        ),
        "events": Key(EVENTS, "The business actions, each under a short key of your own.", required=True),
        "owner": Key(LINE, "Who answers for events that name no owner."),
        "goal": Key(EVENT_KEY, "The key of the action that the client pays to acquire."),
        "currency": Key(
            CURRENCY,
            "The ISO 4217 code of values that bring none. Required with a value or an estimate.",
        ),
        "language": Key(
            Shape(_language, {"type": "string", "examples": ["en", "de"]}),
            "The pages' language: `en` (default) or `de`.",
        ),
        "brand": Key(BRAND, "`{logo, colour, logo_background}` for the client's pages."),
        "publish": Key(
            choice("way to publish", get_args(Publish)),
            "`listed`, `unlisted` (default: public, but not linked) or `private` (kept out of site/).",
        ),
        "path": Key(
            word(_folder, {"type": ["string", "integer"], "pattern": f"^/?{FOLDER_NAME}/?$"}),
            "The name of the client's folder in the site. By default the file's name.",
        ),
        "staging": Key(_STAGING, "`{hosts, pixel}` of a test site. A staging host wins over a live one."),
        "other_pixels": Key(FLAG, "Someone else's pixel shares the pages, so calls use trackSingle."),
        "base_code": Key(
            choice("kind of base code", get_args(BaseCode)),
            "`ours` (default), or `existing` if the site loads the pixel and sends PageView itself.",
        ),
        "single_page_app": Key(FLAG, "Sends a PageView for each route."),
        "no_pixel_on": Key(
            list_of(PATH), "Paths on which nothing is loaded or sent. `*` stands for anything."
        ),
        "personal_data_in_url": Key(
            choice("treatment", get_args(PersonalDataInUrl)),
            "With an email address or a phone number in the address: `withhold` the hits (default), or "
            "`strip` it from the address that they report. Names and tokens are always left out.",
        ),
        "sensitive": Key(
            list_of(_SENSITIVE), "Such as `health` or `finance`: stricter rules, and a notice on the pages."
        ),
        "notes": Key(PROSE, "For the agency only. Never published."),
        "accept": Key(
            ACCEPT, "`{rule-name: reason}` accepts a warning in the whole plan. The pages show the reason."
        ),
    },
    hints={
        **dict.fromkeys(EVENT.keys, "It is a key of an event. Indent it below one."),
        **dict.fromkeys(("domain", "domains", "url", "website", "site"), "Did you mean `hosts`?"),
        **dict.fromkeys(("colour", "color", "logo", "logo_background"), "It goes inside `brand`."),
        **dict.fromkeys(
            ("defaults", "site_url", "also_publish"), "It belongs in plans/_agency.yaml, with the underscore."
        ),
        "name": "Did you mean `client`?",
    },
)


def _defaults(node: Node, report: Report) -> Fields:
    if not isinstance(node, Entries):
        raise WrongKindError("plan keys", "Write it as {consent: cookiebot, currency: EUR}.")
    return PLAN.read(node, report)


AGENCY = Record(
    "the agency's settings",
    {
        "name": Key(LINE, "The agency's name, as the pages show it."),
        "site_url": Key(SITE_URL, "The address at which site/ is published."),
        "brand": Key(BRAND, "`{logo, colour, logo_background}` of the agency."),
        "also_publish": Key(
            list_of(word(_file_in_site, {"type": "string"})),
            "Your own files or folders in site/ that are published too, by name.",
        ),
        "defaults": Key(
            Shape(_defaults, {**PLAN.schema, "required": []}, may_be_blank=True),
            "Plan keys that every client inherits. A client's own key replaces the default whole.",
        ),
    },
    hints=dict.fromkeys(PLAN.keys, "It is a key of a plan. Indent it below `defaults`."),
)
