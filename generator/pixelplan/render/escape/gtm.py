"""Escapes text for Tag Manager, which reads `{{Name}}` as a variable anywhere and has no escape for it."""

import re
from collections.abc import Iterable


def inert_script(js: str) -> str:
    """Separates pairs of opening braces in code and comments. `js_literal` leaves none in a string."""
    return re.sub(r"\{(?=\{)", "{ ", js)


def reads_as_variable(text: str) -> bool:
    return "{{" in text


def event_condition(name: str) -> tuple[str, str]:
    """Gives the comparison and the operand that match exactly this data layer event."""
    return ("MATCH_REGEX", f"^{_pattern(name)}$") if reads_as_variable(name) else ("EQUALS", name)


def hosts_pattern(hosts: Iterable[str]) -> str:
    """Writes a regular expression for a plan's hosts. It must agree with plan/addresses.py."""
    choices = (
        f".*{_pattern(host[1:])}"
        if host.startswith("*.")
        else rf"(www\.)?{_pattern(host.removeprefix('www.'))}"
        for host in hosts
    )
    return rf"^({'|'.join(choices)})\.*$"


def _pattern(text: str) -> str:
    return re.sub(r"[\\^$.|?*+()\[\]{}]", lambda mark: "\\" + mark[0], text)
