"""A small model that reads a question and a text together, and says how well the text answers.

It is published as safetensors. Its weights are rounded to bytes and handed to onnxruntime as it loads, which makes it
several times faster than `Bert` in numpy.
"""

from collections.abc import Sequence

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from numpy.typing import NDArray

from lethe_core.minds.bert import Bert
from lethe_core.minds.onnx_graph import Graph

_LARGEST_WEIGHT = 63
"""Seven bits, since processors without VNNI overflow on eight."""


class CrossEncoder:
    def __init__(self, bert: Bert) -> None:
        self._bert = bert
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # a second gains nothing on so few tokens, and loses much on a busy machine
        self._session = onnxruntime.InferenceSession(_encoder(bert), options, providers=["CPUExecutionProvider"])

    def logits(self, pairs: Sequence[tuple[str, str]], most_tokens: int) -> NDArray[np.float32]:
        """For as many of the first pairs as `most_tokens` allows: from about -11, irrelevant, to about 10."""
        encoded = [self._bert.tokenizer.encode(*pair) for pair in pairs]
        lengths = np.array([len(each.ids) for each in encoded])
        lengths = lengths[np.cumsum(lengths) <= max(most_tokens, lengths[0])]
        starts, places = np.cumsum(lengths) - lengths, np.arange(lengths.max())
        filled = places < lengths[:, None]
        inputs = {
            "rows": self._bert.embedded(encoded[: len(lengths)]),
            "padded": (starts[:, None] + places) * filled,
            "filled": filled.astype(np.int32),
            "unpadded": np.flatnonzero(filled).astype(np.int64),
            "starts": starts,
        }
        [firsts] = self._session.run(None, inputs)
        return self._bert.dense("classifier", np.tanh(self._bert.dense("pooler.dense", firsts)))[:, 0]


def _encoder(bert: Bert) -> bytes:
    """From the pairs' tokens, end to end, to the last state of each pair's first. Only attention sees them padded."""
    graph, weights = Graph(), bert.weights
    rows, filled = graph.input("rows", np.float32), graph.input("filled", np.int32)
    padded, unpadded, starts = (graph.input(name, np.int64) for name in ("padded", "unpadded", "starts"))
    width = np.array([-1, weights["pooler.dense.bias"].size], np.int64)

    def dense(name: str, rows: str) -> str:
        matrix = weights[f"{name}.weight"].T
        scales = np.abs(matrix).max(axis=0) / _LARGEST_WEIGHT
        rounded = np.round(matrix / scales).astype(np.int8)
        return graph.apply("com.microsoft.DynamicQuantizeMatMul", rows, rounded, scales, "", weights[f"{name}.bias"])

    def added(name: str, change: str, rows: str) -> str:
        total = graph.apply("Add", dense(f"{name}.dense", change), rows)
        scale, shift = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]
        return graph.apply("LayerNormalization", total, scale, shift, epsilon=bert.epsilon)

    for number in range(bert.layers):
        layer = f"encoder.layer.{number}"
        parts = [dense(f"{layer}.attention.self.{part}", rows) for part in ("query", "key", "value")]
        parts = [graph.apply("Gather", part, padded) for part in parts]
        attended = graph.apply("com.microsoft.MultiHeadAttention", *parts, "", filled, num_heads=bert.heads)
        attended = graph.apply("Gather", graph.apply("Reshape", attended, width), unpadded)
        if number == bert.layers - 1:
            attended, rows = graph.apply("Gather", attended, starts), graph.apply("Gather", rows, starts)
        rows = added(f"{layer}.attention.output", attended, rows)
        widened = graph.apply("com.microsoft.Gelu", dense(f"{layer}.intermediate.dense", rows))
        rows = added(f"{layer}.output", widened, rows)
    return graph.model(rows)
