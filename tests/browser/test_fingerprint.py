"""The fingerprint changes exactly when the client must paste again."""

import json

import pytest

from browser.visit import script
from pixelplan.render.browser import scripts
from pixelplan.render.templates import Templates
from support.projects import ROOT, event, plan, read_plan, write_project

TEMPLATES = {language: Templates(ROOT, language) for language in ("en", "de")}


def fingerprint(root, **keys):
    read = read_plan(write_project(root, {"client": plan(**keys)}), "client")
    return scripts.fingerprint(read, TEMPLATES[read.language])


@pytest.mark.parametrize(
    "keys",
    [
        {"client": "Another name", "owner": "Sales", "language": "de", "publish": "listed"},
        {"events": {"inquiry": event(title="Another title", means="Something else was stored.")}},
        {"events": {"inquiry": event(), "won": event(send={"custom": "Won"}, when={"crm": "Won"})}},
    ],
    ids=["names", "wording", "a stage with no browser code"],
)
def test_what_leaves_it_alone(tmp_path, keys):
    assert fingerprint(tmp_path, **keys) == fingerprint(tmp_path)


def test_so_does_a_release_that_leaves_the_code_alone(tmp_path, monkeypatch):
    before = fingerprint(tmp_path)
    monkeypatch.setattr(scripts, "__version__", "99.0.0")
    assert fingerprint(tmp_path) == before


def test_each_change_to_the_code_gives_another(tmp_path):
    changes = [
        {},
        {"pixel": "1000000000000001"},
        {"hosts": ["other.example"]},
        {"consent": "cookiebot"},
        {"other_pixels": True},
        {"personal_data_in_url": "strip"},
        {"events": {"inquiry": event(send="Contact")}},
        {"events": {"inquiry": event(when={"contact_form_7": 412})}},
        {"events": {"inquiry": event(when={"contact_form_7": 530})}},
        {"events": {"inquiry": event(params={"content_name": "trial"})}},
    ]
    assert len({fingerprint(tmp_path, **keys) for keys in changes}) == len(changes)


@pytest.mark.parametrize("form", ["block", "wrapper", "pixel.js", "pixel.min.js"])
def test_each_form_of_the_code_runs_and_reports_the_one_in_plan_json(visit, pasted, form):
    whole = {"block": pasted.install("basic"), "wrapper": pasted.parts("basic", "inquiry")}
    visit.ready(whole.get(form) or script(pasted.download("basic", form)))
    visit.run("pixelplan.track('inquiry')")
    visit.expect(PageView=1, Lead=1)
    listed = json.loads(pasted.download("basic", "plan.json"))["fingerprint"]
    assert listed and visit.value("pixelplan.status().fingerprint") == listed
