"""The sites whose pages may call a server, from the way that people write them to the way that browsers send them."""

import re
from collections.abc import Iterable
from ipaddress import IPv6Address
from urllib.parse import urlsplit

from lethe_core.errors import LetheError

ANY = "*"
NULL = "null"
"""What a browser sends for a page opened from a file, and for a sandboxed frame of any site."""

_USUAL_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"[a-z0-9_.-]+")


def origins(written: Iterable[str]) -> tuple[str, ...]:
    """Each text may hold several, with commas or spaces between."""
    return tuple(dict.fromkeys(_origin(each) for text in written for each in text.replace(",", " ").split()))


def _origin(text: str) -> str:
    def refusal(why: str) -> LetheError:
        return LetheError(f"Cannot allow the origin '{text[:200]}'. {why}")

    if text.lower() in (ANY, NULL):
        return text.lower()
    if text.lower().startswith("file:"):
        raise refusal("A page opened from a file has the origin null. Allow that, or serve the page from localhost.")
    if ANY in text:
        raise refusal("List each site in full. Only * by itself stands for several.")
    if "://" not in text:
        raise refusal("Begin it with its scheme, as in https://game.example or http://localhost:5173.")
    try:
        parts = urlsplit(text)
        host, port = _host(parts.hostname or ""), parts.port
    except ValueError:
        raise refusal("Write a scheme, a host and perhaps a port, as in http://localhost:5173.") from None
    origin = f"{parts.scheme}://{host}" + ("" if port in (None, _USUAL_PORTS.get(parts.scheme)) else f":{port}")
    if parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc:
        raise refusal(f"A browser names only the site, with no path or user, so write {origin}.")
    return origin


def _host(name: str) -> str:
    if ":" in name:
        return f"[{IPv6Address(name)}]"
    if not _HOST.fullmatch(host := name.encode("idna").decode()):
        raise ValueError(name)
    return host
