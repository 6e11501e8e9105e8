"""The base of every view."""

from typing import Any

import msgspec

from lethe_projections.display import Shown


class View(Shown, msgspec.Struct, frozen=True, kw_only=True):
    def to_dict(self) -> dict[str, Any]:
        """Plain maps and lists, as `--json` prints them."""
        plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return plain
