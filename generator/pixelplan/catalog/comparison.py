"""Compares the five lead events. All of this is our advice; Meta's meanings are in `events`."""

from pixelplan.catalog.wording import N_

# Each row has one cell for each of LEAD_EVENTS, in that order.
ADVICE: dict[str, tuple[str, str, str, str, str]] = {
    N_("Choose it when"): (
        N_("The business gains a name to follow up."),
        N_("The visitor gains access: an account, a trial, a course or a seat."),
        N_("The visitor reaches out, and you cannot see how it ends."),
        N_("A time is confirmed."),
        N_("Someone will judge the submission."),
    ),
    N_("Where it fires"): (
        N_("In an Instant Form, or on your site through the pixel or the Conversions API."),
        N_("Only on your own site or app: pixel, server or app SDK."),
        N_("On a link or in a chat on the site, or from the phone system's server."),
        N_("On the booking tool's confirmation, in the browser or from a server."),
        N_("On the site's application form, in the browser or from a server."),
    ),
    N_("Happens inside Meta's apps"): (
        N_("Yes, with an Instant Form. No site visit is needed."),
        N_("Never."),
        N_("Not as a pixel event."),
        N_("Not as a pixel event."),
        N_("Not as a pixel event."),
    ),
    N_("What exists afterwards"): (
        N_("An inquiry that still has to be qualified."),
        N_("An account or seat, ready for use."),
        N_("Possibly nothing. It is an attempt."),
        N_("An entry in a calendar."),
        N_("An application that waits for a decision."),
    ),
    N_("Later stages"): (
        N_("The CRM can report qualified, booked and won."),
        N_("Usually none."),
        N_("The phone system knows what was answered and qualified."),
        N_("The calendar or CRM knows who came and who paid."),
        N_("The CRM knows who was accepted and who pays."),
    ),
    N_("Usual mistake"): (
        N_("Junk is counted, and Meta never hears that it was junk."),
        N_("It fires too early: when the form appears, or after the email step."),
        N_("Taps are reported as calls."),
        N_("It fires as soon as the calendar opens."),
        N_("It is sent as Lead, or taken for an acceptance."),
    ),
    N_("How the mistake shows"): (
        N_("Sales soon complains."),
        N_("Hardly at all, until you compare with the accounts in the database."),
        N_("More events than calls in the phone log."),
        N_("More events than entries in the calendar."),
        N_("The total does not match the review queue."),
    ),
    N_("Quickest remedy"): (
        N_("Send the qualified stage back, by Conversions API or offline upload."),
        N_("Fire it when the account is really created."),
        N_("Call it an attempt, and count calls on their own."),
        N_("Fire it on the confirmation."),
        N_("Make each decision a stage of its own."),
    ),
    N_("Suits"): (
        N_("Services and big purchases, with a team that follows up and no sign-up flow."),
        N_("Software trials, apps, courses, gated content and memberships."),
        N_("Trades and local firms that sell on the phone."),
        N_("Businesses that people visit."),
        N_("Schools, programmes and partner schemes."),
    ),
}
