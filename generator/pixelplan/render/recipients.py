"""Says in an owner's words who gets an action besides Meta, and what Meta learns about the person."""

from pixelplan.catalog.ga4 import ECOMMERCE_EVENTS
from pixelplan.catalog.labels import DETAIL_LABELS
from pixelplan.plan.event import Event
from pixelplan.plan.match import MatchSource
from pixelplan.plan.model import Plan
from pixelplan.render.i18n.language import Language

_GOOGLE_ADS = "Google Ads"


def tools_of(event: Event) -> list[str]:
    """Lists the other tools that get the action, each with its name for it."""
    tools = [f"{tool} ({name})" for tool, name in event.also_called.items()]
    if event.google_ads and _GOOGLE_ADS.lower() not in map(str.lower, event.also_called):
        tools.append(_GOOGLE_ADS)
    return tools


def announced_without_items(plan: Plan) -> list[Event]:
    """Lists the announced actions for which GA4 expects products, so that a shop's own tag does better."""
    return [e for e in plan.events.values() if plan.mirrors(e) and e.ga4_name in ECOMMERCE_EVENTS]


def other_tools(plan: Plan, event: Event, language: Language) -> str | None:
    _ = language.gettext
    if not (tools := tools_of(event)):
        return None
    googles = language.listing(["GA4", _GOOGLE_ADS] if event.google_ads else ["GA4"])
    if not (plan.mirror and plan.mirrors(event.as_live)):
        how = _("This plan's code does not send it there.")
    elif not event.is_live:
        how = _("This plan's code announces it for %(tools)s only once it is live.", tools=googles)
    elif plan.mirror.to == "gtag":
        how = _("This plan's code announces it to Google's tag, for %(tools)s.", tools=googles)
    else:
        how = _("This plan's code announces it in the data layer, for %(tools)s.", tools=googles)
    return f"{language.listing(tools)}. {how}"


def shared_details(plan: Plan, event: Event, language: Language) -> str | None:
    _ = language.gettext
    if not (event.send.name and event.match and event.match.details):
        return None
    details = language.listing(_(DETAIL_LABELS[name]) for name in event.match.details)
    sentences = [_("The person's %(details)s.", details=details)]
    live = event.as_live
    if live.in_browser or not live.by_server:
        sentences.append(_by_browser(plan, language))
    if live.by_server:
        sentences.append(
            _(
                "For a person who allows it, the server sends these details hashed, with any email address, "
                "phone number and name that its record holds."
            )
        )
    sentences.append(_("Hashing does not make them anonymous: Meta uses them to recognise the person."))
    return " ".join(sentences)


def _by_browser(plan: Plan, language: Language) -> str:
    _ = language.gettext
    if plan.consent.platform == "none":
        return _("The browser hashes these details, and sends them to Meta only with this event.")
    return _(
        "The browser hashes these details, and sends them to Meta only after a yes to marketing, "
        "and only with this event."
    )


def detail_sources(event: Event, language: Language) -> dict[str, str]:
    """Says where the browser finds each detail of `match`, by the detail's name in the client's language."""
    details = event.match.details if event.match else {}
    return {
        language.gettext(DETAIL_LABELS[name]): _source(source, language) for name, source in details.items()
    }


def _source(source: MatchSource, language: Language) -> str:
    _ = language.gettext
    if source.field:
        return _("read from the form field %(selector)s", selector=source.field)
    return (
        _("read from %(path)s", path=source.path) if source.path else _("handed over by the site's own code")
    )
