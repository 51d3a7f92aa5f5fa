"""Describes the trigger for a submission that Gravity Forms accepts."""

from pixelplan.catalog.triggers.shared import INVALID_INPUT, NEXT_STEP, NUMBER_IDS, TAKEN_FOR_SPAM, form
from pixelplan.catalog.wording import N_

ENTRY = form(
    "gravity_forms",
    "Gravity Forms",
    ids=NUMBER_IDS,
    can_include=N_(
        "Spam, if the form uses the older iframe mode, which confirms spam too. "
        "That mode gives no event ID. "
        "Forms without AJAX, and iframe forms that redirect, need a thank-you page instead."
    ),
    id_recipe="gravity_forms-<form id>-<entry id>",
    failures={
        "invalid input": INVALID_INPUT,
        "spam": TAKEN_FOR_SPAM,
        "next page": NEXT_STEP,
        "saved for later": N_("The form is saved for later."),
        "link for later sent": N_("A link to the saved form is mailed."),
        "page loaded": NEXT_STEP,
    },
)
