"""The embedder, loaded and if need be fetched in the background, so that no call waits for a download."""

import logging
import threading
from collections.abc import Callable, Sequence

import numpy as np

from lethe_core.errors import LetheError
from lethe_core.files.faults import MovedError
from lethe_core.minds.embedders import NO_MINILM, minilm_can_run
from lethe_core.minds.sentence_models import DEFAULT, Encoder, SentenceModel
from lethe_projections.search.questions import in_first_person
from lethe_projections.search.terms import is_latin
from lethe_projections.search.vectors import WIDTH, Vector

LOADING_SECONDS = 8
"""How long a call may wait for a model that is already on disk."""
IDLE_SECONDS = 5
RETRY_SECONDS = 600
LONGEST_TEXT = 1000
"""The model was trained on about this many characters."""

_log = logging.getLogger(__name__)


class Meaning:
    def __init__(self, model: SentenceModel | None) -> None:
        self.model, self._wanted = model or DEFAULT, model is not None
        self.enabled = self._wanted and minilm_can_run()
        self._encode: Encoder | None = None
        self._looked, self._closing = threading.Event(), threading.Event()
        self._computing = threading.Lock()
        self._started = threading.Lock()

    def start(self, catch_up: Callable[[], bool]) -> None:
        """Once there is a model, `catch_up` is called again and again, at once if it says that it has more to do."""
        if self.enabled and self._started.acquire(blocking=False):
            threading.Thread(target=self._work, args=[catch_up], name="meaning", daemon=True).start()

    def ready(self) -> bool:
        if self.enabled and self._encode is None and not self._looked.is_set() and self.model.is_cached():
            self._looked.wait(LOADING_SECONDS)
        return self._encode is not None

    def fetch(self) -> None:
        """Waits for the model, even if it has to be downloaded."""
        if not self.enabled:
            off = "The embedder is off. Set LETHE_MEMORY_EMBEDDER to on, or to multilingual."
            raise LetheError(f"{NO_MINILM}." if self._wanted else off)
        self._encode = self._encode or self.model.fetch()

    def reads(self, text: str) -> bool:
        return self.model.multilingual or is_latin(text[:LONGEST_TEXT])

    def of(self, text: str) -> Vector | None:
        """None when only keywords can be used."""
        return self.of_each([text])[0] if self.reads(text) and self.ready() else None

    def of_each(self, texts: Sequence[str]) -> list[Vector]:
        """An English model finds all text in another script alike, so that gets a vector that is near to nothing."""
        assert self._encode is not None
        openings = [in_first_person(text[:LONGEST_TEXT]) for text in texts]
        return [
            vector if self.reads(text) else np.zeros(WIDTH, np.float32)
            for text, vector in zip(openings, self._encode(openings), strict=True)
        ]

    def close(self) -> None:
        """Waits for the model to fall idle, since it would abort the process if that ended under it."""
        self._closing.set()
        with self._computing:
            pass

    def _work(self, catch_up: Callable[[], bool]) -> None:
        with self._computing:
            self._encode = self._encode or (None if self._closing.is_set() else self._on_disk())
        self._looked.set()
        while self._encode is None and not self._closing.is_set():
            self._encode = self._fetched() or self._encode
            self._closing.wait(0 if self._encode else RETRY_SECONDS)
        while True:
            with self._computing:
                if self._closing.is_set():
                    return
                try:
                    more = catch_up()
                except MovedError:  # each call is told
                    return
                except LetheError as error:
                    _log.warning("Vectors must wait: %s", error)
                    more = False
            self._closing.wait(0 if more else IDLE_SECONDS)

    def _on_disk(self) -> Encoder | None:
        try:
            return self.model.load(download=False) if self.model.is_cached() else None
        except LetheError:
            return None

    def _fetched(self) -> Encoder | None:
        try:
            return self.model.fetch()
        except LetheError as error:
            _log.warning("Recall goes by keyword alone until the embedder can be fetched: %s", error.__cause__ or error)
            return None
