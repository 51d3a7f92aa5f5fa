from manual.derive import TABLE, derived_pages, tables


def test_every_derived_page_is_current():
    stale = [page.name for page, text in derived_pages().items() if page.read_text("utf-8") != text]
    assert stale == [], "Run: make docs"


def test_every_derived_table_stands_on_a_page():
    shown = [name for text in derived_pages().values() for name in TABLE.findall(text)]
    assert set(shown) == set(tables())
