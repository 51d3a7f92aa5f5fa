"""The browser code that a client is handed. Every function returns JavaScript without script tags."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from pixelplan import __version__, resources
from pixelplan.plan.event import Event
from pixelplan.plan.model import Plan
from pixelplan.render.browser.examples import plain_code, usage_code
from pixelplan.render.browser.linking import text_of
from pixelplan.render.browser.runtime import minified_runtime, readable_runtime
from pixelplan.render.browser.wiring import Statement, event_statement, gate_statement
from pixelplan.render.escape.javascript import js_comment, js_remark
from pixelplan.render.note import acceptance_note, note_lines
from pixelplan.render.templates import Templates

Runtime = Callable[[tuple[str, ...], Templates], str]

# Rocket Loader, LiteSpeed Cache, Autoptimize, WP Rocket and NitroPack would delay, move or rewrite the code.
_NO_OPTIMISERS = (
    'data-cfasync="false" data-no-optimize="1" data-no-defer="1" data-noptimize="1" data-no-minify="1" '
    "nowprocket nitro-exclude"
)


def pixel_script(plan: Plan, kit: Templates) -> str:
    """The wrapper and every wired event, for pasting. Each event has its title for a note."""
    return _whole_script(plan, kit, minified_runtime)


def readable_pixel_script(plan: Plan, kit: Templates) -> str:
    """The same, with the runtime as it was written."""
    return _whole_script(plan, kit, readable_runtime)


def fingerprint(plan: Plan, kit: Templates) -> str:
    """Names what the code does. Comments, the language and our version number are no part of it."""
    statements = [gate_statement(plan, {}), *(event_statement(plan, event) for event in plan.browser_events)]
    return hashlib.sha256(_code(statements, kit, minified_runtime).encode()).hexdigest()[:12]


def wrapper_script(plan: Plan, kit: Templates) -> str:
    _ = kit.language.gettext
    heading = [
        _title(plan, kit),
        _("The consent wrapper alone. Paste once, in the head of every page, and add the events' snippets."),
    ]
    return _script(heading, [_labelled_gate(plan, kit)], kit)


def wired_snippet(plan: Plan, event: Event, kit: Templates) -> str:
    _ = kit.language.gettext
    where = _(
        "Paste on every page where this can happen, before or after the consent wrapper. "
        "Without the wrapper it sends nothing. The install block already holds both."
    )
    return _script([*_note(plan, event, kit), "", where], [event_statement(plan, event)], kit)


def plain_call(plan: Plan, event: Event, kit: Templates) -> str:
    _ = kit.language.gettext
    where = _(
        "Paste where your code learns that this has happened, never on page load alone. "
        "This call checks nothing: your site must load the pixel, ask for consent and avoid repeats."
    )
    return f"{js_comment([*_note(plan, event, kit), '', where])}\n{plain_code(plan, event, kit)}"


def usage_example(plan: Plan, event: Event, kit: Templates) -> str | None:
    """What the site's own code must do. Of several such triggers the first is shown, as one is enough."""
    trigger = next((trigger for trigger in event.browser_triggers if trigger.kind.carries_data), None)
    return usage_code(plan, event, trigger, kit) if trigger else None


@cache
def queue_stub() -> str:
    """One line that makes `pixelplan` safe to call before the wrapper has loaded."""
    source = (resources.built_in("templates") / "snippets" / "stub.js").read_text("utf-8")
    # The parser is slow to import, and a build with nothing to do never gets here.
    from pixelplan.render.browser.minify import minified

    return text_of(*minified(source))


def script_tag(plan: Plan, js: str) -> str:
    """For pasting into a site."""
    return _tag(js, plan.consent.kind.script_attribute, _NO_OPTIMISERS)


def tag_manager_script_tag(plan: Plan, js: str) -> str:
    """For a Custom HTML tag, which no optimiser sees."""
    return _tag(js, plan.consent.kind.script_attribute)


def _tag(js: str, *attributes: str | None) -> str:
    return f"<{' '.join(filter(None, ['script', *attributes]))}>\n{js.rstrip()}\n</script>\n"


def _whole_script(plan: Plan, kit: Templates, runtime: Runtime) -> str:
    _ = kit.language.gettext
    heading = [
        _title(plan, kit),
        _("Paste once, in the head of every page. Change the plan, not this code."),
    ]
    statements = [_labelled_gate(plan, kit)]
    for event in plan.browser_events:
        wired = event_statement(plan, event)
        title = event.title
        if event.estimate:
            title = _("%(title)s (the value is an estimate)", title=title)
        statements.append(replace(wired, code=f"{js_remark(title)}\n{wired.code}"))
    return _script(heading, statements, kit, runtime)


def _labelled_gate(plan: Plan, kit: Templates) -> Statement:
    return gate_statement(plan, {"version": __version__, "fingerprint": fingerprint(plan, kit)})


def _title(plan: Plan, kit: Templates) -> str:
    _ = kit.language.gettext
    return _(
        "Meta Pixel for %(client)s, made by pixelplan %(version)s.", client=plan.client, version=__version__
    )


def _note(plan: Plan, event: Event, kit: Templates) -> list[str]:
    return note_lines(acceptance_note(plan, event, kit.language), kit.language)


def _script(
    heading: list[str], statements: list[Statement], kit: Templates, runtime: Runtime = minified_runtime
) -> str:
    return f"{js_comment(heading)}\n{_code(statements, kit, runtime)}"


def _code(statements: list[Statement], kit: Templates, runtime: Runtime) -> str:
    """The plan's part comes first, for the reader."""
    own = "".join(statement.code for statement in statements)
    needs = tuple(dict.fromkeys(name for statement in statements for name in statement.needs))
    if not needs:
        return f"{queue_stub()}\n{own}"
    return f"{queue_stub()}\n(function (runtime) {{\n{own}}})(\n{runtime(needs, kit)});\n"
