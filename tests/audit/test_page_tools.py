"""Finding tools and plain forms in markup. The markup follows the vendors, and not the catalogue."""

import base64
import random
import time

import pytest

from pixelplan.audit.page_tools import FoundTool, plain_forms_in, tools_in
from pixelplan.catalog.triggers import TRIGGERS

UUID = "0a1b2c3d-aaaa-4bbb-8ccc-0123456789ab"
GHL = "Qw3rTy7uIo9pAs1dFg5h"
EMAIL = '<input type="email" name="your-email">'


def script(code, attributes=""):
    return f"<script {attributes}>{code}</script>"


def frame(address, more=""):
    return f'<iframe src="{address}" {more}></iframe>'


def hidden(name, value):
    return f"<input type='hidden' name='{name}' value='{value}' />"


def gravity(inside, more=""):
    return f"<form method='post' id='gform_3' {more}>{EMAIL}{hidden('gform_submit', 3)}{inside}</form>"


CF7 = f"""<div class="wpcf7 no-js" id="wpcf7-f412-p9-o1">
  <form action="/#wpcf7-f412-p9-o1" class="wpcf7-form init">
  <div>{hidden("_wpcf7", 412)}{hidden("_wpcf7_container_post", 9)}</div>{EMAIL}</form></div>"""
WPFORMS = f'<form id="wpforms-form-31" class="wpforms-form wpforms-ajax-form" data-formid="31">{EMAIL}</form>'
FORMIDABLE = f'<form class="frm-show-form frm_ajax_submit">{hidden("form_id", 2)}{EMAIL}</form>'
FORMINATOR = f"""<div class="forminator-ui forminator-custom-form" data-form="forminator-module-88"></div>
  <form\n\tclass="forminator-ui forminator-custom-form forminator_ajax"\n\tdata-form-id="88">{EMAIL}</form>"""
CALENDLY = '<div class="calendly-inline-widget" data-url="https://calendly.com/ada/visit?hide=1">%s</div>'
CALENDLY_FRAME = frame("https://calendly.com/ada/visit?embed_domain=a.example&amp;embed_type=Inline")
HUBSPOT = script(f'hbspt.forms.create({{region: "na1", portalId: "1234567",\n formId: "{UUID}"}});')
TAWK = "var s1=document.createElement('script');s1.src='https://embed.tawk.to/5f00/default';"

ONE_FORM = [
    ("bricks", '<form id="brxe-kq1" class="brxe-form" data-element-id="kq1"></form>', ["kq1"]),
    ("cal_com", '<button data-cal-link="ada/visit">Book</button>' * 2, []),
    (
        "cal_com",
        script('Cal.ns.v("inline", {calLink: "ada/visit"})') + frame("https://app.cal.com/ada/visit/embed?a"),
        [],
    ),
    ("cal_com", frame("https://cal.eu/ada"), []),
    ("calendly", CALENDLY % "", []),
    ("calendly", CALENDLY % CALENDLY_FRAME, []),
    (
        "calendly",
        """<a onclick="Calendly.initPopupWidget({url: 'https://calendly.com/ada'});">Book</a>""",
        [],
    ),
    ("calendly", script("Calendly.initInlineWidget({url: link})") + CALENDLY_FRAME, []),
    ("calendly", script("Calendly.initBadgeWidget({url: link})"), []),
    ("contact_form_7", CF7, ["412"]),
    ("contact_form_7", CF7 + CF7.replace("-o1", "-o2"), ["412"]),
    ("contact_form_7", f"<form>{hidden('_wpcf7', '0412')}{EMAIL}</form>", ["412"]),
    (
        "crisp",
        script('window.CRISP_WEBSITE_ID="a1"') + script("", 'src="https://client.crisp.chat/l.js"'),
        [],
    ),
    (
        "divi",
        f'<div id="Quote" class="et_pb_contact_form_container"><div></div><form>{EMAIL}</form></div>',
        ["quote"],
    ),
    (
        "elementor",
        f'<form class="elementor-form" id="mine">{hidden("post_id", 5)}{hidden("form_id", "9f")}</form>',
        ["9f"],
    ),
    ("elementor", '<form class="e-con" data-element_type="e-form" data-id="77ab"></form>', ["77ab"]),
    ("fluent_forms", '<form data-form_id="4" id="fluentform_4" class="frm-fluent-form"></form>', ["4"]),
    ("fluent_forms", '<form id="fluentform_4"></form>', ["4"]),
    ("formidable", FORMIDABLE, ["2"]),
    ("forminator", FORMINATOR, ["88"]),
    ("gravity_forms", gravity(hidden("gform_ajax", "form_id=3"), "target='gform_ajax_frame_3'"), ["3"]),
    ("gravity_forms", gravity(hidden("gform_submission_method", "ajax")), ["3"]),
    (
        "gravity_forms",
        gravity(hidden("gform_submission_method", "postback")) + script("data.submissionMethod = a"),
        ["3"],
    ),
    ("highlevel_calendar", frame(f"https://link.agency.example/widget/booking/{GHL}"), [GHL.lower()]),
    ("highlevel_calendar", frame("https://api.leadconnectorhq.com/widget/bookings/first-visit"), []),
    (
        "highlevel_form",
        frame(
            f"https://link.agency.example/widget/form/{GHL}", f"id=inline-{GHL[::-1]} data-layout-iframe-id"
        ),
        [GHL.lower()],
    ),
    (
        "highlevel_form",
        frame("https://link.msgsndr.com/widget/form/Ab1", "id=popup-Quote data-layout-iframe-id"),
        ["ab1", "quote"],
    ),
    ("hubspot_form", HUBSPOT, [UUID]),
    (
        "hubspot_form",
        f'{HUBSPOT}<iframe class="hs-form-iframe"></iframe><form id="hsForm_{UUID}">{EMAIL}</form>',
        [UUID],
    ),
    ("hubspot_form", script(f"var o = {{'formId': '{UUID.upper()}'}}; hbspt.forms.create(o)"), [UUID]),
    ("hubspot_form", script(rf'self.push("hbspt.forms.create({{formId:\"{UUID}\"}})")'), [UUID]),
    ("hubspot_form", script("hbspt.forms.create(settings)"), []),
    (
        "hubspot_form",
        f'<div class="hs-form-frame" data-form-id="{UUID}">{frame("https://js.hsforms.net/f")}</div>',
        [UUID],
    ),
    (
        "hubspot_meetings",
        '<div class="meetings-iframe-container" data-src="https://meet.a.example/ada"></div>',
        [],
    ),
    ("hubspot_meetings", frame("https://meetings-eu1.hubspot.com/ada?embed=true"), []),
    (
        "jotform",
        frame("https://form.jotform.com/241234567890", 'id="JotFormIFrame-241234567890"'),
        ["241234567890"],
    ),
    ("jotform", script("", 'src="https://form.jotform.com/jsform/241234567890"'), ["241234567890"]),
    ("jotform", script("new JotformFeedback({formId: '241234567890'})"), ["241234567890"]),
    ("jotform", frame("https://form.jotform.com/ada/quote"), []),
    ("marketo", f'<form id="mktoForm_1057">{EMAIL}</form>', ["1057"]),
    ("marketo", script('MktoForms2.loadForm("//a.marketo.com", "785-UHP-775", 1057);'), ["1057"]),
    ("ninja_forms", f'<div id="nf-form-3_1-cont" class="nf-form-cont"><form>{EMAIL}</form></div>', ["3"]),
    (
        "squarespace_form",
        '<div class="sqs-block form-block sqs-block-form" id="block-yui_3_1"></div>',
        ["yui_3_1"],
    ),
    ("tally", '<iframe data-tally-src="https://tally.so/embed/wAb12?hideTitle=1"></iframe>', ["wab12"]),
    ("tally", '<button data-tally-open="wAb12"></button>', ["wab12"]),
    ("tally", '<a href="#tally-open=wAb12&tally-layout=modal">Ask</a>', ["wab12"]),
    ("tally", """<a href="javascript:Tally.openPopup('wAb12')">Ask</a>""", ["wab12"]),
    ("tally", script('window.TallyConfig = {"formId": "wAb12"}'), ["wab12"]),
    ("tawk", script(TAWK) + script("", 'src="https://embed.tawk.to/5f00/default"'), []),
    ("tawk", script(TAWK, 'type="text/plain" data-category="marketing"'), []),
    ("tawk", script("", f'src="data:text/javascript;base64,{base64.b64encode(TAWK.encode()).decode()}"'), []),
    ("typeform", '<button data-tf-popup="AbC123"></button>', ["abc123"]),
    ("typeform", '<div data-tf-live="01HXYZ"></div>', []),
    (
        "typeform",
        f'<div data-tf-live="01HXYZ"><div>{frame("https://form.typeform.com/to/AbC123?a")}</div></div>',
        ["abc123"],
    ),
    (
        "typeform",
        '<div class="typeform-widget" data-url="https://acme.typeform.com/to/AbC123"></div>',
        ["abc123"],
    ),
    ("typeform", script("window.tf.createPopup('AbC123')"), ["abc123"]),
    ("unbounce", f'<div class="lp-element lp-pom-form"><form action="/fsg">{EMAIL}</form></div>', []),
    (
        "webflow",
        f'<div class="w-form"><form id="wf-form-Ask" data-name="Ask Us">{EMAIL}</form></div>',
        ["wf-form-ask", "ask us"],
    ),
    ("wpforms", WPFORMS, ["31"]),
    (
        "wpforms",
        "<!--><FORM title='a > b' CLASS=wpforms-form&#32;wpforms-ajax-form data-formid = 31>",
        ["31"],
    ),
    ("wpforms", WPFORMS.replace("wpforms-ajax-form", "") + WPFORMS, ["31"]),
    ("wpforms", f'<x-a><template shadowrootmode="open">{WPFORMS}</template></x-a>', ["31"]),
    ("wpforms", f"<html><body></body></html><html><![if x]><![odd]>{WPFORMS}", ["31"]),
    ("wpforms", f"<html><frameset><frame src=a></frameset></html><html><body>{WPFORMS}", ["31"]),
    ("wpforms", f"<template><div><template>{WPFORMS}</template></div></template>", ["31"]),
    ("wpforms", f'<form id="whole-page"><div>{WPFORMS}</div></form>', ["31"]),
]

TRIMMED = [
    ("bricks", '<form id="brxe-kq1" data-element-id="kq1"></form>', ["kq1"]),
    ("bricks", '<form id="brxe-kq1" class="brxe-form"></form>', ["kq1"]),
    ("cal_com", script('open({calLink: "ada/visit"})'), []),
    ("contact_form_7", hidden("_wpcf7", 12), ["12"]),
    ("contact_form_7", '<div id="wpcf7-f12-p3-o1"></div>', ["12"]),
    ("contact_form_7", f'<section id="wpcf7-f12-o1"><form>{EMAIL}</form></section>', ["12"]),
    ("crisp", script('CRISP_WEBSITE_ID = "a1"'), []),
    ("crisp", script("", 'src="https://client.crisp.chat/l.js"'), []),
    ("crisp", script('s.src = "https://client.crisp.chat/l.js"'), []),
    ("divi", f'<div id="et_pb_contact_form_0"><form>{EMAIL}</form></div>', ["et_pb_contact_form_0"]),
    ("fluent_forms", '<form class="frm-fluent-form" data-form_id="12"></form>', ["12"]),
    ("formidable", f"<form>{hidden('frm_action', 'create')}{hidden('form_id', 12)}{EMAIL}</form>", ["12"]),
    ("forminator", '<form id="forminator-module-12" data-form-id="12"></form>', ["12"]),
    ("forminator", '<form id="forminator-module-12"></form>', ["12"]),
    ("gravity_forms", "<form id='gform_12'></form>", ["12"]),
    ("gravity_forms", "<form target='gform_ajax_frame_12'></form>", ["12"]),
    ("highlevel_form", frame("https://link.msgsndr.com/widget/form/Ab1", "id=Quote"), ["ab1", "quote"]),
    (
        "highlevel_form",
        '<iframe data-src="https://a.example/widget/form/Ab1" id="Quote" data-layout-iframe-id></iframe>',
        ["quote"],
    ),
    ("hubspot_form", f'<div class="hs-form-frame" data-form-id="{UUID}"></div>', [UUID]),
    ("marketo", '<div id="mktoForm_12"></div>', ["12"]),
    ("ninja_forms", '<div id="nf-form-12-cont"></div>', ["12"]),
    ("squarespace_form", '<div class="form-block" id="block-a1"></div>', ["a1"]),
    ("tally", frame("https://tally.so/embed/wAb12"), ["wab12"]),
    ("tawk", script("", 'src="https://embed.tawk.to/5f00/default"'), []),
    ("typeform", frame("https://typeform.com/to/AbC123"), ["abc123"]),
    ("typeform", '<div data-tf-widget="AbC123"></div>', ["abc123"]),
    ("webflow", f'<form id="wf-form-Ask" data-name="Ask" action="/x">{EMAIL}</form>', ["wf-form-ask", "ask"]),
    ("wpforms", f'<form id="wpforms-form-12">{EMAIL}</form>', ["12"]),
    ("wpforms", '<form class="wpforms-ajax-form" data-formid="12"></form>', ["12"]),
]


@pytest.mark.parametrize(("trigger", "html", "ids"), TRIMMED, ids=[case[0] for case in TRIMMED])
def test_one_mark_is_enough(trigger, html, ids):
    assert (tools_in(html), plain_forms_in(html)) == ([FoundTool(trigger, tuple(ids))], [])


@pytest.mark.parametrize(
    ("trigger", "html", "form_id"),
    [
        ("wpforms", '<form data-formid="12" class="wpforms-form"></form>', "12"),
        ("jotform", hidden("formID", 241234567890), "241234567890"),
        ("jotform", f"<form>{hidden('formID', 241234567890)}{EMAIL}</form>", "241234567890"),
    ],
)
def test_one_mark_is_enough_for_a_silent_form(trigger, html, form_id):
    (found,) = tools_in(html)
    assert (found.trigger, found.ids, plain_forms_in(html)) == (trigger, (form_id,), [])
    assert found.silent


@pytest.mark.parametrize(("trigger", "html", "ids"), ONE_FORM, ids=[case[0] for case in ONE_FORM])
def test_a_form_is_found_once_and_is_no_plain_form(trigger, html, ids):
    assert tools_in(html) == [FoundTool(trigger, tuple(ids))]
    assert plain_forms_in(html) == []


def test_every_tool_with_an_adapter_has_marks_and_a_case_here():
    tools = {name for name, kind in TRIGGERS.items() if kind.group in ("form", "booking", "chat")}
    assert {name for name, kind in TRIGGERS.items() if kind.marks} == tools == {case[0] for case in ONE_FORM}


def test_tools_on_one_page_do_not_hide_each_other():
    cases = {trigger: (html, ids) for trigger, html, ids in reversed(ONE_FORM)}
    page = "".join(html for html, _ in cases.values())
    assert set(tools_in(page)) == {FoundTool(trigger, tuple(ids)) for trigger, (_, ids) in cases.items()}


@pytest.mark.parametrize(
    "html",
    [
        CF7 + CF7.replace("412", "530"),
        CALENDLY % "" + CALENDLY.replace("visit", "call") % "",
        "".join(f'<div class="w-form"><form id="{name}" data-name="Form"></form></div>' for name in "ab"),
    ],
)
def test_two_forms_of_one_tool_are_two(html):
    assert len(tools_in(html)) == 2


@pytest.mark.parametrize(
    "name", ["data-src", "data-lazy-src", "data-cookieblock-src", "consent-original-src-_"]
)
def test_a_frame_that_is_held_back_counts(name):
    html = f'<iframe src="about:blank" {name}="https://form.typeform.com/to/AbC123"></iframe>'
    assert tools_in(html) == [FoundTool("typeform", ("abc123",))]


@pytest.mark.parametrize(
    ("html", "reason"),
    [
        (WPFORMS.replace("wpforms-ajax-form", ""), "AJAX"),
        (FORMIDABLE.replace("frm_ajax_submit", ""), "AJAX"),
        (FORMINATOR.replace("forminator_ajax", ""), "AJAX"),
        (gravity(""), "AJAX"),
        (gravity(hidden("gform_submission_method", "postback")), "AJAX"),
        (frame("https://calendly.com/ada/visit"), "embed_domain"),
        (f'<form class="jotform-form">{hidden("formID", 241234567890)}</form>', "source code"),
    ],
)
def test_a_form_that_the_adapter_cannot_hear_says_why(html, reason):
    (found,) = tools_in(html)
    assert reason in found.silent


@pytest.mark.parametrize(
    "html",
    [
        '<link rel="preconnect" href="https://embed.tawk.to/"><link rel="dns-prefetch" href="//tally.so">',
        "<style>.calendly-inline-widget, form.wpcf7-form { margin: 0 }</style>",
        f"<!-- {CF7} {HUBSPOT} -->",
        f"<!-- never closed {CF7}",
        script(f"// {TAWK}\n/* hbspt.forms.create({{formId: '{UUID}'}}) */"),
        script("", 'src="/wp-content/plugins/contact-form-7/includes/js/index.js"')
        + script("var wpcf7 = {}"),
        script("", 'src="https://assets.calendly.com/assets/external/widget.js"'),
        script("", 'src="https://js.hsforms.net/forms/embed/v2.js"'),
        '<a href="https://calendly.com/ada">a</a><a href="https://a.typeform.com/to/AbC123">b</a>',
        '<a href="https://tally.so/r/wAb12">a</a><a href="https://form.jotform.com/241234567890">b</a>',
        script('{"blocked": ["embed.tawk.to/"]}', 'type="application/json"'),
        script('var blocker = {"providers": ["embed.tawk.to", "client.crisp.chat"]}'),
        script(CF7, 'type="text/template"'),
        f"<textarea>{CF7}</textarea><noscript>{CALENDLY_FRAME}</noscript><pre>{TAWK}</pre>",
        frame("https://local.com/ada") + frame("https://shop.example/widget/form/12"),
        '<form class="elementor-login elementor-form"></form>',
        '<div class="w-password-page w-form"><form action="/.wf_auth"></form></div>',
        '<form action="/search" class="search w-form"></form>',
        '<div class="w-form"><div></div></div><form></form>',
        '<div class="sqs-block newsletter-block sqs-block-newsletter" id="block-1"></div>',
        '<div id="wpcf7-form-styles"></div><div id="nf-form-title-cont"></div><p id="mktoForm_note"></p>',
        f'<form data-form-id="12" data-formid="12">{hidden("form_id", 12)}{hidden("formID", 12)}</form>',
        '<form id="forminator-module-12" class="forminator-poll"></form>',
        "",
    ],
)
def test_what_is_no_evidence(html):
    assert (tools_in(html), plain_forms_in(html)) == ([], [])


@pytest.mark.parametrize(
    ("html", "label"),
    [
        (f'<form id="quote" name="q" action="/send">{EMAIL}</form>', "#quote"),
        ('<form name="callback"><input type="TEL"></form>', "callback"),
        ('<form action="https://a.example/f/1?key=2"><input placeholder="E-Mail"></form>', "/f/1"),
        (f'<form action="https://a.example/ada@b.example" class="ask wide">{EMAIL}</form>', ".ask"),
        (f'<form action="http://[">{EMAIL}</form>' * 2, "form"),
        (
            f'<p><form id="research" class="comment-form"></p>{EMAIL}<textarea name=comment></textarea>',
            "#research",
        ),
    ],
)
def test_a_plain_form_gets_a_label(html, label):
    assert plain_forms_in(html) == [label]


@pytest.mark.parametrize(
    "html",
    [
        '<form role="search"><input name="s" placeholder="Name or phone"></form>',
        f'<form>{EMAIL}<input type="password"></form>',
        f'<form action="/account/recover">{EMAIL}</form>',
        f"<form>{EMAIL}{hidden('comment_post_ID', 1)}</form>",
        f'<form action="/cart/add">{EMAIL}</form>',
        f'<form class="checkout woocommerce-checkout">{EMAIL}</form>',
        f'<form id="cookie-settings">{EMAIL}</form>',
        f'<form><input name="hotel"><input type="checkbox" name="by_email">{hidden("email", "")}</form>',
        f'<form id="whole-page">{WPFORMS}</form>{EMAIL}',
    ],
)
def test_other_forms_get_none(html):
    assert plain_forms_in(html) == []


def test_malformed_markup_never_raises():
    chance = random.Random(1)
    pieces = [case[1] for case in ONE_FORM] + ["<![", "<!", "<?", "</", "&#x110000;", "&#" + "9" * 5000, "\0"]
    pieces += ["   \ud800", "   <script src type>", "   <svg><form id>", "   <table><form>"]
    for _ in range(300):
        html = "".join(
            piece[chance.randrange(3) : chance.randrange(200)] for piece in chance.sample(pieces, 8)
        )
        tools_in(html), plain_forms_in(html)
    assert tools_in(f"&#{'9' * 5000};<a title='&#{'9' * 5000};'>{CF7}")


CARD = '<div class="card" data-id="a1"><a href="/a/b"><img src="/a.jpg" alt="A"></a><p>Words.</p></div>\n'


@pytest.mark.parametrize(
    "filler",
    [
        CARD * 22_000,
        "<div>" * 50_000,
        "<ul><li>" * 50_000,
        "<span></x>" * 50_000,
        "<template>" * 50_000,
        '<div id="wpcf7-f412-o2">' * 20_000,
        "<form><div><input>" * 10_000,
        "<form><input>" * 1_000,
        "<a " * 50_000,
        script("hbspt. /* '" * 50_000),
    ],
    ids=[
        "2 MB",
        "deep",
        "lists",
        "stray end tags",
        "templates",
        "deep marks",
        "deep forms",
        "forms never closed",
        "tag never closed",
        "comment never closed",
    ],
)
def test_a_large_page_takes_no_long_time(filler):
    started = time.process_time()
    html = CF7 + filler
    assert (tools_in(html), plain_forms_in(html)) == ([FoundTool("contact_form_7", ("412",))], [])
    assert time.process_time() - started < 5


def test_a_long_form_on_a_large_page_stays_whole():
    assert plain_forms_in(f'{CARD * 20_000}<form id="quote">{CARD * 1_000}{EMAIL}</form>') == ["#quote"]
