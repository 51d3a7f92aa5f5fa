"""Answers a consent banner, by its own buttons wherever they can be found."""

import datetime
import re
from contextlib import suppress

from playwright.async_api import ElementHandle, Error, Frame, Locator

from pixelplan.audit.network import Mode
from pixelplan.audit.seen import Answer
from pixelplan.audit.tab import Tab, passing_over_a_dead_frame, until
from pixelplan.catalog.platforms import PLATFORMS
from pixelplan.catalog.platforms.kind import ConsentPlatform
from pixelplan.plan.model import Plan

_LABELS = {
    True: r"(i )?(accept|allow|agree)( to)?( all)?( cookies)?|yes|ok(ay)?|got it"
    r"|(alle[sn]? )?(cookies )?(akzeptieren|annehmen|erlauben|zulassen|zustimmen)|einverstanden|ja"
    r"|(aceptar|permitir)( tod[oa]s?)?( las)?( cookies)?|acepto|(tout )?accepter( tout)?",
    False: r"(reject|decline|deny|refuse)( all| optional| non-essential)?( cookies)?|no(,? thanks)?"
    r"|(accept |use )?(only (necessary|essential)|(necessary|essential)( cookies)? only)( cookies)?"
    r"|(alle[sn]? )?(cookies )?ablehnen|nur (notwendige|essenzielle)( cookies)?( akzeptieren)?|nein"
    r"|(rechazar|denegar)( tod[oa]s?)?( las)?( cookies)?|(tout )?refuser( tout)?",
}
_PRESSES = 3
_PRESS_MILLISECONDS = 2000


async def answer_banner(tab: Tab, plan: Plan, yes: bool, seconds: float) -> Answer | None:
    """Presses the button for this answer, if it shows within the time."""
    # A platform's own banner may come late, so a label is the last resort where its buttons are known.
    buttons = plan.consent.kind.buttons
    guesses = not (buttons and buttons.accept)
    found = await until(lambda: _find(tab, plan, yes, guesses), seconds) or await _find(tab, plan, yes, True)
    if not found:
        return None
    locator, platform = found
    try:
        # The element is held, so that a second press cannot land on another one.
        button = await locator.element_handle(timeout=_PRESS_MILLISECONDS)
    except Error:
        return None
    await tab.settle()  # What the page has begun belongs before the answer.
    answer = Answer(datetime.datetime.now(datetime.UTC), "button", platform)
    if platform or (plan.audit.accept if yes else plan.audit.refuse):
        tab.network.mode = Mode.ANSWERING
    # Some banners wire their buttons a while after they show them.
    for _ in range(_PRESSES):
        await _press(button)
        await tab.settle()
        if await _has_had_effect(tab, button, yes):
            break
    tab.network.mode = Mode.BROWSING
    return answer


async def answer_by_call(tab: Tab, plan: Plan, yes: bool) -> Answer | None:
    """Gives the answer to the platform's script, where it has a call for that and is on the page."""
    buttons = plan.consent.kind.buttons
    call = buttons and (buttons.accept_call if yes else buttons.refuse_call)
    if not call:
        return None
    answer = Answer(datetime.datetime.now(datetime.UTC), "call")
    try:
        await tab.page.evaluate(f"() => {{ {call} }}")
    except Error:
        return None
    await tab.settle()
    return answer


async def _find(
    tab: Tab, plan: Plan, yes: bool, guesses: bool
) -> tuple[Locator, ConsentPlatform | None] | None:
    named = plan.audit.accept if yes else plan.audit.refuse
    for frame in tab.frames:
        async with passing_over_a_dead_frame():
            if named:
                if await (button := _visible(frame, named)).count():
                    return button.first, None
            elif known := await _known_button(frame, plan, yes):
                return known
            elif guesses and (labelled := await _labelled_button(frame, yes)):
                return labelled, None
    return None


async def _known_button(frame: Frame, plan: Plan, yes: bool) -> tuple[Locator, ConsentPlatform] | None:
    """Tries every platform's buttons, since a signal such as TCF has some banner behind it."""
    known = [
        (selector, platform)
        for platform in (plan.consent.kind, *PLATFORMS.values())
        if platform.buttons
        for selector in (platform.buttons.accept if yes else platform.buttons.refuse)
    ]
    if await _visible(frame, ", ".join(selector for selector, _platform in known)).count():
        for selector, platform in known:
            if await (button := _visible(frame, selector)).count():
                return button.first, platform
    return None


async def _labelled_button(frame: Frame, yes: bool) -> Locator | None:
    label = re.compile(rf"^\W*({_LABELS[yes]})\W*$", re.IGNORECASE)
    buttons = _visible(frame, "button, a, [role=button], input[type=button]").filter(has_text=label)
    index = await buttons.evaluate_all("buttons => buttons.findIndex(pixelplanAudit.isInABanner)")
    return buttons.nth(index) if index >= 0 else None


def _visible(frame: Frame, selector: str) -> Locator:
    return frame.locator(f"css={selector}").locator("visible=true")


async def _press(button: ElementHandle) -> None:
    try:
        await button.click(timeout=_PRESS_MILLISECONDS)
    except Error:  # A pop-up covers it.
        with suppress(Error):
            await button.dispatch_event("click")


async def _has_had_effect(tab: Tab, button: ElementHandle, yes: bool) -> bool:
    if yes and (await tab.ask("block") or {}).get("consent") == "granted":
        return True
    try:
        return not await button.is_visible()
    except Error:
        return True
