"""A tester records results on the Test page, and hands them over."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.accessibility import serious_violations
from support.projects import build

FIXTURES = Path(__file__).parent / "fixtures"
TICKS = json.loads((FIXTURES / "ticks.json").read_text("utf-8"))
VERSION_1 = json.loads((FIXTURES / "results-version-1.json").read_text("utf-8"))
FOLDER = "https://agency.example/plan/"
TICKS_KEY = "pixelplan-ticks:/plan/test.html"
RELOAD, QUOTE, JOB = "Reload the page.", "Contact Form 7 accepts", "The job application"
NOTE = "<img src=x onerror=hacked=1> {count} $& Größe\n2. [Passed] second line"


@pytest.fixture(scope="module")
def clients(tmp_path_factory):
    """The frozen plans, and the English one after each of two changes."""
    root = tmp_path_factory.mktemp("results")
    plan_file = shutil.copytree(FIXTURES / "plans", root / "plans") / "english.yaml"
    typed = plan_file.read_text("utf-8")
    kept = shutil.copytree(build(root) / "clients", root / "kept")
    for name, changed in {
        "new-pixel": typed.replace("1000000000000011", "1000000000000021"),
        "new-value": typed.replace("value: 90", "value: 95").replace("The job application", "The complaint"),
    }.items():
        plan_file.write_text(changed, "utf-8")
        shutil.copytree(build(root) / "clients/english", kept / name)
    return kept


@pytest.fixture
def open_test(web, clients):
    """Opens a client's Test page in a new tab, always at the same address."""

    def open_test(client="english", stored=None, script=""):
        web.serve_folder(FOLDER, clients / client)
        page = web.context.new_page()
        if stored:
            page.goto(f"{FOLDER}downloads/plan.json")
            page.evaluate("(stored) => { Object.assign(localStorage, stored) }", stored)
        page.add_init_script(script)
        page.goto(f"{FOLDER}test.html")
        return page

    yield open_test
    assert web.errors == []


def step(page, text):
    return page.locator("tr[data-step]", has=page.locator(".step__action", has_text=text))


def record(page, text, result, note=None):
    step(page, text).get_by_role("radio", name=result).check()
    if note:
        step(page, text).get_by_role("textbox").fill(note)


def totals(page):
    return tuple(map(int, re.findall(r"\d+", page.inner_text(".progress output"))))


def downloaded(page):
    with page.expect_download() as download:
        page.click("[data-action=download-result]")
    assert re.fullmatch(r"test-\w+-\d{4}-\d\d-\d\d\.txt", download.value.suggested_filename)
    return Path(download.value.path()).read_text("utf-8")


def storage(page):
    return page.evaluate("({ ...localStorage })")


def clear(page, *, agree):
    page.once("dialog", lambda question: question.accept() if agree else question.dismiss())
    page.get_by_role("button", name="Clear results").click()


def test_the_download_names_what_was_tested_and_every_step(open_test, clients):
    page = open_test()
    steps = page.locator("tr[data-step]").count()
    page.get_by_label("Tester").fill("Ada <b>Weiß</b>")
    page.get_by_label("Date", exact=True).fill("2026-03-04")
    record(page, RELOAD, "Passed")
    record(page, QUOTE, "Failed", NOTE)
    page.reload()
    text = downloaded(page)
    fingerprint = json.loads((clients / "english/downloads/plan.json").read_text())["fingerprint"]
    for line in (
        "Client: Frozen Heating",
        "Websites: frozen.example",
        "Pixel: 1000000000000011",
        "Staging: staging.frozen.example (Pixel 1000000000000012)",
        "Consent: Cookiebot (marketing)",
        f"Code fingerprint: {fingerprint}",
        "Tester: Ada <b>Weiß</b>",
        "Date: 2026-03-04",
        f"Total: 1 passed, 1 failed, {steps - 2} untried",
        "4. [Passed] Reload the page.\n    Expect: 1 PageView",
        "    Note: " + NOTE.replace("\n", "\n      "),
    ):
        assert f"\n{line}\n" in text
    assert "value: $90.00, an estimate" in text
    assert len(re.findall(r"^\d+\. \[", text, re.MULTILINE)) == steps
    assert page.locator("article img").count() == 0


def test_a_german_result_is_german(open_test):
    text = downloaded(open_test("german"))
    assert "Gesamt: 0 bestanden, 0 fehlgeschlagen" in text and "1. [Ungetestet] Öffnen Sie" in text


@pytest.mark.parametrize(
    "script",
    ["", "delete Navigator.prototype.clipboard", "navigator.clipboard.writeText = () => Promise.reject()"],
)
def test_copy_works_from_disk_whatever_the_clipboard_does(browser, clients, script):
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(script)
        page.goto((clients / "english/test.html").as_uri())
        record(page, RELOAD, "Failed", "Two")
        text = downloaded(page)
        page.get_by_role("button", name="Copy result").click()
        expect(page.locator(".results__said")).to_have_text("The result is copied.")
        step(page, QUOTE).get_by_role("textbox").press("ControlOrMeta+V")
        expect(step(page, QUOTE).get_by_role("textbox")).to_have_value(text)

        page.goto((clients / "new-value/test.html").as_uri())
        assert totals(page)[:2] == (0, 0)


def test_a_browser_that_will_not_copy_shows_the_text(open_test):
    page = open_test(script="delete Navigator.prototype.clipboard; document.execCommand = () => false")
    page.get_by_role("button", name="Copy result").click()
    expect(page.locator(".results__said")).to_contain_text("copy it from there")
    expect(page.locator(".results__text")).to_be_focused()
    assert page.input_value(".results__text") == downloaded(page)


def test_print_shows_results_and_whole_notes_as_text(open_test):
    page = open_test()
    note = "A long note. " * 80 + "The end"
    page.get_by_label("Tester").fill("Ada")
    record(page, RELOAD, "Failed", note)
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 680, "height": 900})
    text = " ".join(page.inner_text("article").split())
    assert f"Reload the page. 1 PageView Failed Note: {note}" in text
    assert "Tester Ada Date 2" in text and "Pixel 1000000000000011" in text and "0 passed, 1 failed" in text
    assert page.locator("article :is(input, textarea, button):visible").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 680


def test_clearing_asks_first(open_test):
    page = open_test()
    record(page, RELOAD, "Passed", "Fine")
    before = storage(page)
    clear(page, agree=False)
    assert totals(page)[0] == 1 and storage(page) == before
    clear(page, agree=True)
    assert totals(page)[0] == 0 and "Fine" not in str(storage(page))


def test_results_lapse_with_the_pixel_and_keep_their_notes(open_test):
    record(open_test(), RELOAD, "Passed", "Seen once")
    page = open_test("new-pixel")
    assert totals(page)[:2] == (0, 0)
    expect(page.locator(".results__notices")).to_contain_text("because the plan has changed: 1.")
    step(page, RELOAD).get_by_role("textbox").press_sequentially("!")
    assert totals(page)[:2] == (0, 0)
    assert re.search(r"\[Untried\] Reload.*\n.*\n.*Earlier result: Passed.\n.*Seen once", downloaded(page))
    record(page, RELOAD, "Passed")
    assert totals(page)[0] == 1
    expect(page.locator(".results__notices")).to_be_empty()


@pytest.mark.parametrize("scheme", ["default", "slate"])
def test_a_changed_action_lapses_alone_and_a_step_that_left_is_still_shown(open_test, scheme):
    page = open_test()
    record(page, RELOAD, "Passed")
    record(page, QUOTE, "Passed")
    record(page, JOB, "Failed", NOTE + "x" * 200)
    page = open_test("new-value")
    page.evaluate("(to) => (document.body.dataset.mdColorScheme = to)", scheme)
    assert totals(page)[:2] == (1, 0)
    expect(page.locator(".results__gone")).to_contain_text("Earlier result: Failed.\nNote: " + NOTE)
    text = downloaded(page)
    assert "- Quote request: Must not count: The job application" in text and "with earlier code" in text
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert serious_violations(page) == {}


def test_a_typed_date_does_not_outlast_the_results_that_it_dated(open_test):
    page = open_test()
    today = page.input_value(".results [name=date]")
    record(page, RELOAD, "Passed")
    page.fill(".results [name=date]", "2020-01-05")
    record(page, RELOAD, "Failed")
    assert "2020-01-05" in downloaded(page)
    page = open_test("new-pixel")
    record(page, RELOAD, "Passed")
    assert page.input_value(".results [name=date]") >= today


def test_another_client_at_the_same_address_starts_afresh(open_test):
    record(open_test(), "Open the site in a new", "Passed", "Mine")
    assert "Mine" not in downloaded(open_test("german"))


def test_two_tabs_stay_in_step(open_test):
    one, two = open_test(), open_test()
    record(one, RELOAD, "Passed", "From one")
    expect(step(two, RELOAD).get_by_role("textbox")).to_have_value("From one")
    record(two, QUOTE, "Failed")
    expect(one.locator(".progress output")).to_contain_text("1 passed, 1 failed")
    clear(one, agree=True)
    expect(two.locator(".progress output")).to_contain_text("0 passed, 0 failed")


def test_the_keyboard_reaches_result_and_note(open_test):
    page = open_test()
    step(page, RELOAD).get_by_role("radio", name="Untried").focus()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Tab")
    page.keyboard.type("Saw none")
    assert "[Failed] Reload the page.\n    Expect: 1 PageView\n    Note: Saw none" in downloaded(page)


def test_without_scripts_the_steps_are_readable(browser, clients):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((clients / "english/test.html").as_uri())
        expect(step(page, RELOAD)).to_be_visible()
        expect(page.locator("article :is(input, textarea, button):visible")).to_have_count(0)


# The CRM stage was asked for a free or renewed subscription, and no longer is.
@pytest.mark.parametrize(("client", "dropped"), [("english", 1), ("german", 0)])
def test_ticks_are_carried_over_once(open_test, client, dropped):
    page = open_test(client, {TICKS_KEY: json.dumps(list(TICKS[client]))})
    carried = len(TICKS[client]) - dropped
    assert totals(page) == (carried, 0, 0)
    assert page.locator(".results__notices p").count() == 1 + dropped
    assert TICKS_KEY not in storage(page)
    page.reload()
    assert totals(page) == (carried, 0, 0)
    expect(page.locator(".results__notices")).to_contain_text(f": {carried}.")


def test_a_carried_tick_is_marked_and_lapses_like_any_result(open_test):
    ticks = [tick for tick, action in TICKS["english"].items() if action == RELOAD]
    text = downloaded(open_test(stored={TICKS_KEY: json.dumps(ticks)}))
    assert "They recorded no pixel or host" in text
    assert "[Passed] Reload the page.\n    Expect: 1 PageView\n    Carried over from a tick." in text
    assert totals(open_test("new-pixel"))[0] == 0


def test_choosing_passed_again_confirms_a_carried_tick(open_test):
    page = open_test(stored={TICKS_KEY: json.dumps(list(TICKS["english"]))})
    step(page, RELOAD).get_by_text("Passed").first.click()
    expect(step(page, RELOAD)).not_to_contain_text("Carried over")
    expect(step(page, QUOTE)).to_contain_text("Carried over")


def test_results_of_version_1_still_open_and_count(open_test):
    page = open_test(stored={key: json.dumps(value) for key, value in VERSION_1.items()})
    assert totals(page) == (len(TICKS["english"]) - 2, 1, 0)
    expect(page.get_by_label("Tester")).to_have_value("Ada Weiß")
    expect(page.get_by_label("Date", exact=True)).to_have_value("2026-03-04")
    expect(step(page, QUOTE).get_by_role("textbox")).to_have_value("Two events.\nSee the log.")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"version": 1, "tester"', "cannot be read"),
        ("null", "cannot be read"),
        ('{"version": 1, "tester": "", "date": "", "steps": {"a": null}}', "cannot be read"),
        ('{"version": 2}', "newer version"),
    ],
)
def test_what_cannot_be_read_is_left_alone_until_cleared(open_test, text, said):
    [key] = VERSION_1
    page = open_test(stored={key: text, TICKS_KEY: "{"})
    expect(page.locator(".results__notices")).to_contain_text(said)
    record(page, RELOAD, "Passed")
    record(page, QUOTE, "Failed")
    assert "1 passed, 1 failed" in downloaded(page)
    assert storage(page)[key] == text
    clear(page, agree=True)
    record(page, RELOAD, "Passed")
    assert json.loads(storage(page)[key])["version"] == 1


@pytest.mark.parametrize("method", ["getItem", "setItem"])
def test_without_storage_the_page_says_so_and_still_hands_over(open_test, method):
    script = f"""const real = Storage.prototype.{method};
        Storage.prototype.{method} = function (key, ...rest) {{
          if (key.startsWith("pixelplan")) throw new DOMException("Off");
          return real.call(this, key, ...rest);
        }}"""
    page = open_test(script=script)
    record(page, RELOAD, "Passed")
    record(page, QUOTE, "Failed")
    expect(page.locator(".results__notices")).to_contain_text("not saving your results")
    assert "1 passed, 1 failed" in downloaded(page)
