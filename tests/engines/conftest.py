from dataclasses import dataclass

import pytest

from browser.visit import Pasted
from engines.browsers import ENGINES
from engines.plans import DOMAINS, PLANS
from engines.proxy import Proxy
from engines.tab import Tab
from engines.visit import ELSEWHERE, Visit
from engines.web import Web
from support.projects import build, write_project


@dataclass
class Engine:
    tab: Tab
    proxy: Proxy
    unused_domains: list


@pytest.fixture(scope="session")
def pasted(tmp_path_factory):
    return Pasted(build(write_project(tmp_path_factory.mktemp("engines"), PLANS)))


@pytest.fixture(scope="session", params=ENGINES)
def engine(request, tmp_path_factory):
    """One browser for all tests, since starting one takes longer than most tests do."""
    name = request.param
    with Proxy() as proxy:
        with ENGINES[name](proxy.server_port, tmp_path_factory.mktemp(name)) as driver:
            yield Engine(Tab(driver), proxy, list(DOMAINS))
        proxy.shutdown()


@pytest.fixture
def visit(engine, pasted):
    assert engine.unused_domains, "There are more tests than DOMAINS."
    web = engine.proxy.web = Web()
    visit = Visit(engine.tab, web, engine.unused_domains.pop(), pasted.install("shop"))
    engine.tab.open(f"{ELSEWHERE}?start")
    # The last test's page is gone only now.
    web.requests.clear()
    yield visit
    web.release()
