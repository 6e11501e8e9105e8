"""Writes a graph of operators in ONNX's file format, for onnxruntime to run.

The field numbers are those of onnx.proto. The `onnx` package would do this too, but is large.
"""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

_ELEMENTS = {"float32": 1, "int8": 3, "int32": 6, "int64": 7}
_OPSETS = {"": 17, "com.microsoft": 1}
_IR_VERSION = 8
_FLOAT, _INT = 1, 2


class Graph:
    """Each value is known by the name that the method which made it returned."""

    def __init__(self) -> None:
        self._parts = [_field(2, "graph")]

    def input(self, name: str, dtype: DTypeLike) -> str:
        self._parts.append(_field(11, _typed(name, dtype)))
        return name

    def apply(self, operator: str, *inputs: str | NDArray[Any], **attributes: float) -> str:
        """An array is a constant, and "" is an optional input that is left out."""
        domain, _, kind = operator.rpartition(".")
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"value{len(self._parts)}"
        node = [_field(1, name) for name in names] + [_field(2, output), _field(4, kind), _field(7, domain)]
        node += [_field(5, _attribute(name, value)) for name, value in attributes.items()]
        self._parts.append(_field(1, b"".join(node)))
        return output

    def model(self, output: str) -> bytes:
        graph = b"".join([*self._parts, _field(12, _typed(output, np.float32))])
        opsets = [_field(8, _field(1, domain) + _field(2, version)) for domain, version in _OPSETS.items()]
        return b"".join([_field(1, _IR_VERSION), *opsets, _field(7, graph)])

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"value{len(self._parts)}"
        tensor = [_field(1, length) for length in array.shape]
        tensor += [_field(2, _ELEMENTS[array.dtype.name]), _field(8, name), _field(9, array.tobytes())]
        self._parts.append(_field(5, b"".join(tensor)))
        return name


def _typed(name: str, dtype: DTypeLike) -> bytes:
    return _field(1, name) + _field(2, _field(1, _field(1, _ELEMENTS[np.dtype(dtype).name])))


def _attribute(name: str, value: float) -> bytes:
    if isinstance(value, int):
        return _field(1, name) + _field(20, _INT) + _field(3, value)
    return _field(1, name) + _field(20, _FLOAT) + _varint(2 << 3 | 5) + np.array(value, "<f4").tobytes()


def _field(number: int, value: int | str | bytes) -> bytes:
    if isinstance(value, int):
        return _varint(number << 3) + _varint(value)
    data = value.encode() if isinstance(value, str) else value
    return _varint(number << 3 | 2) + _varint(len(data)) + data


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _varint(number >> 7)
