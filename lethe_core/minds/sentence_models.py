"""The embedders that assistant memory can use: their names, their files, and how each turns text into a vector."""

import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from lethe_core.errors import LetheError
from lethe_core.minds import embedders

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from lethe_core.minds.bert import Bert

Encoder = Callable[[Sequence[str]], Sequence["NDArray[np.float32]"]]
"""A unit vector for each text."""
_Loaded = TypeVar("_Loaded")

THREADS = 2
"""More would gain little on one sentence, and the user has other work."""
_MOST_TOKENS = 128
"""As many as such models were trained on."""
_FILES = ("config.json", "tokenizer.json", "model.safetensors")


@dataclass(frozen=True)
class SentenceModel:
    """A BERT that is 384 wide, whose tokens' states are averaged."""

    name: str
    """Stores keep the model's vectors under this, so it must never come to mean another model."""
    repository: str
    megabytes: int
    multilingual: bool = False
    unrelated: float = 0.15
    """The cosine of a question with a fact that has nothing to do with it."""
    matching: float = 0.33
    """The cosine from which a fact is likely to bear on a question."""

    def is_cached(self) -> bool:
        """Whether it can be used with no download."""
        return embedders.minilm_can_run() and on_disk(self.repository) is not None

    def load(self, *, download: bool) -> Encoder:
        import numpy as np

        bert = load_bert(self.repository, download=download, most_tokens=_MOST_TOKENS)

        def encode(texts: Sequence[str]) -> "list[NDArray[np.float32]]":
            means = [states.mean(axis=0) for states in bert.states(texts)]
            return [mean / np.linalg.norm(mean) for mean in means]

        return encode

    def fetch(self) -> Encoder:
        return fetch_model(self.name, self.repository, lambda download: self.load(download=download))


class _OnnxMiniLM(SentenceModel):
    """The one that worlds use too."""

    def is_cached(self) -> bool:
        return embedders.minilm_is_cached()

    def load(self, *, download: bool) -> Encoder:
        model = embedders.minilm(download, threads=THREADS)
        return lambda texts: [vector.astype("float32") for vector in model.embed(texts, batch_size=1)]


MINILM = _OnnxMiniLM("minilm", embedders.MINILM, 91)
MULTILINGUAL = SentenceModel(
    "multilingual", "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", 480, multilingual=True
)
MODELS = {model.name: model for model in (MINILM, MULTILINGUAL)}
DEFAULT = MINILM

_SWITCHES = dict.fromkeys(("on", "1", "true", "yes"), DEFAULT) | dict.fromkeys(("off", "0", "false", "no"))


def named(choice: str | bool, setting: str = "embedder") -> SentenceModel | None:
    """By its name or its repository's, with or without the owner. None is no embedder."""
    word = str(choice).strip().lower()
    if word in _SWITCHES:
        return _SWITCHES[word]
    for model in MODELS.values():
        if word in (model.name, model.repository.lower(), model.repository.lower().partition("/")[2]):
            return model
    raise LetheError(f"{setting} should be on or off, or name an embedder ({', '.join(MODELS)}), not '{choice}'.")


def fetch_model(name: str, repository: str, load: Callable[[bool], _Loaded]) -> _Loaded:
    """From the disk if it can be. A copy that will not load is thrown away first. `load` is told if it may download."""
    from filelock import FileLock

    folder = embedders.model_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / f"fetching-{name}.lock"):
            if _copy_of(repository).exists():
                with suppress(LetheError):
                    return load(False)
            shutil.rmtree(_copy_of(repository), ignore_errors=True)
            return load(True)
    except OSError as error:
        raise LetheError(f"Cannot keep {repository} in {folder}: {error.strerror}.") from error


def on_disk(repository: str) -> Path | None:
    snapshots = sorted(_copy_of(repository).glob("snapshots/*"))
    return next((folder for folder in snapshots if all((folder / name).exists() for name in _FILES)), None)


def load_bert(repository: str, *, download: bool, most_tokens: int = 256) -> "Bert":
    try:
        from lethe_core.minds.bert import Bert

        folder = on_disk(repository) or (_fetched(repository) if download else None)
        if folder is None:
            raise FileNotFoundError("it has not been fetched")
        return Bert(folder, most_tokens)
    except Exception as error:  # the hub's client and the tokenizer raise whatever they meet
        raise LetheError(f"Could not load {repository} into {embedders.model_folder()}: {error}.") from error


def _fetched(repository: str) -> Path:
    from huggingface_hub import snapshot_download

    return Path(snapshot_download(repository, cache_dir=embedders.model_folder(), allow_patterns=list(_FILES)))


def _copy_of(repository: str) -> Path:
    return embedders.model_folder() / f"models--{repository.replace('/', '--')}"
