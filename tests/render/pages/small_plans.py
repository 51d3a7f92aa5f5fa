"""Plans made straight from the model, and their pages as text."""

import html
import re
from functools import cache

from pixelplan.approvals.status import ApprovalStatus
from pixelplan.plan.event import Event, Send, Trigger
from pixelplan.plan.model import Agency, Consent, Plan
from pixelplan.render.i18n.language import Language
from pixelplan.render.note import acceptance_note
from pixelplan.render.pages.client_pages import ClientPages
from pixelplan.render.templates import Templates
from support.projects import ROOT

ENGLISH = Language("en")
NOTHING = Send(name=None)


def custom(name):
    return Send(name=name, custom=True)


def trigger(name, *arguments, **options):
    return Trigger(name=name, arguments=arguments, **options)


def action(*when, send="Lead", key="e", **keys):
    send = Send(name=send) if isinstance(send, str) else send
    return Event(**{"title": key.title(), "means": "It happened.", **keys}, key=key, send=send, when=when)


def plan_of(*events, platform="cookiebot", **keys):
    return Plan(
        slug="a",
        path="a",
        client="A",
        pixel="1000000000000009",
        hosts=("a.example",),
        consent=Consent(platform=platform, category="marketing"),
        currency="USD",
        owner="Marketing",
        events={event.key: event for event in events},
        **keys,
    )


def note_of(event, **keys):
    return acceptance_note(plan_of(event, **keys), event, ENGLISH)


@cache
def templates():
    return Templates(ROOT)


def pages_of(plan, agency=None):
    return ClientPages(plan, agency or Agency(), ApprovalStatus(), templates())


def words(page):
    """The page's source without its tags and code blocks."""
    prose = re.sub(r"(?ms)^ *(`{3,}).*?^ *\1$", "", page.decode())
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", prose)).split())
