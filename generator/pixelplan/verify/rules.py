"""Lists the rules on recordings. Their names are part of `verify`'s JSON, and `accept` takes none."""

from pixelplan.verify import (
    attribution,
    consent,
    counts,
    delivery,
    duplicates,
    pages,
    parameters,
    pixels,
    privacy,
    restriction,
    user_data,
)

RECORDING_RULES = (
    delivery.SITE_NOT_IN_RECORDING,
    consent.REQUEST_WITHOUT_CONSENT,
    delivery.NO_HITS,
    counts.UNEXPECTED_COUNT,
    duplicates.DUPLICATE_EVENT,
    attribution.UNPLANNED_EVENT,
    attribution.ACTION_NOT_LIVE,
    attribution.MISSPELT_EVENT,
    attribution.AUTOMATIC_EVENT,
    pixels.WRONG_PIXEL,
    pixels.LIVE_HIT_FROM_STAGING,
    pixels.UNPLANNED_HOST,
    pages.WRONG_PAGE,
    pages.WRONG_REFERRER,
    parameters.MISSING_PARAMETER,
    parameters.UNDECLARED_PARAMETER,
    parameters.MALFORMED_PARAMETER,
    attribution.MISSING_EVENT_ID,
    privacy.PERSONAL_DATA,
    privacy.SENSITIVE_FORM_DATA,
    user_data.UNDECLARED_MATCH,
    user_data.MATCH_ON_LATER_HIT,
    user_data.UNHASHED_MATCH,
    privacy.HIT_ON_EXCLUDED_PAGE,
    privacy.EXCLUDED_PAGE_IN_REFERRER,
    restriction.RESTRICTED_PIXEL,
    duplicates.POSSIBLE_DUPLICATE,
    pixels.POSSIBLY_WRONG_PIXEL,
    counts.ACTIONS_LOOK_ALIKE,
    delivery.NOT_DELIVERED,
    consent.GPC_IN_RECORDING,
    consent.GPC_IGNORED,
    delivery.UNREADABLE_HIT,
    attribution.PAGE_VIEW_PARAMETER,
    privacy.NO_LIMITED_DATA_USE,
    user_data.MISSING_MATCH,
    user_data.MATCHING_OUTSIDE_PLAN,
)

EXAMPLE_PLAN = """\
client: Example Shop
pixel: 1000000000000009
hosts: [shop.example]
staging: {hosts: [staging.shop.example], pixel: 1000000000000008}
no_pixel_on: [/members/*]
consent: manual
currency: USD
owner: Marketing
events:
  quote: {send: Lead, when: {wpforms: 31}, means: The form was accepted.}
  tap: {send: Contact, when: phone_link, means: A phone link was tapped.}
  visit: {send: Schedule, when: calendly, on_pages: [/book], place: on_site, means: A visit was booked.}
  order:
    send: Purchase
    when: code
    source: The shop
    value: dynamic
    server: {event_id: The order's number}
    means: An order was paid.
"""
"""The plan that each rule's examples are checked against."""
