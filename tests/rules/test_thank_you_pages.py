import pytest

from pixelplan.diagnostics.rule import example
from support.typed_plans import rules_broken

PAGE = "{thank_you_page: /thanks}"
FORM_AND_PAGE = example(when=f"[{{wpforms: 31}}, {PAGE}]")


@pytest.mark.parametrize(
    "booking",
    [
        example(send="Schedule", place="on_site", when=PAGE),
        example(when=f"[cal_com, {PAGE}]"),
        example(when=PAGE, source="Acuity Scheduling"),
        example(when=PAGE, source="Online-Terminbuchung"),
    ],
)
def test_a_bookings_thank_you_page_wants_strip(tmp_path, booking):
    assert rules_broken(tmp_path, booking) == ["booking-page-withheld"]
    assert rules_broken(tmp_path, "personal_data_in_url: withhold\n" + booking) == ["booking-page-withheld"]
    assert rules_broken(tmp_path, "personal_data_in_url: strip\n" + booking) == []
    assert len(rules_broken(tmp_path, "personal_data_in_url: stirp\n" + booking)) == 1


@pytest.mark.parametrize(
    "part",
    [
        example(when=PAGE, source="Facebook group"),
        example(send="Schedule", place="on_site", when="calendly"),
        example(send="nothing", when=PAGE, source="Calendly"),
    ],
)
def test_other_actions_may_withhold(tmp_path, part):
    assert rules_broken(tmp_path, part) == []


@pytest.mark.parametrize(
    ("hosts", "warns"),
    [
        ("shop.example, offers.example", True),
        ("shop.com, shop.de", True),
        ("shop.co.uk, offers.co.uk", True),
        ("'*.shop.com.au', offers.com.au", True),
        ("shop.example, go.shop.example, '*.eu.shop.example'", False),
        ("www.shop.co.uk, go.shop.co.uk", False),
        ("www.bmw.de, go.bmw.de", False),
    ],
)
def test_two_triggers_count_once_only_within_a_domain(tmp_path, hosts, warns):
    found = rules_broken(tmp_path, f"hosts: [{hosts}]\n{FORM_AND_PAGE}")
    assert found == ["counted-twice-across-domains"] * warns


@pytest.mark.parametrize(
    "part",
    [
        example(when="{thank_you_page: [/thanks, /danke]}"),
        example(when="[{wpforms: 31}, {contact_form_7: 4}]"),
        example(when=f"[code, {PAGE}]", source="API", server="{event_id: The request, from_query: id}"),
    ],
)
def test_one_signal_or_one_id_is_safe_across_domains(tmp_path, part):
    assert rules_broken(tmp_path, f"hosts: [shop.example, offers.example]\n{part}") == []
