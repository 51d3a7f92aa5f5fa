"""HAR entries written out, for what one Chromium cannot record: other browsers, and slow visits."""

import json
from urllib.parse import urlencode

from support.projects import HOST, PIXEL

SITE = f"https://{HOST}"
ENDPOINT = "https://www.facebook.com/tr/"


def entry(url, status=200, after=10, headers=None, post=None, response=None, **more):
    request = {
        "method": "GET" if post is None else "POST",
        "url": url,
        "headers": [{"name": name, "value": value} for name, value in (headers or {}).items()],
        **({"postData": post} if post else {}),
    }
    return {"_after": after, "request": request, "response": {"status": status, **(response or {})}, **more}


def page(path="/", **options):
    return entry(_address(path), _resourceType="document", **options)


def fields(name, on="/", cd=None, **more):
    params = {f"cd[{key}]": value for key, value in (cd or {}).items()}
    return {"id": PIXEL, "ev": name, "dl": _address(on), "rl": "", **params, **more}


def hit(name, on="/", cd=None, after=10, how=None, **more):
    return entry(f"{ENDPOINT}?{urlencode(fields(name, on, cd, **more))}", after=after, **(how or {}))


def copy(name, on="/", after=0.01, host="gateway.example", how=None, **more):
    """A gateway's copy of a hit. `more` replaces keys of its body."""
    body = {
        "event_name": name,
        "fb.pixel_id": PIXEL,
        "website_context": {"location": _address(on), "referrer": "", "isInIFrame": False},
        **more,
    }
    post = {"mimeType": "text/plain;charset=UTF-8", "text": json.dumps(body)}
    return entry(f"https://{host}/events", after=after, post=post, **(how or {}))


def opened(path="/", after=10, **more):
    return [page(path, after=after), hit("PageView", path, after=0.3, **more)]


def write_har(file, entries):
    """Saves the entries. Those with no time of their own follow ten seconds apart."""
    seconds = 0
    timed = []
    for one in entries:
        seconds += one.get("_after", 10)
        time = f"2026-05-04T10:{int(seconds // 60):02}:{seconds % 60:06.3f}Z"
        timed.append({"startedDateTime": time, **one})
    file.write_text(json.dumps({"log": {"version": "1.2", "entries": timed}}))
    return file


def rules(verdict):
    return sorted({fault.rule for fault in verdict.faults})


def errors(verdict):
    return sorted({fault.rule for fault in verdict.faults if fault.severity == "error"})


def results(verdict):
    return {action.event.key: (action.status, action.count) for action in verdict.actions}


def _address(path):
    return SITE + path if path.startswith("/") else path
