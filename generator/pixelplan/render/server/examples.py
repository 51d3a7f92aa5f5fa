"""Writes the Conversions API section of an action's page."""

from pixelplan.plan.event import Event
from pixelplan.plan.model import Plan
from pixelplan.render.escape.pages import PageText
from pixelplan.render.note import acceptance_note
from pixelplan.render.server.delivery import GRAPH_VERSION, delivery_of
from pixelplan.render.server.payloads import instant_form_payload, plain_payload
from pixelplan.render.server.senders import senders
from pixelplan.render.templates import Templates


def server_section(plan: Plan, event: Event, templates: Templates) -> PageText:
    """Writes the section, which is empty for an action that the client's own systems do not send."""
    delivery = delivery_of(plan, event)
    if delivery is None:
        return PageText()
    # The server is handed its values; only the browser reads them from an address.
    params = {name: param.model_copy(update={"from_query": None}) for name, param in event.params.items()}
    return templates.page(
        "pages/handoff/server.md.j2",
        plan=plan,
        event=event,
        delivery=delivery,
        note=acceptance_note(plan, event.model_copy(update={"params": params}), templates.language),
        senders=senders(plan, delivery, templates),
        endpoint=f"POST https://graph.facebook.com/{GRAPH_VERSION}/{plan.pixel}/events",
        instant_form_payload=instant_form_payload(delivery) if delivery.crm_name else None,
        plain_payload=plain_payload(delivery) if delivery.action_source else None,
    )
