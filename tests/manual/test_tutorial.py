"""Follows docs/tutorial.md as a reader does, with the commands and files that stand on the page.

A `sh` block is run, and a `text` block after it holds lines that it must print. A `yaml` block is
saved under the name in its first line, and a `diff` block edits the file that was saved last.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.pages import code_on_page, text_on_page
from support.projects import ROOT
from support.web import Web

pytestmark = pytest.mark.slow

TUTORIAL = (ROOT / "docs/tutorial.md").read_text("utf-8")
BLOCK = re.compile(r"^(<!-- not run.*\n)?```(\w+)\n((?s:.*?))^```$", re.MULTILINE)
BLOCKS = [(kind, text) for not_run, kind, text in BLOCK.findall(TUTORIAL) if not not_run]
FIRST_VERIFY = next(
    place for place, (_kind, text) in enumerate(BLOCKS) if text.startswith("pixelplan verify")
)
DIFFERS_BY_RUN = re.compile(r"\d{4}-\d\d-\d\d|[\d.]+ (?:s|MB)\b")
WEBSITE = "https://acme-roofing.example/"
# Imitates what Cookiebot and Contact Form 7 tell the page.
BODY = """
<button onclick="answer(true)">Allow</button> <button onclick="answer(false)">Refuse</button>
<button onclick="mailSent(this)">Request a quote</button>
<a href="tel:+15550100" onclick="event.preventDefault()">Call</a>
<script>
function answer(marketing) {
  window.Cookiebot = {consent: {necessary: true, marketing}};
  dispatchEvent(new Event(marketing ? 'CookiebotOnAccept' : 'CookiebotOnDecline'));
}
function mailSent(form) {
  form.dispatchEvent(new CustomEvent('wpcf7mailsent', {bubbles: true, detail: {contactFormId: 412}}));
}
</script>"""


class Reader:
    """Does what each block says, in the folder that the last `cd` led to."""

    def __init__(self, folder):
        self.folder = folder
        self.file = None
        self.printed = ""

    def follow(self, blocks):
        steps = {"sh": self.run, "text": self.compare, "yaml": self.save, "diff": self.edit}
        for kind, text in blocks:
            steps[kind](text)

    def run(self, commands):
        self.printed = ""
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        for command in commands.splitlines():
            if command.startswith("cd "):
                self.folder = (self.folder / command.removeprefix("cd ")).resolve()
                continue
            result = subprocess.run(
                command, shell=True, cwd=self.folder, env={**os.environ, "PATH": path}, check=False,
                stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
            )  # fmt: skip
            assert result.returncode == 0, f"{command}\n{result.stdout}"
            self.printed += result.stdout

    def compare(self, shown):
        """The lines must be printed in this order, and others may stand between them."""
        printed = iter(DIFFERS_BY_RUN.sub("#", self.printed).splitlines())
        for line in DIFFERS_BY_RUN.sub("#", shown).splitlines():
            assert line in printed, f"The page shows:\n{line}\nThe command printed:\n{self.printed}"

    def save(self, text):
        self.file = self.folder / text.splitlines()[0].removeprefix("# ")
        assert self.file.is_file(), "The page edits only files that a command has written."
        self.file.write_text(text, "utf-8")

    def edit(self, diff):
        old, new = (line[1:] for line in diff.splitlines())
        self.file.write_text(self.file.read_text("utf-8").replace(old, new), "utf-8")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """The reader's project after every step but the last, which verifies recordings."""
    clone = tmp_path_factory.mktemp("tutorial") / "clone"
    clone.mkdir()
    (clone / "docs").symlink_to(ROOT / "docs")
    reader = Reader(clone)
    reader.follow(BLOCKS[:FIRST_VERIFY])
    return reader.folder


@pytest.fixture
def client_site(project):
    return project / re.search(r"`(site/clients/[^`]+)`", TUTORIAL)[1]


def test_the_tutorial_ends_with_a_signed_client(client_site):
    sign_off = text_on_page(client_site / "sign-off.html")
    assert "Dana Reyes" in sign_off
    assert re.search(r"^> (.+)", TUTORIAL, re.MULTILINE)[1] in sign_off


def test_the_rehearsal_does_what_the_tutorial_says(client_site, web):
    web.serve_folder("https://plans.example/", client_site)
    page = web.context.new_page()
    page.goto("https://plans.example/events/quote.html")
    rehearsal = page.locator(".rehearsal")
    for button in ("Succeed", "Accept", "Succeed"):
        rehearsal.get_by_role("button", name=button, exact=True).dispatch_event("click")
    expect(rehearsal.locator("li")).to_contain_text(["Nothing is sent", "PageView", "Lead"], timeout=30_000)


def test_the_sample_recordings_verify_as_the_tutorial_shows(project):
    Reader(project).follow(BLOCKS[FIRST_VERIFY:])


def record_visit(browser, block, answer, events, file):
    with browser.new_context(record_har_path=file, record_har_content="omit") as context:
        Web(context).serve(WEBSITE, f"<!doctype html><head>{block}</head><body>{BODY}")
        page = context.new_page()
        page.goto(WEBSITE)
        for label, event in zip((answer, "Request a quote", "Call"), events, strict=True):
            click_and_wait(page, label, event)
        page.wait_for_load_state("networkidle")


def click_and_wait(page, label, event):
    """Clicks, and waits for the hit that carries the event, if there is to be one."""
    if event is None:
        page.get_by_text(label).click()
        return
    with page.expect_response(lambda response: f"ev={event}" in response.url):
        page.get_by_text(label).click()


@pytest.mark.standin_only
def test_new_recordings_of_the_install_block_verify_as_the_samples_do(project, client_site, browser):
    copy = project.with_name("recorded")
    shutil.copytree(project / "plans", copy / "plans")
    block = code_on_page(client_site / "install.html", "install")
    record_visit(browser, block, "Allow", ["PageView", "Lead", "Contact"], copy / "granted.har")
    record_visit(browser, block, "Refuse", [None, None, None], copy / "refused.har")
    Reader(copy).follow(BLOCKS[FIRST_VERIFY:])
