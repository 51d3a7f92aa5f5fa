"""Words how a tester says yes and no, which depends on whether the site asks first."""

from pixelplan.catalog.wording import N_
from pixelplan.plan.model import Consent

# By the name of the step. A step that is missing cannot be done on such a site.
_ASKS_FIRST = {
    "arrive": N_("Open the site in a new private window, and leave the banner unanswered."),
    "refuse": N_("Refuse marketing, then open another page."),
    "allow": N_("Allow marketing, without reloading."),
    "reload": N_("Reload the page."),
    "route": N_("With consent, move to another route of the app."),
    "excluded": N_("With consent, open a page that matches %(path)s."),
    "withdraw": N_("Withdraw consent, then open another page."),
    "gpc": N_(
        "Turn on Global Privacy Control in the browser, open the site and allow marketing. "
        "Then turn Global Privacy Control off again."
    ),
    "staging": N_("Open %(host)s, and allow marketing there."),
    "refused": N_("Refuse marketing, and make it happen."),
    "allowed-late": N_("Then allow marketing on the same page."),
}
_OPT_OUT = {
    **_ASKS_FIRST,
    "arrive": N_("Open the site in a new private window. If there is one, leave the banner unanswered."),
    "refuse": N_("Opt out in the site's privacy choices, then open another page."),
    "allow": N_("Opt back in, without reloading."),
    "withdraw": N_("Opt out again, then open another page."),
    "gpc": N_(
        "Turn on Global Privacy Control in the browser, open the site and opt back in. "
        "Then turn Global Privacy Control off again."
    ),
    "staging": N_("Open %(host)s, and opt back in if you are opted out there."),
    "refused": N_("Opt out, and make it happen."),
    "allowed-late": N_("Then opt back in on the same page."),
}
_NEVER_ASKS = {
    "arrive": N_("Open the site in a new private window."),
    "route": N_("Move to another route of the app."),
    "excluded": N_("Open a page that matches %(path)s."),
    "gpc": N_(
        "Turn on Global Privacy Control in the browser, and open the site. "
        "Then turn Global Privacy Control off again."
    ),
    "staging": N_("Open %(host)s."),
}
_WITH_TICKS = {
    **_ASKS_FIRST,
    "gpc": N_("Turn on Global Privacy Control in the browser, and allow marketing."),
    "staging": N_("With consent, open %(host)s."),
}


def wording(consent: Consent) -> dict[str, str]:
    if consent.platform == "none":
        return _NEVER_ASKS
    return _OPT_OUT if consent.kind.opt_out_only else _ASKS_FIRST


def wording_with_ticks(consent: Consent) -> dict[str, str]:
    """Words the steps as the Test page with ticks did, so that its ticks can be carried over."""
    return {**_WITH_TICKS, "arrive": _NEVER_ASKS["arrive"]} if consent.platform == "none" else _WITH_TICKS
