"""Finds what a description claims, in English or German, passing over what it denies."""

import re
from collections.abc import Iterator

from pixelplan.plan.event import Event

_SENTENCE_END = re.compile(r"[!?;\n]|\.(?!\d)(?<!\bmind\.)(?<!\bca\.)|\b(?:but|aber|sondern)\b")
_CLAUSE_END = re.compile(r"[,:(]| - | – | — ")
_DENIAL = re.compile(
    r"\b(?:not|(?<!with )no|never|nor|neither|nobody|nothing|cannot|whether|regardless"
    r"|unknown|excluded|may|might|to be|yet|later|separately|elsewhere"
    r"|nicht|nichts|kein\w*|nie|niemals|niemand|ob|weder"
    r"|unabhängig|unbekannt|ausgenommen|später|separat|erst|vielleicht"
    r"|afterwards|decides|judges|entscheidet|danach|phone (?:log|system)|telefonanlage"
    r"|calls (?:come from|are (?:counted|reported|tracked))|anrufe (?:kommen|zählt|meldet))\b|n['’]t\b"
)
_DENIES_WHAT_FOLLOWS = re.compile(
    r"\b(?:with no|without|unless|until|before|rather than|instead of|except|excluding|even if"
    r"|ohne|bevor|statt|außer)\b"
)


def claimed(
    pattern: re.Pattern[str], event: Event, unless_after: re.Pattern[str] | None = None
) -> tuple[str, str] | None:
    """Finds a claim that matches, and gives the key that makes it and the words.

    Patterns see lower case. `unless_after` finds words that, earlier in the same sentence, make it no claim.
    """
    for key, text in _descriptions(event):
        for sentence in _SENTENCE_END.split(text) if pattern.search(text) else ():
            match = pattern.search(sentence)
            if match and not _denied(match) and not _follows(unless_after, match):
                return key, match[0]
    return None


def mentions(pattern: re.Pattern[str], event: Event) -> bool:
    return any(pattern.search(text) for _, text in _descriptions(event))


def words_of(name: str) -> str:
    """Splits a name into words: `ConnectedCall` and `connected_call` give `connected call`."""
    return re.sub(r"[\W_]+|(?<=[a-zäöüß\d])(?=[A-ZÄÖÜ])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", name).lower()


def _descriptions(event: Event) -> Iterator[tuple[str, str]]:
    yield "means", " ".join(event.means.lower().replace("*", "").replace("\n- ", "; ").split())
    yield "title", event.title.lower()
    if event.send.custom:
        yield "send", words_of(event.send.name or "")


def _denied(claim: re.Match[str]) -> bool:
    """Tells whether a claim is denied. A denial covers its own clause and the rest of the sentence."""
    clause_end = _CLAUSE_END.search(claim.string, claim.end())
    so_far = claim.string[: clause_end.start() if clause_end else None]
    return bool(_DENIAL.search(so_far)) or _follows(_DENIES_WHAT_FOLLOWS, claim)


def _follows(words: re.Pattern[str] | None, claim: re.Match[str]) -> bool:
    return bool(words and words.search(claim.string, 0, claim.start()))
