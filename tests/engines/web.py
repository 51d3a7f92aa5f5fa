"""What the proxy answers during one test, and what it was asked."""

import threading
import time
from dataclasses import dataclass, field
from email.message import Message
from urllib.parse import urlsplit

from support.hits import ENDPOINT, hit_fields
from support.meta_files import CONFIGS, LIBRARY, config_for, gateway_hosts, library_file

DRAIN = "https://www.facebook.com/drain"
"""The tests' own address. It is on the hits' host, so that it takes as long to reach as they do."""

_COLD_SECONDS = 0.1
_UNCACHED = {"Cache-Control": "no-store"}


@dataclass(frozen=True)
class Request:
    url: str
    headers: Message
    body: bytes

    @property
    def address(self):
        return self.url.split("?")[0]

    @property
    def host(self):
        return urlsplit(self.url).hostname


@dataclass(frozen=True)
class Answer:
    text: str = ""
    kind: str = "text/html"
    headers: dict = field(default_factory=dict)
    status: int = 200
    seconds: float = 0


def javascript(text):
    return Answer(text, "text/javascript", _UNCACHED)


class Web:
    def __init__(self):
        self.answers = {}
        """By address, whatever its query."""
        self.requests = []
        self.cold = False
        """Each hit needs a new connection, which takes 100 ms."""
        self._held = None
        self._released = threading.Event()

    @property
    def hits(self):
        return [
            hit_fields(request.url, request.headers.get("Content-Type", ""), request.body)
            for request in self.asked_for(ENDPOINT)
        ]

    @property
    def to_meta(self):
        return [r for r in self.requests if "facebook" in r.host or r.host in gateway_hosts()]

    def asked_for(self, address):
        return [request for request in self.requests if request.address == address]

    def hold(self, address):
        """Leaves requests for an address pending until `release`."""
        self._held = address

    def release(self):
        self._released.set()

    def connect(self, host):
        if self.cold and host == urlsplit(ENDPOINT).hostname:
            time.sleep(_COLD_SECONDS)

    def answer(self, request):
        if request.address != DRAIN:
            self.requests.append(request)
        if request.address == self._held:
            self._released.wait()
        if request.address in (ENDPOINT, DRAIN):
            return Answer(kind="text/plain", headers={"Connection": "close"} if self.cold else {})
        if request.address == LIBRARY:
            return javascript(library_file().read_text("utf-8"))
        if request.address.startswith(CONFIGS):
            return javascript(config_for(request.address))
        if request.host in gateway_hosts():
            return _gateway_answer(request)
        answer = self.answers.get(request.address, Answer(status=404))
        time.sleep(answer.seconds)
        return answer


def _gateway_answer(request):
    allowed = {"Origin": request.headers.get("Origin", "*"), "Credentials": "true", "Headers": "content-type"}
    return Answer(headers={f"Access-Control-Allow-{name}": value for name, value in allowed.items()})
