"""An event's payload as one Zstandard frame, against a dictionary of what events have in common.

The dictionary is part of format 2 and never changes; `python -m tests.formats.dictionary` shows how it was made.

Payloads go in batches. Python lets go of its lock for each call of the library, and a busy thread is slow to give it
back. A build against the system's libzstd has no calls for batches, and makes one for each payload.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib.resources import files

import zstandard

FIRST_BYTE = zstandard.FRAME_HEADER[0]
"""Of every frame, and of no JSON."""

_IN_BATCHES = {"multi_compress_to_buffer", "multi_decompress_to_buffer"} <= zstandard.backend_features
_PARAMETERS = zstandard.ZstdCompressionParameters.from_level(
    1, source_size=400, dict_size=32_768, hash_log=15, min_match=7, write_checksum=True, write_dict_id=False
)
_LARGEST_BYTES = 1 << 30
"""The library's call for batches overruns its buffer if a frame claims to hold nothing, or gigabytes."""
FRAME_FAULTS = (zstandard.ZstdError, ValueError, MemoryError, OverflowError)
"""A damaged frame may claim to be of any size."""


@cache
def dictionary() -> zstandard.ZstdCompressionDict:
    found = zstandard.ZstdCompressionDict((files("lethe_core.history.formats") / "events.zdict").read_bytes())
    found.precompute_compress(compression_params=_PARAMETERS)
    return found


def packed(payloads: list[bytes]) -> list[bytearray]:
    """sqlite3 takes a `bytearray` as it is, whereas for `bytes` it first looks for an adapter."""
    packer = zstandard.ZstdCompressor(dict_data=dictionary(), compression_params=_PARAMETERS)
    if _IN_BATCHES and payloads:
        return list(map(bytearray, packer.multi_compress_to_buffer(payloads)))  # type: ignore[arg-type, call-overload]
    return list(map(bytearray, map(packer.compress, payloads)))


def unpacked(states: list[bytes]) -> Sequence[bytes]:
    """What each frame holds, or nothing if it is damaged. What is no frame is left as it is.

    The results may be any kind of buffer: they can be joined, hashed and decoded, but not searched or compared.
    """
    frames = [state for state in states if state and state[0] == FIRST_BYTE]
    if len(frames) == len(states):
        return _opened(frames)
    payloads = iter(_opened(frames))
    return [next(payloads) if state and state[0] == FIRST_BYTE else state for state in states]


def _opened(frames: list[bytes]) -> list[bytes]:
    if not frames:
        return []
    unpacker = zstandard.ZstdDecompressor(dict_data=dictionary())
    with suppress(*FRAME_FAULTS):
        sizes = list(map(zstandard.frame_content_size, frames))
        if min(sizes) > 0 and max(sizes) < _LARGEST_BYTES:
            found = unpacker.multi_decompress_to_buffer(frames) if _IN_BATCHES else map(unpacker.decompress, frames)  # type: ignore[arg-type]
            return list(found)  # type: ignore[arg-type]
    half = len(frames) // 2
    return _opened(frames[:half]) + _opened(frames[half:]) if half else [b""]
