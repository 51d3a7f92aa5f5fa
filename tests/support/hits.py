"""Reads a request to Meta's /tr address, which is a GET, or a POST if the hit is long."""

from email import message_from_bytes
from urllib.parse import parse_qsl, urlsplit

ENDPOINT = "https://www.facebook.com/tr/"


def hit_fields(url, content_type, body):
    fields = dict(parse_qsl(urlsplit(url).query, keep_blank_values=True))
    if not body:
        return fields
    if not content_type.startswith("multipart/"):
        return fields | dict(parse_qsl(body.decode(), keep_blank_values=True))
    form = message_from_bytes(f"Content-Type: {content_type}\r\n\r\n".encode() + body)
    return fields | {
        part.get_param("name", header="content-disposition"): part.get_payload(decode=True).decode()
        for part in form.get_payload()
    }
