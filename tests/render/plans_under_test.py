"""Plans that reach the corners of the hand-off which the example clients leave out."""

from support.projects import HOST, event, plan

AWKWARD = (
    'O\'Neil "x" \\ $(touch pwned) `touch pwned` ${HOME} \\(1)'
    " {{Page URL}} */ </script> <!-- %s coding: nope ß 🎾 \\"
)
SECRET = "for-the-agency-only"
SHARED = {"event_id": "The order number"}

SHOP = plan(
    client="=Shop & Söhne",
    pixel="99999999999999999",
    notes=SECRET,
    events={
        "order": event(
            send="Purchase",
            value="dynamic",
            server=SHARED,
            notes=SECRET,
            params={
                "content_ids": {"type": "list"},
                "gift": {"type": "boolean"},
                "coupon": {"type": "text", "optional": True},
                "tier": {"one_of": ["basic", "plus"]},
            },
            also_called={"GA4": "purchase", "CRM": "00123"},
        ),
        "awkward-text": event(
            title=AWKWARD,
            send={"custom": "Awkward"},
            when=["code", {"datalayer": "odd {{Page URL}} (1)"}],
            means=AWKWARD,
            not_when=["=1+1", AWKWARD],
            owner="@SUM(A1)",
            params={"label": AWKWARD, "kind": {"one_of": [AWKWARD, "plain"]}},
            server=SHARED,
            also_called={"=Tool": "#N/A"},
        ),
        "quote": event(
            when={"datalayer": "quote_saved"},
            params={"topic": {"type": "text", "optional": True}},
        ),
        "call": event(send="Contact", when="phone_link"),
        "newsletter": event(send={"custom": "Newsletter"}),
        "form": event(when="instant_form"),
        "won": event(send={"custom": "Won"}, when={"crm": "Won"}, source=AWKWARD, after="form"),
        "store": event(send={"custom": "StoreSale"}, when="server", action_source="physical_store"),
    },
)

MEMBERS = plan(
    language="de",
    currency="EUR",
    hosts=[HOST],
    no_pixel_on=["/members/*"],
    events={
        "form": event(when="instant_form"),
        "web": event(
            send="CompleteRegistration", when="server", estimate={"value": 12.5, "basis": "Erfahrung"}
        ),
        "joined": event(
            send={"custom": "Joined"}, when={"crm": "Joined"}, after=["form", "web"], action_source="website"
        ),
    },
)
