"""Whether a hit went to the right pixel from the right host."""

import datetime
from collections.abc import Iterator, Sequence

from pixelplan.plan.model import Plan
from pixelplan.verify.attribution import attribute, vendor_events
from pixelplan.verify.faults import Fault, fault_at
from pixelplan.verify.personal_data import masked, masked_pixel
from pixelplan.verify.visit import MetaRequest, site_of

_ONE_CALL = datetime.timedelta(seconds=0.5)


def is_ours(plan: Plan, hit: MetaRequest) -> bool:
    return hit.pixel == plan.pixel or (plan.staging is not None and hit.pixel == plan.staging.pixel)


def on_right_pixel(plan: Plan, hit: MetaRequest) -> bool:
    """Only such a hit counts for an action."""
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
                yield fault_at(hit, "unplanned-host", f"{name} came from a host that the plan does not list.")
        elif on_right_pixel(plan, hit):
            continue
        elif hit.pixel == plan.pixel:
            yield fault_at(hit, "live-hit-from-staging", f"{name} went from staging to the live pixel.")
        elif is_ours(plan, hit):
            yield fault_at(hit, "wrong-pixel", f"{name} went from the live site to the staging pixel.")
        else:
            yield from _on_another_pixel(plan, hit, ours.get((hit.name, hit.position.view), []))


def _on_another_pixel(plan: Plan, hit: MetaRequest, ours_too: Sequence[MetaRequest]) -> Iterator[Fault]:
    match = attribute(plan, hit)
    went = f"{masked(hit.name)} went to the pixel {masked_pixel(hit.pixel)}"
    if not plan.other_pixels:
        yield fault_at(hit, "wrong-pixel", f"{went}, which is not in the plan.", match.keys)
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
        yield fault_at(hit, "wrong-pixel", message, match.keys)
    elif any(event.send.custom or event.params for event in match.events):
        yield fault_at(hit, "wrong-pixel", f"{went}, just as the plan defines it for ours.", match.keys)
    elif not ours_too:
        yield fault_at(hit, "possibly-wrong-pixel", f"{went}, and not to ours.", match.keys)
