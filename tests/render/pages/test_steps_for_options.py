"""The Test page's steps for conditions, paths, routes, matching, a mirror and rows that are not live."""

import pytest

from pixelplan.render.i18n.language import Language
from pixelplan.render.note import acceptance_note
from pixelplan.render.pages.checklist import checklist
from support.pages import text_on_page
from support.projects import PIXEL, build, event, plan, read_plan, write_project

ENGLISH = Language("en")
GA4 = {"also_called": {"GA4": "generate_lead"}}
PAID = {"id": "/paid", "where": {"status": "ok"}, "coming_from": "/pay"}
FROM_CONSOLE = "enter location.href = 'the address' in that page's console."


def pushed(**where):
    return {"datalayer": {"id": "sent", "where": where}}


@pytest.fixture
def rows(tmp_path):
    def rows(action, others=None, **site):
        typed = plan(events={"a": action, **(others or {})}, **site)
        read = read_plan(write_project(tmp_path, {"a": typed}), "a")
        return checklist(
            read, {k: acceptance_note(read, e, ENGLISH) for k, e in read.events.items()}, ENGLISH
        )

    return rows


@pytest.fixture
def steps(rows):
    return lambda *given, **site: [row.step for row in rows(*given, **site).actions["a"]]


def find(steps, words):
    [step] = [step for step in steps if words in step.action]
    return step


def counts(steps):
    return [(step.name.split(":")[0], step.count) for step in steps]


def test_the_other_form_on_a_push_is_named_unless_it_sends_the_same_event(steps):
    others = {
        "news": event(title="News", send="Subscribe", when=pushed(form="news")),
        "repair": event(title="Repair", when=pushed(form="repair")),
        "unrelated": event(title="Unrelated", when={"datalayer": "else"}),
    }
    step = find(steps(event(when=pushed(form="quote")), others), "with other details")
    assert (step.count, step.hint) == (
        0,
        "Use another form, step or button that reports it. “News” is such a case. "
        "Leave out “Repair”, which sends Lead too. "
        "Count only what this one case adds: note the number of events just before it and just after. "
        "A step on the way there may rightly send one. If there is no such case, leave this untried.",
    )


def test_a_page_is_tried_without_its_query_with_another_value_and_from_a_bookmark(steps):
    found = steps(event(when={"thank_you_page": PAID}))
    assert found[0].count == 1 and "A typed address counts nothing." in found[0].hint
    without, other = find(found, "without the expected details"), find(found, "another value for status")
    assert (without.count, other.count, find(found, "bookmark").count) == (0, 0, 0)
    assert without.hint.startswith("Take status out") and without.hint.endswith(FROM_CONSOLE)
    assert other.hint.startswith("Use a value other than ok,") and other.hint.endswith(FROM_CONSOLE)


def test_no_other_value_is_asked_for_that_would_count(steps):
    assert "other-value" not in dict(
        counts(steps(event(when={"page": {"id": "/a", "where": {"sent": "*"}}})))
    )
    either = [{"page": {"id": "/a", "where": {"sent": value}}} for value in ("1", "yes")]
    assert "other than 1 or yes," in find(steps(event(when=either)), "another value").hint


def test_a_gtag_call_and_a_frames_other_messages_are_tried(steps):
    called = steps(event(when={"datalayer": {"id": "lead", "gtag": True}}))
    assert find(called, "gtag('event', 'lead')").count == 1
    framed = steps(event(when={"frame_message": {"origin": "https://tool.example", "where": {"a": "b"}}}))
    assert find(framed, "reports something else").count == 0


def test_a_click_in_the_data_layer_is_not_asked_to_fail(steps):
    found = steps(event(send={"custom": "MenuClick"}, when={"datalayer": "menu_click"}))
    assert [step.action for step in found if step.name.startswith("case:")] == []


def test_a_tick_carries_over_to_a_success_that_is_worded_anew(steps):
    [step, *_] = steps(event(send={"custom": "MenuClick"}, on_pages=["/a"]))
    assert step.was == "Make this happen once: The site's own code reports the success, only on /a."
    assert step.action != step.was


def test_each_trigger_is_checked_for_the_values_that_it_supplies(steps):
    params = {
        "tier": {"from": "plan.tier", "optional": True},
        "label": {"from_page": "link_text", "optional": True},
    }
    found = steps(event(when=[{"datalayer": "sent"}, {"click": ".a"}], params=params))
    push, click = (step.hint for step in found if step.name.startswith("values:"))
    assert push.startswith("tier comes from plan.tier. The request")
    assert click.startswith("label is the text of the link or button (optional). A value")


def test_details_are_looked_for_with_the_event_after_it_and_after_a_refusal(steps):
    found = steps(event(when={"wpforms": 7}, match={"email": {"field": "#mail"}, "zip": {"field": "#zip"}}))
    assert counts(found)[:3] == [("signal", 1), ("match", 1), ("match-next", 0)]
    assert counts(found)[-3:] == [("refused", 0), ("match-refused", 0), ("allowed-late", 0)]
    assert found[0].hint == "Fill in #mail and #zip first."
    assert found[1].counted == "Lead with ud[em] and ud[zp]"
    assert f"fbq('trackSingle', '{PIXEL}', 'PageView')" in found[2].hint


def test_a_page_that_is_loaded_later_is_asked_for_no_field(steps):
    action = event(when=[{"thank_you_page": "/thanks"}, {"wpforms": 7}], match={"email": {"field": "#mail"}})
    names = [name for name, _count in counts(steps(action))]
    assert names[:4] == ["signal", "case", "signal", "match"]
    assert counts(steps(action, single_page_app=True))[1] == ("match", 1)


def test_a_mirrored_action_is_announced_once_with_a_yes_and_with_a_no(steps):
    found = steps(event(**GA4, google_ads="AW-100000001/Label1"), mirror="gtag")
    assert counts(found) == [
        *[("signal", 1), ("announced", 1), ("ga4", 1), ("google-ads", 1), ("case", 0), ("case", 0)],
        *[("refused", 0), ("announced-refused", 1), ("allowed-late", 0)],
    ]


def test_an_action_for_google_alone_counts_its_announcement(steps):
    action = event(send="nothing", when=pushed(form="news"), **GA4)
    found = steps(action, mirror="datalayer")
    assert counts(found) == [
        *[("signal", 1), ("ga4", 1), ("not-for-meta", 0), ("case", 0), ("case", 0), ("announced-refused", 1)]
    ]
    assert found[0].counted == found[-1].counted == "generate_lead in Tag Assistant"
    assert counts(steps(action)) == [("record", 0)]


def test_no_announcement_is_expected_of_an_arrival_that_cannot_make_one(steps):
    def signals(page):
        action = event(send="nothing", when=[{"wpforms": 7}, {"thank_you_page": page}], **GA4)
        return [step for step in steps(action, mirror="datalayer") if step.name.startswith("signal:")]

    assert "Come from elsewhere" in signals("/thanks")[1].hint
    assert len(signals({"id": "/thanks", "coming_from": "/form"})) == 1


def test_a_hash_route_is_a_page_view(rows):
    [step] = [row.step for row in rows(event(), hash_routes=True).consent if row.step.name == "route"]
    assert (step.count, step.counted) == (1, "PageView") and "#/" in step.hint


@pytest.mark.slow
def test_a_row_that_is_not_live_has_no_steps_and_no_share_in_a_total(tmp_path):
    events = {"now": event(title="Now"), "later": event(title="Later", status="planned")}
    text = text_on_page(
        build(write_project(tmp_path, {"a": plan(publish="listed", events=events)})) / "clients/a/test.html"
    )
    steps = text.split("Not live, and so without steps: Later.")[1].split("Check a recording")[0]
    assert "Now" in steps and "Later" not in steps


def standing(rows, before, after, site=None, new_site=None):
    """The names of the action's steps whose results outlast the change."""
    old = {(row.id, row.basis) for row in rows(before, **(site or {})).actions["a"]}
    new = rows(after, **(new_site or site or {})).actions["a"]
    return {row.step.name.split(":")[0] for row in new if (row.id, row.basis) in old}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"when": pushed(form="a")}, {"when": pushed(form="b")}),
        ({"when": {"datalayer": "sent"}}, {"when": {"datalayer": {"id": "sent", "gtag": True}}}),
        ({"when": {"thank_you_page": PAID}}, {"when": {"thank_you_page": {**PAID, "coming_from": "/cart"}}}),
        ({"server": {"from": "a.id"}}, {"server": {"from": "b.id"}}),
        ({"params": {"tier": {"from": "a.b"}}}, {"params": {"tier": {"from": "a.c"}}}),
        ({"estimate": {"from": "a.b", "basis": "X"}}, {"estimate": {"from": "a.c", "basis": "X"}}),
        ({}, {"match": {"email": "code"}}),
        ({"match": {"phone": "code"}}, {"match": {"phone": "code", "calling_code": 44}}),
    ],
    ids=str,
)
def test_a_change_by_one_of_these_keys_lapses_the_actions_steps(rows, before, after):
    assert standing(rows, event(**before), event(**before))
    assert standing(rows, event(**before), event(**after)) == set()


def test_hash_routes_lapse_every_step(rows):
    assert standing(rows, event(), event(), new_site={"hash_routes": True}) == set()


def test_a_change_to_the_mirror_lapses_only_what_counts_announcements(rows):
    sites = {"mirror": "datalayer"}, {"mirror": "gtag"}
    assert standing(rows, event(**GA4), event(**GA4), *sites) == {"signal", "case", "refused", "allowed-late"}
    for_google = event(send="nothing", **GA4)
    assert standing(rows, for_google, for_google, *sites) == set()


def test_a_result_does_not_pass_to_a_trigger_with_another_condition(rows):
    one, other = pushed(form="a"), pushed(step="3")
    assert "signal" not in standing(rows, event(when=[one, other]), event(when=[other, one]))
