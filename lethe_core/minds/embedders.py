"""Two ways of judging how near two rows of ids are in topic. Vectors are cached by text and never stored."""

import os
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import chain
from math import sqrt
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from lethe_core.errors import LetheError
from lethe_core.paths import user_path

if TYPE_CHECKING:
    import numpy as np
    from fastembed import TextEmbedding
    from numpy.typing import NDArray

MINILM = "Xenova/all-MiniLM-L6-v2"
NO_MINILM = (
    "MiniLM cannot run here: fastembed is not installed, as onnxruntime has no build for this Python on this system. "
    "Python 3.13 has one"
)
_DO_WITHOUT = "A world can do without it: found or fork it with --set embedder=hashed."
_CACHED_TEXTS = 1 << 16
_WORD = re.compile(r"\w\w+")
_PARTICLE = re.compile(
    r"the|an|of|at|in|on|by|to|and|over|under|near|from|with|that|his|her|their|el|la|los|las|un|una|de|del|al|en|sobre"
)
"""What ids have in common though they share no topic. Digests depend on it, so it is no part of a language pack."""


class HashedEmbedder:
    """A sparse vector of hashed words. It needs no download, and is exact on every machine."""

    noise = 0.0

    def relevance(self, cue: str, texts: Sequence[str]) -> list[float]:
        axes = frozenset(_hashed(cue))
        scale = 1 / sqrt(len(axes) or 1)
        return [
            0.0 if axes.isdisjoint(other) else len(axes.intersection(other)) * scale * (1 / sqrt(len(other)))
            for other in map(_hashed, texts)
        ]


@lru_cache(maxsize=_CACHED_TEXTS)
def _hashed(text: str) -> tuple[int, ...]:
    """The axes on which the text's vector is not zero. The cycle collector skips a tuple of numbers, but not a set."""
    return tuple(set(chain.from_iterable(map(_axes, text.split()))))


@lru_cache(maxsize=_CACHED_TEXTS)
def _axes(word: str) -> tuple[int, ...]:
    parts = _WORD.findall(word.casefold())
    return tuple(crc32(part.removesuffix("s").encode()) for part in parts if not _PARTICLE.fullmatch(part))


class MiniLMEmbedder:
    """A small sentence model, which also knows that wheat is near to grain. Fetched on first use: 91 MB."""

    noise = 0.25

    def __init__(self, *, download: bool = True) -> None:
        self._download = download
        self.vector = lru_cache(maxsize=_CACHED_TEXTS)(self._embed)

    def _embed(self, text: str) -> "NDArray[np.float32]":
        return next(iter(minilm(self._download).embed([text]))).astype("float32")

    def relevance(self, cue: str, texts: Sequence[str]) -> list[float]:
        if not texts:
            return []
        vector = self.vector(cue)
        # Rounded, because the last bits of a dot product differ from one processor to another.
        return [max(0.0, round(float(vector @ self.vector(text)), 3)) for text in texts]


def model_folder() -> Path:
    from platformdirs import user_cache_path

    return user_path(os.environ.get("LETHE_MODEL_DIR") or user_cache_path("lethe", appauthor=False) / "models")


def minilm_can_run() -> bool:
    return find_spec("fastembed") is not None


def minilm_is_cached() -> bool:
    """Whether it can be used with no download."""
    copies = model_folder().glob("models--Xenova--all-MiniLM-L6-v2/snapshots/*/onnx/model.onnx")
    return minilm_can_run() and any(path.exists() for path in copies)


@cache
def minilm(download: bool, threads: int | None = None) -> "TextEmbedding":
    if not minilm_can_run():
        raise LetheError(f"{NO_MINILM}. {_DO_WITHOUT}")
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    try:
        from fastembed import TextEmbedding
        from fastembed.common.model_description import ModelSource, PoolingType
    except ImportError as error:
        raise LetheError(
            f"MiniLM's runtime does not load: {error}. On Windows it needs the Visual C++ Redistributable. "
            f"{_DO_WITHOUT}"
        ) from error

    if all(model["model"] != MINILM for model in TextEmbedding.list_supported_models()):
        TextEmbedding.add_custom_model(
            MINILM, PoolingType.MEAN, True, ModelSource(hf=MINILM), dim=384, model_file="onnx/model.onnx"
        )
    try:
        return TextEmbedding(MINILM, cache_dir=str(model_folder()), threads=threads, local_files_only=not download)
    except Exception as error:  # fastembed lets through whatever its downloader or runtime raises
        raise LetheError(
            f"Could not load the embedder {MINILM} into {model_folder()}: {error}. "
            "Check the connection to huggingface.co, or fork with --set embedder=hashed."
        ) from error
