"""Lists Meta's standard events, from its Pixel reference as read in November 2026.

`meaning` paraphrases Meta. `not_when` and `does_not_prove` are our advice.
"""

from dataclasses import dataclass

from pixelplan.catalog.wording import N_


@dataclass(frozen=True)
class StandardEvent:
    name: str
    meaning: str
    not_when: tuple[str, ...] = ()
    does_not_prove: tuple[str, ...] = ()
    tried_with: tuple[str, ...] = ()
    """The triggers, by name or group, with which a tester can bring `not_when` about."""
    fits: tuple[str, ...] = ("own_code", "form", "server", "crm", "sent_by")
    """The triggers, by name or group, for which `not_when` makes sense. A click knows no payment."""
    can_fail: bool | None = True
    """It names an outcome, not a view or a first step. None for a name that is used for both."""


_CONFIRMATIONS = ("element_shown", "thank_you_page")
_LINKS = ("phone_link", "email_link", "sms_link", "whatsapp_link")
_OWN_SYSTEMS = ("own_code", "server")

_EVENTS = (
    StandardEvent(
        "Lead",
        N_("A sign-up was finished."),
        not_when=(N_("The form is only opened or started"),),
        tried_with=("form", "code", *_CONFIRMATIONS),
        fits=("own_code", "form", "server", "instant_form"),
        does_not_prove=(N_("That the inquiry is genuine, qualified or will lead to a sale"),),
    ),
    StandardEvent(
        "CompleteRegistration",
        N_("A registration form was finished."),
        not_when=(N_("The account or seat does not exist yet"), N_("An existing user signs in")),
        tried_with=_OWN_SYSTEMS,
        does_not_prove=(N_("That the person will use the account, attend or pay"),),
    ),
    StandardEvent(
        "Contact",
        N_("Someone started to contact the business by phone, text, email or chat."),
        not_when=(N_("Contact details are only shown"),),
        tried_with=_LINKS,
        fits=(*_LINKS, "click", "code", "datalayer", "dom_event"),
        can_fail=None,
        does_not_prove=(N_("That the person is a prospective customer"),),
    ),
    StandardEvent(
        "Schedule",
        N_("A visit to one of the business's locations was booked."),
        not_when=(N_("The calendar is only opened, or a time is picked but not confirmed"),),
        tried_with=("booking", *_CONFIRMATIONS),
        fits=("own_code", "booking", "server"),
        does_not_prove=(N_("That the person attends or pays. A cancellation does not take the event back"),),
    ),
    StandardEvent(
        "SubmitApplication",
        N_("An application for a product, service or programme was sent in."),
        not_when=(N_("The application is only started or saved as a draft"),),
        tried_with=("form", "own_code"),
        fits=("own_code", "form", "server", "crm"),
        does_not_prove=(N_("That the application will be accepted"),),
    ),
    StandardEvent(
        "Purchase",
        N_("A purchase was made or a checkout was completed."),
        not_when=(N_("The payment fails or the checkout is abandoned"),),
        tried_with=_OWN_SYSTEMS,
        does_not_prove=(N_("That the money is kept. A refund does not take the event back"),),
    ),
    StandardEvent(
        "StartTrial",
        N_("A free trial was begun."),
        not_when=(N_("The trial cannot be used yet"),),
        tried_with=_OWN_SYSTEMS,
        does_not_prove=(N_("That the person will pay after the trial"),),
    ),
    StandardEvent(
        "Subscribe",
        N_("A paid subscription was begun."),
        not_when=(N_("The subscription is free, or an existing one renews"),),
        tried_with=_OWN_SYSTEMS,
        does_not_prove=(N_("That the subscription will be renewed"),),
    ),
    StandardEvent("AddPaymentInfo", N_("Billing details were entered.")),
    StandardEvent("AddToCart", N_("An item was put in the cart.")),
    StandardEvent("AddToWishlist", N_("An item was saved to a wishlist.")),
    StandardEvent("CustomizeProduct", N_("Options for a product were chosen."), can_fail=False),
    StandardEvent("Donate", N_("A donation was made.")),
    StandardEvent("FindLocation", N_("A location was looked up in order to visit it."), can_fail=False),
    StandardEvent("InitiateCheckout", N_("A checkout was begun."), can_fail=False),
    StandardEvent("Search", N_("A search was run on the site."), can_fail=False),
    StandardEvent("ViewContent", N_("A page that matters to the business was seen."), can_fail=False),
)

STANDARD_EVENTS = {event.name: event for event in _EVENTS}
LEAD_EVENTS = ("Lead", "CompleteRegistration", "Contact", "Schedule", "SubmitApplication")
