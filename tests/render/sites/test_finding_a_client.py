"""Order, spellings and Back in the agency's overview, served over loopback HTTP."""

import threading
import unicodedata
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support import chromium
from support.pages import text_on_page
from support.projects import build, event, plan, write_project

IN_ORDER = [
    "Adler", "Ärzte am Ring", "Azur", "école Verte", "Łódź Dach", "Mueller Bau", "Müller Glas", "Ørsted",
    "Studio 9", "Studio 10", "Weiß", "Zeller",
]  # fmt: skip
RULED = event(our_rule="The call lasts a whole minute.", not_when=["A job applicant rings", "Joe tests"])


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    plans = {
        f"c{number}": plan(
            client=name,
            pixel=f"10000000000002{number:02}",
            hosts=[f"c{number}.example"],
            publish="private" if name == "Zeller" else "listed",
            events={"inquiry": RULED if name == "Azur" else event(means="A job was stored.")},
        )
        for number, name in enumerate(reversed(IN_ORDER))
    }
    return build(write_project(tmp_path_factory.mktemp("clients"), plans)).parent


@pytest.fixture(scope="module")
def address(project):
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=project)
    ) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/private/index.html"
        server.shutdown()


@pytest.fixture
def page(browser, address):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        yield page


def names(page):
    return page.evaluate(
        "[...document.querySelectorAll('#clients tbody tr:not([hidden]) th a')].map((link) => link.text)"
    )


def test_clients_are_in_the_order_of_a_phone_book(page, project):
    assert names(page) == IN_ORDER
    page.click("#clients thead >> text=Client")
    assert names(page) == IN_ORDER[::-1]
    page.click("#clients thead >> text=Client")
    assert names(page) == IN_ORDER
    front = text_on_page(project / "site/index.html")
    assert sorted(IN_ORDER[:-1], key=front.index) == IN_ORDER[:-1]


def test_spellings_find_each_other(page):
    müllers = ["Mueller Bau", "Müller Glas"]
    wanted = {
        **dict.fromkeys(["mueller", "muller", "MÜLLER", unicodedata.normalize("NFD", "Müller")], müllers),
        **{typed: ["Ørsted"] for typed in ("orsted", "oersted", "ørsted")},
        "aerzte": ["Ärzte am Ring"],
        "ÉCOLE": ["école Verte"],
        "ecole": ["école Verte"],
        "lodz": ["Łódź Dach"],
        "WEIẞ": ["Weiß"],
        "joe": ["Azur"],
    }
    for typed, found in wanted.items():
        page.fill("#search", typed)
        assert names(page) == found, typed


@pytest.mark.parametrize("typed", ["whole minute", "applicant"])
def test_own_rules_and_exclusions_are_shown_and_searched(page, typed):
    page.fill("#search", typed)
    assert names(page) == ["Azur"]
    row = page.inner_text(".group tbody tr:visible")
    assert all(text in row for text in [RULED["our_rule"], *RULED["not_when"]])


def narrow(page):
    page.fill("#search", "ller")
    page.select_option("#show", "listed")
    page.click("#clients thead >> text=Client")


def assert_still_narrowed(page):
    controls = page.evaluate("['search', 'show'].map((id) => document.getElementById(id).value)")
    assert (controls, names(page)) == (["ller", "listed"], ["Müller Glas", "Mueller Bau"])


@pytest.mark.parametrize("from_disk", [False, True])
def test_back_and_reload_keep_the_filter(page, project, from_disk):
    if from_disk:
        page.goto((project / "private/index.html").as_uri())
    narrow(page)
    for link in ("#clients a:visible", "text=What each name means >> nth=0", ".group a:visible"):
        page.click(link)
        page.wait_for_load_state()  # Chromium refuses to go back while the new page is still arriving.
        if "/clients/" in page.url:
            page.go_back()
        assert_still_narrowed(page)
    page.reload()
    assert_still_narrowed(page)


def test_the_back_forward_cache_keeps_the_filter(browser, address):
    cached = browser.browser_type.launch(
        executable_path=chromium.installed_chromium(),
        args=[*chromium.NO_NETWORK, "--no-proxy-server"],
        ignore_default_args=["--disable-back-forward-cache"],
    )
    with cached.new_context() as context:
        page = context.new_page()
        page.goto(address)
        narrow(page)
        page.evaluate("addEventListener('pageshow', (event) => { window.restored = event.persisted })")
        page.click("#clients a:visible")
        page.wait_for_url("**/clients/**")
        page.go_back(wait_until="commit")
        page.wait_for_timeout(500)  # The browser may still touch the controls after pageshow.
        assert page.evaluate("window.restored")
        assert_still_narrowed(page)
    cached.close()
