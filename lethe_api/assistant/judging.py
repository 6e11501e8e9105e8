"""The reranker, loaded and if need be fetched in the background. Recall does without it until then."""

import logging
import threading
from contextlib import suppress
from typing import TYPE_CHECKING

from lethe_api.assistant.meaning import LOADING_SECONDS, RETRY_SECONDS
from lethe_core.errors import LetheError
from lethe_core.minds import reranker

if TYPE_CHECKING:
    from lethe_core.minds.cross_encoder import CrossEncoder

_log = logging.getLogger(__name__)


class Judge:
    def __init__(self, *, enabled: bool) -> None:
        self._enabled = enabled
        self._model: CrossEncoder | None = None
        self._looked, self._closing = threading.Event(), threading.Event()
        self._loading, self._started = threading.Lock(), threading.Lock()

    def start(self) -> None:
        if self._enabled and self._started.acquire(blocking=False):
            threading.Thread(target=self._work, name="judge", daemon=True).start()

    def wait(self) -> None:
        """For a model that is already on disk, never for a download."""
        if self._started.locked() and not self._looked.is_set() and reranker.is_cached():
            self._looked.wait(LOADING_SECONDS)

    def fetch(self) -> None:
        """Waits for the model, even if it has to be downloaded."""
        if self._enabled:
            self._model = self._model or reranker.fetch()

    def verdict(self, question: str, text: str) -> float | None:
        """None if there is no model."""
        return self._model.logit(question, text) if self._model else None

    def close(self) -> None:
        """Waits for a load from the disk, which would abort the process if that ended under it."""
        self._closing.set()
        with self._loading:
            pass

    def _work(self) -> None:
        with self._loading, suppress(LetheError):
            if reranker.is_cached() and not self._closing.is_set():
                self._model = reranker.load()
        self._looked.set()
        while self._model is None and not self._closing.is_set():
            try:
                self.fetch()
            except LetheError as error:
                _log.warning("Recall goes without its reranker until that can be fetched: %s", error.__cause__ or error)
                self._closing.wait(RETRY_SECONDS)
