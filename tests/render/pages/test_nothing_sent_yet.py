"""Nothing speaks of an action that is not live as if Meta got it."""

from pixelplan.plan.match import Match, MatchSource
from pixelplan.render.exports.sheet import columns
from pixelplan.render.note import note_lines
from render.pages.small_plans import ENGLISH, action, note_of, pages_of, plan_of, trigger, words

MATCH = Match(email=MatchSource())
LIVE = action(trigger("code"), key="now", match=MATCH)
PLANNED = action(trigger("code"), key="later", status="planned", match=MATCH)


def test_the_signature_claims_sending_only_if_something_is_sent():
    claim = "counted and sent to Meta"
    assert claim in words(pages_of(plan_of(LIVE, PLANNED)).sign_off("S"))
    text = words(pages_of(plan_of(PLANNED)).sign_off("S"))
    assert claim not in text and "agree to it as described. No action is sent to Meta at present." in text


def test_a_legend_stands_with_the_picture_that_it_explains():
    def legends(*events, goal):
        stages = pages_of(plan_of(*events, goal=goal)).overview("O").decode().split("#stages")[1]
        before, rest = stages.split("<details", 1)
        parts = (before, *rest.split("</details>", 1))
        return [[word for word in ("filled", "dashed") if f"{word} box" in part] for part in parts]

    assert legends(PLANNED, goal="later") == [[], ["filled", "dashed"], []]
    assert legends(LIVE, PLANNED, goal="now") == [["filled"], ["filled", "dashed"], []]


def test_details_are_shared_once_live_in_the_sheets_and_beside_code():
    found = columns(plan_of(LIVE, PLANNED), [note_of(LIVE), note_of(PLANNED)], ENGLISH)
    [(now, later)] = [column.cells for column in found if column.heading == "Shared with Meta"]
    assert now.startswith("The person's email address.") and later == f"Shared once live: {now}"
    assert note_lines(note_of(PLANNED), ENGLISH)[-1] == later
