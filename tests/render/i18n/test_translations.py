import re

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_mapping_cfg
from babel.messages.pofile import read_po

from pixelplan import resources
from support.pages import text_on_page
from support.projects import ROOT, build, pixelplan, plan, write_project

CATALOGUES = resources.catalogues(ROOT)


@pytest.fixture(scope="module")
def messages():
    """All client-facing text. A plural is a pair."""
    with (ROOT / "templates/locales/extract.cfg").open() as config:
        methods, options = parse_mapping_cfg(config)
    found = {message for _, _, message, _, _ in extract_from_dir(ROOT, methods, options)}
    return {message if isinstance(message, str) else tuple(filter(None, message)) for message in found}


def translations(code):
    with CATALOGUES[code].open("rb") as file:
        return {message.id: message for message in read_po(file) if message.id}


def marks(text):
    """What a translation must keep: placeholders, tags, code and link targets."""
    return sorted(re.findall(r"%\(\w+\)s|\{\w+\}|</?\w+[^>]*>|`[^`]+`|\]\([^)]+\)", text))


@pytest.mark.parametrize("code", CATALOGUES)
def test_a_catalogue_translates_every_message_and_no_others(messages, code):
    translated = translations(code)
    assert messages - set(translated) == set(), "run `make messages`, and translate these"
    assert set(translated) - messages == set(), "run `make messages` to drop these"
    for message in translated.values():
        pairs = (
            zip(message.id, message.string, strict=True)
            if message.pluralizable
            else [(message.id, message.string)]
        )
        for english, translation in pairs:
            assert translation and not message.fuzzy, english
            assert marks(translation) == marks(english), english


def test_a_german_site_has_no_english_sentence(messages, example_site):
    german = translations("de")
    pieces = {
        piece.strip()
        for message in messages
        if isinstance(message, str) and german[message].string != message
        for piece in re.split(r"%\(\w+\)s|<[^>]*>|[`*\[\]]", message)
        if len(piece.split()) >= 4 and piece.strip() not in german[message].string
    }
    pages = list((example_site / "clients/tennisschule-weiss").rglob("*.html"))
    assert len(pages) > 10
    for page in pages:
        text = text_on_page(page)
        assert [piece for piece in pieces if piece in text] == [], page.name
        assert '<html lang="de"' in page.read_text() and "Switch to" not in page.read_text()


def test_german_search_finds_a_word_with_an_umlaut(visit):
    page = visit("clients/tennisschule-weiss/index.html")
    page.get_by_placeholder("Suche").press_sequentially("Büro")
    page.locator(".md-search-result__link[href*='events/anfrage.html']").first.wait_for()
    assert "Suchergebnis" in page.inner_text(".md-search-result__meta")


def project_in_french(root, translation):
    locales = root / "templates/locales"
    locales.mkdir(parents=True)
    (locales / "fr.po").write_text(f'msgid "Counts when"\nmsgstr "{translation}"\n', "utf-8")
    events = {"a": {**plan()["events"]["inquiry"], "estimate": {"value": 1234.56, "basis": "x"}}}
    return write_project(root, {"a": plan(language="fr", currency="EUR", events=events)})


@pytest.mark.slow
def test_a_new_language_is_one_catalogue(tmp_path):
    text = text_on_page(build(project_in_french(tmp_path, "Compté quand")) / "clients/a/events/a.html")
    assert "Compté quand An inquiry was stored." in text
    assert "1 234,56 €" in text


def test_a_broken_translation_is_named_with_its_line(tmp_path):
    result = pixelplan(project_in_french(tmp_path, "100% quand"), "build")
    assert result.returncode == 1
    assert "fr.po:1: the translation has a stray %." in result.stderr


@pytest.mark.slow
def test_a_language_that_the_theme_lacks_takes_the_nearest_one(tmp_path):
    nearest = {"pt_BR": "pt-BR", "de-CH": "de", "mt": "en"}
    (tmp_path / "templates/locales").mkdir(parents=True)
    for number, code in enumerate(nearest):
        (tmp_path / f"templates/locales/{code}.po").write_text('msgid "Counts when"\nmsgstr "Ours"\n')
        write_project(tmp_path, {f"c{number}": plan(language=code, pixel=f"100000000000001{number}")})
    site = build(tmp_path)
    for number, language in enumerate(nearest.values()):
        page = site / f"clients/c{number}/events/inquiry.html"
        assert f"language: {language}\n" in (tmp_path / f"build/clients/c{number}/mkdocs.yml").read_text()
        assert "Ours An inquiry was stored." in text_on_page(page)
