import os
import shutil

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from support import chromium
from support.meta_files import LOCAL_COPY
from support.projects import build, copy_examples
from support.web import Web

# They need Debian's browsers, so they run only when named, as `make test-real` does.
collect_ignore = ["engines"]
pytest_plugins = ["support.built_project"]
pytest.register_assert_rewrite("engines.visit", "engines.wordpress.site")


# A test that uses one of these starts a browser or another program, or needs many sites built.
SLOW_FIXTURES = {
    "browser",
    "built",
    "runner",
    "pasted",
    "tracking",
    "handoff_project",
    "installer_clients",
    "audited",
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames) and not item.get_closest_marker("quick"):
            item.add_marker("slow")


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
def shared_project(tmp_path_factory):
    """Writes and builds a project once in a run, for all its workers. Read it, never change it."""
    own = tmp_path_factory.getbasetemp()
    folder = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own

    def shared_project(name, write):
        root, done = folder / f"shared-{name}", folder / f"shared-{name}.done"
        with FileLock(folder / f"shared-{name}.lock"):
            if not done.exists():
                shutil.rmtree(root, ignore_errors=True)  # Another worker's build may have failed.
                write(root)
                build(root)
                done.touch()
        return root

    return shared_project


@pytest.fixture(scope="session")
def example_site(shared_project):
    """The site/ folder built from the example plans."""
    return shared_project("examples", copy_examples) / "site"
