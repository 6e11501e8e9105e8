"""The users' rules that a branch has run with, beside the code that is loaded now."""

from typing import Literal

from lethe_core.history import code
from lethe_core.history.agenda import setup_ahead
from lethe_core.history.branch import Branch
from lethe_core.plugins.fingerprint import PYTHON
from lethe_core.plugins.registry import LOADED
from lethe_core.plugins.wiring import used_by
from lethe_core.village.tick import Code
from lethe_projections.views.view import View

Standing = Literal["loaded", "missing", "changed", "unknown"]


class RuleVersion(View, frozen=True, kw_only=True):
    since: int
    module: str
    fingerprint: str
    python: str


class UsedRule(View, frozen=True, kw_only=True):
    kind: str
    name: str
    needed: bool
    """Whether the next day uses it."""
    standing: Standing
    """`unknown` if it ran under another version of Python, whose fingerprints do not compare."""
    params: dict[str, bool | int | float | str]
    versions: tuple[RuleVersion, ...]
    """Those that have made its days, the latest last."""

    @property
    def remark(self) -> str | None:
        """Whatever keeps the loaded code from standing for that which ran."""
        rule, last = f"{self.kind} '{self.name}'", self.versions[-1] if self.versions else None
        if self.standing == "missing":
            return f"The {rule}{f', from the module {last.module},' if last else ''} is not loaded."
        if self.standing == "loaded" or last is None:
            return None
        if self.standing == "unknown":
            return f"The {rule} last ran under Python {last.python}, so Lethe cannot tell if its code has changed."
        return f"The code of the {rule}, or a value that it reads, has changed since it last ran in this world."


def rules_used(branch: Branch) -> list[UsedRule]:
    setup, past = setup_ahead(branch), code.versions(branch)
    needed = used_by(setup)
    kinds: dict[str, str] = {name: versions[-1][1].kind for name, versions in past.items()} | {**needed}
    return [
        UsedRule(
            kind=kind,
            name=name,
            needed=name in needed,
            standing=_standing(name, kind, past[name][-1][1] if name in past else None),
            params=setup.params.get("own", {}).get(name, {}),
            versions=tuple(
                RuleVersion(since=tick, module=each.module, fingerprint=each.fingerprint, python=each.python)
                for tick, each in past.get(name, ())
            ),
        )
        for name, kind in sorted(kinds.items())
    ]


def _standing(name: str, kind: str, last: Code | None) -> Standing:
    if (rule := LOADED.get(name)) is None or rule.kind != kind:
        return "missing"
    if last is None or last.fingerprint == rule.fingerprint:
        return "loaded"
    return "changed" if last.python == PYTHON else "unknown"
