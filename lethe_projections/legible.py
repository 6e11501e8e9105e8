"""A user's text, made fit for a terminal, XML and HTML."""

import re

UNFIT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def legible(text: object) -> str:
    """Characters that would steer a terminal, or that XML cannot hold, are spelled out."""
    return UNFIT.sub(lambda found: found[0].encode("unicode_escape").decode(), str(text))


def as_label(text: object) -> str:
    """On one line too, for a name that goes into tables and figures and must be read back."""
    return legible(" ".join(str(text).split()))
