import pytest
from playwright.sync_api import sync_playwright

from support import chromium
from support.meta_files import LOCAL_COPY
from support.projects import build, copy_examples
from support.web import Web

# They need Debian's browsers, so they run only when named, as `make test-real` does.
collect_ignore = ["engines"]
pytest.register_assert_rewrite("engines.visit")


def pytest_runtest_setup(item):
    if LOCAL_COPY and item.get_closest_marker("standin_only"):
        pytest.skip("It needs the stand-in, and PIXELPLAN_META_FROM is set.")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def web(browser):
    with browser.new_context() as context:
        yield Web(context)


@pytest.fixture(scope="session")
def example_site(tmp_path_factory):
    """The site/ folder built from the example plans. Read it, never change it."""
    return build(copy_examples(tmp_path_factory.mktemp("examples")))
