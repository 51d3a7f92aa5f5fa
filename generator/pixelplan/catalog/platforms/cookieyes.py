"""Describes the consent platform CookieYes."""

from pixelplan.catalog.platforms.shared import AUTO_BLOCKER, OPT_OUT_REGIONS, banner
from pixelplan.catalog.wording import N_

ENTRY = banner(
    "cookieyes",
    "CookieYes",
    default_category="advertisement",
    caveats=(
        OPT_OUT_REGIONS,
        N_("Where the banner is switched off, there is no answer and the gate stays shut."),
        AUTO_BLOCKER,
    ),
)
