"""Gives each step of the Test page the IDs under which a tester's result is kept and lapses.

Testers' browsers hold these IDs, so what goes into them must not change. tests/render/pages/fixtures has
samples.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from pixelplan.approvals.record import Meaning
from pixelplan.approvals.snapshot import snapshot, stored_hosts
from pixelplan.plan.event import Event
from pixelplan.plan.model import Plan
from pixelplan.render.i18n.language import Language
from pixelplan.render.note import Note
from pixelplan.render.pages.action_steps import action_steps
from pixelplan.render.pages.consent_steps import consent_steps
from pixelplan.render.pages.mirror_steps import announced_as
from pixelplan.render.pages.step import Step


@dataclass(frozen=True)
class Row:
    step: Step
    id: str
    basis: str
    """A digest of all that a result vouches for. A result with another basis has lapsed."""
    tick: str
    """The step's ID on the page with ticks."""


@dataclass(frozen=True)
class Checklist:
    consent: list[Row]
    actions: dict[str, list[Row]]
    """Only the live ones."""


def checklist(plan: Plan, notes: Mapping[str, Note], language: Language) -> Checklist:
    site, meanings = _site_facts(plan), snapshot(plan)
    return Checklist(
        consent=_rows("", consent_steps(plan, language), site),
        actions={
            key: _rows(
                key, action_steps(plan, note, language), site | _action_facts(plan, note.event, meanings[key])
            )
            for key, note in notes.items()
            if note.event.is_live
        },
    )


def results_key(plan: Plan) -> str:
    """Names the place where a browser keeps a client's results.

    It keeps two clients apart even where one's folder takes the place of the other's.
    """
    return _digest(plan.path)


def _rows(section: str, steps: Iterable[Step], facts: dict[str, object]) -> list[Row]:
    # What is off or empty is left out, so that a new plan key lapses nothing for plans that do not use it.
    vouched = json.dumps({name: fact for name, fact in facts.items() if fact}, sort_keys=True)
    return [
        Row(
            step,
            id=_digest(section, step.name),
            basis=_digest(vouched, step.subject, step.count),
            tick=_digest(section, step.was or step.action, step.count, step.counted),
        )
        for step in steps
    ]


def _site_facts(plan: Plan) -> dict[str, object]:
    consent = plan.consent
    return {
        "pixel": plan.pixel,
        "hosts": stored_hosts(plan.hosts),
        "staging": plan.staging and [plan.staging.pixel, stored_hosts(plan.staging.hosts)],
        "platform": consent.platform,
        "category": consent.category,
        "honour_gpc": consent.honour_gpc,
        "limited_data_use": consent.limited_data_use,
        "base_code": plan.base_code,
        "other_pixels": plan.other_pixels,
        "single_page_app": plan.single_page_app,
        "hash_routes": plan.hash_routes,
        "no_pixel_on": sorted(set(plan.no_pixel_on)),
        "personal_data_in_url": plan.personal_data_in_url,
    }


def _action_facts(plan: Plan, event: Event, meaning: Meaning) -> dict[str, object]:
    """Gathers what is sent and when, however it was typed. The words about it are no part."""
    sent = {"send", "when", "on_pages", "value", "params", "server", "match"}
    return {
        **meaning.model_dump(include=sent, exclude_defaults=True),
        "custom": event.send.custom,
        "id_from_query": event.server and event.server.from_query,
        "id_from_data": event.server and event.server.path,
        "calling_code": event.match and event.match.calling_code,
        # All steps of an action that only Google's tools get count its announcement.
        "announced_as": None if event.send.name else announced_as(plan, event),
    }


def _digest(*parts: object) -> str:
    return hashlib.sha256("\n".join(map(str, parts)).encode(errors="replace")).hexdigest()[:12]
