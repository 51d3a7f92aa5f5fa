"""What personal data looks like, for `check`, `verify`, the browser code and the server code alike.

Each pattern ignores case, and must mean the same to Python, JavaScript and jq. None may hold a less-than
sign, so none looks behind. A pair is a decoded `name=value` from a query, a fragment or the parameters.
"""

PATTERNS = {
    # Not logo@2x.png or spring@9x16.mp4.
    "EMAIL": r"[^\s/?&=#@]@(?!\d+x\d*\.)[\w.\u00c0-\uffff-]+\.(?!(png|jpe?g|webp|gif|svg|mov)\b)[a-z]{2,}\b",
    # Not immobilie, handyman or smartphone_id.
    "PHONE_PAIR": (
        r"(phone|telefo|mobil(?!i)|handy(?!m)|whatsapp|rufn|(\b|_)(tel|ph|cell|msisdn)(?![a-mo-z]))"
        r"(?![^=]*id=)[^=]*=(\W*\d){6}|=\+\d(\W*\d){8}"
    ),
    # A phone number in any text.
    "PRIVATE_NUMBER": r"\+\d(\W{0,2}\d){7}|\b\d{3}\W{1,2}\d{3}\W\d{4}\b|\b0[1-9]\d{1,3}\)?[ /]+\d( ?\d){5}",
    # A person's name, or a secret.
    "PRIVATE_PAIR": (
        r"((first|last|full|given|family|sur|user|vor|nach|\b[fl]?).?name|token|password|secret)\W*=."
    ),
    # These describe the ad, and Meta needs them as they are.
    "CAMPAIGN_PAIR": r"^(utm_|fbclid=)",
}
