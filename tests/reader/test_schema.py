import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from pixelplan.catalog.events import STANDARD_EVENTS
from pixelplan.catalog.platforms import PLATFORMS
from pixelplan.catalog.triggers import TRIGGERS
from pixelplan.diagnostics.rule import OTHER_CLIENT, example
from pixelplan.reader.keys.schema import agency_schema, plan_schema
from pixelplan.rules.table import RULES
from support.projects import ROOT, pixelplan, write_project
from support.typed_plans import completed

PLAN, AGENCY = (Draft7Validator(json.loads(text)) for text in (plan_schema(), agency_schema()))
FILES = [*(ROOT / "plans").glob("*.yaml"), *(Path(__file__).parent / "fixtures").glob("*/plans/*.yaml")]


def test_the_schemas_are_valid():
    for validator in (PLAN, AGENCY):
        Draft7Validator.check_schema(validator.schema)


@pytest.mark.parametrize("file", sorted(FILES), ids=lambda file: file.stem)
def test_it_accepts_every_example(file):
    (AGENCY if file.stem == "_agency" else PLAN).validate(yaml.safe_load(file.read_text("utf-8")))


def test_it_accepts_every_rules_good_example():
    for rule in RULES.values():
        if rule.good.startswith("# In plans/_agency.yaml"):
            AGENCY.validate(yaml.safe_load(rule.good))
        else:
            PLAN.validate(yaml.safe_load(completed(rule.good.partition(OTHER_CLIENT)[0])))


@pytest.mark.parametrize(
    "part",
    [
        "pixle: 1",
        "pixel: 123",
        "consent: cookybot",
        example("Quote"),
        example(send="lead"),
        example(when="wpforms"),
        example(when="{wpforms: {id: 1, within: a}}"),
        example(params="{tier: {typ: text}}"),
        "events: {a: {send: Lead}}",
        "mirror: ga4",
        example(status="dormant"),
        example(when="frame_message"),
        example(when="{wpforms: {id: 1, where: {a: b}}}"),
        example(when="{datalayer: {id: a, where: {form: {id: b}}}}"),
        example(when="{page: {id: /a, coming_from: /b}}"),
        example(params="{a: {from_page: url}}"),
        example(params="{a: {path: b}}"),
        example(match="{email: '#email'}"),
        example(match="{em: code}"),
    ],
)
def test_it_marks_slips(part):
    assert not PLAN.is_valid(yaml.safe_load(completed(part)))


def test_it_offers_every_name_and_describes_every_key():
    offered, undescribed = set(), []

    def collect(schema):
        offered.update(schema.get("enum", ()), schema.get("properties", ()))
        undescribed.extend(key for key, one in schema.get("properties", {}).items() if not one["description"])
        return schema

    json.loads(plan_schema(), object_hook=collect)
    assert offered >= {*STANDARD_EVENTS, *TRIGGERS, *PLATFORMS}
    assert not undescribed


def test_the_command_works_anywhere_and_knows_the_defaults(tmp_path):
    assert "consent" in json.loads(pixelplan(tmp_path, "schema").stdout)["required"]
    write_project(tmp_path, {"_agency": "defaults: {consent: manual}"})
    assert json.loads(pixelplan(tmp_path, "schema").stdout)["required"] == [
        "client",
        "pixel",
        "hosts",
        "events",
    ]
    assert "defaults" in json.loads(pixelplan(tmp_path, "schema", "--agency").stdout)["properties"]
