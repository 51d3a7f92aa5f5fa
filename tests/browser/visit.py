"""A visitor on a client's site, whose pages hold code copied from the built documentation."""

import json
import time

from browser.node import TEMPLATES
from pixelplan.render.browser.scripts import queue_stub
from support.pages import code_on_page
from support.projects import HOST, NODE_MODULES, PIXEL, ROOT
from support.web import Web

CONFIG = f"https://connect.facebook.net/signals/config/{PIXEL}"
YES = "<script>pixelplan.setConsent(true)</script>"
STUB = f"<script>{queue_stub(TEMPLATES)}</script>"
JQUERY = '<script src="https://cdn.example/jquery.js"></script>'
BASE_CODE = """
  window.fbq = window.fbq || Object.assign(function () {
    fbq.callMethod ? fbq.callMethod(...arguments) : fbq.queue.push(arguments);
  }, { queue: [] });
  document.head.append(Object.assign(document.createElement('script'), { src: '%s' }));
  fbq('init', '%s'); fbq('track', 'PageView');"""

_VENDORS = ROOT / "site_src" / "rehearsal" / "vendors"
# skip(ms) moves the clock, so that no test has to sleep.
_CLOCK = """{
  const now = Date.now;
  let ahead = 0;
  Date.now = () => now() + ahead;
  window.skip = (ms) => { ahead += ms };
}"""
# Requests are answered in order, so once these are back, all that the page had started has been seen.
_DRAIN = """async () => {
  for (let round = 0; round < 2; round++) {
    window.pixelplan?.status();
    await new Promise((next) => {
      Object.assign(new Image(), { onerror: next, src: "https://drain.example/" + Math.random() });
    });
  }
}"""


def script(code):
    return f"<script>{code}</script>"


def id_of(hit):
    """The site's id for a hit. A gateway makes one up for each that has none."""
    return None if hit.get("eid", "").startswith("ob3_plugin-set_") else hit.get("eid")


def page_tools():
    """The clock and the vendors' imitations."""
    files = sorted(_VENDORS.rglob("*.js"), key=lambda file: file.name != "base.js")
    return "\n".join([_CLOCK, *(file.read_text("utf-8") for file in files)])


class Pasted:
    """What the copy buttons of a built site give."""

    def __init__(self, site):
        self.site = site

    def install(self, slug):
        return self._code(slug, "install.html", "install")

    def wrapper(self, slug):
        return self._code(slug, "consent.html", "wrapper")

    def event(self, slug, key, block="wired"):
        return self._code(slug, f"events/{key}.html", block)

    def parts(self, slug, key):
        return self.wrapper(slug) + self.event(slug, key)

    def download(self, slug, name):
        return (self.site / "clients" / slug / "downloads" / name).read_text("utf-8")

    def _code(self, slug, page, block):
        return code_on_page(self.site / "clients" / slug / page, block)


class Visit:
    def __init__(self, page):
        self.page = page
        self.web = Web(page.context)
        self.web.serve("https://cdn.example/jquery.js", NODE_MODULES / "jquery" / "dist" / "jquery.js")
        self.console = []
        self._hosts = set()
        page.on("console", self._note)

    def end(self):
        """Leaves the tab as a first-time visitor would find it."""
        for host in self._hosts:
            self.page.goto(
                self.serve("/end", script("sessionStorage.clear(); localStorage.clear()"), host=host)
            )
        self.page.context.clear_cookies()
        self.page.context.unroute_all(behavior="ignoreErrors")
        self.page.remove_listener("console", self._note)

    def _note(self, message):
        self.console.append(message.text)

    def serve(self, path, *head, body="", host=HOST):
        self._hosts.add(host)
        address = f"https://{host}{path}"
        self.web.serve(
            address.split("?")[0].split("#")[0], f"<!doctype html><head>{''.join(head)}</head><body>{body}"
        )
        return address

    def open(self, *head, path="/", body="", host=HOST, referer=None):
        self.page.goto(
            self.serve(path, *head, body=body, host=host), wait_until="domcontentloaded", referer=referer
        )

    def ready(self, *head, **where):
        """Opens a page under `manual`, says yes and waits until Meta's library works."""
        before = len(self.web.sent("PageView"))
        self.open(*head, YES, **where)
        self.until(lambda: len(self.web.sent("PageView")) > before)

    def run(self, code):
        return self.page.evaluate(f"async () => {{ {code} }}")

    def value(self, expression):
        return self.page.evaluate(expression)

    def paste(self, markup):
        """Adds scripts to a loaded page, as a Custom HTML tag does."""
        self.run(
            f"document.body.append(document.createRange().createContextualFragment({json.dumps(markup)}))"
        )

    def follow(self, code):
        with self.page.expect_navigation(wait_until="domcontentloaded"):
            self.page.evaluate(f"() => {{ {code} }}")

    def until(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline, (self.names(), self.web.errors, self.console)
            self.page.wait_for_timeout(10)

    def drain(self):
        self.page.evaluate(_DRAIN)

    def names(self):
        return sorted(hit["ev"] for hit in self.web.hits)

    def expect(self, **counts):
        """Meta has received exactly these events, and nothing has thrown."""
        self.until(lambda: len(self.web.hits) >= sum(counts.values()))
        self.drain()
        assert self.names() == sorted(name for name, count in counts.items() for _ in range(count))
        assert self.web.errors == [], self.web.errors

    def expect_silence(self):
        """No request to Meta of any kind, no stub, and no storage of ours or Meta's."""
        self.expect()
        assert self.web.to_meta == []
        assert self.value("[typeof fbq, typeof _fbq]") == ["undefined", "undefined"]
        stored = self.value("JSON.stringify([sessionStorage, localStorage, document.cookie])")
        assert "pixelplan" not in stored and "_fb" not in stored

    def parameters(self, name):
        """Of the last such hit."""
        hit = self.web.sent(name)[-1]
        return {key[3:-1]: value for key, value in hit.items() if key.startswith("cd[")}

    def event_ids(self):
        return [given for hit in self.web.hits if (given := id_of(hit))]

    def debug_lines(self):
        return [line.removeprefix("pixelplan: ") for line in self.console if line.startswith("pixelplan: ")]
