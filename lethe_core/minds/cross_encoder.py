"""A RoBERTa (Liu et al., 2019) that reads a question and a text together, and says whether the text has the answer.

It is published as safetensors. Its weights are rounded to bytes and handed to onnxruntime as it loads, which makes it
several times faster than `Bert` in numpy.
"""

import numpy as np
import onnxruntime  # type: ignore[import-untyped]

from lethe_core.minds.bert import Bert
from lethe_core.minds.onnx_graph import Graph
from lethe_core.minds.sentence_models import THREADS

_LARGEST_WEIGHT = 63
"""Seven bits, since processors without VNNI overflow on eight."""


class CrossEncoder:
    def __init__(self, bert: Bert) -> None:
        self._bert = bert
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = THREADS
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # it would starve a busy machine
        self._session = onnxruntime.InferenceSession(_encoder(bert), options, providers=["CPUExecutionProvider"])

    def logit(self, question: str, text: str) -> float:
        """From about -7, no answer, to about 6."""
        rows = self._bert.embedded([self._bert.tokenizer.encode(question, text)])
        [logits] = self._session.run(None, {"rows": rows[None]})
        return float(logits.item())


def _encoder(bert: Bert) -> bytes:
    """From the pair's tokens to the logit."""
    graph, weights = Graph(), bert.weights
    rows = graph.input("rows", np.float32)

    def dense(name: str, rows: str) -> str:
        matrix = weights[f"{name}.weight"]
        scales = np.abs(matrix).max(axis=1) / _LARGEST_WEIGHT
        rounded = np.round(matrix / scales[:, None]).astype(np.int8).T
        return graph.apply("com.microsoft.DynamicQuantizeMatMul", rows, rounded, scales, "", weights[f"{name}.bias"])

    def exact(name: str, rows: str) -> str:
        """In numpy, even so small a product would wake BLAS's threads, and cost a sixth of the whole."""
        return graph.apply("Add", graph.apply("MatMul", rows, weights[f"{name}.weight"].T), weights[f"{name}.bias"])

    def added(name: str, change: str, rows: str) -> str:
        total = graph.apply("Add", dense(f"{name}.dense", change), rows)
        scale, shift = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]
        return graph.apply("LayerNormalization", total, scale, shift, epsilon=bert.epsilon)

    for number in range(bert.layers):
        layer = f"encoder.layer.{number}"
        keys, values = (dense(f"{layer}.attention.self.{part}", rows) for part in ("key", "value"))
        if number == bert.layers - 1:
            rows = graph.apply("Gather", rows, np.zeros(1, np.int64), axis=1)
        queries = dense(f"{layer}.attention.self.query", rows)
        attended = graph.apply("com.microsoft.MultiHeadAttention", queries, keys, values, num_heads=bert.heads)
        rows = added(f"{layer}.attention.output", attended, rows)
        widened = graph.apply("com.microsoft.Gelu", dense(f"{layer}.intermediate.dense", rows))
        rows = added(f"{layer}.output", widened, rows)
    return graph.model(exact("classifier.out_proj", graph.apply("Tanh", exact("classifier.dense", rows))))
