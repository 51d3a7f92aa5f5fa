"""Whatever a plan says reaches the reader as text: never as markup, script or a request."""

from html.parser import HTMLParser

import markdown
import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from pixelplan.approvals.status import ApprovalStatus
from pixelplan.plan.model import Agency
from pixelplan.render.escape.pages import PageText, fence, one_line
from pixelplan.render.escape.prose import prose_html, prose_text
from pixelplan.render.sites.client import render_client
from pixelplan.render.templates import Templates
from support.projects import ROOT, build, event, plan, read_plan, write_project

TRAPS = [
    "</script>", "<script>window.hacked=1</script>", "<img src=x onerror=window.hacked=1>", "*/", "{{x}}",
    "{% raw %}", "|", "`", "```", "~~~", "[a](javascript:window.hacked=1)", "![a](https://other.example/a.png)",
    "[TOC]", "{ .a onclick=b }", "<!--", "-->", "]]>", '"', "'", "&amp;", "&lt;b&gt;",
    "\\", "# ", "1. ", "- ", "> ",
    "!!! note", '=== "a"', "--8<-- 'x'", "**", "_", "%s", "%(x)s", "---", ":smile:", "</svg>", "</title>",
]  # fmt: skip
BREAKS = ["\n", "\n\n", "\r", "\t", "    ", "\u2028", "\x02", "\x00"]
EVERY_TRAP = " ".join(TRAPS)
nasty = st.lists(st.sampled_from(TRAPS + BREAKS) | st.text(max_size=3), max_size=8).map("".join)


class Parsed(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.elements, self.addresses, self.text = [], [], ""
        self.feed(markup)
        self.close()

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, sorted(name for name, _ in attributes)))
        self.addresses += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def converter():
    listed = yaml.safe_load((ROOT / "mkdocs.yml").read_text())["markdown_extensions"]
    options = {}
    for entry in ["toc", *listed]:
        options.update({entry: {}} if isinstance(entry, str) else entry)
    # Highlighting only adds spans, which depend on the text.
    options["pymdownx.highlight"] = {"use_pygments": False}
    return markdown.Markdown(extensions=list(options), extension_configs=options)


MARKDOWN = converter()


def as_page(source):
    return Parsed(MARKDOWN.reset().convert(str(source)))


@pytest.mark.slow
@pytest.mark.parametrize(
    "place",
    ["%s", "# %s { #a }", "| a |\n|---|\n| %s |", "- [%s](a.md)", '!!! note "%s"', "<p title='%s'>%s</p>"],
)
@settings(derandomize=True, deadline=None, max_examples=150)
@given(nasty.filter(lambda text: one_line(text).strip()))
@example(EVERY_TRAP)
def test_escaped_text_is_inert_wherever_it_stands(place, text):
    def filled(value):
        return as_page(PageText(place) % ((value,) * place.count("%s")))

    page = filled(text)
    assert page.elements == filled("word").elements
    assert one_line(text).split() == [*page.text.split()][1 if place.startswith("|") else 0 :]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(nasty)
def test_nothing_closes_a_code_block(text):
    page = as_page(fence(f"a{text}z", "js", "x"))
    assert page.elements == as_page(fence("az", "js", "x")).elements
    assert page.text.strip().endswith("z")


@settings(derandomize=True, deadline=None, max_examples=300)
@given(nasty)
@example(EVERY_TRAP)
def test_prose_allows_only_harmless_markup(text):
    page = as_page(f"<div>{prose_html(text)}</div>")
    assert {tag for tag, _ in page.elements} <= {"div", "p", "em", "strong", "code", "ul", "ol", "li", "a"}
    assert all(address.lower().startswith(("http://", "https://", "mailto:")) for address in page.addresses)
    assert len(prose_text(text).splitlines()) <= 1


def test_prose_keeps_what_markdown_is_for():
    text = "A **paid** [order](https://shop.example/a):\n\n- by `card`\n- not <b>cash</b>"
    assert prose_text(text) == "A paid order (https://shop.example/a): - by card - not <b>cash</b>"
    assert "<strong>paid</strong>" in prose_html(text)
    assert Parsed(prose_html(text)).addresses == ["https://shop.example/a"]


def talkative_plan(text, name="tier"):
    """A plan with the text in every key that takes free text. `means` has its own test, being Markdown.

    `name` stands where the reader takes only a path, a selector or a name.
    """
    words = {"title": text, "not_when": [text], "does_not_prove": [text], "source": text, "owner": text}
    events = {
        "first": event(
            **words,
            our_rule=text,
            params={"content_name": text, "tier": {"one_of": [text]}},
            estimate={"value": 1, "basis": text},
            server={"event_id": text},
            also_called={text: text},
        ),
        "second": event(**words, send={"custom": "Won"}, when={"crm": text}, after="first"),
        "third": event(send={"custom": "Called"}, when={"sent_by": text}),
        "filtered": event(
            send={"custom": "Filtered"},
            when=[
                {"datalayer": {"id": "sent", "where": {"form": text}}},
                {"thank_you_page": {"id": "/thanks", "where": {"sent": text}, "coming_from": f"/{name}"}},
                {"frame_message": {"origin": "https://tool.example", "where": {"type": text}}},
            ],
        ),
        "shared": event(
            title=text,
            send={"custom": "Shared"},
            when={"datalayer": "shared"},
            params={"tier": {"type": "text", "from": name}},
            estimate={"from": name, "basis": text},
            match={"email": {"field": f"#{name}"}, "phone": {"from": name}, "calling_code": 44},
            also_called={"GA4": name},
        ),
        "unsent": event(**words, send="nothing", our_rule=text, also_called={"GA4": "unsent", text: text}),
        "paused": event(**words, status="paused", params={"content_name": text}, after="unsent"),
    }
    return plan(
        client=text,
        publish="listed",
        goal="first",
        consent={"platform": "none", "reason": text},
        mirror="datalayer",
        tried_live=text,
        events=events,
    )


def replace_marker(value, text):
    if isinstance(value, str):
        return text if value.lstrip("#/") == "MARKER" else value
    if isinstance(value, tuple):
        return tuple(replace_marker(item, text) for item in value)
    if isinstance(value, dict):
        return {replace_marker(key, text): replace_marker(item, text) for key, item in value.items()}
    if hasattr(value, "model_copy"):
        return value.model_copy(update=replace_marker(dict(value), text))
    return value


@pytest.mark.slow
def test_plan_text_never_changes_a_pages_structure(tmp_path):
    marked = read_plan(write_project(tmp_path, {"a": talkative_plan("MARKER", "MARKER")}), "a")
    templates = Templates(tmp_path)

    def structure(text):
        site = render_client(replace_marker(marked, text), Agency(name=text), ApprovalStatus(), templates)
        bodies = {
            path: page.decode().split("\n---\n", 1)[1]
            for path, page in site.files.items()
            if path.endswith(".md")
        }
        # A long title takes a second line in the picture.
        return {path: [e for e in as_page(body).elements if e[0] != "text"] for path, body in bodies.items()}

    harmless = structure("word")

    @settings(derandomize=True, deadline=None, max_examples=20)
    @given(nasty.map(lambda text: f"{text}word"))
    @example(EVERY_TRAP)
    def check(text):
        assert structure(text) == harmless

    check()


def test_a_built_site_shows_every_trap_as_typed_and_runs_none(tmp_path, web):
    text = f"Findable {EVERY_TRAP}"
    typed = talkative_plan(text)
    typed["events"]["first"]["means"] = text
    site = build(write_project(tmp_path, {"a": typed, "_agency": {"name": text}}))
    web.serve_folder("https://agency.example/", site)
    page = web.context.new_page()

    for file in [site / "index.html", *(site / "clients").rglob("*.html")]:
        page.goto(f"https://agency.example/{file.relative_to(site).as_posix()}")
        assert page.evaluate("window.hacked") is None, file
        assert (
            page.locator("[href^='javascript:' i]:not(.md-search__icon), [onerror], [onclick]").count() == 0
        ), file

    page.goto("https://agency.example/clients/a/events/first.html")
    shown = " ".join(text.split())
    assert page.title() == f"{shown} - {shown}"
    expect(page.locator("h1").first).to_have_text(shown)
    expect(page.locator("a.md-nav__link--active")).to_have_text(shown)

    page.locator(".md-search__input").press_sequentially("Findable")
    expect(page.locator(".md-search-result__item").first).to_contain_text("<img src=x", timeout=30_000)
    assert page.evaluate("window.hacked") is None
    assert [
        url for url in web.requests if not url.startswith("https://agency.example/") or url.endswith("/x")
    ] == []
