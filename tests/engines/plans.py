"""The plans that the engine tests build, once, and take their code from."""

from support.projects import event, plan

DOMAINS = [f"shop{number}.example" for number in range(100)]
"""A browser lasts for all tests, so each takes a domain that it has stored nothing for."""

_EVENTS = {
    "inquiry": event(when=[{"contact_form_7": 7}, {"thank_you_page": "/thanks"}]),
    "newsletter": event(send="Subscribe", when={"datalayer": "subscribed"}),
}


def _shop(**keys):
    return plan(hosts=[*DOMAINS, *(f"go.{domain}" for domain in DOMAINS)], events=_EVENTS, **keys)


PLANS = {
    "shop": _shop(consent="cookieconsent"),
    "app": _shop(consent="cookieconsent", single_page_app=True),
    "manual": _shop(consent="manual"),
}
