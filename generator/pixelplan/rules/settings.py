"""Rules on settings that would not do what they say."""

from collections.abc import Iterator

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.rule import example
from pixelplan.diagnostics.suggest import shown
from pixelplan.plan.addresses import host_matches, path_matches, readable_host
from pixelplan.rules.partial_plan import PartialPlan
from pixelplan.rules.paths import overlap, trigger_paths
from pixelplan.rules.rule import Problem, rule


@rule(
    "event-never-fires",
    "warning",
    "advice",
    N_("An action is limited to pages on which it cannot be counted"),
    reason="Nothing is sent on a `no_pixel_on` page, and a page trigger outside `on_pages` never matches.",
    bad="no_pixel_on: /account/*\n" + example(when="{thank_you_page: /account/thanks}"),
    good="no_pixel_on: /account/*\n" + example(when="{thank_you_page: /thanks}"),
)
def event_never_fires(partial: PartialPlan) -> Iterator[Problem]:
    shut = partial.plan.no_pixel_on
    for event in partial.live_events("on_pages"):
        if not (shut or event.on_pages) or not partial.wired_triggers(event):
            continue
        for path in trigger_paths(event):
            if path_matches(path, shut):
                message = f"{shown(path)} lies under `no_pixel_on`, where nothing is sent."
                yield Problem(message, "Change one of the two.", event.key, ("when",), path)
            elif event.on_pages and not overlap([path], event.on_pages):
                message = f"{shown(path)} is not among `on_pages`, so this trigger never matches."
                yield Problem(
                    message, "Remove `on_pages`: the trigger names its page.", event.key, ("when",), path
                )
        if event.on_pages and all(path_matches(path, shut) for path in event.on_pages):
            message = "All of these pages lie under `no_pixel_on`, where nothing is sent."
            yield Problem(message, "Change one of the two.", event.key, ("on_pages",))


@rule(
    "staging-mixed-with-live",
    "warning",
    "advice",
    N_("The test site and the live site are not kept apart"),
    reason="Tests on the live pixel count as real. A live host under `staging` sends real visits to the "
    "test pixel, because a staging host wins.",
    bad="hosts: example.com\nstaging: {hosts: www.example.com, pixel: 1000000000000002}\n",
    good="hosts: example.com\nstaging: {hosts: test.example.com, pixel: 1000000000000002}\n",
)
def staging_mixed_with_live(partial: PartialPlan) -> Iterator[Problem]:
    plan = partial.plan
    if plan.staging is None:
        return
    if plan.staging.pixel == plan.pixel:
        message = "Staging uses the live pixel, so tests would count as real."
        yield Problem(message, "Make a second pixel for tests.", at=("staging", "pixel"))
    for host in plan.hosts:
        if host_matches(host, plan.staging.hosts):
            message = (
                f"The live host {readable_host(host)} is a staging host too, so it would get the test pixel."
            )
            yield Problem(message, "List each host on one side only.", at=("staging", "hosts"))


@rule(
    "placeholder-pixel",
    "warning",
    "advice",
    N_("The pixel id is still a placeholder"),
    reason="A starter plan has a made-up id, with which nothing would be counted. Until it is replaced, "
    "every page of the client is marked as a draft.",
    bad="pixel: 9999999999990001\n",
    good="pixel: 1234567890123456\n",
)
def placeholder_pixel(partial: PartialPlan) -> Iterator[Problem]:
    if partial.plan.is_draft:
        yield Problem(
            "This is the starter plan's made-up id, so the client's pages are marked as a draft.",
            "Copy the real one from Events Manager, or delete the plan if it is only the example.",
            at=("pixel",),
        )
