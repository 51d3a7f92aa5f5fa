"""The consent platform and its options."""

from typing import Any

from pixelplan.catalog.platforms import PLATFORMS
from pixelplan.plan.model import Consent
from pixelplan.reader.keys.containers import Key, Record, converted, short_or_long
from pixelplan.reader.keys.shape import MisreadError
from pixelplan.reader.keys.words import FLAG, LINE, NAME, choice


def _consent(platform: str, category: str | None = None, **options: Any) -> Consent:
    kind = PLATFORMS[platform]
    if platform == "none" and "reason" not in options:
        message = "With `none`, the pixel runs without asking anyone, so the plan must say why."
        raise MisreadError(message, "Write `consent: {platform: none, reason: ...}`.", "missing-key")
    if kind.needs_category and not category:
        message = f"With {kind.label}, each site names the marketing category itself."
        raise MisreadError(
            message, f"Write `consent: {{platform: {platform}, category: ...}}`.", "missing-key"
        )
    if category and not kind.takes_category:
        raise MisreadError(f"`{platform}` has no categories to choose from.", "Remove `category`.")
    if category and kind.fixed_categories:
        category = _in_case_of(kind.default_category or "", category)
    return Consent(
        platform=platform,
        category=category or kind.default_category,
        category_is_default=category is None,
        **options,
    )


def _in_case_of(usual: str, category: str) -> str:
    """A banner shows `Marketing`, which its script would never report."""
    if usual.islower():
        return category.lower()
    return category.upper() if usual.isupper() else category


_PLATFORM = choice("consent platform", PLATFORMS, {kind.label: name for name, kind in PLATFORMS.items()})
_OPTIONS = Record(
    "`consent`",
    {
        "platform": Key(_PLATFORM, "The consent platform's name.", required=True),
        "category": Key(NAME, "The platform's category, purpose or service that stands for Meta's pixel."),
        "limited_data_use": Key(FLAG, "Marks events for Meta's Limited Data Use. False by default."),
        "honour_gpc": Key(FLAG, "Takes a browser's Global Privacy Control as a no. True by default."),
        "reason": Key(LINE, "Why no one is asked. Required with `none`."),
    },
)
CONSENT = short_or_long(converted(_PLATFORM, _consent), _OPTIONS.shape(_consent))
