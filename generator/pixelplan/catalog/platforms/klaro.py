"""Describes the consent platform Klaro."""

from pixelplan.catalog.evidence import Evidence
from pixelplan.catalog.platforms.shared import NEEDS_A_CHOICE, OWN_NAME, banner
from pixelplan.catalog.wording import N_

ENTRY = banner(
    "klaro",
    "Klaro",
    needs_category=True,
    allowed_when=N_("The visitor has saved a choice in Klaro that allows the service %(category)s."),
    caveats=(NEEDS_A_CHOICE, OWN_NAME),
    evidence=Evidence.REAL_LIBRARY,
)
