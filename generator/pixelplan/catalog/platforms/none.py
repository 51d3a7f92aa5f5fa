"""Describes a site that asks for no consent."""

from pixelplan.catalog.evidence import Evidence
from pixelplan.catalog.platforms.kind import ConsentPlatform
from pixelplan.catalog.wording import N_

ENTRY = ConsentPlatform(
    "none",
    N_("No consent banner"),
    "own_answer",
    evidence=Evidence.BROWSER,
    allowed_when=N_("No one is asked."),
)
