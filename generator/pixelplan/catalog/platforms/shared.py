"""Holds the defaults and the texts that several consent platforms share."""

from functools import partial

from pixelplan.catalog.evidence import Evidence
from pixelplan.catalog.platforms.kind import ConsentPlatform
from pixelplan.catalog.wording import N_

OPT_OUT_REGIONS = N_('In opt-out regions, %(label)s can report "allowed" with no click.')
OWN_NAME = N_(
    "Sites can name this differently. If %(category)s is not the site's name, the gate never opens."
)
AUTO_BLOCKER = N_(
    "If automatic blocking is on, exempt this code in %(label)s's settings. We know of no attribute for it."
)
NEEDS_A_CHOICE = N_("Even in opt-out mode, the gate stays shut until the visitor saves a choice.")

banner = partial(
    ConsentPlatform,
    group="banner",
    evidence=Evidence.VENDOR_DOCUMENTS,
    allowed_when=N_("%(label)s reports %(category)s as allowed."),
    caveats=(OPT_OUT_REGIONS,),
)
