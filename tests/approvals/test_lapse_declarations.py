"""Every plan key declares what a change to it does to an approval, and approvals do just that."""

import datetime
import json
from dataclasses import dataclass

import pytest
import yaml

from pixelplan.approvals.status import approval_status
from pixelplan.approvals.store import add_approval
from pixelplan.plan.match import META_KEYS
from pixelplan.plan.project import Project
from pixelplan.reader.keys.plans import PLAN
from pixelplan.reader.keys.schema import plan_schema
from support.projects import event, plan
from support.typed_plans import checked

ACTION = "events.*."
IN_GA4 = {"also_called": {"GA4": "generate_lead"}}
SITUATIONS = {
    "browser": {},
    "browser, with a value": {"value": 20},
    "browser, with an owner": {"owner": "Sales"},
    "browser and server": {"server": {"event_id": "The inquiry's number"}},
    "browser, paused": {"status": "paused"},
    "browser, with a push": {"when": {"datalayer": "sent"}},
    "browser, with a click": {"send": "Contact", "when": "phone_link"},
    "browser, mirrored": IN_GA4,
    "only mirrored": {"send": "nothing", **IN_GA4},
    "crm, named in GA4": {"when": {"crm": "Qualified"}, **IN_GA4},
    "server": {"when": "server"},
    "crm": {"when": {"crm": "Qualified"}},
    "another tool": {"when": {"sent_by": "A shop system"}},
    "not sent": {"send": "nothing", "when": None},
}
"""Each change is tried on a plan whose action `inquiry` has these keys, wherever `check` allows it."""
MIRRORED = {"browser, mirrored", "only mirrored"}
WITH_MIRROR = MIRRORED | {"crm, named in GA4"}
"""The situations whose plan has `mirror`."""
EVERYWHERE = set(SITUATIONS)
BROWSER = {name for name in SITUATIONS if name.startswith("browser")}
WATCHED = BROWSER | MIRRORED
SITE = BROWSER | {"server"}
CRM = {"crm", "crm, named in GA4"}


@dataclass
class Change:
    """Two values of one key, as YAML."""

    before: str
    after: str
    inside: str = "%s"
    """For a nested key: the value of the plan's or the action's key that holds it."""
    only_in: set[str] | None = None
    """For a key that declares a condition: the situations that meet it."""


ONE_ACTION = "a: {send: nothing, source: Diary, means: They came.}"
CHANGES = {
    "format": [Change("null", "1")],
    "client": [Change("Northside", "Northside Heating")],
    "pixel": [
        Change("'1000000000000001'", "'1000000000000002'", only_in=EVERYWHERE - {"not sent", "only mirrored"})
    ],
    "hosts": [Change("[a.example]", "[a.example, b.example]", only_in=WATCHED)],
    "consent": [Change("manual", "cookiebot", only_in=SITE)],
    "consent.platform": [Change("onetrust", "cookiebot", "{platform: %s}", SITE)],
    "consent.category": [Change("C0004", "C0005", "{platform: onetrust, category: %s}", SITE)],
    "consent.limited_data_use": [
        Change("false", "true", "{platform: manual, limited_data_use: %s}", SITE | CRM)
    ],
    "consent.honour_gpc": [Change("true", "false", "{platform: manual, honour_gpc: %s}", SITE)],
    "consent.reason": [Change("Staff only", "An intranet", "{platform: none, reason: %s}")],
    "events": [
        Change(f"{{{ONE_ACTION}}}", f"{{{ONE_ACTION}, b: {{send: nothing, source: Till, means: Paid.}}}}")
    ],
    "owner": [Change("Marketing", "Dispatch", only_in=EVERYWHERE - {"browser, with an owner"})],
    "goal": [Change("null", "inquiry")],
    "currency": [Change("USD", "EUR", only_in={"browser, with a value"})],
    "language": [Change("en", "de")],
    "brand": [Change("null", "{colour: '#112233'}")],
    "brand.logo": [Change("null", "logo.svg", "{logo: %s}")],
    "brand.colour": [Change("'#112233'", "'#332211'", "{colour: %s}")],
    "brand.logo_background": [Change("'#112233'", "'#332211'", "{logo_background: %s}")],
    "publish": [Change("listed", "private")],
    "path": [Change("one", "another")],
    "staging": [Change("null", "{hosts: test.example, pixel: 1000000000000001}")],
    "staging.hosts": [Change("a.example", "b.example", "{hosts: %s, pixel: 1000000000000001}")],
    "staging.pixel": [Change("1000000000000001", "1000000000000002", "{hosts: test.example, pixel: %s}")],
    "other_pixels": [Change("false", "true")],
    "base_code": [Change("ours", "existing")],
    "built_on": [Change("webflow", "wordpress")],
    "single_page_app": [Change("false", "true")],
    "hash_routes": [Change("false", "true", only_in=WATCHED)],
    "mirror": [Change("null", "datalayer", only_in=MIRRORED), Change("datalayer", "gtag", only_in=set())],
    "mirror.to": [Change("datalayer", "gtag", "{to: %s}")],
    "mirror.ga4": [Change("null", "G-AB12CD34EF", "{to: datalayer, ga4: %s}")],
    "no_pixel_on": [Change("null", "/account/*", only_in=WATCHED)],
    "personal_data_in_url": [Change("withhold", "strip")],
    "sensitive": [Change("null", "health")],
    "tried_live": [Change("null", "Each action was seen in Test Events.")],
    "audit": [Change("null", "{pages: /about}")],
    "audit.pages": [Change("/about", "[/about, /team]", "{pages: %s}")],
    "audit.accept": [Change("null", ".agree", "{accept: %s}")],
    "audit.refuse": [Change("null", ".decline", "{refuse: %s}")],
    "audit.opt_out": [Change("false", "true", "{opt_out: %s}")],
    "notes": [Change("Ask in May", "Ask in June")],
    "accept": [Change("null", "{currency-not-listed: Values arrive}")],
    ACTION + "send": [Change("Lead", "Contact"), Change("Lead", "nothing")],
    ACTION + "send.custom": [Change("Quote", "QuoteRequest", "{custom: %s}")],
    ACTION + "when": [Change("code", "{wpforms: 31}")],
    ACTION + "when.id": [Change("31", "58", "{wpforms: {id: %s}}")],
    ACTION + "when.within": [Change("header", "footer", "{phone_link: {within: %s}}")],
    ACTION + "when.origin": [Change("null", "book.example", "{calendly: {origin: %s}}")],
    ACTION + "when.where": [
        Change("null", "{form: quote}", "{datalayer: {id: sent, where: %s}}"),
        Change("{sent: 1}", "{sent: 2}", "{thank_you_page: {id: /contact, where: %s}}"),
        Change("{a: b}", "{a: [b, c]}", "{frame_message: {origin: book.example, where: %s}}"),
    ],
    ACTION + "when.coming_from": [
        Change("/pay", "pay.example", "{thank_you_page: {id: /paid, coming_from: %s}}")
    ],
    ACTION + "when.gtag": [Change("false", "true", "{datalayer: {id: sent, gtag: %s}}")],
    ACTION + "status": [Change("live", "blocked"), Change("planned", "paused")],
    ACTION + "means": [Change("It was stored.", "It was answered.")],
    ACTION + "title": [Change("Inquiry", "Question")],
    ACTION + "not_when": [Change("null", "A job application")],
    ACTION + "does_not_prove": [Change("null", "That they will buy")],
    ACTION + "source": [Change("The site", "The diary")],
    ACTION + "owner": [Change("Sales", "Dispatch")],
    ACTION + "after": [Change("null", "earlier")],
    ACTION + "on_pages": [Change("null", "/contact")],
    ACTION + "diagnostic": [Change("false", "true")],
    ACTION + "params": [Change("null", "{tier: team}")],
    ACTION + "params.*.type": [
        Change("text", "number", "{seats: {type: %s}}", EVERYWHERE),
        Change("text", "number", "{seats: {type: %s, value: 5}}", set()),
    ],
    ACTION + "params.*.value": [Change("team", "business", "{tier: {value: %s}}")],
    ACTION + "params.*.one_of": [Change("[a, b]", "[a, b, c]", "{tier: {one_of: %s}}")],
    ACTION + "params.*.optional": [Change("false", "true", "{tier: {optional: %s}}")],
    ACTION + "params.*.from_query": [Change("tier", "plan", "{tier: {from_query: %s}}")],
    ACTION + "params.*.from": [Change("form.tier", "form.plan", "{tier: {from: %s}}")],
    ACTION + "params.*.from_page": [Change("path", "link_text", "{spot: {from_page: %s}}")],
    ACTION + "value": [Change("20", "30"), Change("20", "dynamic")],
    ACTION + "value.from_query": [Change("net", "gross", "{from_query: %s}")],
    ACTION + "value.from": [Change("order.net", "order.gross", "{from: %s}")],
    ACTION + "value.currency_from": [Change("null", "shop.money", "{from: order.net, currency_from: %s}")],
    ACTION + "estimate": [Change("null", "{value: 90, basis: Past sales}")],
    ACTION + "estimate.value": [Change("90", "80", "{value: %s, basis: Past sales}")],
    ACTION + "estimate.from": [Change("lead.margin", "lead.price", "{from: %s, basis: Past sales}")],
    ACTION + "estimate.basis": [Change("Past sales", "Average margin", "{value: 90, basis: %s}")],
    ACTION + "server": [Change("null", "{event_id: The order's number}", only_in=BROWSER | {"another tool"})],
    ACTION + "server.event_id": [Change("The order's number", "The row's id", "{event_id: %s}")],
    ACTION + "server.from_query": [Change("order", "ref", "{event_id: The order's number, from_query: %s}")],
    ACTION + "server.from": [Change("order.id", "order.ref", "{from: %s}")],
    ACTION + "match": [Change("null", "{email: code}")],
    **{
        f"{ACTION}match.{detail}": [Change("code", "{field: '#typed'}", f"{{{detail}: %s}}")]
        for detail in META_KEYS
    },
    ACTION + "match.email.from": [Change("user.email", "buyer.email", "{email: {from: %s}}")],
    ACTION + "match.email.field": [Change("'#email'", "'#work-email'", "{email: {field: %s}}")],
    ACTION + "match.calling_code": [Change("44", "49", "{phone: code, calling_code: %s}")],
    ACTION + "action_source": [Change("email", "chat", only_in={"browser and server", "server", *CRM})],
    ACTION + "place": [Change("on_site", "remote")],
    ACTION + "our_rule": [Change("null", "Within a week")],
    ACTION + "also_called": [
        Change("null", "{GA4: generate_lead}", only_in=MIRRORED),
        Change("{GA4: generate_lead}", "{GA4: quote, TikTok: SubmitForm}", only_in=set()),
    ],
    ACTION + "google_ads": [
        Change("null", "AW-100000001/LabelOne", only_in=MIRRORED),
        Change("AW-100000001/LabelOne", "AW-100000001/LabelTwo", only_in=set()),
    ],
    ACTION + "audit": [Change("null", "{page: /contact}")],
    ACTION + "audit.page": [Change("/contact", "/quote", "{page: %s}")],
    ACTION + "audit.steps": [Change("null", "[{click: .send}]", "{steps: %s}")],
    ACTION + "audit.steps.fill": [Change(".a", ".b", "{steps: [{fill: %s, with: Ada}]}")],
    ACTION + "audit.steps.select": [Change(".a", ".b", "{steps: [{select: %s, with: Roof}]}")],
    ACTION + "audit.steps.check": [Change(".a", ".b", "{steps: [{check: %s}]}")],
    ACTION + "audit.steps.click": [Change(".a", ".b", "{steps: [{click: %s}]}")],
    ACTION + "audit.steps.with": [Change("Ada", "Eve", "{steps: [{fill: .a, with: %s}]}")],
    ACTION + "notes": [Change("Ask in May", "Ask in June")],
    ACTION + "accept": [Change("null", "{early-trigger: It is all that the site offers}")],
}
PATHS = list(dict(PLAN.keys_inside))


def test_every_key_declares_whether_it_lapses_an_approval():
    assert [path for path, key in PLAN.keys_inside if key.lapse is None] == []


def test_the_walk_reaches_every_key_that_editors_are_offered():
    """A shape that hid its keys from `keys_inside` would hide them from the tests here."""
    whole = json.loads(plan_schema())

    def paths_in(schema, above):
        if "$ref" in schema:
            schema = whole["definitions"][schema["$ref"].rpartition("/")[2]]
        for inner in (*schema.get("anyOf", ()), *schema.get("allOf", ()), schema.get("items")):
            yield from paths_in(inner, above) if inner else ()
        if free := schema.get("additionalProperties"):
            yield from paths_in(free, f"{above}*.")
            return
        for name, inner in schema.get("properties", {}).items():
            if schema.get("maxProperties") == 1:  # A trigger's name, which is the value of `when`.
                yield from paths_in(inner, above)
            else:
                yield above + name
                yield from paths_in(inner, f"{above}{name}.")

    like_email = {f"{ACTION}match.{detail}.{key}" for detail in META_KEYS for key in ("from", "field")}
    assert set(paths_in(whole, "")) == {*PATHS, *like_email, "brand.color", "consent.honor_gpc"}


def test_every_key_has_a_change_to_try():
    assert set(CHANGES) == set(PATHS)


@pytest.mark.parametrize("path", PATHS)
def test_a_change_does_what_its_key_declares(tmp_path, path):
    (declared,) = {key.lapse for found, key in PLAN.keys_inside if found == path}
    seen = set()
    for number, change in enumerate(CHANGES[path]):
        assert change.inside == "%s" or f"{path.rpartition('.')[2]}: %s" in change.inside
        only_in = EVERYWHERE if change.only_in is None else change.only_in
        outcomes = dict(outcomes_of(tmp_path / str(number), path, change))
        assert outcomes, "`check` allows this change in no situation."
        assert outcomes == {name: declared.outcome if name in only_in else "nothing" for name in outcomes}
        seen.update(outcomes.values())
    assert len(seen) == (2 if declared.only_if else 1), "Declare a condition exactly if the outcomes differ."


def outcomes_of(folder, path, change):
    """Approves the plan before the change and judges the plan after it, in each situation."""
    for number, situation in enumerate(SITUATIONS):
        root = folder / str(number)
        (root / "plans").mkdir(parents=True)
        (root / "logo.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>', "utf-8")
        before, after = (
            checked(root, plan_with(situation, path, change.inside % value)).plan
            for value in (change.before, change.after)
        )
        if before and after:
            assert before != after or path == "format"  # There is only one format.
            yield situation, outcome_of(Project.at(root), before, after)


def plan_with(situation, path, value):
    action = event(**SITUATIONS[situation])
    earlier = {"send": "nothing", "source": "The diary", "means": "A visit was noted.", "owner": "Reception"}
    whole = plan(events={"inquiry": action, "earlier": earlier})
    if situation in WITH_MIRROR:
        whole["mirror"] = "datalayer"
    holder = action if path.startswith(ACTION) else whole
    holder[path.removeprefix(ACTION).partition(".")[0]] = yaml.safe_load(value)
    return json.dumps(whole)  # It is YAML too, and far quicker to write.


def outcome_of(project, before, after):
    add_approval(project, before, "Dana", datetime.date(2026, 1, 5))
    status = approval_status(project, after)
    if status.state == "lapsed":
        return "lapse"
    assert status.state == "approved"
    return "remark" if status.remarks else "nothing"
