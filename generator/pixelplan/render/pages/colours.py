"""Derives readable colours from a brand's one colour, by WCAG's contrast formula."""

import colorsys
from dataclasses import dataclass

DEFAULT_COLOUR = "#1f3a5f"
_WHITE, _BLACK, _DARK_PAGE = "#ffffff", "#000000", "#1e2129"
# WCAG asks for 4.5. The rest is room for the tinted panels that links also stand on.
_LINK_CONTRAST = 6.0


@dataclass(frozen=True)
class Colours:
    brand: str
    on_brand: str
    link_on_light: str
    link_on_dark: str


def colours_for(brand: str) -> Colours:
    return Colours(
        brand=brand,
        on_brand=max(_WHITE, _BLACK, key=lambda text: contrast(text, brand)),
        link_on_light=_readable_on(_WHITE, brand, step=-0.01),
        link_on_dark=_readable_on(_DARK_PAGE, brand, step=0.01),
    )


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _readable_on(page: str, colour: str, step: float) -> str:
    """Moves a colour's lightness until it stands out from the background. The hue stays."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    while contrast(colour, page) < _LINK_CONTRAST:
        lightness = min(1.0, max(0.0, lightness + step))
        colour = (
            "#" + bytes(round(255 * part) for part in colorsys.hls_to_rgb(hue, lightness, saturation)).hex()
        )
    return colour


def _channels(colour: str) -> list[float]:
    return [part / 255 for part in bytes.fromhex(colour[1:])]


def _luminance(colour: str) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
