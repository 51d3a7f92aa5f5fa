"""Escapes text for Tag Manager, which reads `{{Name}}` as a variable anywhere and has no escape for it."""

import re


def inert_script(js: str) -> str:
    """Separates pairs of opening braces in code and comments. `js_literal` leaves none in a string."""
    return re.sub(r"\{(?=\{)", "{ ", js)


def event_condition(name: str) -> tuple[str, str]:
    """Gives the comparison and the operand that match exactly this data layer event."""
    if "{{" not in name:
        return "EQUALS", name
    pattern = re.sub(r"[\\^$.|?*+()\[\]{}]", lambda mark: "\\" + mark[0], name)
    return "MATCH_REGEX", f"^{pattern}$"
