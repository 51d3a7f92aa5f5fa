"""Triggers that need no vendor: the site's own signals, and signs of intent."""

from pixelplan.catalog.trigger_kind import TriggerKind
from pixelplan.catalog.wording import N_

_WEBSITE = N_("The website")
_BROWSER = N_("The visitor's browser")
REQUEST_FAILS = N_("The request fails, or the server turns it down")
# A push or a browser event need not come from a form or a request.
UNFINISHED = N_("The action is begun, but fails or is given up")
_ONLY_THE_SITES_WORD = (N_("Anything beyond what the website had checked at that moment"),)
_WHATEVER_THE_SITE_REPORTS = N_("Whatever the site's own code treats as a success, spam included.")
_TAPPED_AGAIN = N_("The link is tapped again on the same page")
_CLICKED_AGAIN = N_("It is clicked again on the same page")
_SHOWN_AGAIN = N_("A page that shows it is reloaded, or reached with Back or Forward")
_THANKED_AGAIN = N_("The thank-you page is reloaded, or reached with Back or Forward")

OWN_CODE = (
    TriggerKind(
        "code",
        N_("The site's own code"),
        "own_code",
        signal=N_("The site's own code reports the success"),
        not_when=(REQUEST_FAILS,),
        does_not_prove=_ONLY_THE_SITES_WORD,
        can_include=_WHATEVER_THE_SITE_REPORTS,
        carries_data=True,
    ),
    TriggerKind(
        "datalayer",
        N_("Data layer event"),
        "own_code",
        argument="name",
        signal=N_("The site reports %(argument)s to its data layer"),
        not_when=(UNFINISHED,),
        does_not_prove=_ONLY_THE_SITES_WORD,
        can_include=_WHATEVER_THE_SITE_REPORTS,
        carries_data=True,
    ),
    TriggerKind(
        "dom_event",
        N_("Browser event"),
        "own_code",
        argument="name",
        signal=N_("The site raises the browser event %(argument)s"),
        not_when=(UNFINISHED,),
        does_not_prove=_ONLY_THE_SITES_WORD,
        can_include=N_(
            "Whatever the site's own code treats as a success, spam included. "
            "An event that only jQuery triggers is not seen."
        ),
        carries_data=True,
    ),
    TriggerKind(
        "element_shown",
        N_("Confirmation message"),
        "own_code",
        argument="selector",
        signal=N_("The confirmation %(argument)s becomes visible"),
        source=_WEBSITE,
        not_when=(N_("The confirmation is on the page but hidden"), _SHOWN_AGAIN),
        repeat=_SHOWN_AGAIN,
        does_not_prove=(N_("That a record was stored: only that the site showed its confirmation"),),
        can_include=N_("Any case in which the site shows this element, spam included."),
    ),
    TriggerKind(
        "thank_you_page",
        N_("Thank-you page"),
        "own_code",
        argument="path",
        signal=N_("The visitor arrives at the thank-you page %(argument)s"),
        source=_WEBSITE,
        not_when=(_THANKED_AGAIN,),
        repeat=_THANKED_AGAIN,
        does_not_prove=(N_("That the form was filled in: anyone who opens the address is counted"),),
        can_include=N_(
            "Visits from a bookmark, a shared link or a search engine. "
            "A visitor who says yes only on the thank-you page is counted then."
        ),
    ),
)


def _link(name: str, label: str, signal: str, does_not_prove: str, *not_when: str) -> TriggerKind:
    return TriggerKind(
        name,
        label,
        "intent",
        signal=signal,
        options=("within",),
        source=_BROWSER,
        not_when=(_TAPPED_AGAIN, *not_when),
        repeat=_TAPPED_AGAIN,
        does_not_prove=(does_not_prove,),
        can_include=N_("Accidental taps, and taps on a device that cannot open the link."),
    )


_NO_MESSAGE = N_("That a message was written or sent. A tap is only an attempt")

INTENT = (
    _link(
        "phone_link",
        N_("Phone link"),
        N_("The visitor taps a phone link"),
        N_("That the phone rang or anyone answered. A tap is only an attempt"),
    ),
    _link("email_link", N_("Email link"), N_("The visitor taps an email link"), _NO_MESSAGE),
    _link("sms_link", N_("Text message link"), N_("The visitor taps a text message link"), _NO_MESSAGE),
    _link(
        "whatsapp_link",
        N_("WhatsApp link"),
        N_("The visitor taps a WhatsApp link"),
        _NO_MESSAGE,
        N_("A WhatsApp share button is tapped"),
    ),
    TriggerKind(
        "click",
        N_("Click"),
        "intent",
        argument="selector",
        options=("within",),
        signal=N_("The visitor clicks %(argument)s"),
        source=_BROWSER,
        not_when=(_CLICKED_AGAIN,),
        repeat=_CLICKED_AGAIN,
        does_not_prove=(N_("That anything followed the click"),),
        can_include=N_("Accidental clicks, and clicks after which something fails."),
    ),
    TriggerKind(
        "page",
        N_("Page visit"),
        "intent",
        argument="path",
        signal=N_("The visitor opens the page %(argument)s"),
        source=_BROWSER,
        not_when=(N_("Another page is opened"),),
        does_not_prove=(N_("That the visitor read the page or did anything on it"),),
        can_include=N_(
            "Reloads and repeat visits. A visitor who says yes only on that page is counted then."
        ),
    ),
)
