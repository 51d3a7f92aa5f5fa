"""HAR files as browsers save them, and files that are none."""

import base64
import gzip
import json
import tracemalloc
from pathlib import Path
from urllib.parse import quote, urlencode

import pytest

from pixelplan.errors import WrongCallError
from pixelplan.verify.har.requests import read_requests
from pixelplan.verify.verdict import verify_recording
from support.projects import event, plan, read_plan, write_project
from verify.hars import ENDPOINT, SITE, entry, fields, hit, opened, results, rules

PLAN = plan(events={"inquiry": event(params={"content_name": "Größe 5+ & 100%"})})
CD = {"content_name": "Größe 5+ & 100%"}
FIELDS = fields("Lead", cd=CD)
FORM = "application/x-www-form-urlencoded"
DECODED = [{"name": name, "value": value} for name, value in FIELDS.items()]
ENCODED = [{"name": quote(name), "value": quote(value, safe="")} for name, value in FIELDS.items()]


def multipart(boundary, end="\r\n"):
    parts = (
        f'--{boundary}{end}Content-Disposition: form-data; name="{k}"{end}{end}{v}{end}'
        for k, v in FIELDS.items()
    )
    return "".join(parts) + f"--{boundary}--{end}"


BODIES = {
    "Chrome's form": {"mimeType": FORM, "text": urlencode(FIELDS), "params": ENCODED},
    "encoded params alone": {"mimeType": FORM, "params": ENCODED},
    "decoded params alone": {"mimeType": FORM, "text": "", "params": DECODED},
    "a form behind its upload headers": {
        "mimeType": "",
        "text": f"Content-Type: {FORM}\r\nContent-Length: 9\r\n\r\n{urlencode(FIELDS)}",
    },
    "Firefox's beacon": {
        "mimeType": "multipart/form-data; boundary=----gecko1",
        "params": [],
        "text": multipart("----gecko1"),
    },
    "Safari's beacon": {
        "mimeType": "multipart/form-data",
        "params": [],
        "text": multipart("----WebKitFormBoundaryA"),
    },
    "bare line feeds": {"mimeType": "multipart/form-data", "text": multipart("b0undary", "\n")},
    "base64": {"encoding": "base64", "text": base64.b64encode(multipart("b0undary").encode()).decode()},
}


@pytest.mark.parametrize("body", BODIES.values(), ids=BODIES)
def test_a_posted_hit_is_read(verdict_of, body):
    verdict = verdict_of(PLAN, [*opened(), entry(ENDPOINT, post=body)])
    assert (rules(verdict), results(verdict)) == ([], {"inquiry": ("passed", 1)})


def test_an_export_from_chromiums_developer_tools(tmp_path):
    """Chromium 156 loaded a page three times: a Lead by image, by form and by beacon, then a blocked hit."""
    valued = read_plan(write_project(tmp_path, {"c": plan(events={"quote": event(value=90)})}), "c")
    file = Path(__file__).parent / "fixtures" / "chromium-devtools.har"
    verdict = verify_recording(valued, file, "granted", {"PageView": 3})
    assert (rules(verdict), results(verdict)) == (["not-delivered"], {"quote": ("passed", 3)})


@pytest.mark.parametrize("retyped", [float, str])
@pytest.mark.parametrize("name", ["chromium-devtools.har", "firefox-devtools.har"])
def test_numbers_that_another_tool_retyped_mean_the_same(tmp_path, name, retyped):
    file = Path(__file__).parent / "fixtures" / name
    (tmp_path / name).write_text(json.dumps(json.loads(file.read_bytes(), parse_int=retyped)))
    assert list(read_requests(tmp_path / name)) == list(read_requests(file))


def test_a_post_saved_without_its_body_is_pointed_out(verdict_of):
    assert rules(verdict_of(PLAN, [*opened(), entry(ENDPOINT, post={})])) == ["unreadable-hit"]


NO_HIT = {
    "Chrome's blocker": {"status": 0, "response": {"_error": "net::ERR_BLOCKED_BY_CLIENT"}},
    "Safari's blocker": {"status": 0, "response": {"_error": "Resource blocked by content blocker"}},
    "Firefox, which gives no reason": {"status": 0},
    "Playwright": {"status": -1, "response": {"_failureText": "net::ERR_FAILED"}},
    "a blocker's stand-in": {"status": 307, "response": {"redirectURL": "chrome-extension://abc/1x1.gif"}},
    "Chrome's cache": {"_fromCache": "memory"},
    "Safari's cache": {"_fetchType": "Disk Cache"},
    "an error": {"status": 500},
}


@pytest.mark.parametrize("how", NO_HIT.values(), ids=NO_HIT)
def test_a_request_that_was_not_delivered_is_no_hit(verdict_of, how):
    verdict = verdict_of(PLAN, [*opened(), hit("Lead", cd=CD, how=how)])
    assert (rules(verdict), results(verdict)) == (["not-delivered"], {"inquiry": ("not_seen", 0)})
    assert not verdict.failed


def redirected(first_url, location=lambda url: url, **response):
    last = hit("Lead", cd=CD, after=0.1, redirect=0)
    return [
        entry(first_url, response={"redirectURL": location(last["request"]["url"]), **response}),
        last,
    ]


LEAD_URL = hit("Lead", cd=CD)["request"]["url"]
ONE_HIT = {
    "only the answer was blocked": [entry(LEAD_URL, 0, response={"_error": "net::ERR_BLOCKED_BY_ORB"})],
    "cancelled after the answer": [entry(LEAD_URL, response={"_error": "net::ERR_ABORTED"})],
    "Meta's redirect": redirected(LEAD_URL, status=302),
    "a redirect to a path": redirected(LEAD_URL, lambda url: url[url.index("/tr/") :], status=302),
    "a redirect to a query": redirected(LEAD_URL, lambda url: url.removeprefix(ENDPOINT), status=302),
    "a redirect with no scheme": redirected(LEAD_URL, lambda url: url.removeprefix("https:"), status=302),
    "a redirect to no address": [entry(LEAD_URL, 302, response={"redirectURL": "https://["})],
    "an upgrade to https": redirected(
        LEAD_URL.replace("https:", "http:", 1), status=307, statusText="Internal Redirect"
    ),
    "Chrome's attribution copy": [
        entry(LEAD_URL),
        entry(LEAD_URL.replace("/tr/", "/privacy_sandbox/pixel/register/trigger/"), after=0),
    ],
    "a look-alike host": [entry(LEAD_URL), entry(LEAD_URL.replace("www.facebook", "notfacebook"), after=0)],
    "no slash and no time": [entry(LEAD_URL.replace("/tr/", "/tr"), startedDateTime="")],
}


@pytest.mark.parametrize("entries", ONE_HIT.values(), ids=ONE_HIT)
def test_one_hit_counts_once(verdict_of, entries):
    verdict = verdict_of(PLAN, [*opened(), *entries])
    assert (rules(verdict), results(verdict)) == ([], {"inquiry": ("passed", 1)})


@pytest.mark.parametrize(
    "document",
    [
        {"headers": {"Sec-Fetch-Dest": "document"}},
        {"headers": {"Accept": "text/html,*/*"}},
        {"response": {"content": {"mimeType": "text/html"}}},
    ],
)
def test_a_reload_is_recognised_without_chromes_fields(verdict_of, document):
    load = [entry(f"{SITE}/", after=0.5, pageref="page_0", **document), hit("PageView", after=0.3)]
    assert rules(verdict_of(PLAN, load * 2)) == []


def har(body='""'):
    text = json.dumps(
        {"log": {"entries": [entry(f"{SITE}/SECRET", response={"content": {"text": "BODY"}})] * 2}}
    )
    return text.replace('"BODY"', body)


READABLE = {
    "a byte order mark": har().encode("utf-8-sig"),
    "UTF-16": har().encode("utf-16"),
    "UTF-16 with no byte order mark": har().encode("utf-16-le"),
    "UTF-32": har().encode("utf-32"),
    "bytes that are not text": har('"é"').encode("latin-1"),
    "half a surrogate pair, across chunks": har('"' + r"\udc00x" * 150_000 + '"').encode(),
    "an endless number": har("9" * 5000).encode(),
    "odd types": json.dumps(
        {"log": {"entries": [{"request": {"url": "http://[", "headers": 3}, "response": []}] * 2}}
    ).encode(),
}


@pytest.mark.parametrize("content", READABLE.values(), ids=READABLE)
def test_an_untidy_file_is_read(tmp_path, content):
    (tmp_path / "a.har").write_bytes(content)
    assert len(list(read_requests(tmp_path / "a.har"))) == 2


@pytest.mark.parametrize("shift", range(13))
def test_an_escaped_emoji_survives_wherever_a_chunk_ends(tmp_path, shift):
    address = f"{SITE}/{'x' * shift}" + "😀x" * 25_000
    (tmp_path / "a.har").write_text(json.dumps({"log": {"entries": [entry(address)]}}))
    assert [request.address.text == address for request in read_requests(tmp_path / "a.har")] == [True]


def test_memory_follows_the_largest_entry_and_not_the_file(tmp_path):
    large = entry(f"{SITE}/", response={"content": {"text": "a line\n" * 10_000}})
    (tmp_path / "a.har").write_text(json.dumps({"log": {"entries": [large] * 200}}))
    tracemalloc.start()
    try:
        requests = sum(1 for _ in read_requests(tmp_path / "a.har"))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert requests == 200
    assert peak < (tmp_path / "a.har").stat().st_size / 4


UNREADABLE = {
    "empty": (b"", "is empty"),
    "cut in an entry": (har().encode()[:-60], "cut short"),
    "cut after the last entry": (har().encode()[:-1], "cut short"),
    "broken": (har("SECRET").encode(), "not valid JSON"),
    "a web page": (b"<!doctype html>SECRET", "not a HAR file"),
    "an image": (b"\x89PNG\r\n\x1a\n\xff", "not a HAR file"),
    "packed": (gzip.compress(har().encode()), "Unpack it"),
    "other JSON": (b'{"name": "SECRET"}', "holds no requests"),
    "an empty log": (b'{"log": {"entries": []}}', "holds no requests"),
    "other entries": (b'{"log": {"entries": ["SECRET"]}}', "entry 1 has no request"),
    "bottomless": (b'{"a":' * 5000, "nested too deeply"),
}


@pytest.mark.parametrize(("content", "words"), UNREADABLE.values(), ids=UNREADABLE)
def test_a_wrong_file_is_named_and_never_quoted(tmp_path, content, words):
    (tmp_path / "a.har").write_bytes(content)
    with pytest.raises(WrongCallError, match=rf"a\.har .*{words}") as refused:
        list(read_requests(tmp_path / "a.har"))
    assert "SECRET" not in str(refused.value)
