"""A user's text, made fit for XML and HTML."""

import re

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def legible(text: str) -> str:
    """Characters that XML cannot hold, or that would steer a terminal, are spelled out, as the command line does."""
    return _FORBIDDEN.sub(lambda found: found[0].encode("unicode_escape").decode(), text)
