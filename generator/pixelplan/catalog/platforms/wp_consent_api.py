"""Describes the consent platform WP Consent API."""

from pixelplan.catalog.platforms.shared import OPT_OUT_REGIONS, banner
from pixelplan.catalog.wording import N_

ENTRY = banner(
    "wp_consent_api",
    "WP Consent API",
    default_category="marketing",
    fixed_categories=True,
    caveats=(
        OPT_OUT_REGIONS,
        N_(
            "It has no banner of its own, and says yes to everything until a banner plugin sets a "
            "consent type. Until then the gate stays shut."
        ),
    ),
)
