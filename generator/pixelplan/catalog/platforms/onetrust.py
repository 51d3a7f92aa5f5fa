"""Describes the consent platform OneTrust."""

from pixelplan.catalog.platforms.shared import OPT_OUT_REGIONS, OWN_NAME, banner

ENTRY = banner(
    "onetrust",
    "OneTrust",
    default_category="C0004",
    caveats=(OPT_OUT_REGIONS, OWN_NAME),
    script_attribute="data-ot-ignore",
    always_on=("C0001",),
    other_purposes=("C0002", "C0003"),
)
