"""Describes the consent platform Complianz."""

from pixelplan.catalog.platforms.shared import OPT_OUT_REGIONS, banner
from pixelplan.catalog.wording import N_

ENTRY = banner(
    "complianz",
    "Complianz",
    default_category="marketing",
    fixed_categories=True,
    caveats=(OPT_OUT_REGIONS, N_("Complianz also reports a yes for visitors that it takes for bots.")),
    script_attribute='data-category="functional"',
)
