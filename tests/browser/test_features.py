"""A plan's code holds only the optional parts that it uses."""

import pytest

from browser.node import TEMPLATES, printed_by
from browser.test_overrides import SNIPPETS, override
from browser.tracking_plans import TRACKING_PLANS
from browser.visit import script
from pixelplan.errors import PixelplanError
from pixelplan.render.browser.linking import linked
from pixelplan.render.browser.minify import minified
from pixelplan.render.browser.scripts import pixel_script
from pixelplan.render.templates import Templates
from support.projects import plan, read_plan, write_project

SWITCHED = """function subject(given) {
  var seen = [USES_A ? 'a' : 'not a'];
  if (USES_A) seen.push('if');
  else seen.push('else');
  if (USES_B && given && given > 1) seen.push('more');
  if (given) if (USES_B) seen.push('nested');
  return seen;
}"""


@pytest.mark.parametrize(
    ("features", "seen"),
    [
        ((), [["not a", "else"], ["not a", "else"]]),
        (("USES_A", "USES_B"), [["a", "if", "nested"], ["a", "if", "more", "nested"]]),
    ],
)
def test_a_switch_leaves_only_its_live_branch(features, seen):
    code = linked(minified(SWITCHED, frozenset(features)), ["subject"])
    assert "USES_" not in code
    assert printed_by(f"console.log(JSON.stringify([1, 2].map(({code}).subject)))") == seen


@pytest.mark.parametrize(
    ("slug", "parts"),
    [
        ("plain", []),
        ("routes", ["ancestorOrigins:"]),
        ("matched", ["TextEncoder"]),
        ("mirrored-gtag", ["TextEncoder", "pixelplan_action"]),
    ],
)
def test_only_what_is_used_is_handed_out(tmp_path, slug, parts):
    write_project(tmp_path, {"plain": plan(), **TRACKING_PLANS})
    code = pixel_script(read_plan(tmp_path, slug), TEMPLATES)
    assert [
        mark for mark in ("ancestorOrigins:", "TextEncoder", "pixelplan_action", "USES_") if mark in code
    ] == parts


def test_the_readable_form_does_the_same(visit, tracking):
    visit.ready(script(tracking.download("mirrored", "pixel.js")))
    visit.run("dataLayer.push({ event: 'generate_lead', email: 'ada@example.org' })")
    visit.expect(PageView=1, Lead=1)
    assert "ud[em]" in visit.web.sent("Lead")[0]
    assert visit.value("dataLayer.map((entry) => entry.pixelplan_action)").count("lead") == 1


def test_an_override_from_before_a_feature_is_refused_only_for_a_plan_that_uses_it(tmp_path):
    write_project(tmp_path, {"plain": plan(), **TRACKING_PLANS})
    ours = (SNIPPETS / "meta/send.js").read_text("utf-8")
    override(tmp_path, "meta/send.js", ours.replace("USES_MATCH", "false"))
    assert "startGate" in pixel_script(read_plan(tmp_path, "plain"), Templates(tmp_path))
    with pytest.raises(
        PixelplanError, match=r"templates/snippets/meta/send\.js lacks the lines with USES_MATCH"
    ):
        pixel_script(read_plan(tmp_path, "matched"), Templates(tmp_path))
