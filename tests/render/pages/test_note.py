"""What a note says of conditions, paths, other tools and shared details."""

import pytest

from pixelplan.catalog.labels import DETAIL_LABELS
from pixelplan.plan.event import Condition, Estimate, Param, Referrer, Value
from pixelplan.plan.match import META_KEYS, Match, MatchSource
from pixelplan.plan.model import Mirror
from pixelplan.render.note import note_lines
from render.pages.small_plans import ENGLISH, NOTHING, action, note_of, pages_of, plan_of, trigger, words

CODE = trigger("code")
WHERE = (Condition(path="form.id", values=("a", "b")), Condition(path="ok", values=("*",)))
CONDITIONS = "form.id is “a” or “b” and ok has any value"
FROM = (Referrer(kind="path", pattern="/pay"), Referrer(kind="host", pattern="xn--bro-hoa.example"))
MATCH = Match(email=MatchSource(), zip=MatchSource(field="#zip"))


@pytest.mark.parametrize(
    ("signal", "expected"),
    [
        (
            trigger("datalayer", "sent", gtag=True, where=WHERE),
            f"The site reports sent to its data layer or through gtag, where {CONDITIONS}",
        ),
        (
            trigger("frame_message", origin=("https://tool.example",), where=WHERE),
            f"The embedded tool reports a success from https://tool.example, where {CONDITIONS}",
        ),
        (
            trigger("thank_you_page", "/paid", where=WHERE, coming_from=FROM),
            f"The visitor arrives at the thank-you page /paid, with an address in which {CONDITIONS}, "
            "coming from /pay or büro.example",
        ),
    ],
)
def test_a_signal_says_its_options(signal, expected):
    assert note_of(action(signal)).signals == (expected,)


def test_parameters_say_where_they_are_read():
    params = {"tier": Param(one_of=("a", "b"), path="plan.tier"), "link": Param(from_page="link_url")}
    note = note_of(action(CODE, params=params, value=Value(path="cart.sum", currency_path="cart.unit")))
    assert note.parameters == {
        "tier": "a or b (read from plan.tier)",
        "link": "the link's address, without its query",
        "value": "read from cart.sum. The real amount, in USD unless it comes with another currency",
        "currency": "read from cart.unit, or else USD",
    }


def test_an_estimate_that_varies_is_labelled_and_takes_a_currency():
    note = note_of(action(CODE, estimate=Estimate(path="margin", basis="Past sales")))
    assert note.value.startswith("An estimate that varies, and not revenue")
    assert note.value.endswith("Basis: Past sales")
    assert note.takes_currency
    assert not note_of(action(CODE, estimate=Estimate(value=5, basis="Past sales"))).takes_currency


@pytest.mark.parametrize(
    ("mirror", "status", "how"),
    [
        (None, "live", "does not send it there."),
        (Mirror(to="datalayer"), "live", "announces it in the data layer, for GA4 and Google Ads."),
        (Mirror(to="gtag"), "live", "announces it to Google's tag, for GA4 and Google Ads."),
        (Mirror(to="gtag"), "paused", "announces it for GA4 and Google Ads only once it is live."),
    ],
)
def test_other_tools_are_named_with_who_tells_them(mirror, status, how):
    event = action(CODE, send=NOTHING, also_called={"GA4": "join"}, google_ads="AW-1/a", status=status)
    assert note_of(event, mirror=mirror).other_tools == f"GA4 (join) and Google Ads. This plan's code {how}"


def test_shared_details_travel_with_the_code():
    assert note_lines(note_of(action(CODE, match=MATCH)), ENGLISH)[-1] == (
        "Shared with Meta: The person's email address and postcode. The browser hashes these details, and "
        "sends them to Meta only after a yes to marketing, and only with this event. Hashing does not make "
        "them anonymous: Meta uses them to recognise the person."
    )
    assert set(DETAIL_LABELS) == set(META_KEYS)


def test_a_server_is_said_to_share_what_its_record_holds():
    shared = note_of(action(trigger("server"), match=MATCH)).shared_details
    assert "the server sends these details hashed, with any email address" in shared
    assert "browser" not in shared


def test_no_yes_is_promised_where_no_one_is_asked():
    pages = pages_of(plan_of(action(CODE, match=MATCH), platform="none"))
    assert "after a yes to marketing" not in words(pages.sign_off("S")) + words(pages.consent("C"))


def test_a_plain_note_has_no_empty_line():
    event = action(CODE, send="ViewContent")
    note, pages = note_of(event), pages_of(plan_of(event))
    assert (note.status, note.other_tools, note.shared_details, note.confirmed_by) == (None, None, None, "")
    labels = [line.partition(":")[0] for line in note_lines(note, ENGLISH)]
    assert labels == ["E", "Counts when", "Must not count", "Does not prove", "Owner"]
    assert "Confirmed by" not in words(pages.event(event)) + words(pages.sign_off("S"))
    assert words(pages.compare("C")).count("Not named") == 1
