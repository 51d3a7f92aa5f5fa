"""Checks that each hit went to the right pixel from the right host."""

import datetime
from collections.abc import Iterator, Sequence

from pixelplan.plan.model import Plan
from pixelplan.verify.attribution import attribute, vendor_events
from pixelplan.verify.faults import Fault, RecordingRule
from pixelplan.verify.masking import masked, masked_pixel
from pixelplan.verify.visit import MetaRequest, site_of

WRONG_PIXEL = RecordingRule(
    "wrong-pixel",
    "error",
    "advice",
    "A hit goes to the wrong pixel",
    reason="A hit goes to a pixel that the plan does not name for that host, so it lands in the wrong "
    "reports. With `other_pixels`, other pixels may send what they like, and only one of the plan's own "
    "events breaks the rule.",
    fix="Correct the pixel id. Where pixels share a page, set other_pixels: true.",
    bad="page /\nhit PageView\nhit Lead id=1000000000000002\n",
    good="page /\nhit PageView\nhit Lead\n",
)
LIVE_HIT_FROM_STAGING = RecordingRule(
    "live-hit-from-staging",
    "error",
    "advice",
    "Staging sends to the live pixel",
    reason="A staging host sends to the live pixel, so tests are counted in the client's reports.",
    fix="Use the staging pixel there, so that tests stay out of live reports.",
    bad="page /\nhit PageView\npage https://staging.shop.example/\nhit PageView\n",
    good="page /\nhit PageView\npage https://staging.shop.example/\nhit PageView id=1000000000000008\n",
)
UNPLANNED_HOST = RecordingRule(
    "unplanned-host",
    "error",
    "advice",
    "A host outside the plan sends to its pixel",
    reason="A host that the plan does not list sends to one of the plan's pixels. Its visits are counted as "
    "the client's.",
    fix="Take the pixel off that host, or list it under hosts or staging.",
    bad="page /\nhit PageView\npage https://copy.example/\nhit PageView\n",
    good="page /\nhit PageView\npage https://copy.example/\n",
)
POSSIBLY_WRONG_PIXEL = RecordingRule(
    "possibly-wrong-pixel",
    "warning",
    "advice",
    "A planned event goes only to another pixel",
    reason="With `other_pixels`, a standard event that the plan has goes only to the other pixel. That "
    "pixel's owner may send the same event for reasons of their own, so this is not certain.",
    fix="Ignore this if the other pixel's owner sends that event.",
    bad="plan other_pixels: true\npage /\nhit PageView\nhit Lead id=1000000000000002\n",
    good="plan other_pixels: true\npage /\nhit PageView\nhit Lead\n",
)

_ONE_CALL = datetime.timedelta(seconds=0.5)


def is_ours(plan: Plan, hit: MetaRequest) -> bool:
    return hit.pixel == plan.pixel or (plan.staging is not None and hit.pixel == plan.staging.pixel)


def on_right_pixel(plan: Plan, hit: MetaRequest) -> bool:
    """Says whether the hit went to the pixel for its host. Only such a hit counts for an action."""
    site = site_of(plan, hit.page)
    if site is None:
        return is_ours(plan, hit)
    return hit.pixel == (plan.staging.pixel if plan.staging and site == "staging" else plan.pixel)


def pixel_faults(plan: Plan, hits: Sequence[MetaRequest]) -> Iterator[Fault]:
    ours: dict[tuple[str, int], list[MetaRequest]] = {}
    for hit in hits:
        if on_right_pixel(plan, hit):
            ours.setdefault((hit.name, hit.position.view), []).append(hit)
    for hit in hits:
        site, name = site_of(plan, hit.page), masked(hit.name)
        if site is None:  # Another pixel on another host is none of the plan's business.
            if hit.page.host and is_ours(plan, hit) and not vendor_events(plan, hit):
                yield UNPLANNED_HOST.fault_at(hit, f"{name} came from a host that the plan does not list.")
        elif on_right_pixel(plan, hit):
            continue
        elif hit.pixel == plan.pixel:
            yield LIVE_HIT_FROM_STAGING.fault_at(hit, f"{name} went from staging to the live pixel.")
        elif is_ours(plan, hit):
            yield WRONG_PIXEL.fault_at(hit, f"{name} went from the live site to the staging pixel.")
        else:
            yield from _on_another_pixel(plan, hit, ours.get((hit.name, hit.position.view), []))


def _on_another_pixel(plan: Plan, hit: MetaRequest, ours_too: Sequence[MetaRequest]) -> Iterator[Fault]:
    match = attribute(plan, hit)
    went = f"{masked(hit.name)} went to the pixel {masked_pixel(hit.pixel)}"
    if not plan.other_pixels:
        yield WRONG_PIXEL.fault_at(hit, f"{went}, which is not in the plan.", match.keys)
        return
    if match.faults or not any(event.in_browser for event in match.events):
        return
    # The library marks a call that names its pixel with `tm`.
    copied = not hit.field("tm") and any(
        (own.params, own.event_id) == (hit.params, hit.event_id) and abs(own.time - hit.time) < _ONE_CALL
        for own in ours_too
    )
    if copied:
        message = f"{went} as well as to ours: a call uses track where it needs trackSingle."
        yield WRONG_PIXEL.fault_at(hit, message, match.keys)
    elif any(event.send.custom or event.params for event in match.events):
        yield WRONG_PIXEL.fault_at(hit, f"{went}, just as the plan defines it for ours.", match.keys)
    elif not ours_too:
        yield POSSIBLY_WRONG_PIXEL.fault_at(hit, f"{went}, and not to ours.", match.keys)
