"""Built-in exclusions fit the action: only an outcome is told not to count when it fails."""

import pytest

from pixelplan.catalog.events import STANDARD_EVENTS
from pixelplan.catalog.triggers import TRIGGERS
from pixelplan.catalog.triggers.shared import REQUEST_FAILS, UNFINISHED
from pixelplan.plan.event import Condition, Referrer, Server, Value
from pixelplan.render import exclusions
from pixelplan.render.exclusions import exclusions_of
from pixelplan.render.outcomes import is_outcome
from render.pages.small_plans import NOTHING, action, custom, note_of, pages_of, plan_of, trigger, words

FAILURE_WORDS = (
    "fails",
    "turns it down",
    "form",
    "error",
    "calendar",
    "payment",
    "account",
    "trial",
    "draft",
)
WHERE = (Condition(path="form", values=("quote",)),)
CODE = trigger("code")


def failures_in(event):
    text = " ".join(note_of(event).not_when).lower()
    return [word for word in FAILURE_WORDS if word in text]


@pytest.mark.parametrize("name", ["code", "datalayer", "dom_event", "frame_message"])
@pytest.mark.parametrize("key", ["cta_click", "scroll-depth", "pricingViewed", "submit_click", "form_view"])
def test_a_reported_click_scroll_or_view_has_no_failure_under_any_name(name, key):
    for send in (*STANDARD_EVENTS, custom("Engaged"), NOTHING):
        event = action(trigger(name), send=send, key=key)
        assert failures_in(event) == [], send
        assert exclusions.SOMETHING_SIMILAR in note_of(event).not_when
        assert exclusions.SOMETHING_SIMILAR not in exclusions_of(event.when[0], event)
        assert "success" not in note_of(event).signals[0]


@pytest.mark.parametrize(
    "name", [name for name, kind in TRIGGERS.items() if kind.group in ("intent", "chat")]
)
def test_a_click_a_visit_or_a_chat_has_no_failure_under_any_name(name):
    for send in STANDARD_EVENTS:
        assert failures_in(action(trigger(name, "/x"), send=send)) == [], send


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (action(CODE), True),
        (action(CODE, send="AddToCart"), True),
        (action(CODE, send="ViewContent"), False),
        (action(CODE, send="Search"), False),
        (action(CODE, send="Contact"), False),
        (action(CODE, send="Contact", key="message_sent"), True),
        (action(CODE, key="viewing"), True),
        (action(trigger("datalayer", "phone_click")), False),
        (action(CODE, also_called={"GA4": "cta_click"}), False),
        (action(trigger("datalayer", "thanks_view"), trigger("wpforms", "7")), True),
        (action(CODE, send=custom("QuoteRequested")), True),
        (action(CODE, send=custom("SignUp")), True),
        (action(CODE, send=custom("QuoteStarted")), False),
        (action(CODE, send=custom("Anfrage")), False),
        (action(CODE, send=custom("Anfrage"), value=Value()), True),
        (action(CODE, send=custom("Anfrage"), server=Server(event_id="The number")), True),
        (action(trigger("server"), send=custom("Anfrage")), True),
        (action(CODE, send=custom("FormCompleted")), True),
        (action(CODE, send=custom("ProfileCompleted")), True),
        (action(CODE, send=custom("QuizFinished")), True),
        (action(trigger("datalayer", "form_step"), send=custom("FormCompleted")), True),
        (action(trigger("datalayer", "contact_form"), send="Contact"), True),
        (action(trigger("datalayer", "form_step"), send=custom("Second")), False),
        (action(trigger("datalayer", "form_start"), send="Contact"), False),
        (action(trigger("datalayer", "form_button"), send="Contact"), False),
        (action(CODE, send=custom("VideoComplete")), False),
        (action(trigger("datalayer", "view_booked"), send="Schedule"), True),
        (action(trigger("datalayer", "order_view"), send="Purchase"), True),
        (action(trigger("datalayer", "form_success_view")), True),
        (action(trigger("datalayer", "lead_form_view")), False),
        (action(trigger("datalayer", "view_booking_step"), send="Schedule"), False),
        (action(trigger("datalayer", "view_booked"), send="AddToCart"), False),
        (action(trigger("datalayer", "view_booked"), send=custom("Seen")), False),
    ],
)
def test_the_names_tell_an_outcome(event, expected):
    assert is_outcome(event) is expected


def test_an_outcome_keeps_its_failures():
    opened = "The form is only opened or started"
    assert exclusions_of(CODE, action(CODE)) == (REQUEST_FAILS, opened)
    push = trigger("datalayer", "generate_lead")
    assert note_of(action(push)).not_when == (UNFINISHED, opened)
    assert exclusions_of(push, action(push)) == (UNFINISHED,)


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("datalayer", exclusions.OTHER_VALUE),
        ("dom_event", exclusions.OTHER_VALUE),
        ("frame_message", exclusions.OTHER_MESSAGE),
        ("page", exclusions.OTHER_QUERY),
        ("thank_you_page", exclusions.OTHER_QUERY),
    ],
)
def test_a_condition_adds_its_exclusion(name, line):
    plain, filtered = trigger(name, "/x"), trigger(name, "/x", where=WHERE)
    assert {*exclusions_of(filtered, action(filtered))} - {*exclusions_of(plain, action(plain))} == {line}


def test_a_bookmark_counts_only_without_coming_from():
    def page(**options):
        event = action(trigger("thank_you_page", "/thanks", **options))
        return words(pages_of(plan_of(event)).event(event))

    anyone, referred = page(), page(coming_from=(Referrer(kind="path", pattern="/form"),))
    for claim in ("anyone who opens the address is counted", "Visits from a bookmark"):
        assert claim in anyone and claim not in referred
    assert exclusions.BOOKMARK in referred and exclusions.BOOKMARK not in anyone
