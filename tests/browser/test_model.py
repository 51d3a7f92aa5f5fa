"""Random orders of yes, no, action and the library's arrival, against a model of what should be sent."""

import random

import pytest

from browser.visit import CONFIG, id_of
from support.web import LIBRARY


def should_send(steps):
    consent, loaded = None, set()
    sent, held = [], []
    for number, step in enumerate(steps):
        if step == "no":
            consent, held = False, []
        elif step == "yes":
            consent = True
            held += [] if "PageView" in sent + held else ["PageView"]
        elif step == "action":
            held += [] if consent is False else [str(number)]
        else:
            loaded.add(step)
        if consent and loaded == {LIBRARY, CONFIG}:
            sent, held = sent + held, []
    return sorted(sent)


@pytest.mark.parametrize("seed", range(30))
def test_the_code_sends_what_the_model_does(visit, pasted, seed):
    chance = random.Random(seed)
    steps = chance.choices(["yes", "no", "action"], [3, 2, 4], k=12)
    for address in (LIBRARY, CONFIG):
        steps.insert(chance.randrange(len(steps) + 1), address)
        visit.web.hold(address)
    visit.open(pasted.install("partner" if seed % 3 == 0 else "basic"))

    def received():
        return sorted(id_of(hit) or "PageView" for hit in visit.web.hits)

    for number, step in enumerate(steps):
        if step == "action":
            visit.run(f"pixelplan.track('inquiry', {{}}, {{ eventID: {number} }})")
        elif step in ("yes", "no"):
            visit.run(f"pixelplan.setConsent({'true' if step == 'yes' else 'false'})")
        else:
            visit.web.release(step)
        visit.until(lambda done=steps[: number + 1]: len(received()) >= len(should_send(done)))
    visit.drain()
    assert received() == should_send(steps), steps
