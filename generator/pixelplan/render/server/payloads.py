"""Writes the request bodies as JSON, for sending with another tool. Marks stand for the record's values."""

import re

from pixelplan.render.escape.literals import json_literal
from pixelplan.render.server.delivery import Delivery


def instant_form_payload(delivery: Delivery) -> str:
    crm = {"event_source": "crm", "lead_event_source": delivery.crm_name}
    body = _body(delivery, {"action_source": "system_generated"}, {"lead_id": "<lead_id>"}, crm)
    return _unquoted(body, "lead_id")


def plain_payload(delivery: Delivery) -> str:
    page = {"event_source_url": "<url>"} if delivery.from_website else {}
    return _body(delivery, {"action_source": delivery.action_source, **page}, {}, {})


def _body(
    delivery: Delivery, source: dict[str, object], lead: dict[str, str], crm: dict[str, str | None]
) -> str:
    own = {
        name: param.value if param.fixed else f"<params.{name}>"
        for name, param in delivery.parameters.items()
    }
    event = {
        "event_name": delivery.event.send.name,
        "event_time": "<event_time>",
        "event_id": "<event_id>",
        **source,
        "user_data": {
            **lead,
            **{key: f"<sha256({name})>" for key, name in delivery.hashed.items()},
            **{key: f"<{name}>" for key, name in delivery.unhashed.items()},
        },
    }
    if own or crm:
        event["custom_data"] = {**own, **crm}
    if delivery.limited_data_use:
        event["data_processing_options"] = ["LDU"]
        event["data_processing_options_country"] = event["data_processing_options_state"] = 0
    body = _unquoted(json_literal({"data": [event]}, indent=2), "event_time")
    for name, param in delivery.run_time_parameters.items():
        if param.type != "text":
            body = _unquoted(body, f"params.{name}")
    return body


def _unquoted(body: str, mark: str) -> str:
    """Takes the quotes off a mark, to show that its value is no text.

    That also keeps the body from being valid until it is filled in.
    """
    return re.sub(f'(?<=": )"(<{re.escape(mark)}>)"', r"\1", body, count=1)
