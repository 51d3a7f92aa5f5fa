# An invented solar installer with Tag Manager, GA4 and Google Ads. One push serves all of its forms, its
# savings calculator keeps its routes in the fragment, and surveys are booked in an embedded tool.
client: Harbour Solar
publish: listed
pixel: 1000000000000006
hosts: [harboursolar.example]
consent: cookiebot
hash_routes: true
mirror: {to: datalayer, ga4: G-EXAMPLE123}
personal_data_in_url: strip
currency: GBP
owner: Marketing manager
goal: quote

events:
  calculated:
    title: Savings calculated
    send: {custom: SavingsCalculated}
    when: {page: /calculator/#/result}
    means: The calculator showed the visitor a result.
    also_called: {GA4: calculator_complete}

  quote:
    title: Quote request
    send: Lead
    when: {datalayer: {id: form_success, where: {form.id: [quote, battery-quote]}}}
    source: Quote API
    after: calculated
    means: The quote API stored a request for a postcode that we serve.
    params:
      system: {one_of: [panels, battery, both], from: form.system}
    estimate: {from: lead.expected_margin, basis: "Margin on the chosen system, times the 12% of requests that buy"}
    server: {event_id: The request's reference, from: lead.reference}
    match:
      email: {field: "#quote-email"}
      phone: {field: "#quote-phone"}
      calling_code: 44
    also_called: {GA4: generate_lead}
    google_ads: AW-100000001/ExampleLabel1

  call:
    title: Phone link tapped
    send: Contact
    when: phone_link
    means: A visitor tapped the phone number.
    params:
      page: {from_page: path}
    also_called: {GA4: phone_click}

  survey:
    title: Roof survey booked
    send: Schedule
    when:
      frame_message:
        origin: https://book.surveyslots.example
        where: {type: booking, booking.state: confirmed}
    source: Survey calendar
    place: at_customer
    after: quote
    means: The calendar confirmed a survey at the customer's home.
    also_called: {GA4: book_survey}

  deposit:
    title: Deposit paid
    send: Purchase
    when:
      thank_you_page:
        id: /deposit/return
        where: {redirect_status: succeeded}
        coming_from: [/deposit, pay.cardpayments.example]
    source: Payment provider
    after: survey
    means: The customer paid the fixed deposit for an installation.
    value: 250
    also_called: {GA4: deposit_paid}

  newsletter:
    title: Newsletter sign-up
    send: nothing
    when: {datalayer: {id: form_success, where: {form.id: newsletter}}}
    means: The newsletter form accepted an address.
    params:
      page: {from_page: path}
    also_called: {GA4: newsletter_signup}

  referral:
    title: Friend referred
    status: planned
    send: {custom: FriendReferred}
    means: A customer referred a friend through the referral page, which is still to be built.

  open_day:
    title: Open day seat
    status: paused
    send: CompleteRegistration
    when: {thank_you_page: /open-day/thanks}
    means: A seat at the spring open day is reserved.
