"""The catalogue, the adapters and the docs say the same."""

from browser.banners import REAL, slug_of
from browser.catalogue_docs import fresh_pages
from browser.plans import BROWSER_TRIGGERS
from pixelplan.catalog.evidence import Evidence
from pixelplan.catalog.platforms import PLATFORMS
from pixelplan.catalog.triggers import TRIGGERS
from support.pages import text_on_page
from support.projects import ROOT

SNIPPETS = ROOT / "templates" / "snippets"


def test_every_entry_has_an_adapter_and_every_adapter_an_entry():
    assert {file.stem for file in (SNIPPETS / "consent").iterdir()} == set(PLATFORMS)
    assert {file.stem for file in (SNIPPETS / "triggers").iterdir()} == set(BROWSER_TRIGGERS) - {"code"}


def test_only_what_the_tests_run_claims_the_real_library():
    kinds = {**PLATFORMS, **TRIGGERS}
    claimed = {name for name, kind in kinds.items() if kind.evidence is Evidence.REAL_LIBRARY}
    assert claimed == {*REAL, "typeform"}


def test_the_pages_state_each_entrys_limits(pasted):
    for name, kind in PLATFORMS.items():
        text = text_on_page(pasted.site / "clients" / slug_of(name) / "consent.html")
        for words in filter(None, [kind.evidence.value, kind.vendor_sends, kind.script_attribute]):
            assert words in text, name
        assert ("cannot show" in text) == (name in ("tcf", "google_consent_mode")), name
    for name in BROWSER_TRIGGERS:
        kind = TRIGGERS[name]
        text = text_on_page(pasted.site / "clients/triggers/events" / f"{name}.html")
        assert kind.can_include in text
        for words in filter(None, [kind.evidence.value, kind.vendor_sends, kind.id_recipe]):
            assert words in text, name


def test_the_docs_tables_are_fresh():
    for page, text in fresh_pages().items():
        assert page.read_text("utf-8") == text, "Run: .venv/bin/python tests/browser/catalogue_docs.py"
