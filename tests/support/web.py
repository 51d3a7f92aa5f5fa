"""An imaginary web for a browser context: every request is answered here, Meta's by meta_files."""

import mimetypes
from pathlib import Path
from urllib.parse import unquote, urlsplit

from support.hits import ENDPOINT, hit_fields
from support.meta_files import CONFIGS, LIBRARY, config_for, gateway_hosts, library_file


class Web:
    def __init__(self, context):
        self.context = context
        self.requests = []
        self.hits = []
        """The fields of each request to Meta's /tr address."""
        self.errors = []
        """Uncaught exceptions in any page."""
        self._answers = {}
        self._folders = {}
        self._held = {}
        self.serve(LIBRARY, library_file())
        context.route("**/*", self._answer)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))

    def serve(self, address, content):
        """Answers an address, whatever its query, with HTML text or a file. None blocks it."""
        self._answers[address] = content

    def serve_folder(self, prefix, folder):
        self._folders[prefix] = folder

    def hold(self, address):
        """Leaves requests for an address pending until `release`."""
        self._held[address] = []

    def release(self, address):
        for route in self._held.pop(address):
            self._fulfil(route, address)

    def asked_for(self, address):
        """Whatever its query."""
        return any(url.split("?")[0] == address for url in self.requests)

    def sent(self, name):
        return [hit for hit in self.hits if hit["ev"] == name]

    @property
    def to_meta(self):
        return [url for url in self.requests if "facebook" in (urlsplit(url).hostname or "")]

    def _answer(self, route):
        self.requests.append(route.request.url)
        address = route.request.url.split("?")[0].split("#")[0]
        if address in self._held:
            self._held[address].append(route)
        else:
            self._fulfil(route, address)

    def _fulfil(self, route, address):
        content = self._content(address)
        if content is None:
            route.abort("blockedbyclient")
        elif isinstance(content, Path):
            route.fulfill(body=content.read_bytes(), content_type=mimetypes.guess_type(content)[0])
        else:
            if address == ENDPOINT:
                self._record(route.request)
            kind = (
                "text/javascript" if address.endswith(".js") or address.startswith(CONFIGS) else "text/html"
            )
            route.fulfill(body=content, content_type=f"{kind}; charset=utf-8")

    def _record(self, request):
        kind = request.headers.get("content-type", "")
        self.hits.append(hit_fields(request.url, kind, request.post_data_buffer))

    def _content(self, address):
        if address in self._answers:
            return self._answers[address]
        if address == ENDPOINT or urlsplit(address).hostname in gateway_hosts():
            return ""
        if address.startswith(CONFIGS):
            return config_for(address)
        for prefix, folder in self._folders.items():
            file = folder / unquote(address.removeprefix(prefix))
            if address.startswith(prefix) and file.is_file():
                return file
        return None
