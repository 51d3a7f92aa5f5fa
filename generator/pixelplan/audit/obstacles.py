"""Tells a page that can be judged from one that is gone, broken, or closed to the audit."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Obstacle:
    kind: Literal["gone", "broken", "closed"]
    """`gone` and `broken` are so for every visitor. `closed` may hold for the audit alone, or for now."""
    words: str
    """What follows the page's name in a sentence."""


HANGS = Obstacle("closed", "takes too long to answer")

_CHALLENGE_HEADERS = ("cf-mitigated", "sg-captcha", "x-amzn-waf-action", "x-vercel-mitigated")
_LONGEST_CHALLENGE = 400
_CHALLENGE = re.compile(
    r"^(just a moment|one moment, please|access denied)\W*$|attention required! \| cloudflare"
    r"|checking (your browser|the site connection)|verify(ing)? (that )?you are (a )?human"
    r"|are you a (ro)?bot|robot challenge|pardon our interruption|security checkpoint|ddos-guard",
    re.IGNORECASE,
)
_NOT_FOUND = re.compile(
    r"^(error |fehler )?404($| ?[-–|:]| (error|page|not)\b)|^not found$|page (was )?not found"
    r"|page (can.t|cannot|could not) be found|seite (wurde )?nicht gefunden|página no encontrada",
    re.IGNORECASE,
)


def obstacle_on(
    status: int, headers: Mapping[str, str], titles: Sequence[str], text: str, *, has_our_code: bool = False
) -> Obstacle | None:
    """Judges a page by its answer, its title and heading, and its text if there is little of it."""
    words = (*titles, text if len(text) < _LONGEST_CHALLENGE else "")
    is_challenge = not has_our_code and any(_CHALLENGE.search(one.strip()) for one in words)
    if is_challenge or any(name in headers for name in _CHALLENGE_HEADERS):
        return Obstacle("closed", "shows a check for robots")
    if status in (404, 410):
        return Obstacle("gone", f"answers {status}")
    if status == 401:
        return Obstacle("closed", "asks for a password")
    if status >= 400:
        return Obstacle("broken" if status == 500 else "closed", f"answers {status}")
    if any(_NOT_FOUND.search(title.strip()) for title in titles):
        return Obstacle("gone", "says that it was not found")
    return None
