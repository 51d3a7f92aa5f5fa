"""A loopback stand-in for the Conversions API that turns down what Meta's documents rule out."""

import json
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

TOKEN = "token-for-the-tests"
_SOURCES = (
    "website",
    "app",
    "email",
    "phone_call",
    "chat",
    "physical_store",
    "system_generated",
    "business_messaging",
    "other",
)
_HASHED = {"em", "ph", "fn", "ln", "ct", "st", "zp", "country", "db", "ge", "external_id"}
_UNHASHED = {"client_ip_address", "client_user_agent", "fbp", "fbc", "lead_id"}
_TOO_BROAD = (
    {"ct", "country", "st", "zp", "ge", "client_user_agent"},
    {"db", "client_user_agent"},
    {"fn", "ge"},
    {"ln", "ge"},
)


def broken_rules(event):
    user, custom = event.get("user_data") or {}, event.get("custom_data") or {}
    source, when = event.get("action_source"), event.get("event_time")
    days = 62 if source == "physical_store" else 7
    is_hash = {key: bool(re.fullmatch("[0-9a-f]{64}", str(value))) for key, value in user.items()}
    rules = {
        "event_name": isinstance(event.get("event_name"), str) and 0 < len(event["event_name"]) <= 50,
        "event_time": type(when) is int and -120 < time.time() - when < days * 86400,
        "action_source": source in _SOURCES,
        "website": source != "website" or (event.get("event_source_url") and user.get("client_user_agent")),
        "user_data": not any(set(user) <= keys for keys in _TOO_BROAD),
        "hashing": all(key in (_HASHED if hashed else _UNHASHED) for key, hashed in is_hash.items()),
        "lead_id": "lead_id" not in user
        or (type(user["lead_id"]) is int and 15 <= len(str(user["lead_id"])) <= 17),
        "crm": "event_source" not in custom
        or (source == "system_generated" and custom.get("lead_event_source")),
        "event_id": isinstance(event.get("event_id", ""), str) and "event_id" not in custom,
        "purchase": event.get("event_name") != "Purchase" or {"value", "currency"} <= set(custom),
        "value": "value" not in custom or (type(custom["value"]) in (int, float) and "currency" in custom),
        "limited_data_use": ("data_processing_options_country" in event)
        == ("data_processing_options_state" in event),
    }
    return [name for name, kept in rules.items() if not kept]


class GraphServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.reset()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def reset(self):
        self.requests = []
        self.accepted = []
        """A (pixel, event, test code) for each event that was taken."""
        self.hangs_up = False

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.requests.append(self.path)
        raw = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        if self.server.hangs_up:
            return None
        address = urlsplit(self.path)
        body = json.loads(raw) if "json" in self.headers.get("Content-Type", "") else dict(parse_qsl(raw))
        fields = {**dict(parse_qsl(address.query)), **body}
        route = re.fullmatch(r"/v\d+\.0/(\d+)/events", address.path)
        if not route or address.netloc:
            return self._fail(2500, "Unknown path")
        if fields.get("access_token") != TOKEN:
            return self._fail(190, "Invalid OAuth access token")
        events = [_decoded(event) for event in _decoded(fields["data"])]
        if broken := [rule for event in events for rule in broken_rules(event)]:
            return self._fail(100, f"Invalid parameter: {broken}")
        self.server.accepted += [(route[1], event, fields.get("test_event_code")) for event in events]
        return self._answer(200, {"events_received": len(events), "messages": [], "fbtrace_id": "trace"})

    do_GET = do_POST

    def _fail(self, code, message):
        self._answer(400, {"error": {"message": message, "type": "OAuthException", "code": code}})

    def _answer(self, status, content):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(content).encode())

    def log_message(self, *_):
        pass


def _decoded(value):
    """The Graph API takes a list or an object either as it is or as JSON text."""
    return json.loads(value) if isinstance(value, str) else value
