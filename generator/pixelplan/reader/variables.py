"""Says how a plan spells what a Tag Manager variable stands for."""

import re

_FROM_PAGE = {
    "page ?(?:path|url)": "path",
    "(?:click|link) ?text": "link_text",
    "(?:click|link) ?url": "link_url",
}
_PATH = r"[A-Za-z_][\w-]*(?:\.[\w-]+)*"
_DATA_LAYER_VARIABLE = re.compile(rf"(?i:dlv?|data ?layer(?: variable)?)(?: ?[-–:|] ?|[ _.])({_PATH})")
_DATA_PATH = re.compile(
    rf"(?:dataLayer\.|(?=ecommerce\.(?:\w+_|value|coupon|currency|items|purchase)))({_PATH})"
)
# Without a space, `dl_user` or `dl.user` may well be the site's own key.
_BARE_VARIABLE = re.compile(
    r"(?i:(?P<data>dlv ?[-–:|] ?|(?:dlv?|data ?layer(?: variable)?) ?[-–:|] |dlv )"
    r"|(?:c?js|custom (?:js|javascript)|lut|aev) [-–:|] )(?P<name>.+)"
)


def fix_for_variable_name(text: str) -> str | None:
    """Says what to write for a variable's name without its braces, such as `DLV - a.b`."""
    if not (found := _BARE_VARIABLE.fullmatch(text)):
        return None
    is_path = found["data"] and re.fullmatch(_PATH, found["name"])
    likely = f", probably `{found['name']}`" if is_path else ""
    return f"Write the path in the site's data that the variable reads{likely}."


def is_data_path(text: str) -> bool:
    """Tells whether a text can only be meant as a path, as `ecommerce.coupon`, but not `ecommerce.com`."""
    return bool(_DATA_PATH.fullmatch(text))


def path_for(text: str) -> str | None:
    """Gives `a.b` for `{{DLV - a.b}}` and for `dataLayer.a.b`."""
    name = _variable_name(text)
    path = _DATA_LAYER_VARIABLE.fullmatch(name) or _DATA_PATH.fullmatch(name or text)
    return path[1] if path else None


def source_for(text: str) -> str | None:
    """Gives `{from_page: path}` for `{{Page Path}}`, and `{from: a.b}` for `{{DLV - a.b}}`."""
    for pattern, fact in _FROM_PAGE.items():
        if re.fullmatch(pattern, _variable_name(text), re.IGNORECASE):
            return f"{{from_page: {fact}}}"
    return f"{{from: {path}}}" if (path := path_for(text)) else None


def _variable_name(text: str) -> str:
    variable = re.fullmatch(r"\{\{([^{}]*)\}\}", text)
    return variable[1].strip() if variable else ""
