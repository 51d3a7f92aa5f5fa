"""Breaks a label into lines for an SVG picture, which cannot wrap text itself."""

import re
import unicodedata

_WORDS = re.compile(r" ?[^ -]*-?")


def label_lines(text: str, room: float, most: int) -> list[str]:
    """Breaks text into at most `most` lines of `room` em. What is left gives way to an ellipsis."""
    lines = [""]
    for word in _WORDS.findall(" ".join(text.split())):
        if lines[-1] and _width(lines[-1] + word) > room:
            lines.append("")
        for char in word if lines[-1] else word.lstrip():
            if _width(lines[-1] + char) > room:
                lines.append("")
            lines[-1] += char
    if len(lines) <= most:
        return lines
    last = lines[most - 1]
    while _width(f"{last}…") > room:
        last = last[:-1]
    return [*lines[: most - 1], f"{last.rstrip()}…"]


def _width(text: str) -> float:
    return sum(map(_char_width, text))


def _char_width(char: str) -> float:
    """Estimates a character's width in em, allowing for a wide, bold font such as Verdana."""
    if unicodedata.combining(char):
        return 0
    if char in " iljI.,:'":
        return 0.38
    if char in "tfr-()/":
        return 0.5
    if char in "mwMW@%…жмшщыюЖМШЩЫЮ" or unicodedata.east_asian_width(char) in "WF":
        return 1.1
    return 0.82 if char.isupper() else 0.7
