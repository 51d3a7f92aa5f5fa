"""What the footer says of live accounts and of its translation, and sites in a language with no catalogue."""

import datetime
import html
import re

import pytest
from playwright.sync_api import expect

from pixelplan import resources
from pixelplan.render.i18n.language import Language
from pixelplan.render.pages.frame import caveat
from support.pages import text_on_page
from support.projects import ROOT, event, plan, write_project

# What the plan says, and a word from the middle of it.
SENTENCES = {
    "fr": ("La demande a été enregistrée par l'équipe.", "equipe"),
    "pt-BR": ("A solicitação foi salva.", "solicitação"),
    "ar": ("تم حفظ الطلب، وأرسل إلى المكتب.", "وأرسل"),
    "ja": ("サイトが見積もり依頼を受け付け、保存しました。", "依頼"),
}
MODEL = "The built-in text was translated by a language model."


def write(root):
    def client(number, language, means="An inquiry was stored.", **keys):
        events = {"inquiry": event(means=means)}
        hosts = [f"c{number}.example"]
        return plan(language=language, pixel=f"100000000000002{number}", hosts=hosts, events=events, **keys)

    locales = root / "templates/locales"
    locales.mkdir(parents=True)
    header = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n'
    (locales / "it.po").write_text(f'{header}"Last-Translator: A language model\\n"\n')
    (locales / "nl.po").write_text(header)
    plans = {code.lower(): client(n, code, means) for n, (code, (means, _)) in enumerate(SENTENCES.items())}
    plans |= {"it": client(7, "it", tried_live="Leads arrived in <b>May</b>"), "nl": client(8, "nl")}
    plans["untried"] = client(9, "en") | {"tried_live": None}
    agency = {
        "tried_live": "We tried it in our own account.",
        "defaults": {"tried_live": "We try each site."},
    }
    write_project(root, {**plans, "_agency": agency})


@pytest.fixture(scope="module")
def site(shared_project):
    return shared_project("languages", write) / "site"


def footer(page_file):
    return html.unescape(
        re.search(r'md-copyright__highlight">\s*([^<]*?)\s*</div>', page_file.read_text())[1]
    )


@pytest.mark.slow
def test_a_client_takes_its_word_on_live_accounts_from_its_plan_or_the_defaults(site):
    own = "Leads arrived in <b>May</b>. Nothing here is legal advice."
    inherited = "We try each site. Nothing here is legal advice."
    untried = "Nothing here was tried in a live ad account, and nothing here is legal advice."
    agencys = "We tried it in our own account. Nothing here is legal advice."
    assert footer(site / "clients/it/index.html") == f"{own} {MODEL}"
    assert footer(site / "index.html") == agencys
    assert footer(site / "clients/nl/index.html") == inherited
    assert footer(site / "clients/untried/index.html") == untried
    assert text_on_page(site / "clients/it/sign-off.html").endswith(own)
    assert text_on_page(site / "clients/nl/sign-off.html").endswith(inherited)
    assert text_on_page(site / "clients/untried/sign-off.html").endswith(untried)
    assert caveat(None, Language("en")).startswith("Nothing here was tried in a live ad account")


@pytest.mark.parametrize("code", ["de", "es"])
def test_our_translations_are_marked_as_a_models(code):
    assert Language(code, resources.catalogues(ROOT)[code]).written_by_model


def test_a_date_in_an_english_sentence_is_english():
    assert Language("fr").date(datetime.date(2026, 1, 5)) == "January 5, 2026"


@pytest.mark.parametrize("code", SENTENCES)
def test_a_language_with_no_catalogue_gets_an_english_page_and_finds_its_own_words(web, site, code):
    web.serve_folder("https://agency.example/", site / "clients" / code.lower())
    page = web.context.new_page()
    page.goto("https://agency.example/index.html")
    assert page.evaluate("[document.documentElement.lang, document.body.dir]") == ["en", "ltr"]
    page.get_by_placeholder("Search").press_sequentially(SENTENCES[code][1])
    page.keyboard.press("End")  # Material searches on keyup, which inserted text does not raise.
    hit = page.locator(".md-search-result__link[href*='events/inquiry.html']").first
    expect(hit).to_be_visible(timeout=30_000)
    assert web.errors == []
