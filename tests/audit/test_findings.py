"""Sites that are right, and sites that are broken in one way each."""

import pytest

from audit.sites import every_page, on_site

ANYWHERE = "plan events.quote.on_pages: null\n/quote: 404\n"
CONTACT = (
    '/: [block] [banner] [phone link] <a href="/kontakt/#form">Write to us</a> <a href="/blog/">Blog</a>\n'
)


@on_site("")
def test_a_right_site_passes_only_what_was_done(audited):
    assert audited.statuses == {"quote": "not_seen", "tap": "passed", "signup": "passed"}
    assert audited.report["pages"] == ["shop.example/", "shop.example/quote", "shop.example/thanks"]
    assert (audited.report["page_views"], audited.report["site"]) == (3, "live")


@pytest.mark.parametrize(
    ("audited", "installed", "rule", "words"),
    [
        (every_page("[banner]"), "none", "no-block", "runs no install block"),
        (every_page("[base code after a yes] [banner]"), "other", "no-block", "other pixel code"),
        (every_page("[another client's block] [banner]"), "other", "no-block", "1000000000000005"),
        (
            every_page("[block of 0.1.0] [banner]"),
            "outdated",
            "outdated-block",
            "0.1.0 and has no fingerprint",
        ),
    ],
    indirect=["audited"],
    ids=["none", "by hand", "another client's", "0.1.0"],
)
def test_what_is_installed(audited, installed, rule, words):
    finding = audited.finding(rule)
    assert (audited.report["installed"], audited.returncode) == (installed, 1)
    assert words in finding["message"]
    assert [finding["page"], *finding["other_pages"]] == audited.report["pages"]
    assert not audited.rules & {"no-hits", "action-not-counted", "second-base-code"}


@on_site("/thanks: [block] [banner] [base code after two seconds]")
def test_a_late_base_code_is_a_request_before_consent(audited):
    assert audited.finding("second-base-code")["visitor"] == "undecided"
    messages = [finding["message"] for finding in audited.report["findings"]]
    assert "The banner was not answered, yet the page requested a PageView hit." in messages


@on_site(
    '/quote: [block] [banner] [form 412] <script src="/theme.js"></script>\n'
    "/theme.js: [base code with details after a yes]\nplan events.quote.match: {email: {field: '#email'}}"
)
def test_a_second_base_code_in_a_file(audited):
    assert audited.rules == {"second-base-code"}
    assert audited.finding("second-base-code")["page"] == "shop.example/quote"


@on_site("plan base_code: existing\n" + every_page("[base code after a yes] [block] [banner]"))
def test_the_sites_own_base_code_is_no_second_one_where_the_plan_has_it(audited):
    assert (audited.rules, audited.statuses["tap"]) == (set(), "passed")


@on_site(every_page("[block] [banner that takes a no for a yes]"))
def test_requests_against_a_no(audited):
    finding = audited.finding("request-without-consent")
    assert audited.rules == {"request-without-consent"}
    assert finding["visitor"] == "refusing" and finding["message"].startswith("Consent was refused")
    assert "refusing" in finding["screenshot"]


@on_site(
    '/quote: [block] [banner] [form 412] <iframe src="https://www.facebook.com/plugins/page.php"></iframe>'
)
def test_an_embed_of_metas_needs_consent_too(audited):
    assert audited.finding("request-without-consent")["page"] == "shop.example/quote"


@on_site(
    "plan base_code: existing\nplan events.tap: null\n"
    + every_page("[automatic events] [base code after a yes] [block] [banner]")
)
def test_automatic_events_show_with_no_link_to_tap(audited):
    assert "SubscribedButtonClick" in audited.finding("automatic-event")["message"]


@on_site(
    "/thanks: [block] [banner] <script>addEventListener('agreed', () => "
    "fbq('trackCustom', 'Signup', {contact: 'ada@mail.example'}))</script>"
)
def test_personal_data_in_a_hit_is_found_and_not_repeated(audited):
    assert audited.finding("personal-data")["page"] == "shop.example/thanks"
    assert "ada@" not in audited.stdout


@on_site(
    "plan no_pixel_on: [/members/*, /private]\n"
    "/members: [base code after a yes] [banner]\n/private: 302 /login\n/login: [block] [banner]"
)
def test_a_page_that_must_have_no_pixel(audited):
    assert audited.rules == {"hit-on-excluded-page"}


@on_site(every_page("[restricted] [block] [banner]"))
def test_a_right_site_with_a_restricted_pixel_passes(audited):
    assert (audited.returncode, audited.statuses["signup"]) == (0, "passed"), audited.stdout


@on_site(ANYWHERE + CONTACT + "/kontakt/: [block] [banner] [form 530]")
def test_a_replaced_form_is_found_though_the_plan_names_no_page(audited):
    finding = audited.finding("not-on-its-page")
    assert finding["message"] == "WPForms 412 (quote) was not found. In its place: WPForms 530."
    assert (finding["page"], audited.statuses["quote"]) == ("shop.example/kontakt/", "failed")
    assert not audited.asked_for("/blog/")


@on_site(ANYWHERE)
def test_a_form_on_a_page_that_nothing_names_is_not_seen(audited):
    assert (audited.rules, audited.returncode) == ({"not-found-on-site"}, 0)
    assert audited.statuses["quote"] == "not_seen"


@on_site(
    "plan events.more: {send: {custom: Brochure}, when: {click: a.brochure}, on_pages: [/quote], "
    "means: The brochure's link was clicked.}\n"
    "plan events.visit: {send: Schedule, when: calendly, audit: {page: /quote}, place: on_site, "
    "means: A visit was booked.}\n"
)
def test_a_selector_and_an_embed_that_are_gone(audited):
    gone = [found["message"] for found in audited.report["findings"] if found["rule"] == "not-on-its-page"]
    assert gone == [
        "The element a.brochure (more) is not on the page.",
        "Calendly (visit) is not on the page.",
    ]


@on_site(
    "/quote: [block] [banner] <template>[form 412]</template> <script>const kept = "
    "document.querySelector('template'), form = kept.content; kept.remove(); "
    "addEventListener('agreed', () => setTimeout(() => document.body.append(form), 2000))</script>"
)
def test_a_form_that_is_built_late_and_only_after_a_yes(audited):
    assert audited.rules == set()


@on_site(
    "plan events.signup.when: {thank_you_page: /thanks}\n"
    '/: [block] [banner] [phone link] <form id="callback">'
    '<input type="tel" name="phone"><button>Go</button></form>'
)
def test_a_form_that_a_thank_you_page_may_stand_for_is_only_named(audited):
    assert audited.rules == set()
    assert audited.report["other_forms"] == [{"form": "The form #callback", "page": "shop.example/"}]


@pytest.mark.parametrize(
    ("audited", "words"),
    [
        ("/thanks: 301 /", "The thank-you page /thanks leads to /."),
        ("/thanks: 302 https://other.example/", "leads to other.example, which is not in the plan"),
        ("/thanks: [banner] <h1>Page not found</h1>", "says that it was not found"),
        ("/thanks: 404 [block] [banner]", "answers 404"),
    ],
    indirect=["audited"],
    ids=["redirect", "another host", "soft 404", "404 with the block"],
)
def test_a_thank_you_page_that_is_gone(audited, words):
    assert audited.rules == {"page-gone"}
    assert words in audited.finding("page-gone")["message"]
    assert audited.statuses["signup"] == "failed"
    assert not audited.asked_for("other.example")


@on_site(
    "plan hosts: [shop.example, go.example]\n/thanks: 404 [block] [banner]\n"
    "https://shop.example/: 301 https://www.shop.example/\n"
    "https://www.shop.example/: [block] [banner] [phone link]\n"
    "https://www.shop.example/quote: [block] [banner] [form 412]\n"
    "https://www.shop.example/*: 404 [block] [banner]\n"
    "https://go.example/thanks/: [block] [banner]"
)
def test_a_page_is_looked_for_on_each_host_and_with_a_final_slash(audited):
    assert (audited.rules, audited.statuses["signup"]) == (set(), "passed")
    assert audited.report["pages"][-1] == "go.example/thanks/"


@on_site(
    "plan events.signup.when: {thank_you_page: {id: /thanks, where: {plan: pro}}}\n"
    "plan events.signup.params: {seats: {type: number, from_query: n}}\n"
    "plan events.prices: {send: ViewContent, when: {page: /prices/*}, means: A price list was opened.}\n"
    "plan events.later: {send: Schedule, when: {thank_you_page: {id: /booked, coming_from: /quote}}, "
    "place: on_site, means: A visit was booked.}\n"
    '/: [block] [banner] [phone link] <a href="/prices/roofs">Roofs</a>\n'
    "/prices/roofs: [block] [banner]\n/booked: [block] [banner]"
)
def test_pages_with_a_query_a_star_or_a_page_before_them(audited):
    assert audited.rules == set()
    assert [audited.statuses[key] for key in ("signup", "prices", "later")] == [
        "passed",
        "passed",
        "not_seen",
    ]


@on_site(
    "plan hash_routes: true\nplan events.signup.when: {thank_you_page: /app/#/welcome}\n"
    "/app/: [block] [banner]"
)
def test_a_route_in_the_fragment(audited):
    assert (audited.rules, audited.statuses["signup"]) == (set(), "passed")


@on_site(
    "plan events.quote.match: {email: {field: '#mail'}}\n"
    "plan events.chat: {send: {custom: Chat}, when: whatsapp_link, means: A WhatsApp link was tapped.}\n"
    '/: [block] [banner] [phone link] <a href="https://wa.me/?text=Look">Share</a>'
)
def test_a_share_button_is_no_link_and_a_renamed_field_is_named(audited):
    assert [finding["message"] for finding in audited.report["findings"]] == [
        "The field #mail, which match reads for quote, is not on the page.",
        "WhatsApp link (chat) is on none of the pages seen.",
    ]


@on_site(
    "plan events.trial: {send: StartTrial, when: code, source: The app, means: A trial began.}\n"
    "plan events.trial.match: {email: code}\n"
    "/: [block] [banner] [phone link] <script>addEventListener('agreed', () => "
    "pixelplan.track('trial', {}, {match: {email: 'ada@mail.example'}}))</script>"
)
def test_the_blocks_own_init_with_details_is_no_second_base_code(audited):
    assert (audited.rules, audited.statuses["trial"]) == ({"counted-on-load"}, "not_seen")
    assert audited.report["actions"][-1]["hits"][0]["match"] == ["email"]


@on_site(
    "plan goal: quote\nplan events.quote.on_pages: null\nplan events.signup.send: Lead\n"
    "plan events.mail: {send: Contact, when: email_link, means: An email link was clicked.}\n"
    "plan events.text: {send: Contact, when: sms_link, means: A text message link was tapped.}\n"
    "/: <script>addEventListener('click', (click) => click.target.id === 'sms' && "
    "click.stopImmediatePropagation(), true)</script> [block] [banner] [phone link] [form 412] "
    '<a href="mailto:info@shop.example">Write</a> <a id="sms" href="sms:+15550100">Text</a>'
)
def test_actions_that_send_the_same_event_are_told_apart_by_what_was_done(audited):
    assert audited.rules == {"action-not-counted"}
    assert list(audited.statuses.values()) == ["not_seen", "passed", "passed", "passed", "failed"]
    assert audited.report["goal_unseen"]


@on_site(
    "plan events.quote.on_pages: null\nplan events.signup: null\n"
    "/: [block] [banner] [phone link] <a href=/contact>Contact</a> <a href=/book>Book</a> "
    "<form id=news><input type=email></form>\n/book: <p>Another program</p>\n"
    "/contact: [block] [banner] <form id=news><input type=email></form> <form id=new><input type=tel></form>"
)
def test_a_form_that_another_kind_has_replaced_on_the_contact_page(audited):
    assert audited.rules == {"not-on-its-page", "unplanned-form"}
    assert audited.finding("not-on-its-page")["message"].endswith("In its place: The form #new.")


@on_site("plan events.quote.on_pages: [/quote, /roofs, /solar]\n/roofs: [block] [banner]\n/solar: 403")
def test_a_form_that_is_gone_from_one_of_its_pages(audited):
    assert audited.finding("not-found-on-site")["page"] == "shop.example/roofs"


@on_site(
    "plan events.quote.audit: {steps: [{click: '#open'}]}\n"
    "/quote: [block] [banner] <button id=open>Get a quote</button>\n"
    "/thanks: [block] [banner] <h1>One moment, please</h1>"
)
def test_a_form_in_a_pop_up_and_a_page_that_sounds_like_a_check_for_robots(audited):
    assert (audited.rules, audited.statuses["quote"]) == (set(), "not_seen")


@on_site("/*: [block] [banner] [phone link]\n/thanks: [block] [banner] [phone link]")
def test_a_thank_you_page_that_is_the_home_page(audited):
    assert "the same text as the home page" in audited.finding("page-not-seen")["message"]


@on_site(
    "plan hash_routes: true\nplan events.signup.when: {thank_you_page: /#/welcome}\n"
    "/: <script>if (location.hash) location.hash = '/'</script> [block] [banner] [phone link]\n"
    "/*: [block] [banner] [phone link]"
)
def test_a_route_that_is_gone_from_a_host_that_answers_every_path(audited):
    assert audited.finding("page-gone")["message"] == "The thank-you page /welcome leads to /."
