"""It never breaks the site, and leaves other people's pixels alone."""

import pytest

from browser.plans import SECOND_PIXEL
from browser.visit import BASE_CODE, STUB, YES, script
from support.projects import PIXEL
from support.web import LIBRARY

PARTNER = "2000000000000001"
BROKEN_STORAGE = "Object.defineProperty(window, 'sessionStorage', { get() { throw new Error('denied') } })"
BROKEN_FBQ = "fbq = Object.assign(() => { throw new Error('broken') }, { queue: [], callMethod() {} })"
# Timers are recorded, not measured: a loaded machine runs them late.
TRACK_WITH_DONE = """
  const timers = []; const start = setTimeout;
  setTimeout = (run, delay) => { timers.push(delay); return start(run, delay); };
  const answers = [];
  pixelplan.track('%s', null, { done: (sent) => answers.push(sent) });
  await new Promise((next) => start(next, Math.max(...timers)));
  return { answers, shortest: Math.min(...timers), longest: Math.max(...timers) };"""


def by_pixel(visit):
    return sorted((hit["id"], hit["ev"]) for hit in visit.web.hits)


@pytest.mark.parametrize(
    "case", ["sent", "refused", "unknown", "blocked", "no wrapper", "bad key", "wrong host"]
)
def test_done_runs_exactly_once_within_a_second(visit, pasted, case):
    block = pasted.install("basic")
    if case == "blocked":
        visit.web.serve(LIBRARY, None)
    if case in ("sent", "bad key"):
        visit.ready(block)
    else:
        head = {
            "refused": block + script("pixelplan.setConsent(false)"),
            "unknown": block,
            "no wrapper": STUB,
        }
        visit.open(
            head.get(case, block + YES), host="other.example" if case == "wrong host" else "client.example"
        )
    result = visit.run(TRACK_WITH_DONE % ("PageView" if case == "bad key" else "inquiry"))
    assert result["answers"] == [case == "sent"]
    assert result["longest"] < 1000
    if case == "sent":
        assert result["shortest"] >= 500  # Time to connect to Meta before a redirect.


@pytest.mark.parametrize("fault", [BROKEN_STORAGE, BROKEN_FBQ], ids=["storage", "fbq"])
def test_the_form_still_submits(visit, pasted, fault):
    form = """<form action="/next" onsubmit="pixelplan.track('inquiry')"><button>Send</button></form>"""
    visit.serve("/next", body="Arrived")
    visit.open(script(fault), pasted.install("basic"), YES, body=form)
    visit.expect(PageView=int(fault == BROKEN_STORAGE))
    visit.page.click("button")
    visit.page.wait_for_url("**/next?")
    visit.expect(PageView=int(fault == BROKEN_STORAGE), Lead=int(fault == BROKEN_STORAGE))


@pytest.mark.standin_only  # Meta's own config throws on a message of null.
def test_odd_arguments_and_signals_throw_nothing(visit, pasted):
    visit.ready(pasted.install("triggers"), pasted.install("data"))
    visit.run("""
      const { track } = pixelplan;
      for (const key of [undefined, null, 7, {}, '__proto__', 'toString', 'PageView', Symbol()])
        track(key, 1, 'x');
      track('code', { get a() { throw 1 } }, { done: 'later' });
      for (const data of [null, 1, '', '{', [], { type: 'hsFormCallback' }]) postMessage(data, '*');
      for (const type of ['wpcf7mailsent', 'fluentform_submission_success'])
        document.dispatchEvent(new Event(type));
      dataLayer.push(null, undefined, 1, () => {});
      document.dispatchEvent(new Event('click'));
      track('code');""")
    visit.expect(PageView=1, Lead=1)


def test_no_global_or_callback_is_overwritten(visit, pasted):
    before = """pushed = []; dataLayer = []; dataLayer.push = (entry) => pushed.push(entry) && 'theirs';
      ownPushState = history.pushState; onmessage = onclick = ownHandler = () => {};
      $crisp = [['on', 'message:sent', () => pushed.push('chat')]]; names = 0; names = Object.keys(window);"""
    visit.ready(script(before), pasted.install("triggers"))
    added = visit.value(
        "Object.keys(window).filter((name) => !names.includes(name) && !name.startsWith('__p'))"
    )
    # Meta's own library adds regeneratorRuntime.
    assert set(added) - {"regeneratorRuntime"} == {"_fbq", "fbq", "pixelplan"}
    assert visit.value(
        "history.pushState === ownPushState && onmessage === ownHandler && onclick === ownHandler"
    )
    assert visit.value("dataLayer.push('entry')") == "theirs"
    visit.run("const chat = pixelplanVendors.trigger('crisp', { window }); chat.install(); chat.succeed()")
    assert visit.value("pushed") == ["entry", "chat"]


def test_a_replaced_data_layer_is_followed_without_recounting(visit, pasted):
    visit.ready(pasted.parts("triggers", "datalayer"))
    visit.run("dataLayer.push({ event: 'signed_up' }); skip(3000); dataLayer = dataLayer.slice()")
    visit.expect(PageView=1, Lead=1)
    visit.run("dataLayer = []; dataLayer.push({ event: 'signed_up' })")
    visit.expect(PageView=1, Lead=2)


def test_a_partners_pixel_gets_none_of_our_events_and_is_never_paused(visit, pasted):
    visit.open(script(BASE_CODE % (LIBRARY, PARTNER)), pasted.install("partner"), YES)
    visit.run("pixelplan.track('inquiry'); pixelplan.track('custom')")
    visit.expect(PageView=2, Lead=1, GuideOpened=1)
    visit.run(
        f"pixelplan.setConsent(false); pixelplan.track('call'); fbq('trackSingle', '{PARTNER}', 'Search')"
    )
    visit.expect(PageView=2, Lead=1, GuideOpened=1, Search=1)
    ours = [(PIXEL, name) for name in ("GuideOpened", "Lead", "PageView")]
    assert by_pixel(visit) == [*ours, (PARTNER, "PageView"), (PARTNER, "Search")]
    assert visit.value("['disablePushState', 'allowDuplicatePageViews'].filter((flag) => flag in fbq)") == []


def test_a_hit_does_not_wait_in_a_queue_that_someone_else_has_locked(visit, pasted):
    visit.ready(pasted.install("partner"))
    visit.run("fbq('consent', 'revoke'); pixelplan.track('inquiry'); pixelplan.setConsent(false)")
    visit.run("fbq('consent', 'grant')")
    visit.expect(PageView=1)


@pytest.mark.parametrize("flag", ["true", "false"])
def test_with_a_shared_library_a_route_has_one_page_view(visit, pasted, flag):
    visit.ready(pasted.install("partner"), YES, script(f"fbq.disablePushState = {flag}"))
    visit.run("history.pushState(null, '', '/next')")
    visit.expect(PageView=2)


def test_an_existing_base_code_is_waited_for_and_our_events_stay_gated(visit, pasted):
    visit.open(pasted.install("existing"), YES, script("pixelplan.track('inquiry')"))
    visit.expect_silence()
    visit.run(BASE_CODE % (LIBRARY, PIXEL))
    visit.expect(PageView=1, Lead=1)
    visit.run("pixelplan.setConsent(false); pixelplan.track('custom'); fbq('track', 'Search')")
    visit.expect(PageView=1, Lead=1, Search=1)


def test_a_forgotten_base_code_for_the_same_pixel_does_not_double_the_page_view(visit, pasted):
    visit.open(
        script(BASE_CODE % (LIBRARY, PIXEL)),
        pasted.install("basic"),
        YES,
        script("pixelplan.track('inquiry')"),
    )
    visit.expect(PageView=1, Lead=1)


@pytest.mark.parametrize("order", [("basic", "second"), ("second", "basic")])
def test_of_two_clients_blocks_only_the_one_at_home_works(visit, pasted, order):
    visit.ready(*map(pasted.install, order), host="second.example")
    visit.run("pixelplan.track('inquiry'); pixelplan.track('custom')")
    visit.expect(PageView=1, Donate=1)
    assert {hit["id"] for hit in visit.web.hits} == {SECOND_PIXEL}
