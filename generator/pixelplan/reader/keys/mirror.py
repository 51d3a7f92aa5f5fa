"""Defines the keys of `mirror`, and reads Google's ids."""

import re

from pixelplan.diagnostics.suggest import shown
from pixelplan.plan.model import Mirror, MirrorTarget
from pixelplan.reader.keys.containers import converted, short_or_long
from pixelplan.reader.keys.lapse import NO_LAPSE, lapses_if
from pixelplan.reader.keys.record import optional, record_of, required
from pixelplan.reader.keys.shape import MisreadError
from pixelplan.reader.keys.words import choice, names_in, word

LAPSES_IF_MIRRORED = lapses_if("it starts or stops the announcing of an action")


def _measurement_id(text: str) -> str:
    if not re.fullmatch("G-[A-Z0-9]{6,14}", text.upper()):
        fix = "Copy it from the web data stream in GA4's Admin. It looks like G-AB12CD34EF."
        raise MisreadError(f"{shown(text)} is not a GA4 measurement id.", fix)
    return text.upper()


def _conversion(text: str) -> str:
    if not (found := re.fullmatch(r"(?i:AW-)?([0-9]{6,12}) ?/ ?([A-Za-z0-9_-]{6,40})", text)):
        fix = "Copy `send_to` from the conversion's event snippet. It looks like AW-123456789/AbC-D_efG12."
        raise MisreadError(f"{shown(text)} is not a Google Ads conversion id with its label.", fix)
    return f"AW-{found[1]}/{found[2]}"


_TARGET = choice(
    "way to mirror",
    names_in(MirrorTarget),
    hints={
        "true|yes|ga4|google": "Write `datalayer` for a site with Tag Manager, or `gtag` for one without.",
        "gtm[a-z0-9]*|(?:google)?tagmanager": "Did you mean `datalayer`?",
        "g(?=.*[0-9])[a-z0-9]{6,14}": "A measurement id goes in `{to: gtag, ga4: G-...}`.",
        "false|no|none": "Remove `mirror`, or write `mirror: null` to cancel the agency's default.",
    },
)
_OPTIONS = record_of(Mirror, "`mirror`", {"google_ads": "It is a key of an action. Indent it below one."})(
    to=required(
        _TARGET, "`datalayer` pushes each success for Tag Manager, and `gtag` calls Google's tag.", NO_LAPSE
    ),
    ga4=optional(
        word(_measurement_id, {"type": "string"}),
        "The GA4 measurement id, such as `G-AB12CD34EF`. With `to: datalayer`, `gtm.json` then holds the "
        "GA4 tags. With `to: gtag`, the calls go to this id.",
        NO_LAPSE,
    ),
)
MIRROR = short_or_long(converted(_TARGET, lambda target: Mirror(to=target)), _OPTIONS.shape)
ADS_CONVERSION = word(_conversion, {"type": "string"})
