"""Which scope a call is in, and the wall that strict mode puts round it."""

from copy import copy
from typing import Self

import numpy as np

from lethe_core.assistant import projects
from lethe_core.assistant.events import Memory
from lethe_core.assistant.store import Store
from lethe_core.assistant.words import Words
from lethe_core.errors import LetheError, name_key
from lethe_projections.search.arrays import Mask
from lethe_projections.search.catalogue import Catalogue
from lethe_projections.search.index import EVERY_SCOPE, Index

STRICT = "Strict mode (LETHE_SCOPE_STRICT) is on"


class Scoped:
    _index: Index
    _store: Store

    def __init__(self, scope: str, strict: bool) -> None:
        self.strict = strict
        self.scope = scope
        if strict and self.scope == EVERY_SCOPE:
            raise LetheError(f'{STRICT}, so the scope cannot be "*". Set LETHE_SCOPE to a project, or to auto.')

    @property
    def scope(self) -> str:
        """The current project. If it was given as "auto", that of the client's roots or else of the working folder."""
        clients = projects.client_scope.get() if self._is_automatic else None
        return self._own_scope if clients is None else clients

    @scope.setter
    def scope(self, scope: str) -> None:
        self._is_automatic = projects.is_auto(scope)
        self._own_scope = projects.working_scope() if self._is_automatic else scope.strip()

    def unconfined(self) -> Self:
        """The same open store, without strict mode. Closing either closes both."""
        if not self.strict:
            return self
        whole = copy(self)
        whole.strict = False
        return whole

    def _scope(self, scope: str | None) -> str:
        """The scope that was asked for, by default the current one. In strict mode another is refused."""
        named = self.scope if scope is None else self._named(scope)
        if self.strict and not self._is_visible(named):
            raise LetheError(f"{STRICT}, so only {self._here} can be used. Leave scope out.")
        return named

    def _named(self, scope: str) -> str:
        """The word "auto" is the folder's project. Where that is the current scope, a bare name can be a folder's."""
        scope = scope.encode(errors="replace").decode().strip()
        if projects.is_auto(scope):
            return self.scope if self._is_automatic else projects.working_scope()
        is_bare = scope not in ("", EVERY_SCOPE) and scope == projects.short_name(scope)
        return self._in_full(scope) if self._is_automatic and is_bare else scope

    def _in_full(self, name: str) -> str:
        """A model says "api" for api@3f9a2c, and would split the project in two. A scope of that very name is meant."""
        is_current = name_key(name) == name_key(projects.short_name(self.scope))
        if self.strict:
            return self.scope if is_current else name
        with self._store.reading():
            wordings = self._index.now().catalogue.wording
            if self._index.keywords.marked("scope", name).take(wordings).any():
                return name
            if is_current:
                return self.scope
            scopes = [scope for scope, _ in self._index.log.scopes(wordings.tolist())]
        meant = sorted(scope for scope in scopes if name_key(projects.short_name(scope)) == name_key(name))
        if len(meant) > 1:
            raise LetheError(f"Several projects are called '{name}': {', '.join(meant[:10])}. Give one in full.")
        return meant[0] if meant else name

    def _widest(self, scope: str | None) -> str:
        """As `_scope`, but by default all that may be seen."""
        return EVERY_SCOPE if scope is None and not self.strict else self._scope(scope)

    def _in_view(self, catalogue: Catalogue, scope: str | None = None) -> Mask:
        return self._index.narrowed(catalogue, self._widest(scope))

    def _still_seen(self, past: Catalogue) -> Mask:
        """In strict mode, what has since been moved to another scope cannot be seen as it was."""
        seen = np.ones(len(past.wording), np.bool_)
        if self.strict:
            now = self._in_view(self._index.now().catalogue)[: len(seen)]
            seen[: len(now)] = now
        return seen

    def _by_default(self, scope: str | None) -> str:
        """For a list, which has always been of every scope, unless the project was to be worked out."""
        return self._scope(scope) if self._is_automatic else self._widest(scope)

    def _sees(self, memory: Memory) -> bool:
        return not self.strict or self._is_visible(self._index.log.words_at(memory.wording).scope)

    def _is_visible(self, scope: str) -> bool:
        return not self.strict or name_key(scope) in ("", name_key(self.scope))

    def _owns(self, words: Words) -> bool:
        return not self.strict or name_key(words.scope) == name_key(self.scope)

    def _refuse_shared(self, *memories: Memory) -> None:
        """A change to what every project sees would be a way across. A link needs only one end here."""
        if self.strict and not any(self._owns(self._index.log.words_at(each.wording)) for each in memories):
            raise LetheError(
                f"{STRICT}, and memory '{memories[0].id}' is shared by every project, so it cannot be changed from "
                "this one. Use the dashboard, or remember what holds here as a new memory."
            )

    def _refuse_if_strict(self, consequence: str) -> None:
        if self.strict:
            raise LetheError(f"{STRICT}, so {consequence}. Use the dashboard, or turn it off for one command.")

    def _refuse_writing_in(self, scope: str) -> None:
        if not self._owns(Words(scope=scope)):
            raise LetheError(f"{STRICT}, so a memory can be put only in {self._here}. Leave scope out.")

    @property
    def _here(self) -> str:
        return f"the scope '{self.scope}'" if self.scope else "what has no scope"
