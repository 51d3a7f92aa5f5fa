"""A proxy on the loopback address that answers every request from an imaginary web, and forwards none."""

import ssl
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import trustme

from engines.web import Request, Web


class Proxy(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.web = Web()
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        # The browsers are told to accept any certificate, so one serves for all hosts.
        trustme.CA().issue_cert("proxy.example").configure_cert(self.tls)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, request, client_address):
        """Browsers drop connections whenever they leave a page. Anything else is worth showing."""
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)


class _Connection(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_CONNECT(self):
        self.server.web.connect(self.path.split(":")[0])
        self.send_response(200)
        self.end_headers()
        self.close_connection = True
        with self.server.tls.wrap_socket(self.connection, server_side=True) as tunnel:
            _Connection(tunnel, self.client_address, self.server)

    def do_GET(self):
        url = f"https://{self.headers['Host']}{self.path}" if self.path.startswith("/") else self.path
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = self.server.web.answer(Request(url, self.headers, body))
        content = answer.text.encode()
        self.send_response(answer.status)
        self.send_header("Content-Type", f"{answer.kind}; charset=utf-8")
        self.send_header("Content-Length", len(content))
        for name, value in answer.headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    do_POST = do_OPTIONS = do_GET

    def log_message(self, *_):
        pass
