"""Finds the form, booking and chat tools in a page's markup, as served or as its scripts left it.

What shows each tool stands in its catalogue entry, as `marks`.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from selectolax.lexbor import LexborNode

from pixelplan.audit.contact_forms import asks_for_contact_details, label_of
from pixelplan.audit.page_markup import (
    Markup,
    addresses_of,
    attribute,
    holder_among,
    matches_itself,
    read_markup,
    without_comments,
)
from pixelplan.catalog.triggers import TRIGGERS
from pixelplan.catalog.triggers.kind import AddressMark, CodeMark, Mark, TriggerKind

_LONGEST_VALUE = 2_000
"""Patterns are tried only on this much of an attribute."""


@dataclass(frozen=True)
class FoundTool:
    trigger: str
    ids: tuple[str, ...]
    """The names that this one form goes by, as `as_signalled` spells them. Empty if the markup shows none."""
    silent: str | None = None
    """Why the adapter can hear nothing of this form, where the markup shows that for certain."""


@dataclass
class _Sighting:
    """Holds what one or more marks show of one form."""

    element: LexborNode | None
    names: list[str]
    """All that tells the form from the tool's others, whether or not a plan can name it so."""
    ids: list[str]
    silent: str | None

    def add(self, other: "_Sighting") -> None:
        self.names += other.names
        self.ids += other.ids


def tools_in(html: str) -> list[FoundTool]:
    """Lists each form, calendar and chat of a tool that has an adapter, once."""
    return [
        FoundTool(trigger, tuple(dict.fromkeys(form.ids)), form.silent)
        for trigger, sightings in _look_at(html)[1].items()
        for form in _one_for_each_form(sightings)
    ]


def plain_forms_in(html: str) -> list[str]:
    """Labels each form of no known tool that asks for contact details. No label is given twice."""
    markup, sightings = _look_at(html)
    tool_around = holder_among(
        found.element for of_one in sightings.values() for found in of_one if found.element
    )
    forms = markup.select("form")
    form_around = holder_among(forms)
    fields = defaultdict(list)
    for field in markup.select("input"):
        fields[form_around(field)].append(field)
    labels = (
        label_of(form)
        for form in forms
        if not tool_around(form) and asks_for_contact_details(form, fields[form.mem_id])
    )
    return list(dict.fromkeys(labels))


@lru_cache(maxsize=1)  # Callers ask both questions of one page.
def _look_at(html: str) -> tuple[Markup, dict[str, list[_Sighting]]]:
    markup = read_markup(html)
    return markup, {
        name: _merged_by_nesting([found for mark in kind.marks for found in _sightings(markup, kind, mark)])
        for name, kind in TRIGGERS.items()
    }


def _sightings(markup: Markup, kind: TriggerKind, mark: Mark) -> Iterator[_Sighting]:
    for element, matches in _places(markup, mark):
        names = [kind.as_signalled(match[1]) for match in matches if match.lastindex and match[1]]
        silent = _silence(markup, mark, element) if element else None
        yield _Sighting(element, names, list(names) if mark.gives_id else [], silent)


def _places(markup: Markup, mark: Mark) -> Iterator[tuple[LexborNode | None, list[re.Match[str]]]]:
    """Yields each element that has the mark, or None for code, with the matches of the mark's pattern."""
    if isinstance(mark, CodeMark):
        for code in (without_comments(code) for code in markup.code if mark.word in code):
            if mark.word in code:
                yield from ((None, [match]) for match in re.finditer(mark.pattern or r"\A", code))
    elif isinstance(mark, AddressMark):
        for element in markup.select(mark.tag):
            if matches := _matches(mark.pattern, addresses_of(element)):
                yield (element if mark.tag == "iframe" else None), matches
    else:
        for element in markup.select(mark.selector):
            matches = _matches(mark.id_pattern, (_value_at(element, place) for place in mark.ids))
            if matches or not mark.needs_id:
                yield element, matches


def _matches(pattern: str, texts: Iterable[str]) -> list[re.Match[str]]:
    return [match for text in texts if (match := re.search(pattern, text[:_LONGEST_VALUE]))]


def _value_at(element: LexborNode, place: str) -> str:
    selector, _, name = place.rpartition("@")
    holder = element.css_first(selector) if selector else element
    return attribute(holder, name) if holder else ""


def _silence(markup: Markup, mark: Mark, element: LexborNode) -> str | None:
    for silence in mark.silences:
        undone = silence.unless_code and any(silence.unless_code in code for code in markup.code)
        if matches_itself(element, silence.when) and not undone:
            return silence.reason
    return None


def _merged_by_nesting(sightings: list[_Sighting]) -> list[_Sighting]:
    """Takes a marked element and those inside it for one form, such as an embed and the frame it made."""
    by_element = {found.element.mem_id: found for found in reversed(sightings) if found.element}
    holder_of = holder_among((found.element for found in sightings if found.element), outermost=True)
    merged = []
    for sighting in sightings:
        holder = holder_of(sighting.element) if sighting.element else None
        outermost = by_element[holder] if holder else sighting
        if outermost is sighting:
            merged.append(sighting)
        else:
            outermost.add(sighting)
    return merged


def _one_for_each_form(sightings: list[_Sighting]) -> list[_Sighting]:
    """Merges the sightings that have the same first name. One with no name counts only if none has one."""
    forms: dict[str, _Sighting] = {}
    for sighting in sightings:
        if not sighting.names:
            continue
        first = forms.get(sighting.names[0], sighting)
        # A form that stands on the page twice is heard if either copy is.
        silent = sighting.silent and first.silent
        ids = list(dict.fromkeys(first.ids + sighting.ids))
        forms[sighting.names[0]] = _Sighting(first.element, first.names, ids, silent)
    return list(forms.values()) or [sighting for sighting in sightings if sighting.element] or sightings[:1]
