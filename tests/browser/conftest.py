import pytest

from browser.plans import PLANS
from browser.tracking_plans import TRACKING_PLANS
from browser.visit import Pasted, Visit, page_tools
from support.projects import write_project


@pytest.fixture(scope="session")
def pasted(shared_project):
    return Pasted(shared_project("browser", lambda root: write_project(root, PLANS)) / "site")


@pytest.fixture(scope="session")
def tracking(shared_project):
    return Pasted(shared_project("tracking", lambda root: write_project(root, TRACKING_PLANS)) / "site")


@pytest.fixture(scope="module")
def tab(browser):
    """One for many tests, since a new one takes longer than most tests do."""
    with browser.new_context() as context:
        context.add_init_script(page_tools())
        yield context.new_page()


@pytest.fixture
def visit(tab):
    visit = Visit(tab)
    yield visit
    visit.end()
