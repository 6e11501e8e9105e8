"""BERT's encoder (Devlin et al., 2019) in numpy, for models that are published as safetensors.

The usual runtime for those is torch, which is many times the size of Lethe. The weights are mapped, not read, so the
rows of a large vocabulary that no text uses cost no memory.
"""

import json
from collections.abc import Sequence
from math import prod, sqrt
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

Matrix = NDArray[np.float32]

_VOCABULARY = "embeddings.word_embeddings.weight"


class Bert:
    def __init__(self, folder: Path, most_tokens: int = 256) -> None:
        config = json.loads((folder / "config.json").read_text("utf-8"))
        self.layers, self.heads = config["num_hidden_layers"], config["num_attention_heads"]
        self.epsilon = config["layer_norm_eps"]
        self._first_position = config["pad_token_id"] + 1 if config.get("model_type") == "roberta" else 0
        self.weights = _mapped(folder / "model.safetensors")
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(most_tokens)

    def states(self, texts: Sequence[str | tuple[str, str]]) -> list[Matrix]:
        """For each text or pair of texts, the last layer's row for each token.

        The texts are laid end to end, with no padding: only attention has to know where one stops.
        """
        if not texts:
            return []
        encoded = [self.tokenizer.encode(*((text,) if isinstance(text, str) else text)) for text in texts]
        starts = np.cumsum([len(each.ids) for each in encoded])[:-1]
        rows = self.embedded(encoded)
        for layer in (f"encoder.layer.{number}" for number in range(self.layers)):
            parts = [self.dense(f"{layer}.attention.self.{part}", rows) for part in ("query", "key", "value")]
            attended = np.concatenate(list(map(self._attended, *(np.split(part, starts) for part in parts))))
            rows = self._added(f"{layer}.attention.output", attended, rows)
            rows = self._added(f"{layer}.output", _gelu(self.dense(f"{layer}.intermediate.dense", rows)), rows)
        return np.split(rows, starts)

    def embedded(self, encoded: Sequence[Encoding]) -> Matrix:
        """What the first layer is given."""
        rows = sum(
            self.weights[f"embeddings.{table}_embeddings.weight"][np.concatenate(ids)]
            for table, ids in {
                "word": [each.ids for each in encoded],
                "position": [[self._first_position + at for at in range(len(each.ids))] for each in encoded],
                "token_type": [each.type_ids for each in encoded],
            }.items()
        )
        return self._normed("embeddings", np.asarray(rows))

    def dense(self, name: str, rows: Matrix) -> Matrix:
        return rows @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]

    def _attended(self, *parts: Matrix) -> Matrix:
        query, key, value = (part.reshape(len(part), self.heads, -1).swapaxes(0, 1) for part in parts)
        scores = query @ key.swapaxes(1, 2) / sqrt(query.shape[2])
        shares = np.exp(scores - scores.max(axis=2, keepdims=True))
        mixed: Matrix = shares / shares.sum(axis=2, keepdims=True) @ value
        return mixed.swapaxes(0, 1).reshape(parts[0].shape)

    def _added(self, name: str, change: Matrix, rows: Matrix) -> Matrix:
        return self._normed(name, self.dense(f"{name}.dense", change) + rows)

    def _normed(self, name: str, rows: Matrix) -> Matrix:
        centred = rows - rows.mean(axis=1, keepdims=True)
        scaled: Matrix = centred / np.sqrt((centred * centred).mean(axis=1, keepdims=True) + self.epsilon)
        return scaled * self.weights[f"{name}.LayerNorm.weight"] + self.weights[f"{name}.LayerNorm.bias"]


def _gelu(x: Matrix) -> Matrix:
    """The tanh form, since numpy has no erf. They differ by less than 0.001."""
    curved: Matrix = 0.5 * x * (1 + np.tanh(x * (0.7978845608 + 0.0356774081 * x * x)))
    return curved


def _mapped(path: Path) -> dict[str, Matrix]:
    """A safetensors file is the length of a JSON header, that header, and the tensors' bytes."""
    data = np.asarray(np.memmap(path, np.uint8, "r"))
    start = 8 + int.from_bytes(data[:8].tobytes(), "little")
    weights = {}
    for full_name, entry in json.loads(data[8:start].tobytes()).items():
        if entry.get("dtype") == "F32":
            name, shape = full_name.removeprefix("bert.").removeprefix("roberta."), entry["shape"]
            tensor = np.frombuffer(data, "<f4", prod(shape), start + entry["data_offsets"][0]).reshape(shape)
            # BLAS takes only aligned arrays, and older files do not align theirs.
            weights[name] = tensor if name == _VOCABULARY else np.require(tensor, requirements="A")
    return weights
