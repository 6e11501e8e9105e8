"""The files of `web/` as one page that asks for nothing: each module is a `data:` address in an import map."""

import gzip
import html
import json
import posixpath
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from string import Template
from typing import NamedTuple

import msgspec

_PACKAGE = Path(__file__).parents[1]
WEB = _PACKAGE / "web" if (_PACKAGE / "web").is_dir() else _PACKAGE.parent / "web"
"""The wheel puts the folder inside the package."""

_OWN = "exported/"
_ICON = "kit/lantern.svg"
_SYMBOLS = "village/drawing/landmarks.svg"
_IMPORT = re.compile(r'^((?:import|export)\b[^;"]*)"(\.[^"]+)";', re.MULTILINE)
_STYLESHEET = re.compile(r'<link rel="stylesheet" href="/web/([^"]+)">')


class Page(NamedTuple):
    served: str
    entry: str
    stand_ins: dict[str, str]
    """What the served page's modules are given in place of those that need a server."""


VILLAGE = Page(
    "index.html",
    "exported/village/main.js",
    {"kit/api.js": "exported/village/api.js", "village/views/index.js": "exported/village/views.js"},
)
PLAYERS = Page(
    "players.html",
    "players/main.js",
    {"kit/api.js": "exported/players/api.js", "players/conversation.js": "exported/players/conversation.js"},
)


def bundle(page: Page, title: str, history: object) -> str:
    """`history` goes in as gzipped JSON in base 64, so no text in it can be taken for markup."""
    served = _text(page.served)
    modules, start = json.dumps({"imports": _modules(page)}), f'import "{page.entry}";'
    return Template(_text(f"{_OWN}page.html")).substitute(
        title=html.escape(title),
        hashes=" ".join(f"'sha256-{_base64(sha256(script.encode()).digest())}'" for script in (modules, start)),
        icon=_address("image/svg+xml", _text(_ICON)),
        styles="".join(map(_text, _STYLESHEET.findall(served))),
        modules=modules,
        start=start,
        body=served.partition("<body>")[2].partition("</body>")[0].rstrip(),
        pictures=_text(_SYMBOLS),
        history=_base64(gzip.compress(msgspec.json.encode(history), compresslevel=6, mtime=0)),
    )


def _modules(page: Page) -> dict[str, str]:
    """The address of each that it needs, by its path in `web/`."""
    found: dict[str, str] = {}
    waiting = [page.entry]
    while waiting:
        if (name := waiting.pop()) not in found:
            source, imports = _module(name, {} if name.startswith(_OWN) else page.stand_ins)
            found[name] = _address("text/javascript;charset=utf-8", source)
            waiting += imports
    return found


def _module(name: str, stand_ins: dict[str, str]) -> tuple[str, list[str]]:
    """Its source and its imports. No path is relative to a `data:` address, so each becomes a name in the map."""
    imports = []

    def named(match: re.Match[str]) -> str:
        path = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2]))
        imports.append(stand_ins.get(path, path))
        return f'{match[1]}"{imports[-1]}";'

    source = _IMPORT.sub(named, _text(name)).replace(f"/web/{_SYMBOLS}", "")
    source = source.replace(f"/web/{_ICON}", _address("image/svg+xml", _text(_ICON)))
    return f"{source}//# sourceURL={name}", imports


def _text(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


def _address(kind: str, text: str) -> str:
    return f"data:{kind};base64,{_base64(text.encode())}"


def _base64(data: bytes) -> str:
    return b64encode(data).decode()
