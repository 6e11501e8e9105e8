"""Working out every missing vector while the caller waits, for those who have no server to do it meanwhile."""

from collections.abc import Callable

from lethe_api.assistant.base import VECTORS_AT_ONCE, Base


class Vectorising(Base):
    def embed(self, *, progress: Callable[[int, int], object] = lambda done, total: None) -> int:
        """Fetches the embedder if need be, and returns how many memories lacked a vector. What is done is kept."""
        self._meaning.fetch()
        self._judge.fetch()
        total = len(lacking := self._lacking())
        while len(lacking):
            self._embed(lacking[-VECTORS_AT_ONCE:])
            lacking = self._lacking()
            progress(max(total - len(lacking), 0), total)
        return total
