"""Writes the code that sends one action's records, in shell, Python and Node. All take the same record."""

import re
import textwrap
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from pixelplan.catalog.currencies import ISO_4217
from pixelplan.catalog.personal_data import BEYOND_ASCII, PRIVATE_TEXT
from pixelplan.plan.model import Plan
from pixelplan.render.escape.javascript import js_comment, js_literal, js_remark
from pixelplan.render.escape.literals import hash_comment, hash_remark, python_literal, shell_literal
from pixelplan.render.note import acceptance_note, note_lines
from pixelplan.render.server.delivery import GRAPH_VERSION, Delivery
from pixelplan.render.templates import Templates

# The part of an address that may be sent: never a login, and no path that holds an email address.
_ORIGIN = "^https?://[^/?#@]+(?![^/?#])"
_ORIGIN_AND_PATH = _ORIGIN + "(?:(?![^?#]*(?:@|%40))[^?#]*)?"
# Sign-in services put their tokens in the fragment, and a router makes `#/token=…` of that.
_ORIGIN_PATH_AND_ROUTE = _ORIGIN_AND_PATH + "(?:#!?/(?![^#]*(?:[@=&]|%40))[^#]*)?"
_CURRENCY_LINES = textwrap.wrap(" ".join(sorted(ISO_4217)), 104)


@dataclass(frozen=True)
class _Syntax:
    literal: Callable[[object], str]
    comment: Callable[[Iterable[str]], str]
    remark: Callable[[str], str]
    beyond_ascii: str = BEYOND_ASCII


# jq has no ASCII mode, so the script turns every other character into this one, which is no letter.
_SHELL = _Syntax(shell_literal, hash_comment, hash_remark, beyond_ascii="×")
_PYTHON = _Syntax(python_literal, hash_comment, hash_remark)
_NODE = _Syntax(js_literal, js_comment, js_remark)


@dataclass(frozen=True)
class Sender:
    file: str
    function: str
    code: str


def senders(plan: Plan, delivery: Delivery, templates: Templates) -> dict[str, Sender]:
    _ = templates.language.gettext
    snake = "send_" + delivery.event.key.replace("-", "_")
    camel = re.sub(r"_+([a-z0-9])", lambda found: found[1].upper(), snake)
    # What the note says of shared details is about the browser. A record can hold more.
    note = replace(acceptance_note(plan, delivery.event, templates.language), shared_details=None)

    def sender(ending: str, name: str, syntax: _Syntax) -> Sender:
        code = templates.code(
            f"snippets/server/send.{ending}.j2",
            plan=plan,
            delivery=delivery,
            function=name,
            version=GRAPH_VERSION,
            note=syntax.comment(note_lines(note, templates.language)),
            page_pattern=_page_pattern(delivery),
            private_patterns=[text.replace(BEYOND_ASCII, syntax.beyond_ascii) for text in PRIVATE_TEXT],
            currency_lines=_CURRENCY_LINES,
            invalid=_("Not sent to Meta. Missing or invalid:") + " ",
            lead_remark=_("Meta wants lead_id as a number, but parsing it as one would round it."),
            token_remark=_("The original error holds the token, which must stay out of logs."),
            literal=syntax.literal,
            remark=syntax.remark,
        )
        return Sender(f"{name}.{ending}", name, code)

    return {
        "curl": sender("sh", snake, _SHELL),
        "python": sender("py", snake, _PYTHON),
        "node": sender("cjs", camel, _NODE),
    }


def _page_pattern(delivery: Delivery) -> str:
    if delivery.hides_path:
        return _ORIGIN
    return _ORIGIN_PATH_AND_ROUTE if delivery.keeps_route else _ORIGIN_AND_PATH
