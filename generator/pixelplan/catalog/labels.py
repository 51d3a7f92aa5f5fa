"""Names a plan's statuses, facts about the page and a person's details, in an owner's words."""

from pixelplan.catalog.wording import N_

STATUS_LABELS = {
    "live": N_("Live"),
    "planned": N_("Planned"),
    "paused": N_("Paused"),
    "blocked": N_("Blocked by Meta"),
}
PAGE_FACT_LABELS = {
    "path": N_("the page's path"),
    "link_text": N_("the text of the link or button"),
    "link_url": N_("the link's address, without its query"),
}
DETAIL_LABELS = {
    "email": N_("email address"),
    "phone": N_("phone number"),
    "first_name": N_("first name"),
    "last_name": N_("last name"),
    "zip": N_("postcode"),
    "city": N_("city"),
    "state": N_("state or region"),
    "country": N_("country"),
    "external_id": N_("customer ID"),
}
