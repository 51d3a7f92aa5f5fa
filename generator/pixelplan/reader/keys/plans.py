"""Defines the keys of a plan."""

import re

from pixelplan.catalog.sensitive import CATEGORIES
from pixelplan.catalog.site_builders import SITE_BUILDERS
from pixelplan.diagnostics.rule import Rule
from pixelplan.diagnostics.suggest import shown
from pixelplan.plan.model import BaseCode, PersonalDataInUrl, Plan, Publish, Staging
from pixelplan.plan.slug import FOLDER_NAME, is_folder_name, slugify
from pixelplan.reader.keys.audit import SITE_AUDIT
from pixelplan.reader.keys.brand import BRAND
from pixelplan.reader.keys.consent import CONSENT
from pixelplan.reader.keys.containers import list_of
from pixelplan.reader.keys.events import ACCEPT, EVENT, EVENT_KEY, EVENTS
from pixelplan.reader.keys.language import LANGUAGE
from pixelplan.reader.keys.lapse import (
    LAPSES,
    LAPSES_IN_THE_BROWSER,
    LAPSES_ON_THE_SITE,
    NO_LAPSE,
    REMARK_ONLY,
    Lapse,
    lapses_if,
)
from pixelplan.reader.keys.mirror import LAPSES_IF_MIRRORED, MIRROR
from pixelplan.reader.keys.numbers import CURRENCY, PIXEL
from pixelplan.reader.keys.record import optional, record_of, required
from pixelplan.reader.keys.shape import MisreadError, Shape
from pixelplan.reader.keys.web import HOST, PATH
from pixelplan.reader.keys.words import FLAG, LINE, PROSE, TRIED_LIVE, choice, names_in, word, word_of
from pixelplan.reader.nodes import Node
from pixelplan.reader.report import Report

NEWER_FORMAT = Rule(
    "newer-format",
    "error",
    "format",
    "The plan needs a newer pixelplan",
    reason="Reading only the keys that this release knows could change what the plan means.",
    bad="format: 2\n",
    good="format: 1\n",
)

FORMAT = 1


def _format(node: Node, report: Report) -> int:
    text = word_of(node)
    if re.fullmatch(r"0*1(\.0*)?", text):
        return FORMAT
    if re.fullmatch(r"[1-9][0-9]*(\.[0-9]+)?", text):
        message = f"This plan is in format {shown(text)}, and this pixelplan reads format {FORMAT}."
        raise report.stop(node, NEWER_FORMAT, message, "Upgrade pixelplan.")
    raise MisreadError(f"{shown(text)} is not a format.", f"Write `format: {FORMAT}`, or remove the line.")


def _folder(text: str) -> str:
    name = text.strip("/")
    if not is_folder_name(name):
        fix = f"Use a to z, digits, `-` and `_`, such as `{slugify(text)}`."
        raise MisreadError(f"{shown(text)} is not safe as the name of one folder.", fix)
    return name


_HOSTS = list_of(HOST, at_least_one=True)
_STAGING = record_of(Staging, "`staging`")(
    hosts=required(_HOSTS, "The test site's hosts.", NO_LAPSE),
    pixel=required(PIXEL, "The id of a separate pixel, which receives the test site's hits.", NO_LAPSE),
).shape
_SENSITIVE = choice(
    "category",
    CATEGORIES,
    {"medical": "health", "financial": "finance", "finances": "finance", "race": "ethnicity"}
    | {"nationality": "ethnicity", "gender": "sexuality", "trade_union": "union"},
    hints={"false|no|none": "Remove `sensitive`, or write `sensitive: []`."},
    in_list=True,
)
_BUILDER = choice(
    "site builder",
    SITE_BUILDERS,
    dict.fromkeys(("wp", "wordpress.org", "wordpress.com", "woocommerce"), "wordpress")
    | dict.fromkeys(("gtm", "google tag manager"), "tag_manager")
    | dict.fromkeys(("gohighlevel", "ghl", "leadconnector"), "highlevel")
    | {"next": "nextjs", "wix studio": "wix", "wix.com": "wix", "hubspot cms": "hubspot"},
    hints={
        "elementor|divi|bricks|beaverbuilder|wpbakery|oxygen|gutenberg": "It runs on WordPress, so write "
        "`built_on: wordpress`.",
        "none|other|custom|html|static|false|no|drupal|joomla|typo3|ghost|jimdo|duda|react|vue|nuxt|astro": (
            "Remove `built_on`, or write `built_on: null` to cancel the agency's default. The Install page "
            "then gives the steps for any site."
        ),
    },
)

_HINTS = {
    **dict.fromkeys(EVENT.keys, "It is a key of an action. Indent it below one."),
    **dict.fromkeys(("domain", "domains", "url", "website", "site"), "Did you mean `hosts`?"),
    **dict.fromkeys(("colour", "color", "logo", "logo_background"), "It goes inside `brand`."),
    **dict.fromkeys(
        ("defaults", "site_url", "also_publish"), "It belongs in plans/_agency.yaml, with the underscore."
    ),
    **dict.fromkeys(("builder", "site_builder", "cms", "built_with"), "Did you mean `built_on`?"),
    **dict.fromkeys(("pages", "refuse", "opt_out"), "It goes inside `audit`."),
    "name": "Did you mean `client`?",
}
PLAN = record_of(Plan, "a plan", _HINTS)(
    slug="",  # Not a key: it comes from the file's name.
    format=optional(
        Shape(_format, {"const": FORMAT}), "The version of the plan format. It is 1 by default.", NO_LAPSE
    ),
    client=required(LINE, "The client's name, as the pages show it.", NO_LAPSE),
    pixel=required(
        PIXEL,
        "The pixel's id from Meta's Events Manager. It has 15 to 17 digits.",
        lapses_if("an action is sent to Meta"),
    ),
    hosts=required(
        _HOSTS,
        'The hosts on which the pixel may run, each with or without `www.`. `"*.example.com"` covers the '
        "subdomains.",
        LAPSES_IN_THE_BROWSER,
    ),
    consent=required(
        CONSENT,
        "The consent platform's name, or `manual` if the site's own code reports the visitor's choice.",
        LAPSES_ON_THE_SITE,
    ),
    events=required(
        EVENTS, "The actions that the plan counts, each under a short key that you choose.", LAPSES
    ),
    owner=optional(
        LINE,
        "Who is responsible for the actions that name no owner of their own.",
        Lapse("remark", only_if="an action names no owner"),
    ),
    goal=optional(EVENT_KEY, "The key of the action that the client pays to get more of.", REMARK_ONLY),
    currency=optional(
        CURRENCY,
        "The currency of every amount that brings none of its own, as an ISO 4217 code such as `EUR`. It "
        "is required if an action has a value or an estimate.",
        lapses_if("an action has a value or an estimate"),
    ),
    language=optional(
        LANGUAGE,
        "The language of the client's pages: `en` (the default), `de` or `es`. With any other code, the "
        "built-in text is in English.",
        NO_LAPSE,
    ),
    brand=optional(
        BRAND, "The look of the client's pages, written as `{logo, colour, logo_background}`.", NO_LAPSE
    ),
    publish=optional(
        choice("way to publish", names_in(Publish)),
        "Who can find the client's pages. `listed` links them from the agency's site, `unlisted` (the "
        "default) publishes them without a link, and `private` keeps them out of site/.",
        NO_LAPSE,
    ),
    path=optional(
        word(_folder, {"type": ["string", "integer"], "pattern": f"^/?{FOLDER_NAME}/?$"}),
        "The name of the client's folder in the published site. By default it is the file's name.",
        NO_LAPSE,
    ),
    staging=optional(
        _STAGING,
        "A test site with a pixel of its own, written as `{hosts, pixel}`. A host that matches both lists "
        "counts as a staging host.",
        NO_LAPSE,
    ),
    built_on=optional(
        _BUILDER,
        f"What the site is built on: {', '.join(f'`{name}`' for name in SITE_BUILDERS)}. The Install page "
        "leads with the steps for it, and hands out the code in parts where it is too long.",
        NO_LAPSE,
    ),
    other_pixels=optional(
        FLAG,
        "Set it to true if someone else's pixel runs on the same pages. Events then go to this pixel "
        "alone, with `trackSingle`.",
        NO_LAPSE,
    ),
    base_code=optional(
        choice("kind of base code", names_in(BaseCode)),
        "Who loads the pixel. With `ours` (the default) the wrapper does. With `existing` the site already "
        "loads it and sends PageView itself.",
        NO_LAPSE,
    ),
    single_page_app=optional(
        FLAG,
        "Set it to true if the site changes pages without loading them anew. Each change of path then "
        "sends a PageView.",
        NO_LAPSE,
    ),
    hash_routes=optional(
        FLAG,
        "Set it to true if the site keeps its routes in the fragment. `/app/#/thanks` is then the path "
        "`/app/thanks`, and each route sends a PageView.",
        LAPSES_IN_THE_BROWSER,
    ),
    mirror=optional(
        MIRROR,
        "Announces each success to Google's tools too, under the action's `also_called.GA4` name. Write "
        "`datalayer`, `gtag` or `{to, ga4}`.",
        LAPSES_IF_MIRRORED,
    ),
    no_pixel_on=optional(
        list_of(PATH),
        "The paths on which nothing is loaded or sent. `*` stands for anything.",
        LAPSES_IN_THE_BROWSER,
    ),
    personal_data_in_url=optional(
        choice("treatment", names_in(PersonalDataInUrl)),
        "What happens when the page's address holds an email address or a phone number. `withhold` (the "
        "default) sends no hit, and `strip` leaves that part out of the address that the hit reports. "
        "Names and tokens are always left out.",
        NO_LAPSE,
    ),
    sensitive=optional(
        list_of(_SENSITIVE),
        "The sensitive subjects that the client's business touches, such as `health` or `finance`. They "
        "make the rules stricter and put a notice on the pages.",
        NO_LAPSE,
    ),
    tried_live=optional(
        TRIED_LIVE,
        "What you have tried in this client's ad account. It replaces \"Nothing here was tried in a live ad "
        "account\" on the pages. `null` cancels a sentence from the agency's `defaults`.",
        NO_LAPSE,
    ),
    audit=optional(
        SITE_AUDIT,
        "Settings for `pixelplan audit`, written as `{pages, accept, refuse, opt_out}`. They are never "
        "published.",
        NO_LAPSE,
    ),
    notes=optional(PROSE, "Notes for the agency only. They are never published.", NO_LAPSE),
    accept=optional(
        ACCEPT,
        "Accepts warnings in the whole plan, each as `rule-name: reason`. The pages show the reason.",
        NO_LAPSE,
    ),
)
