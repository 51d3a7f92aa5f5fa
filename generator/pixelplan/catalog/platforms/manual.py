"""Describes consent that the site's own code reports."""

from pixelplan.catalog.evidence import Evidence
from pixelplan.catalog.platforms.kind import Buttons, ConsentPlatform
from pixelplan.catalog.wording import N_

ENTRY = ConsentPlatform(
    "manual",
    N_("The site's own banner"),
    "own_answer",
    evidence=Evidence.BROWSER,
    allowed_when=N_("The site's own code reports a yes."),
    caveats=(
        N_(
            "Until the site reports an answer, actions wait and a yes sends them. "
            "So it must report a no while the visitor is undecided."
        ),
    ),
    buttons=Buttons(
        accept=(),
        refuse=(),
        accept_call="pixelplan.setConsent(true);",
        refuse_call="pixelplan.setConsent(false);",
    ),
)
