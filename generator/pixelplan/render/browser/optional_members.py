"""Writes a statement's members for `from`, `from_page`, `coming_from`, `match` and `mirror`."""

from pixelplan.plan.event import Event, Trigger
from pixelplan.plan.match import META_KEYS, Match
from pixelplan.plan.model import Mirror, Plan
from pixelplan.render.browser.runtime import announcer_function, page_fact_function
from pixelplan.render.browser.statement import Needs, literals
from pixelplan.render.escape.javascript import js_literal, js_object


def sources_code(plan: Plan, event: Event, needs: Needs) -> str:
    """Says where the values lie that are not under their own names."""
    parameters = plan.run_time_parameters(event)
    facts = {name: param.from_page for name, param in parameters.items() if param.from_page}
    members = literals(
        {
            "paths": {name: param.path for name, param in parameters.items() if param.path},
            "currency": _currency_paths(plan, event),
            "id": event.server and event.server.path,
        }
    )
    if facts:
        readers = {name: needs(page_fact_function(fact)) for name, fact in facts.items()}
        members["fromPage"] = js_object(readers)
    if set(facts.values()) - {"path"}:
        members["followClicks"] = needs("followClicks")
        members |= literals({"noPixelOn": plan.no_pixel_on, "ownHosts": plan.no_pixel_on and plan.all_hosts})
    return js_object(members)


def _currency_paths(plan: Plan, event: Event) -> tuple[str, ...]:
    """Lists where the amount's currency may lie. The first that holds anything counts."""
    amount = plan.run_time_parameters(event).get("value")
    named = event.value.currency_path if event.value else None
    beside = ".".join([*amount.path.split(".")[:-1], "currency"]) if amount and amount.path else None
    return tuple(dict.fromkeys(filter(None, (named, beside, "currency")))) if named or beside else ()


def referrer_members(plan: Plan, trigger: Trigger, needs: Needs) -> dict[str, str]:
    if not trigger.coming_from:
        return {}
    paths = [referrer.pattern for referrer in trigger.coming_from if referrer.kind == "path"]
    hosts = [referrer.pattern for referrer in trigger.coming_from if referrer.kind == "host"]
    lists = literals({"fromPaths": paths, "fromHosts": hosts, "ownHosts": paths and plan.all_hosts})
    return {"comesFrom": needs("comesFromListed"), **lists}


def details_code(match: Match, needs: Needs) -> str:
    details = [
        {"name": name, "sentAs": META_KEYS[name], **source.model_dump(exclude_none=True)}
        for name, source in match.details.items()
    ]
    arguments = map(js_literal, filter(None, (details, match.calling_code)))
    return f"{needs('detailsOf')}({', '.join(arguments)})"


def mirror_code(mirror: Mirror, event: Event, needs: Needs) -> str:
    triggers = event.watched_triggers
    by_gtag = mirror.to == "gtag"
    settings = {
        "name": event.ga4_name,
        "ga4": by_gtag and mirror.ga4,
        "ads": by_gtag and event.google_ads,
        "followsForm": event.has_trigger("thank_you_page")
        and any(t.kind.argument != "path" for t in triggers),
    }
    return js_object({"to": needs(announcer_function(mirror.to)), **literals(settings)})
