"""Values that would be read without complaint, and then do something other than was meant."""

import pytest

from pixelplan.diagnostics.rule import example
from support.typed_plans import completed, findings, project_findings


def pushed(options="", **keys):
    return example(when=f"{{datalayer: {{id: sent, {options}}}}}", source="API", **keys)


def read_from(path):
    return pushed(params=f"{{tier: {{from: {path}}}}}")


def field(selector):
    return example(match=f"{{email: {{field: {selector}}}}}")


@pytest.mark.parametrize(
    ("part", "said"),
    [
        (pushed("where: {}"), "`where` is empty"),
        (pushed("where: "), "`where` has no value"),
        (example(when="{thank_you_page: {id: /thanks, where: {}}}"), "{sent: 1}"),
        (example(when="{thank_you_page: {id: /thanks, coming_from: []}}"), "This list is empty"),
        (pushed("where: {DLV - form_id: g}"), "probably `form_id`"),
        *((read_from(f"{prefix}a.b"), "probably `a.b`") for prefix in ("DLV - ", "dlv-", "DL - ", "DLV ")),
        (read_from("CJS - tier"), "that the variable reads."),
        (pushed(value="{from: DLV - Order Total}"), "that the variable reads."),
        (field("email"), '"[name=email]"'),
        (field("your-email"), '"[name=your-email]"'),
        (field("address"), '"[name=address]"'),
        (field('"user[email]"'), "\"[name='user[email]']\""),
        (field("Your email"), '"[name=email]"'),
        (read_from("items[0].x"), 'Put it in quotes, "items[0].x", or write `items.0.x`.'),
        (read_from("ecommerce.tags[0]"), "or write `ecommerce.tags.0`."),
        (pushed("where: {items[*].id: a}"), "or write `items.*.id`."),
        (pushed(params="{tier: {from_query: ids[]}}"), 'Put it in quotes, "ids[]".'),
        (pushed(params='{a: {from: "items[0].x"}, b: {one_of: [a] b}}'), "A comma is missing"),
        *((f"tried_live: {word}\n", "takes a sentence") for word in ("no", "true", "Yes.", '"false"')),
    ],
)
def test_refused(tmp_path, part, said):
    (finding,) = findings(tmp_path, part)
    assert finding.severity == "error"
    assert said in f"{finding.message} {finding.fix}"


@pytest.mark.parametrize(
    "part",
    [
        pushed("where: null"),
        *map(read_from, ("dl_tier", "dl.tier", "dlv_tier", "Plan - Tier", '"items[0].x"', "items.0.x")),
        *map(field, ('"[name=email]"', '"input[required]"', "input", ".email", "form input")),
        field('"sl-input[name=email]"'),
        "tried_live: No event was lost in our test.\n",
        "tried_live: 已在实际账户中测试\n",
        "tried_live: null\n",
    ],
)
def test_understood(tmp_path, part):
    assert findings(tmp_path, part) == ()


@pytest.mark.parametrize("agency", ["tried_live: yes", "defaults: {tried_live: false}"])
def test_the_agencys_tried_live_is_a_sentence_too(tmp_path, agency):
    (finding,) = project_findings(tmp_path, {"_agency": agency, "client": completed("")})
    assert (finding.rule, finding.file) == ("bad-value", "plans/_agency.yaml")
