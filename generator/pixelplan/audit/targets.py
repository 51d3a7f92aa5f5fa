"""Lists what a page must show for an action to happen: its forms, embeds, links and buttons."""

from dataclasses import dataclass

from pixelplan.audit.page_tools import FoundTool
from pixelplan.plan.event import Event, Trigger


@dataclass(frozen=True)
class Target:
    trigger: Trigger
    argument: str = ""
    """One of the trigger's ids or selectors, if it has any."""

    @property
    def is_tool(self) -> bool:
        return bool(self.trigger.kind.marks)

    @property
    def label(self) -> str:
        kind = self.trigger.kind
        within = f" within {self.trigger.within}" if self.trigger.within else ""
        if kind.argument == "selector":
            return f"The element {self.argument}{within}"
        if self.is_tool or kind.is_click:
            return f"{kind.label} {self.argument}".strip() + within
        return f"A frame from {' or '.join(self.trigger.origin)}"

    @property
    def query(self) -> dict[str, str | None]:
        """Describes it for in_page.js. A tool is found in the page's markup instead."""
        selector = self.argument
        if not self.trigger.kind.is_click:
            hosts = (origin.split("://")[-1].removeprefix("*") for origin in self.trigger.origin)
            selector = ",".join(f'iframe[{name}*="{host}"]' for host in hosts for name in ("src", "data-src"))
        return {"trigger": self.trigger.name, "selector": selector, "within": self.trigger.within}

    def may_be(self, tool: FoundTool) -> bool:
        """Says whether it is this tool's form. Markup that shows no id rules nothing out."""
        same_id = not self.argument or not tool.ids or self.argument in tool.ids
        return tool.trigger == self.trigger.name and same_id


def targets_of(event: Event) -> list[Target]:
    return [
        Target(trigger, argument)
        for trigger in event.watched_triggers
        if is_visible(trigger)
        for argument in trigger.matched_arguments or ("",)
    ]


def is_visible(trigger: Trigger) -> bool:
    """Says whether a page shows the trigger's source before anything has happened."""
    return bool(trigger.kind.is_click or trigger.kind.marks or trigger.name == "frame_message")


def field_selectors(event: Event) -> list[str]:
    return [source.field for source in event.match.details.values() if source.field] if event.match else []


def openers(event: Event) -> list[str]:
    """Gives the selector of a first step that is a click, which may open a pop-up with the form."""
    return [step.selector for step in event.audit.steps[:1] if step.verb == "click"]
