"""What the reader makes of `audit`, at the top of a plan and in an action."""

import json

import pytest

from pixelplan.diagnostics.rule import example
from pixelplan.plan.audit import ActionAudit, SiteAudit, Step
from support.projects import build, write_project
from support.typed_plans import clean_plan, completed, findings, rules_broken


def steps_of(root, steps):
    return clean_plan(root, example(audit=f"{{steps: {steps}}}")).events["inquiry"].audit.steps


def test_a_plan_without_the_keys_has_empty_ones(tmp_path):
    plan = clean_plan(tmp_path, "audit:\n")
    assert (plan.audit, plan.events["inquiry"].audit) == (SiteAudit(), ActionAudit())


def test_the_plans_keys(tmp_path):
    typed = "audit: {pages: [/a, /b, /a], accept: '#yes', refuse: .banner .no, opt_out: yes}"
    expected = SiteAudit(pages=("/a", "/b"), accept="#yes", refuse=".banner .no", opt_out=True)
    assert clean_plan(tmp_path, typed).audit == expected


@pytest.mark.parametrize("hash_routes", ["true", "false"])
@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("/Contact-Us/", "/Contact-Us/"),
        ("contact", "/contact"),
        ("./contact.html", "/contact.html"),
        ("/?page_id=4&lang=de", "/?page_id=4&lang=de"),
        ("/app/#/Quote?step=1", "/app/#/Quote?step=1"),
        ("#/quote", "/#/quote"),
        ("/go?to=https://other.example/", "/go?to=https://other.example/"),
        ("https://www.example.com/Über/?a=1", "/Über/?a=1"),
        ("https://example.com", "/"),
    ],
)
def test_a_page_stays_as_typed(tmp_path, typed, read, hash_routes):
    action = example(audit=f"{{page: '{typed}'}}")
    plan = clean_plan(tmp_path, f"hash_routes: {hash_routes}\naudit: {{pages: '{typed}'}}\n{action}")
    assert (plan.audit.pages, plan.events["inquiry"].audit.page) == ((read,), read)


def test_an_address_on_another_host_gets_a_warning(tmp_path):
    assert rules_broken(tmp_path, "audit: {pages: 'https://other.example/a'}") == ["address-part-ignored"]


def test_steps_keep_their_order_and_their_repeats(tmp_path):
    typed = "[{click: .next}, {select: '#job', with: Roof}, {click: .next}, {check: '[name=terms]'}]"
    assert steps_of(tmp_path, typed) == (
        Step(verb="click", selector=".next"),
        Step(verb="select", selector="#job", text="Roof"),
        Step(verb="click", selector=".next"),
        Step(verb="check", selector="[name=terms]"),
    )


@pytest.mark.parametrize("text", ["01234", "1.50", "no", "2026-01-05", "ada@b.example", "+1 650 555 0100"])
def test_what_a_step_types_stays_text_and_draws_no_finding(tmp_path, text):
    (step,) = steps_of(tmp_path, f"{{fill: '#email', with: {text}}}")
    assert step == Step(verb="fill", selector="#email", text=text)


@pytest.mark.parametrize(
    ("line", "message", "fix"),
    [
        ("pages: /blog/*", "has a `*`", "Name one page"),
        ("pages: https://example.com//other.example/", "not the path of a page", "Name one page"),
        (r"pages: /\other.example", "not the path of a page", "Name one page"),
        ("pages: mailto:a", "not the path of a page", "Name one page"),
        ("pages: /a, /b", "one value", "[/a, /b]"),
        ("page: /a", "not a key", "`pages`"),
        ("reject: .no", "not a key", "`refuse`"),
        ("accept: #yes", "starts a comment", "quotes"),
        ("accept: Accept all", "matches nothing", "id or class"),
        ("opt_out: sometimes", "neither true nor false", "`true`"),
        ("{accept: .button, refuse: .button}", "same selector", "of its own"),
    ],
)
def test_a_slip_in_the_plans_keys_has_its_line_and_fix(tmp_path, line, message, fix):
    (finding,) = findings(tmp_path, f"audit:\n  {line}\n")
    assert (finding.severity, finding.file, finding.line) == ("error", "plans/client.yaml", 2)
    assert message in finding.message
    assert fix in finding.fix


@pytest.mark.parametrize(
    ("step", "message", "fix"),
    [
        ("{fill: .a}", "`with` is missing", "text to type"),
        ("{select: .a}", "`with` is missing", "option to choose"),
        ("{click: .a, with: b}", "takes no `with`", "Remove"),
        ("{with: b}", "has no `fill`", "Write each step"),
        ("{check: .a, click: .b}", "both `check` and `click`", "two steps"),
        ("{type: .a, with: b}", "not a key of a step", "`fill`"),
        ("{fill: .a, value: b}", "not a key of a step", "`with`"),
        ("{fill: email, with: b}", "matches no field", "[name=email]"),
        ("{click: 'button:has-text(Send)'}", "is not CSS", "id or a class"),
        ("click the button", "a step with keys", "Write each step"),
    ],
)
def test_a_slip_in_a_step_has_its_line_and_fix(tmp_path, step, message, fix):
    (finding,) = findings(tmp_path, f"{example()}    audit:\n      steps:\n      - click: .b\n      - {step}")
    assert (finding.severity, finding.line) == ("error", 9)
    assert message in finding.message
    assert fix in finding.fix


def test_a_note_may_begin_like_one_of_the_keys(tmp_path):
    clean_plan(tmp_path, "notes: |\n  To do\n  audit: in March\n  check: with Dana\n  page: two\n")
    assert rules_broken(tmp_path, "notes: |\n  To do\n  audit: {pages: /a}\n") == ["key-inside-text"]


def test_the_keys_change_nothing_that_is_published(tmp_path):
    """That covers the pasted code, its fingerprint and the revision, which are all in the site."""
    action = "{page: /hidden-form, steps: [{fill: '#hidden-field', with: hidden@b.example}]}"
    top = "audit: {pages: /hidden-page, accept: .hidden-yes, refuse: .hidden-no, opt_out: true}\n"
    sites = []
    for name, text in {"without": example(), "with": top + example(audit=action)}.items():
        site = build(write_project(tmp_path / name, {"client": completed(text)}))
        sites.append(
            {file.relative_to(site): file.read_bytes() for file in site.rglob("*") if file.is_file()}
        )
    (exported,) = (json.loads(content) for file, content in sites[1].items() if file.name == "plan.json")
    assert {"revision", "fingerprint"} <= exported.keys()
    assert [file for file in {*sites[0], *sites[1]} if sites[0].get(file) != sites[1].get(file)] == []
