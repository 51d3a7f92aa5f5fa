"""The markup that a word in square brackets stands for, in a site's description."""

import json

from browser.banners import CookieConsent, Klaro, Tarteaucitron
from browser.visit import script
from support.projects import ROOT

_BASE_CODE = """if (!window.fbq) {
  const stub = window.fbq = window._fbq = function () {
    stub.callMethod ? stub.callMethod(...arguments) : stub.queue.push(arguments);
  };
  Object.assign(stub, { push: stub, queue: [], loaded: true, version: '2.0' });
  const library = document.createElement('script');
  library.src = 'https://connect.facebook.net/en_US/fbevents.js';
  document.head.append(library);
}
fbq('init', '1000000000000009'); fbq('track', 'PageView');"""
_YES = '<button id="yes" onclick="choose(true)">Accept all</button>'
_NO = '<button id="no" onclick="choose(false)">Reject all</button>'
_TELL = "window.pixelplan?.setConsent(yes); if (yes) dispatchEvent(new Event('agreed'));"


def banner(buttons=_YES + _NO, tell=_TELL, undecided=""):
    code = f"""{{
      const tell = (yes) => {{ {tell} }};
      const hide = () => document.querySelector('#notice').remove();
      window.choose = (yes) => {{ localStorage.answer = yes; hide(); tell(yes); }};
      addEventListener('DOMContentLoaded', () => {{
        if (localStorage.answer) choose(localStorage.answer === 'true'); else {{ {undecided} }}
      }});
    }}"""
    return f'<div id="notice"><p>We use cookies.</p>{buttons}</div>{script(code)}'


def _after_a_yes(code):
    return script(f"addEventListener('agreed', () => {{ {code} }})")


def _wpforms(number, classes="wpforms-ajax-form", action="/submit"):
    sends = f"""document.querySelector('#wpforms-form-{number}').onsubmit = async (event) => {{
      event.preventDefault();
      const form = event.target;
      await fetch(form.action, {{ method: 'POST', body: new URLSearchParams(new FormData(form)) }});
      jQuery(form).trigger('wpformsAjaxSubmitSuccess');
      if (window.nextPage) location.href = nextPage;
    }};"""
    return f"""<script src="https://cdn.example/jquery/dist/jquery.js"></script>
    <form id="wpforms-form-{number}" class="wpforms-form {classes}" data-formid="{number}" action="{action}">
      <input id="email" type="email" name="email">
      <select id="topic" name="topic"><option value="a">Repairs<option value="b">New roof</select>
      <input id="terms" type="checkbox" name="terms" style="display: none">
      <button id="send">Send</button>
    </form>{script(sends)}"""


def _meta_config(**features):
    return script(f"window.__metaConfig = {json.dumps(features)}")


def _real(library, style=None):
    link = f'<link rel="stylesheet" href="https://cdn.example/{style}">' if style else ""
    # As sites leave it: CookieConsent hides from a browser that says it is automated.
    start = library.start.replace("hideFromBots: false,", "")
    return f'{link}{script(library.before)}<script src="https://cdn.example/{library.file}"></script>{script(start)}'


_IN_A_SHADOW_ROOT = """<x-notice></x-notice><script>
  const notice = document.querySelector('x-notice');
  const answer = (yes) => { localStorage.answer = yes; notice.remove(); pixelplan.setConsent(yes); };
  notice.attachShadow({ mode: 'open' }).innerHTML = `<p>Wir nutzen Cookies.</p><div>
    <button onclick="answer(true)">Alle akzeptieren</button>
    <button onclick="answer(false)">Ablehnen</button></div>`;
  if (localStorage.answer) answer(localStorage.answer === 'true');
</script>"""
_FIRST_RELEASE = ROOT / "tests/browser/fixtures/release-0.1.0/basic/install.html"

PARTS = {
    "block of 0.1.0": _FIRST_RELEASE.read_text("utf-8").replace("client.example", "shop.example"),
    "klaro": _real(Klaro),
    "cookieconsent": _real(CookieConsent, "vanilla-cookieconsent/dist/cookieconsent.css"),
    "tarteaucitron": _real(Tarteaucitron),
    "banner": banner(),
    "banner that tells nobody": banner(tell=""),
    "banner that starts with yes": banner(undecided="tell(true)"),
    "banner with no way to refuse": banner(_YES),
    "banner that takes a no for a yes": banner(tell="pixelplan.setConsent(true)"),
    "banner with odd buttons": banner(_YES.replace("Accept all", "Yum") + _NO.replace("Reject all", "Ugh")),
    "phone link": '<a href="tel:+15550100">Call us</a>',
    "form 412": _wpforms(412),
    "form 530": _wpforms(530),
    "form 412 without AJAX": _wpforms(412, classes=""),
    "form 412 that posts to the live site": _wpforms(412, action="https://shop.example/submit"),
    "base code": script(_BASE_CODE),
    "base code after a yes": _after_a_yes(_BASE_CODE),
    "base code after two seconds": script(f"setTimeout(() => {{ {_BASE_CODE} }}, 2000)"),
    "Lead on load": _after_a_yes("fbq('track', 'Lead')"),
    "call of track on load": script("pixelplan.track('trial')"),
    "base code with details after a yes": _after_a_yes(
        _BASE_CODE.replace("009')", "009', {}, {agent: 'wp'})")
    ),
    "banner in a shadow root": _IN_A_SHADOW_ROOT,
    "policy without Meta": "",
    "gateway": _meta_config(gateway=True, blockBots=True, cookies=True),
    "automatic events": _meta_config(automaticMatching=True),
    "restricted": _meta_config(restricted=True),
}
