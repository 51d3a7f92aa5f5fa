"""Values that would be taken letter for letter, and look-alikes that are meant so."""

import json

import pytest

from pixelplan.diagnostics.rule import example
from support.typed_plans import clean_plan, completed, findings, project_findings, rules_broken

PATH_PLACES = [
    "no_pixel_on: [/account, %s]",
    example(when="{thank_you_page: %s}"),
    example(send="ViewContent", when="{page: [/a, %s]}"),
    example(on_pages="%s"),
]
ROUTER_PATTERNS = {
    "/members/:id": "/members/*",
    "/members/:id?": "/members/*",
    "/:lang/docs/:path*": "/*/docs/*",
    "/order-:number/thanks": "/order-*/thanks",
    "/members/{id}/done": "/members/*/done",
    "/members/{id:int}": "/members/*",
    "/members/%7Bid%7D": "/members/*",
    "/members/[id]": "/members/*",
    "/[...slug]": "/*",
    "/shop/[[...slug]]": "/shop/*",
    "/members/<id>": "/members/*",
    "/members/<int:pk>/": "/members/*",
    "/members/$id": "/members/*",
    "/members/*path": "/members/*",
    "/members/%s/done": "/members/*/done",
    "/members/(.+)": "/members/*",
    "/members/[0-9]+": "/members/*",
    "/(en|de)/thanks": "/*/thanks",
    "/(shop)/thanks": "/thanks",
    "/blog/%postname%": "/blog/*",
    "https://example.com/members/:id": "/members/*",
}


def with_param(param):
    return example(when="code", source="API", params=f"\n      {param}")


def only_warning(root, part, rule):
    (finding,) = findings(root, part)
    assert (finding.rule, finding.severity) == (rule, "warning")
    return finding


@pytest.mark.parametrize(("typed", "glob"), ROUTER_PATTERNS.items())
def test_a_routers_pattern_gets_its_glob(tmp_path, typed, glob):
    finding = only_warning(tmp_path, f"no_pixel_on: {typed}", "router-pattern-as-path")
    assert f"`{glob}`" in finding.fix
    assert "the pixel would still run" in finding.message


@pytest.mark.parametrize("place", PATH_PLACES)
@pytest.mark.parametrize(
    ("path", "rule"),
    [
        ("/members/:id", "router-pattern-as-path"),
        ("/members/{{Member ID}}", "variable-as-value"),
        ("/members/${id}", "variable-as-value"),
        ("/thanks|/danke", "list-as-one-value"),
    ],
)
def test_every_path_of_a_plan_is_looked_at(tmp_path, place, path, rule):
    finding = only_warning(tmp_path, place % json.dumps(path), rule)
    assert finding.source_line[finding.column :].startswith(path)


@pytest.mark.parametrize(
    "path",
    [
        *("/wiki/Special:Search", "/at/10:30", "/$5-off", "/Mercury_(planet)", "/c++", "/@jo"),
        *("/gr%C3%BC%C3%9Fe", "/*thanks", "/*pathway", "/%d0%b4%d0%b0"),
    ],
)
def test_real_paths_pass(tmp_path, path):
    assert rules_broken(tmp_path, f"no_pixel_on: {path}") == []


def test_an_inherited_pattern_is_shown_in_the_agencys_file(tmp_path):
    plans = {"_agency": "defaults:\n  no_pixel_on: /members/:id\n", "a": completed("")}
    (finding,) = project_findings(tmp_path, plans)
    assert (finding.rule, finding.file, finding.line) == ("router-pattern-as-path", "plans/_agency.yaml", 2)


@pytest.mark.parametrize(
    ("param", "kind"),
    [
        *(
            (f"seats: {word}", "number")
            for word in ("number", "Number", "int", "float", "<number>", "number?")
        ),
        *(
            (f"plan: {word}", "text")
            for word in ("string", "text", "'string'", "string (optional)", "Dynamic")
        ),
        *((f"trial: {word}", "boolean") for word in ("boolean", "bool", "true/false")),
        *((f"tags: {word}", "list") for word in ("list", "array", "string[]", "list of strings")),
        *((f"seats: {word}", "number") for word in ("int32", "bigint", "Ganzzahl", "number | null")),
        *((f"start: {word}", "text") for word in ("datetime", "timestamp", "UUID", "Zeichenkette")),
        ("start_date: date", "text"),
        ("pageUrl: URL", "text"),
        ("content_ids: [string]", "list"),
        ("content_name: string", "text"),
        ("plan: {one_of: string}", "text"),
    ],
)
def test_a_types_name_gets_its_declaration(tmp_path, param, kind):
    finding = only_warning(tmp_path, with_param(param), "type-name-as-value")
    assert f"{{type: {kind}}}" in finding.fix
    assert finding.line == 8


@pytest.mark.parametrize(
    "value",
    ["{{Page Path}}", "{{DLV - id}}", "Plan {{ plan }}", "${x}", "{id}", "<plan name>", "$plan", "*|ID|*"],
)
@pytest.mark.parametrize(
    "param", ["plan: %s", "plan: {value: %s}", "plan: {one_of: [a, %s]}", "content_ids: %s"]
)
def test_a_variable_in_a_parameter_is_found(tmp_path, param, value):
    assert only_warning(tmp_path, with_param(param % json.dumps(value)), "variable-as-value").line == 8


@pytest.mark.parametrize(
    "part",
    [
        example(when='{datalayer: "{{Event}}"}', source="Site"),
        example(when='{dom_event: "${name}"}', source="Site"),
        example(when='{webflow: "{{Form ID}}"}'),
        example(when='{crm: "{{Stage}}"}', source="CRM"),
        example(when="""{element_shown: "[data-id='{{Form ID}}']"}"""),
        example(send="Contact", when="""{phone_link: {within: "[id='${id}']"}}"""),
        with_param('plan: {from_query: "[plan]"}'),
        'consent: {platform: klaro, category: "{{Category}}"}',
    ],
)
def test_a_variable_in_a_name_or_an_id_is_found(tmp_path, part):
    only_warning(tmp_path, part, "variable-as-value")


@pytest.mark.parametrize(
    ("part", "items"),
    [
        (with_param("content_ids: a, b"), "[a, b]"),
        (with_param("content_ids: 12,34;56"), "[12, 34, 56]"),
        (with_param("content_ids: \"['a', 'b']\""), "[a, b]"),
        (with_param("content_ids: ['a, b', c]"), "[a, b]"),
        (with_param("plan:\n        one_of: a, b"), "[a, b]"),
        (with_param("plan: {one_of: [a; b]}"), "[a, b]"),
        (with_param("plan: {one_of: a | b}"), "[a, b]"),
        (with_param("plan: {one_of: a|b}"), "[a, b]"),
        (with_param("content_ids: a|b"), "[a, b]"),
        (with_param("content_ids: SKU-1 SKU-2"), "[SKU-1, SKU-2]"),
        (with_param("content_ids:\n        123\n        456"), "[123, 456]"),
        (with_param("tags: {type: list, value: 'a, #b'}"), '[a, "#b"]'),
        (example(when="\n      crm: Won, Paid", source="CRM"), "[Won, Paid]"),
    ],
)
def test_a_list_without_brackets_gets_them(tmp_path, part, items):
    assert only_warning(tmp_path, part, "list-as-one-value").fix == f"Write a list as {items}."


@pytest.mark.parametrize(
    "part",
    [
        *map(with_param, ("seats: {value: number}", "by: {one_of: [call, text]}", "channel: text")),
        *map(with_param, ("content_name: Price list", "room: double", "field: {from_query: number}")),
        *map(
            with_param, ("offer: $50 off", "offer: 10% or 20% off", "offer: '[New] Course'", "size: <5 rooms")
        ),
        *map(with_param, ("sort: date", "shared_as: url", "format: text", "region: int")),
        *map(with_param, ("content_name: Heating, cooling", "area: {one_of: ['Paris, TX', Austin]}")),
        *map(with_param, ("content_ids: Course 101", "content_name: Heating|Cooling")),
        with_param("plan: {from_query: 'form[plan]'}"),
        example(when="{crm: 'Closed, won'}", source="CRM"),
        example(when="{element_shown: '[hidden]'}"),
        example(means="Tag Manager's {{Form ID}} is 31.", also_called="{GA4: '{{Event}}'}"),
    ],
)
def test_what_is_meant_as_written_passes(tmp_path, part):
    assert rules_broken(tmp_path, part) == []


def test_once_accepted_the_value_is_read_as_before(tmp_path):
    plan = clean_plan(tmp_path, with_param("seats: number") + "accept: {type-name-as-value: It is the word}")
    assert plan.events["inquiry"].params["seats"].value == "number"
