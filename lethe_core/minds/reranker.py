"""Which cross-encoder assistant memory uses, and how it is got. Importing this loads nothing."""

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from lethe_core.errors import LetheError
from lethe_core.minds.embedders import model_folder
from lethe_core.minds.sentence_models import fetch_model, load_bert, on_disk

if TYPE_CHECKING:
    from lethe_core.minds.cross_encoder import CrossEncoder

REPOSITORY = "cross-encoder/qnli-distilroberta-base"
"""Trained to tell a sentence that answers a question from one that is only on its subject."""
MEGABYTES = 332
LONGEST_PAIR = 96
"""In tokens."""


def is_cached() -> bool:
    return on_disk(REPOSITORY) is not None


def load(download: bool = False) -> "CrossEncoder":
    return _loaded(model_folder(), download)


def fetch() -> "CrossEncoder":
    return fetch_model("reranker", REPOSITORY, load)


@cache
def _loaded(folder: Path, download: bool) -> "CrossEncoder":
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    bert = load_bert(REPOSITORY, download=download, most_tokens=LONGEST_PAIR)
    try:
        from lethe_core.minds.cross_encoder import CrossEncoder

        return CrossEncoder(bert)
    except Exception as error:  # onnxruntime's errors have no common base
        raise LetheError(f"Could not run {REPOSITORY} from {folder}: {error}.") from error
