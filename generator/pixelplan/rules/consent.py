"""The rule on which of a banner's choices opens the gate."""

import re
from collections.abc import Iterator

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.suggest import shown
from pixelplan.rules.partial_plan import PartialPlan
from pixelplan.rules.rule import Problem, rule

# The ids are OneTrust's and iubenda's.
_ALWAYS_ON = re.compile(r"(strictly.?)?necessary|essential|required|notwendig|essen[zt]iell|c0001|1", re.I)
_OTHER_PURPOSE = re.compile(
    r"analytics|statisti(cs|k).*|performance|measurement|preferences|functional(ity)?|funktional|c000[23]|[23]",
    re.I,
)


@rule(
    "category-not-marketing",
    "warning",
    "advice",
    N_("The consent category is not the one for marketing"),
    reason="A yes to statistics is no yes to ads, and a category that the banner does not have never opens "
    "the gate. A category that is always on is an error, since the pixel would run for those who refuse.",
    bad="consent: {platform: cookiebot, category: statistics}\n",
    good="consent: {platform: cookiebot, category: marketing}\n",
)
def category_not_marketing(subject: PartialPlan) -> Iterator[Problem]:
    consent = subject.plan.consent
    category, usual = consent.category, consent.kind.default_category
    if category is None or category == usual:
        return
    at = ("consent", "category")
    fix = f"Remove `category`, which gives `{usual}`." if usual else "Name the one that covers Meta's pixel."
    if _ALWAYS_ON.fullmatch(category):
        message = f"Visitors cannot refuse {shown(category)}, so the pixel would run for everyone."
        yield Problem(message, fix, at=at, severity="error")
    elif _OTHER_PURPOSE.fullmatch(category) or consent.kind.fixed_categories:
        yield Problem(f"{shown(category)} is not {consent.kind.label}'s category for marketing.", fix, at=at)
