"""Whatever is in the file, the reader answers with findings or with a plan that can be rendered.

The examples are seeded. Set PIXELPLAN_FUZZ to a larger number of them for a longer run.
"""

import os
from functools import reduce
from pathlib import Path
from random import Random

import pytest
import yaml
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from pixelplan.catalog.events import LEAD_EVENTS
from pixelplan.catalog.triggers import TRIGGERS
from pixelplan.cli.findings import as_annotation, as_json, as_text
from pixelplan.plan.slug import is_folder_name, slugify
from pixelplan.reader.keys.events import EVENT
from pixelplan.reader.keys.plans import PLAN
from pixelplan.rules.table import RULES
from support.projects import ROOT
from support.typed_plans import checked, completed

fuzz = settings(
    max_examples=int(os.environ.get("PIXELPLAN_FUZZ", "150")),
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
EVERY_KEY = (Path(__file__).parent / "fixtures/format-1/plans/every-key.yaml").read_text("utf-8")
SAMPLES = [
    EVERY_KEY.replace("logo: plans/logos/mark.svg, ", ""),
    (Path(__file__).parent / "fixtures/format-1-additions/plans/later-keys.yaml").read_text("utf-8"),
    *(file.read_text("utf-8") for file in sorted((ROOT / "plans").glob("[a-z]*.yaml"))),
]
PIECES = [
    *"\n\t :#*&!|>'\"{}[],-?%@`\\“\0",
    ": ",
    " #",
    "\n  ",
    "\n---\n",
    "<<: ",
    "&a ",
    "*a",
    "- ",
    "? ",
    "!!",
]
WORDS = st.sampled_from(
    [*PLAN.keys, *EVENT.keys, *TRIGGERS, "custom", "id", "within", "origin", "type", "one_of", "from_query",
     "optional", "event_id", "all", "nothing", "dynamic", "Purchase", "list", "number", "", "/a/*", "signup",
     "where", "coming_from", "gtag", "from", "currency_from", "from_page", "link_url", "field", "email",
     "phone", "calling_code", "to", "GA4", "planned", "*", "a.*.b", "0", "/a/#/b?c=1"]
)  # fmt: skip
VALUES = st.recursive(
    WORDS | st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


def assert_sound(result):
    assert (result.plan is None) == any(finding.severity == "error" for finding in result.findings)
    for finding in result.findings:
        assert finding.rule in RULES
        assert min(finding.line, finding.column) >= 1
        assert finding.message
        assert finding.fix
        assert "\n" not in as_annotation(finding)
        (as_text(finding) + as_json([finding])).encode()
    if plan := result.plan:
        assert is_folder_name(plan.path)
        assert plan.client and plan.pixel and plan.hosts and plan.events
        for event in plan.events.values():
            assert event.title and event.means and (event.owner or plan.owner)
            assert event.when or not event.is_sent
            if event.is_sent and event.send.name in (*LEAD_EVENTS, "Purchase"):
                assert event.source or any(trigger.kind.source for trigger in event.when)
            assert not (event.match and plan.sensitive)
            assert plan.currency or not (event.value or event.estimate)
            assert event.server or not event.shares_id
            assert set(event.after) <= set(plan.events)
            for trigger in event.when:
                assert trigger.kind.argument or not trigger.arguments
                assert "within" in trigger.kind.options or not trigger.within
                assert "where" in trigger.kind.options or not trigger.where
                assert all(condition.path and condition.values for condition in trigger.where)


@seed(1)
@fuzz
@given(st.binary(max_size=60) | st.lists(st.sampled_from(PIECES) | WORDS, max_size=25).map("".join))
def test_any_content(root, content):
    assert_sound(checked(root, content))


@seed(2)
@fuzz
@given(st.integers(0, 2**64))
def test_slips_of_the_keyboard(root, number):
    random = Random(number)  # Hypothesis favours small positions, and these should spread over the file.
    text = random.choice(SAMPLES)
    for _ in range(random.randint(1, 4)):
        start = random.randrange(len(text))
        text = text[:start] + random.choice(["", *PIECES]) + text[start + random.choice([0, 0, 1, 2, 9]) :]
    assert_sound(checked(root, text))


def places_in(value, path=()):
    members = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, member in members:
        yield (*path, key)
        yield from places_in(member, (*path, key))


@pytest.mark.parametrize("sample", SAMPLES[:2], ids=["first keys", "later keys"])
@seed(3)
@fuzz
@given(st.integers(0, 2**64), VALUES, st.booleans())
def test_any_value_in_any_place(root, sample, number, value, inline):
    typed = yaml.load(sample, yaml.CSafeLoader)
    place = Random(number).choice(list(places_in(typed)))
    reduce(lambda holder, key: holder[key], place[:-1], typed)[place[-1]] = value
    text = yaml.dump(typed, Dumper=yaml.CSafeDumper, default_flow_style=inline, sort_keys=False)
    assert_sound(checked(root, text))


@seed(4)
@fuzz
@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=30))
def test_quoted_text_is_kept_as_it_is(root, text):
    result = checked(
        root, completed(yaml.safe_dump({"client": text}, default_style='"').replace('"client"', "client"))
    )
    assert result.plan.client == text


@seed(5)
@fuzz
@given(st.text(max_size=150))
def test_any_name_gives_a_folder_name(name):
    assert is_folder_name(slugify(name))
