"""Tells a form that asks for contact details from a site's other forms, and labels it."""

import re

from selectolax.lexbor import LexborNode

from pixelplan.audit.page_markup import attribute

_LONGEST_LABEL = 60
_TYPED_INTO = ("", "text", "number", "email", "tel")
_CONTACT_DETAIL = re.compile(r"mail|phone|telefon|teléfono|correo|(?<![a-z])(?:tel|mobile?)(?![a-z])")
_OTHER_PURPOSE = re.compile(
    r"(?<![a-z])(?:search|log[-_]?in|sign[-_]?in|(?:lost|reset|forgot)?password|recover|unsubscribe|cart"
    r"|checkout|cookies?|consent|wp-comments-post|commentform)(?:form)?(?![a-z])"
)
# Themes give contact forms the class `comment-form` too, so the fields tell.
_OTHER_FIELD = re.compile(r"comment_post_id|comment\[\w+\]|add-to-cart")


def asks_for_contact_details(form: LexborNode, fields: list[LexborNode]) -> bool:
    """Tells whether the form takes an email address or a phone number, in order to get in touch."""
    names = (attribute(form, name) for name in ("id", "name", "class", "role"))
    if _OTHER_PURPOSE.search(" ".join((*names, _action_path(form))).lower()):
        return False
    return any(map(_takes_contact_detail, fields)) and not any(map(_shows_other_purpose, fields))


def label_of(form: LexborNode) -> str:
    """Names a form by its id, its name or its action's path, for someone who has to find it on the page."""
    id_, classes = attribute(form, "id"), attribute(form, "class").split()
    labels = (id_ and f"#{id_}", attribute(form, "name"), _action_path(form), classes and f".{classes[0]}")
    # Some services take the owner's email address as the path.
    label = next((text for text in labels if text and not re.search("@|%40", text)), "form")
    return " ".join(label.split())[:_LONGEST_LABEL]


def _action_path(form: LexborNode) -> str:
    path = re.sub(r"^(?:\w+:)?//[^/?#]*|[?#].*", "", attribute(form, "action"), flags=re.DOTALL)
    return "" if path == "/" or ":" in path else path


def _takes_contact_detail(field: LexborNode) -> bool:
    words = (attribute(field, name) for name in ("type", "name", "id", "autocomplete", "placeholder"))
    is_typed_into = attribute(field, "type").lower() in _TYPED_INTO
    return is_typed_into and bool(_CONTACT_DETAIL.search(" ".join(words).lower()))


def _shows_other_purpose(field: LexborNode) -> bool:
    is_password = attribute(field, "type").lower() == "password"
    return is_password or bool(_OTHER_FIELD.fullmatch(attribute(field, "name").lower()))
