"""The rule that an unlisted client's address must be hard to guess."""

import re
from collections.abc import Iterable, Iterator

from pixelplan.catalog.wording import N_
from pixelplan.rules.partial_plan import PartialPlan
from pixelplan.rules.rule import Problem, rule

_SHORTEST_SECRET = 10
# What `new` draws. By chance it may have all its letters in one run.
_DRAWN = re.compile(r"[0-9a-f]{20,}")


@rule(
    "guessable-path",
    "warning",
    "advice",
    N_("The address of these pages can be guessed"),
    reason="An unlisted client is public, and only as hidden as its `path`. One part of the path must have "
    "at least 10 characters, look random, and not be the client's name or host.",
    bad="publish: unlisted\npath: acme\n",
    good="publish: unlisted\npath: acme-9f3c2a71d04be685\n",
)
def guessable_path(partial: PartialPlan) -> Iterator[Problem]:
    plan = partial.plan
    unlisted = plan.publish == "unlisted" and partial.knows("publish") and partial.knows("path")
    if unlisted and can_be_guessed(plan.path, (plan.client, *plan.hosts)):
        yield Problem(
            f"The address of {plan.slug} can be guessed, and anyone who has it can read the pages.",
            f"Write `path: {plan.path[:40]}-` followed by 20 random letters and digits. "
            "Or choose `publish: private` or `publish: listed`.",
            at=("path",),
        )


def can_be_guessed(path: str, public_names: Iterable[str]) -> bool:
    known = re.sub(r"[^a-z0-9]", "", " ".join(public_names).lower())
    parts = re.split(r"[^a-z0-9]+", path.lower())
    return not any(
        len(part) >= _SHORTEST_SECRET and part not in known and _looks_random(part) for part in parts
    )


def _looks_random(part: str) -> bool:
    """Tells a random text from words, by digits among its letters or by few vowels. A year is ignored."""
    if _DRAWN.fullmatch(part):
        return True
    letters = re.sub(r"^\d+|\d+$", "", part)
    vowels = sum(letter in "aeiouy" for letter in letters)
    return not letters.isalpha() or (len(letters) >= _SHORTEST_SECRET - 2 and vowels < len(letters) / 5)
