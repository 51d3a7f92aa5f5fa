"""Lists the Test page's steps for what `mirror` announces to Google's tools."""

from collections.abc import Iterator

from pixelplan.plan.addresses import host_matches
from pixelplan.plan.event import Event, Trigger
from pixelplan.plan.model import Plan
from pixelplan.render.i18n.language import Language
from pixelplan.render.pages.step import Step


def announced_as(plan: Plan, event: Event) -> str:
    """Gathers what a result about the action's announcement vouches for. Empty if it has none."""
    mirror = plan.mirror
    return f"{mirror.to} {mirror.ga4 or ''} {event.ga4_name}" if mirror and plan.mirrors(event) else ""


class MirrorSteps:
    """Gives no steps for an action that the plan does not mirror."""

    def __init__(self, plan: Plan, event: Event, language: Language) -> None:
        self._plan, self._event, self._language = plan, event, language
        self._announced_as = announced_as(plan, event)

    @property
    def counted(self) -> str:
        return self._language.gettext("%(name)s in Tag Assistant", name=self._event.ga4_name)

    def needs_a_record(self, trigger: Trigger) -> bool:
        """Tells whether an arrival from the site's own pages is announced only where a hit can be stored."""
        may_follow_form = any(other.kind.argument != "path" for other in self._event.watched_triggers)
        return trigger.name == "thank_you_page" and may_follow_form

    def can_announce_alone(self, trigger: Trigger) -> bool:
        """Tells whether a tester can make the trigger announce an action that Meta does not get."""
        foreign = (
            r.kind == "host" and not host_matches(r.pattern, self._plan.hosts) for r in trigger.coming_from
        )
        return not (self.needs_a_record(trigger) and trigger.coming_from) or any(foreign)

    def after_success(self) -> Iterator[Step]:
        _ = self._language.gettext
        event = self._event
        if not self._announced_as:
            return
        if event.in_browser:
            action = _("Look for the announcement of that success.")
            yield Step("announced", action, 1, self.counted, self.which_one(), self._announced_as)
        hint = _("Google's consent mode must allow analytics. If there are two, an older tag sends it too.")
        action = _("Look for that success in GA4's DebugView.")
        yield Step("ga4", action, 1, event.ga4_name or "", hint, self._announced_as)
        if event.google_ads:
            counted = _("conversion for %(id)s", id=event.google_ads)
            action = _("Look in Tag Assistant for what that success sent to Google Ads.")
            yield Step("google-ads", action, 1, counted, subject=f"{self._announced_as} {event.google_ads}")
        if not event.in_browser:
            action = _("Look for that success among the requests to Meta.")
            yield Step("not-for-meta", action, 0, _("events from this plan, besides PageView"))

    def after_refusal(self, action: str) -> Iterator[Step]:
        _ = self._language.gettext
        if not self._announced_as:
            return
        hints = [
            _("It is announced all the same. Google's consent mode decides what Google's tags do with it.")
        ]
        if any(map(self.needs_a_record, self._event.watched_triggers)):
            hints.append(_("Use a trigger other than the thank-you page."))
        yield Step("announced-refused", action, 1, self.counted, " ".join(hints), self._announced_as)

    def which_one(self) -> str:
        """Tells the announcement from the site's own event of the same name."""
        _ = self._language.gettext
        return _("Count only those with pixelplan_action: %(key)s.", key=self._event.key)
