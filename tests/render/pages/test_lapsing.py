"""Which changes to a plan make a tester's results lapse."""

import pytest

from pixelplan import resources
from pixelplan.render.i18n.language import Language
from pixelplan.render.note import acceptance_note
from pixelplan.render.pages.checklist import checklist
from support.projects import HOST, ROOT, event, plan, read_plan, write_project

STAGING = {"hosts": ["staging.client.example"], "pixel": "1000000000000008"}
ESTIMATE = {"value": 90, "basis": "Last year"}
FORM = {"when": {"wpforms": [1, 2]}, "estimate": ESTIMATE, "params": {"content_name": "quote"}}


def rows(root, site=None, form=None):
    events = {"form": event(**{**FORM, **(form or {})}), "tap": event(send="Contact", when={"click": ".a"})}
    typed = plan(**{"consent": "onetrust", "staging": STAGING, "events": events, **(site or {})})
    read = read_plan(write_project(root, {"a": typed}), "a")
    language = Language(read.language, resources.catalogues(ROOT).get(read.language))
    made = checklist(read, {k: acceptance_note(read, e, language) for k, e in read.events.items()}, language)
    sections = {"consent": made.consent, **made.actions}
    return {name: {(row.id, row.basis) for row in section} for name, section in sections.items()}


def still_standing(root, **changes):
    before, after = rows(root), rows(root, **changes)
    return {name: len(before[name] & after[name]) / len(before[name]) for name in before}


@pytest.mark.parametrize(
    "site",
    [
        {"pixel": "1000000000000007"},
        {"hosts": ["other.example"]},
        {"hosts": [HOST, "shop.client.example"]},
        {"staging": {**STAGING, "pixel": "1000000000000006"}},
        {"staging": {**STAGING, "hosts": ["test.client.example"]}},
        {"consent": "cookiebot"},
        {"consent": {"platform": "onetrust", "category": "C0005"}},
        {"consent": {"platform": "onetrust", "honour_gpc": False}},
        {"consent": {"platform": "onetrust", "limited_data_use": True}},
        {"base_code": "existing"},
        {"other_pixels": True},
        {"single_page_app": True},
        {"no_pixel_on": ["/members/*"]},
        {"personal_data_in_url": "strip"},
    ],
    ids=str,
)
def test_a_change_to_the_site_lapses_every_step(tmp_path, site):
    assert still_standing(tmp_path, site=site) == {"consent": 0, "form": 0, "tap": 0}


@pytest.mark.parametrize(
    "changes",
    [
        {"form": {"estimate": {**ESTIMATE, "value": 91}}},
        {"site": {"currency": "EUR"}},
        {"form": {"params": {"content_name": "repair"}}},
        {"form": {"when": {"wpforms": [1, 3]}}},
        {"form": {"when": {"gravity_forms": [1, 2]}}},
        {"form": {"on_pages": ["/quote"]}},
        {"form": {"send": "SubmitApplication"}},
        {"form": {"server": {"event_id": "The entry", "from_query": "entry"}}},
    ],
    ids=str,
)
def test_a_change_to_an_action_lapses_its_steps_alone(tmp_path, changes):
    assert still_standing(tmp_path, **changes) == {"consent": 1, "form": 0, "tap": 1}


@pytest.mark.parametrize(
    "changes",
    [
        {"form": {"title": "Quote", "notes": "Ask Sam", "owner": "Sales", "means": "A request was stored."}},
        {"form": {"not_when": ["Staff send it"], "estimate": {**ESTIMATE, "basis": "This year"}}},
        {"form": {"when": {"wpforms": [2, 1]}}},
        {"site": {"client": "Renamed", "notes": "Renewal", "language": "de", "hosts": [f"www.{HOST}"]}},
        {"site": {"consent": {"platform": "onetrust", "category": "C0004"}}},
    ],
    ids=str,
)
def test_other_words_for_the_same_plan_lapse_nothing(tmp_path, changes):
    assert still_standing(tmp_path, **changes) == {"consent": 1, "form": 1, "tap": 1}
