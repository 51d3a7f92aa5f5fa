"""Describes the consent platform Termly."""

from pixelplan.catalog.platforms.kind import Buttons
from pixelplan.catalog.platforms.shared import AUTO_BLOCKER, OPT_OUT_REGIONS, banner

ENTRY = banner(
    "termly",
    "Termly",
    default_category="advertising",
    fixed_categories=True,
    caveats=(OPT_OUT_REGIONS, AUTO_BLOCKER),
    buttons=Buttons(
        accept=("[data-tid=banner-accept]",),
        refuse=("[data-tid=banner-decline]",),
    ),
)
