"""Plans that use conditions, paths into data, matching, the mirror and statuses, for the hand-off's tests."""

from render.plans_under_test import AWKWARD
from support.projects import event, plan

_PUSH = {"datalayer": {"id": "saved", "gtag": True, "where": {"form.id": ["quote", "=1+1", AWKWARD]}}}
_CLICK = event(
    send="Contact",
    when={"click": "a.guide"},
    server={"event_id": "The visit's id", "from_query": "visit"},
    params={
        "page": {"from_page": "path"},
        "section": {"from_page": "path", "one_of": ["/", "/prices"]},
        "target": {"from_page": "link_url"},
        "label": {"from_page": "link_text"},
    },
)

INSTALLER = plan(
    currency="GBP",
    hash_routes=True,
    mirror={"to": "gtag", "ga4": "G-EXAMPLE123"},
    events={
        "quote": event(
            when=["code", _PUSH],
            params={"system": {"one_of": ["panels", "battery"], "from": "form.system"}},
            estimate={"from": "lead.margin", "basis": "Margin times close rate"},
            server={"event_id": "The request's reference", "from": "lead.reference"},
            match={
                "email": "code",
                "phone": {"field": "#phone"},
                "zip": "code",
                "city": {"from": "lead.city"},
                "external_id": "code",
                "calling_code": 44,
            },
            also_called={"GA4": "generate_lead"},
            google_ads="AW-100000001/ExampleLabel1",
        ),
        "order": event(
            send="Purchase",
            when={"datalayer": "paid"},
            value={"from": "@order.total", "currency_from": "shop.currency"},
            server={"from": "@order.id"},
        ),
        "click": _CLICK,
        "booked": event(
            send={"custom": "Booked"},
            when={"thank_you_page": {"id": "/#/booked", "coming_from": ["/book", "pay.example"]}},
        ),
        "brochure": event(send={"custom": "Brochure"}, params={"page": {"from_page": "path"}}),
        "newsletter": event(
            send="nothing", params={"topic": {"one_of": ["solar", "heat"]}}, also_called={"GA4": "sign_up"}
        ),
        "search": event(send="nothing", also_called={"=Matomo": "Search"}),
        "referral": event(send={"custom": "Referred"}, status="planned", server={"event_id": "The code"}),
        "form": event(when="instant_form", status="paused"),
        "won": event(send={"custom": "Won"}, when={"crm": "Won"}, after="form"),
        "lost": event(send={"custom": "Lost"}, when={"crm": "Lost"}, after="form", status="blocked"),
    },
)

PLAIN_PAGES = plan(events={"click": _CLICK})
HIDDEN_PAGES = plan(hash_routes=True, no_pixel_on=["/account/*"], events={"click": _CLICK})
