"""Lists the kinds of business that a plan can mark as sensitive."""

from pixelplan.catalog.wording import N_

CATEGORIES = {
    "health": N_("health"),
    "finance": N_("finances"),
    "politics": N_("politics"),
    "religion": N_("religion"),
    "sexuality": N_("sexuality or gender identity"),
    "ethnicity": N_("ethnicity or nationality"),
    "union": N_("trade union membership"),
    "criminal": N_("criminal records"),
    "children": N_("children"),
    "hardship": N_("personal hardship"),
    "other": N_("other sensitive matters"),
}
