"""Says what a change to a key does to an approval.

`approvals/` decides it. The keys only declare it, for the manual, and a test holds the two together.
"""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Lapse:
    outcome: Literal["lapse", "remark", "nothing"]
    """With a remark the approval stands, and a note beside it names the change."""
    only_if: str | None = None
    """The situation in which the change has that outcome. In any other it has none."""


def lapses_if(situation: str) -> Lapse:
    return Lapse("lapse", only_if=situation)


LAPSES = Lapse("lapse")
LAPSES_IN_THE_BROWSER = lapses_if("an action is sent or announced from the browser")
LAPSES_ON_THE_SITE = lapses_if("an action is sent from the browser or the site's server")
REMARK_ONLY = Lapse("remark")
NO_LAPSE = Lapse("nothing")
