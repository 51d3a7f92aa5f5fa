"""Finds access tokens, and masks them before anything else sees the text."""

import re

from pixelplan.diagnostics.rule import Rule

ACCESS_TOKEN = Rule(
    "access-token",
    "error",
    "advice",
    "The plan holds an access token",
    reason="Whoever has the token can send events in the client's name. Comments and `notes` are "
    "searched too, and the token is masked in all output.",
    bad="notes: The token is EAA" + "NotARealToken" * 2 + "\n",
    good="notes: The token is in the vault\n",
)

_TOKEN = re.compile(
    r"(?<![A-Za-z0-9])EAA(?P<user>(?=[0-9A-Fa-f]{0,40}[G-Zg-z])[A-Za-z0-9]{20,})"
    r"|(?<!\d)\d{13,17}\|(?P<app>[\w-]{25,})"
    r"|(?i:token)[\"']? {0,3}[:=] {0,3}[\"']?(?P<named>(?=[\w|-]{0,40}\d)(?=[\w|-]{0,40}[a-z])[\w|-]{24,})"
)
MESSAGE = "This is an access token. Plans are committed and published, so anyone could use it."
FIX = (
    "Remove it, and revoke it if the file was ever shared. Server code reads its token from the environment."
)


def mask_tokens(text: str) -> tuple[str, list[int]]:
    """Overwrites each token, keeping the text's length. Returns the text and where the tokens start."""
    if "EAA" not in text and "|" not in text and "token" not in text.lower():
        return text, []
    starts = []

    def masked(match: re.Match[str]) -> str:
        secret = match.start(match.lastgroup or 0)
        starts.append(secret if match.lastgroup == "named" else match.start())
        return text[match.start() : secret] + "•" * (match.end() - secret)

    return _TOKEN.sub(masked, text), starts
