"""Which edits of a plan lapse an approval, and what is then said about the numbers."""

import dataclasses
import datetime

import pytest

from pixelplan.approvals.aspects import LABELS
from pixelplan.approvals.changes import EFFECTS
from pixelplan.approvals.record import Meaning
from pixelplan.approvals.revision import revision_of
from pixelplan.approvals.status import approval_status
from pixelplan.approvals.store import add_approval
from pixelplan.catalog.platforms import PLATFORMS
from pixelplan.plan.project import Project
from pixelplan.render.i18n.language import Language
from support.projects import read_plan, write_project

PLAN = """\
client: Test Client
pixel: 1000000000000009
hosts: [client.example, app.client.example]
consent: onetrust
currency: USD
owner: Marketing
events:
  quote:
    title: Quote request
    send: Lead
    when: {wpforms: [31, 58]}
    means: The website accepted a quote request.
    not_when: [A job application, A test]
    on_pages: [/quote]
    estimate: {value: 90, basis: Past sales}
  trial:
    send: StartTrial
    when: code
    source: Sign-up API
    means: The account exists.
    params: {content_name: trial, tier: {one_of: [team, business]}}
  booked:
    send: {custom: JobBooked}
    when: {crm: Booked}
    source: Dispatch
    means: A visit has a time.
  came:
    send: nothing
    source: Register
    means: The person came.
"""
ENGLISH = Language("en")


def after_edit(root, old, new, between=lambda: None, text=PLAN):
    assert old in text
    project = Project.at(write_project(root, {"client": text}))
    add_approval(project, read_plan(root, "client"), "Dana", datetime.date(2026, 1, 5))
    between()
    write_project(root, {"client": text.replace(old, new)})
    return approval_status(project, read_plan(root, "client"))


HARMLESS = {
    "a colour": ("owner: Marketing", "owner: Marketing\nbrand: {colour: '#112233'}"),
    "a title": ("Quote request\n", "Request for a quote\n"),
    "notes": ("    send: Lead\n", "    send: Lead\n    notes: Ask about this\n"),
    "an owner": ("owner: Marketing", "owner: Sales"),
    "publishing": ("owner: Marketing", "owner: Marketing\npublish: listed\ngoal: quote"),
    "a staging site": ("owner: Marketing", "owner: M\nstaging: {hosts: s.example, pixel: 1000000000000008}"),
    "an estimate's basis": ("Past sales", "Last year's sales"),
    "a comment": ("events:", "# Agreed in May.\nevents:"),
    "wrapping": ("The website accepted a quote", "|\n      The website\n      accepted a  quote"),
    "emphasis": ("website accepted a", "website **accepted** _a_"),
    "the order of exclusions": ("[A job application, A test]", "[A test, A job application]"),
    "the order of hosts": (
        "[client.example, app.client.example]",
        "[app.client.example, www.client.example]",
    ),
    "the order of choices": ("[team, business]", "[business, team]"),
    "the order of keys": ("    send: StartTrial\n    when: code\n", "    when: code\n    send: StartTrial\n"),
    "the order of parameters": (
        "{content_name: trial, tier: {one_of: [team, business]}}",
        "{tier: {one_of: [team, business]}, content_name: {type: text, value: trial}}",
    ),
    "a trigger's long form": ("{wpforms: [31, 58]}", "[{wpforms: '58'}, {wpforms: {id: 31}}]"),
    "consent's long form": ("onetrust", "{platform: onetrust, category: C0004, honour_gpc: true}"),
    "a default spelt out": (
        "    source: Dispatch\n",
        "    source: Dispatch\n    action_source: system_generated\n",
    ),
    "a path's spelling": ("[/quote]", "/Quote/"),
    "a number's spelling": ("value: 90", "value: 90.00"),
    "an action's key": ("  trial:\n", "  free_trial:\n"),
}

SITE = ("quote", "trial")
MEANINGFUL = {
    "name": ("send: Lead", "send: Contact", ["quote"], "send", False),
    "trigger": ("[31, 58]", "[31]", ["quote"], "when", False),
    "pages": ("[/quote]", "[/quote, /offer]", ["quote"], "on_pages", False),
    "condition": ("The account exists.", "The account exists and is verified.", ["trial"], "means", False),
    "exclusions": (", A test]", "]", ["quote"], "not_when", False),
    "own rule": (
        "source: Dispatch",
        "source: Dispatch\n    our_rule: Within a week",
        ["booked"],
        "our_rule",
        False,
    ),
    "source": ("source: Dispatch", "source: The diary", ["booked"], "source", False),
    "diagnostic": ("when: code", "when: code\n    diagnostic: true", ["trial"], "diagnostic", True),
    "server": ("when: code", "when: code\n    server: {event_id: The account}", ["trial"], "server", False),
    "value": ("value: 90", "value: 95", ["quote"], "value", True),
    "estimate to money": ("estimate: {value: 90, basis: Past sales}", "value: 90", ["quote"], "value", True),
    "currency": ("USD", "CAD", ["quote"], "value", True),
    "parameters": ("[team, business]", "[team, business, solo]", ["trial"], "params", True),
    "platform": ("onetrust", "cookiebot", SITE, "consent", False),
    "category": ("onetrust", "{platform: onetrust, category: C0002}", SITE, "consent", False),
    "GPC": ("onetrust", "{platform: onetrust, honour_gpc: false}", SITE, "consent", False),
    "hosts": (", app.client.example", "", SITE, "hosts", False),
    "excluded pages": (
        "owner: Marketing",
        "owner: Marketing\nno_pixel_on: /me/*",
        SITE,
        "no_pixel_on",
        False,
    ),
    "pixel": ("1000000000000009", "1000000000000007", [*SITE, "booked"], "pixel", False),
}


@pytest.mark.parametrize(("old", "new"), HARMLESS.values(), ids=HARMLESS)
def test_approval_outlasts(tmp_path, old, new):
    status = after_edit(tmp_path, old, new)
    assert (status.state, status.changes) == ("approved", ())
    assert status.history[0].revision == revision_of(read_plan(tmp_path, "client"))


@pytest.mark.parametrize(
    ("old", "new", "state"),
    [
        ("{wpforms: [0123, 9]}", "{wpforms: [9, 123]}", "approved"),
        ("{hubspot_form: 0AB1-CD}", "{hubspot_form: 0ab1-cd}", "approved"),
        ("{hubspot_form: 0ab1-cd}", "{hubspot_form: ab1-cd}", "lapsed"),
        ("{datalayer: Quote}", "{datalayer: quote}", "lapsed"),
    ],
)
def test_an_ids_spelling_matters_only_where_it_does_in_the_browser(tmp_path, old, new, state):
    text = PLAN.replace("{wpforms: [31, 58]}", f"{old}\n    source: The site")
    assert after_edit(tmp_path, old, new, text=text).state == state


@pytest.mark.parametrize(("old", "new", "keys", "aspect", "comparable"), MEANINGFUL.values(), ids=MEANINGFUL)
def test_a_change_of_meaning_lapses_only_what_it_touches(tmp_path, old, new, keys, aspect, comparable):
    status = after_edit(tmp_path, old, new)
    assert status.state == "lapsed"
    assert status.history[0].revision != revision_of(read_plan(tmp_path, "client"))
    assert [(change.key, change.aspects) for change in status.changes] == [(key, (aspect,)) for key in keys]
    for described in status.described(ENGLISH):
        assert described.counts_comparable is comparable
        assert described.differences[0].before != described.differences[0].after


@pytest.mark.parametrize("consent", ["onetrust", "{platform: onetrust, category: C0004}"])
def test_a_release_that_changes_the_catalogue_lapses_nothing(tmp_path, monkeypatch, consent):
    def upgrade():
        changed = dataclasses.replace(PLATFORMS["onetrust"], default_category="C9", label="Two Trust")
        monkeypatch.setitem(PLATFORMS, "onetrust", changed)

    assert after_edit(tmp_path, "", "", upgrade, PLAN.replace("onetrust", consent)).state == "approved"


def test_a_new_action_under_a_used_name_breaks_that_total(tmp_path):
    extra = "events:\n  call: {send: Lead, when: phone_link, means: A tap.}"
    extra += "\n  chat: {send: Contact, when: crisp, means: A chat.}"
    call, chat = after_edit(tmp_path, "events:", extra).described(ENGLISH)
    assert call.reporting == "It adds to Meta's total for Lead, so that total cannot be compared."
    assert (chat.kind, chat.reporting) == ("added", "There are no earlier counts to compare.")


def test_a_removed_action_keeps_its_title(tmp_path):
    (gone,) = after_edit(tmp_path, PLAN[PLAN.index("  quote:") : PLAN.index("  trial:")], "").described(
        ENGLISH
    )
    assert (gone.kind, gone.title) == ("removed", "Quote request")


def test_every_stored_aspect_is_compared_and_has_a_label():
    assert set(Meaning.model_fields) - {"title"} == set(EFFECTS) == set(LABELS)


WITH_GOAL = PLAN.replace("events:", "goal: quote\nevents:")
GOAL = "The goal has changed since. It was: Quote request. It is now: {}."
OWNER = "The owner of {} has changed since. It was: Marketing. It is now: Sales."


@pytest.mark.parametrize(
    ("old", "new", "remark", "keys"),
    [
        ("goal: quote", "goal: booked", GOAL.format("Booked"), ["quote", "booked"]),
        ("goal: quote\n", "", GOAL.format("None"), ["quote"]),
        ("when: code", "when: code\n    owner: Sales", OWNER.format("Trial"), ["trial"]),
        ("  trial:\n", "  test:\n    owner: Sales\n", OWNER.format("Test"), ["test"]),
        (
            "Marketing",
            "Sales",
            OWNER.format("Quote request, Trial, Booked, and Came"),
            ["quote", "trial", "booked", "came"],
        ),
        ("quote\nevents:\n  quote:", "offer\nevents:\n  offer:", None, []),
        ("Quote request\n", "Request for a quote\n", None, []),
        ("when: code", "when: code\n    owner: marketing", None, []),
    ],
)
def test_a_new_goal_or_owner_is_remarked_on_and_lapses_nothing(tmp_path, old, new, remark, keys):
    status = after_edit(tmp_path, old, new, text=WITH_GOAL)
    assert (status.state, status.remarked(ENGLISH)) == ("approved", [remark] if remark else [])
    assert [key for key in read_plan(tmp_path, "client").events if status.remarked(ENGLISH, key)] == keys
