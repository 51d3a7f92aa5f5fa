"""The ids of forms and booking types. Code for an id that the tool never reports would never fire."""

import re

from pixelplan.catalog.trigger_kind import TriggerKind
from pixelplan.diagnostics.suggest import shown
from pixelplan.reader.keys.numbers import refuse_spreadsheet_number
from pixelplan.reader.keys.shape import MisreadError
from pixelplan.reader.keys.words import without_commas

_NUMBER = "[0-9]+"
_CODE = r"[\w-]+"
_PORTAL = "[0-9]{6,}"
_EDIT_PAGE = "Use the number in the address of the form's edit page."
_LINK = "Use the code at the end of the form's link."
_WHERE_THE_NUMBER_IS = {
    "contact_form_7": f"{_EDIT_PAGE} The short code in the shortcode is not it.",
    "cal_com": "Use the number in the address of the event type's edit page, not its link's name.",
}
_IDS = {
    "hubspot_form": (f"(?!{_PORTAL}$){_CODE}", "Use the embed code's long form id, not its portal id."),
    "elementor": (_CODE, "Use the value of the form's hidden `form_id` field, not its name or CSS id."),
    "typeform": (_CODE, _LINK),
    "tally": (_CODE, _LINK),
}
"""What the other tools' ids look like, and where to find one. Webflow also goes by a form's name."""
_SHORT_HASH = re.compile("[0-9a-f]{7}")
"""Such as 1e50000, which is no spreadsheet's doing."""


def parse_id(kind: TriggerKind, text: str) -> str:
    if text.lower() == "all":
        return "all"
    without_commas(text)
    if "://" in text:
        raise MisreadError(f"`{kind.name}` takes an id, not an address.", "Give the id alone.")
    if kind.name == "webflow" and text.startswith("#"):
        raise MisreadError("`webflow` takes a form's id or name, not a selector.", "Remove the `#`.")
    if kind.numbered:
        form, fix = _NUMBER, _WHERE_THE_NUMBER_IS.get(kind.name, _EDIT_PAGE)
    else:
        form, fix = _IDS.get(kind.name, (".*", ""))
    if not re.fullmatch(form, text):
        if not _SHORT_HASH.fullmatch(text):
            refuse_spreadsheet_number(text)
        raise MisreadError(f"{kind.label} reports no id like {shown(text)}, so nothing would count.", fix)
    return text
