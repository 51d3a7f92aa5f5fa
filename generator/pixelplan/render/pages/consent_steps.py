"""Lists the Test page's steps for consent. Each starts in the state that the one before leaves."""

from collections.abc import Iterator
from dataclasses import replace

from pixelplan.plan.addresses import readable_host
from pixelplan.plan.model import Plan, Staging
from pixelplan.render.i18n.language import Language
from pixelplan.render.pages.consent_wording import wording, wording_with_ticks
from pixelplan.render.pages.step import Step


def consent_steps(plan: Plan, language: Language) -> Iterator[Step]:
    _ = language.gettext
    # On a shared fbq, others' requests are not ours to promise.
    nothing = (0, _("events from this plan") if plan.shares_fbq else _("requests to Meta"))
    view = (1, "PageView") if plan.base_code == "ours" else (0, _("PageView from this code"))
    has_choice = plan.consent.platform != "none"

    def step(name: str, expected: tuple[int, str], **values: str) -> Step:
        return consent_step(plan, language, name, expected, **values)

    yield step("arrive", nothing if has_choice and not plan.consent.kind.opt_out_only else view)
    if has_choice:
        yield step("refuse", nothing)
        yield step("allow", view)
        yield step("reload", view)
    if plan.routes_are_views:
        hint = _("Take one that changes the address after #/. A jump to an anchor adds nothing.")
        yield replace(step("route", view), hint=hint if plan.hash_routes else "")
    for path in dict.fromkeys(plan.no_pixel_on):
        yield replace(step("excluded", nothing, path=path), name=f"excluded:{path}")
    if has_choice:
        yield step("withdraw", nothing)
    if plan.consent.honour_gpc:
        hint = _(
            "Firefox has a setting for it, and Chrome needs an extension. While it is on, nothing counts."
        )
        yield replace(step("gpc", nothing), hint=hint)
    if plan.staging:
        yield _staging_step(plan, plan.staging, language)


def consent_step(plan: Plan, language: Language, name: str, expected: tuple[int, str], **values: str) -> Step:
    """Makes a step whose words depend on how the site asks."""
    action, was = (words(plan.consent)[name] for words in (wording, wording_with_ticks))
    return Step(name, language.gettext(action, **values), *expected, was=language.gettext(was, **values))


def _staging_step(plan: Plan, staging: Staging, language: Language) -> Step:
    _ = language.gettext
    expected = (0, _("events on the live pixel %(pixel)s", pixel=plan.pixel))
    step = consent_step(plan, language, "staging", expected, host=staging.hosts[0])
    host = readable_host(staging.hosts[0])
    if "*" in host:
        host = _("a host that matches %(host)s", host=host)
    return replace(step, action=_(wording(plan.consent)["staging"], host=host))
