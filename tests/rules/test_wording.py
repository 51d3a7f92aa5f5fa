"""Rules that read words: what they must catch, and ordinary sentences that they must leave alone."""

import json

import pytest

from pixelplan.diagnostics.rule import example
from support.typed_plans import findings, rules_broken

TAP = {"send": "Contact", "when": "phone_link"}
CALL = {"send": "{custom: Stage2}", "when": "{sent_by: CallRail}"}
CODE = {"when": "code", "source": "API"}

CAUGHT = {
    "tap-described-as-call": [
        (TAP, "The call was answered."),
        (TAP, "A caller spoke to our team."),
        (TAP, "No form was used, but the office picked up."),
        (TAP, "The call was **answered**, not missed."),
        (TAP, "Der Anruf wurde angenommen."),
        (TAP, "A potential client called the office."),
        (TAP, "A phone conversation with a solicitor."),
        (TAP, "Reception took the call."),
        (TAP, "The call was answered before it went to voicemail."),
        (TAP, "Ein Interessent hat angerufen und wurde beraten."),
        (TAP, "Der Kunde hat uns telefonisch erreicht."),
        (TAP, "Ein Gespräch mit dem Büro wurde geführt."),
        (TAP, "Ein Telefonat hat stattgefunden."),
        (TAP, "Ein Anruf kam zustande."),
        ({**TAP, "title": "Answered call"}, "A tap."),
        ({**TAP, "send": "{custom: ConnectedCall}"}, "A tap."),
    ],
    "submission-described-as-qualified": [
        ({}, "A qualified lead sent the form."),
        ({}, "The inquiry is qualified."),
        ({}, "A qualified lead with no missing fields."),
        ({"send": "{custom: MQL}"}, "The form was sent."),
        ({}, "A sales-qualified prospect came in."),
        ({}, "Eine qualifizierte Anfrage ist eingegangen."),
        ({}, "Der Kontakt ist qualifiziert."),
        ({}, "Das Formular wird von einem qualifizierten Lead abgeschickt."),
        ({"when": "instant_form"}, "A qualified lead."),
        ({"send": "{custom: QualifiedLead}"}, "The form was accepted."),
        (CODE, "A qualified lead submitted the form."),
    ],
    "call-duration-outside-our-rule": [
        (CALL, "A call lasted at least 60 seconds."),
        (CALL, "A call longer than two minutes."),
        (CALL, "A 60-second call."),
        (CALL, "An answered call of 2 minutes."),
        (CALL, "A call lasted over 2 minutes without a transfer."),
        (CALL, "Anruf mit einer Mindestdauer von 2 Minuten."),
        (CALL, "Ein Anruf, mind. 2 Minuten."),
        (CALL, "A call of 90s or more."),
        (CALL, "A call > 2 min."),
        (CALL, "It lasted over 2 minutes."),
        (CALL, "Ein Anruf von mindestens 60 Sekunden."),
        (CALL, "Das Telefonat dauert länger als zwei Minuten."),
    ],
    "application-sent-as-lead": [
        ({}, "The job application was received."),
        ({}, "Someone applied for the programme."),
        ({}, "Eine Bewerbung ist eingegangen."),
        ({}, "A student applied to the course."),
        ({}, "An applicant submitted the form."),
        ({}, "An application for help with fees arrived."),
        ({}, "Jemand bewirbt sich als Fahrlehrer."),
        ({}, "Der Aufnahmeantrag wurde gespeichert."),
    ],
}
LEFT_ALONE = [
    ({"title": "Visa application enquiry"}, "Someone asked for help with a visa application."),
    ({}, "An enquiry about a planning application was received."),
    ({}, "Someone asked for a demo of the application."),
    ({}, "An applicant asked to view a property."),
    ({}, "Jemand bittet um Hilfe beim Förderantrag."),
    ({}, "Eine Frage zum Führerscheinantrag ist eingegangen."),
    ({}, "A visitor requested a free call of at least 15 minutes with a qualified solicitor."),
    ({}, "The enquiry is stored and is then qualified by sales."),
    ({}, "Die Anfrage wird vom Vertrieb qualifiziert."),
    (TAP, "The visitor tapped the number to get answers."),
    (TAP, "The visitor tapped the button called Call now."),
    (TAP, "A tap, counted before the call is answered."),
    (TAP, "A tap, with no proof that anyone answered."),
    (TAP, "Jemand tippt auf die Nummer, um mit dem Büro verbunden zu werden."),
    (TAP, "The visitor tapped the number to start a call."),
    (TAP, "A tap on the phone number, not an answered call."),
    (TAP, "A tap. It doesn't show that the phone rang, connected or was answered."),
    (TAP, "A tap, whether or not anyone answered."),
    (TAP, "A tap. Answered calls are counted separately."),
    (TAP, "A tap. Answered calls come from CallRail."),
    (TAP, "The visitor tapped the number to start a conversation."),
    (TAP, "Jemand hat getippt. Ob der Anruf angenommen wurde, bleibt offen."),
    (TAP, "Ein Tipp auf die Nummer, kein angenommener Anruf."),
    ({**TAP, "not_when": "The call is answered after 60 seconds"}, "A tap."),
    ({}, "The inquiry is stored but not yet qualified."),
    ({}, "An unqualified inquiry arrived."),
    ({}, "Someone asked for a visit from a qualified electrician."),
    ({}, "An inquiry that sales will qualify."),
    ({}, "The inquiry waits to be qualified."),
    ({}, "Eine Anfrage, noch nicht qualifiziert."),
    ({}, "Jemand fragt nach einem qualifizierten Trainer."),
    ({"when": "{crm: SQL}", "source": "CRM"}, "Sales marked it as a qualified lead."),
    (CODE, "The scoring service found a qualified lead."),
    (CODE, "The application stored the inquiry."),
    (CODE, "Our web application accepted the request."),
    ({}, "Someone asked for a quote for a mobile application."),
    ({}, "The discount was applied and the form accepted."),
    ({}, "A quote request, not a job application."),
    ({}, "Someone asked for a call back within 10 minutes."),
    ({}, "Someone asked for a 30-minute call."),
    ({"send": "Schedule", "when": "calendly", "place": "remote"}, "A call of at least 30 minutes is booked."),
    ({**CALL, "our_rule": "At least 60 seconds"}, "A call lasted at least 60 seconds."),
    ({}, "The form was saved. Sales decides afterwards if it is a qualified lead."),
    ({}, "Someone asked for a call back in under 60 seconds."),
    ({}, "Jemand hat einen Rückruf beantragt."),
    (TAP, "A tap. Calls that reception answered are in the phone log."),
    (CALL, "A call was answered within 20 seconds."),
    ({"send": "ViewContent", **CODE}, "The video played for at least 30 seconds."),
]


@pytest.mark.parametrize(
    ("rule", "keys", "means"), [(rule, *case) for rule, cases in CAUGHT.items() for case in cases]
)
def test_caught(tmp_path, rule, keys, means):
    assert rules_broken(tmp_path, example(**keys, means=json.dumps(means))) == [rule]


@pytest.mark.parametrize(("keys", "means"), LEFT_ALONE)
def test_left_alone(tmp_path, keys, means):
    assert rules_broken(tmp_path, example(**keys, means=json.dumps(means))) == []


@pytest.mark.parametrize(
    "keys",
    [
        {"send": "{custom: DiabetesConsult}"},
        {"send": "{custom: HIVTestBooked}"},
        {"send": "{custom: Schuldnerberatung}"},
        {"params": "{credit_score: good}"},
        {"params": "{topic: Kinderwunsch}"},
        {"params": "{credit_band: a}"},
        {"params": "{annualincome: high}"},
        {"params": "{service: Invisalign}"},
        {"params": "{thema: Zahnersatz}"},
        {"on_pages": "/remortgage"},
        {"on_pages": "/baufinanzierung"},
        {**CODE, "params": "{topic: {one_of: [general, debt relief]}}"},
        {"when": "{thank_you_page: /cancer-screening/thanks}"},
        {"on_pages": "/bonit%C3%A4t/*"},
    ],
)
@pytest.mark.parametrize(("top", "severity"), [("", "warning"), ("sensitive: health\n", "error")])
def test_sensitive_wording(tmp_path, keys, top, severity):
    (finding,) = findings(tmp_path, top + example(**keys))
    assert (finding.rule, finding.severity) == ("sensitive-wording", severity)


@pytest.mark.parametrize(
    "part",
    [
        example(send="AddPaymentInfo", params="{method: credit card, zahlart: Kreditkarte}"),
        example(send="{custom: InvoicePaid}", on_pages="[/checkout/payment, /billing, /bank-transfer]"),
        example(
            send="{custom: BoilerHealthCheck}", on_pages="[/water-treatment, /air-conditioning, /archive]"
        ),
        example(params="{service: tree surgery, tier: std}", on_pages="/wer-sucht-findet"),
        example(means="A patient asked about diabetes.", title="Therapy", not_when="Debt advice"),
        "no_pixel_on: /diabetes/*\n",
        example(send="nothing", when="{thank_you_page: /diabetes/thanks}"),
    ],
)
def test_ordinary_words_and_what_is_not_sent_are_not_sensitive(tmp_path, part):
    assert rules_broken(tmp_path, "sensitive: [health, finance]\n" + part) == []


@pytest.mark.parametrize(
    "name", ["lead", "Leads", "Purchased", "Complete_Registration", "RegistrationComplete"]
)
def test_custom_names_near_a_standard_one(tmp_path, name):
    assert rules_broken(tmp_path, example(send=f"{{custom: {name}}}")) == ["custom-name-near-standard"]


@pytest.mark.parametrize(
    "name", ["HotLead", "Read", "Contract", "Unsubscribe", "Reschedule", "ContactSales", "x" * 50]
)
def test_custom_names_of_their_own(tmp_path, name):
    assert rules_broken(tmp_path, example(send=f"{{custom: {name}}}")) == []
