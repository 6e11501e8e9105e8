"""Reading many rows as one: SQLite joins each column's values, and Python splits them again.

Python lets go of its lock for each row that it fetches, and a busy thread is slow to give it back.
"""

import sqlite3
from collections.abc import Sequence
from secrets import token_bytes

_SEPARATOR = token_bytes(8)
_IN_HEX = sqlite3.sqlite_version_info < (3, 38)
"""An older `group_concat` stops at the first zero byte."""


def joining(columns: Sequence[str]) -> str:
    """The SQL for one value a column."""
    if _IN_HEX:
        return ", ".join(f"group_concat(hex({each}), '{_SEPARATOR.hex()}')" for each in columns)
    return ", ".join(f"CAST(group_concat(ifnull({each}, ''), x'{_SEPARATOR.hex()}') AS BLOB)" for each in columns)


def split(joined: bytes | str | None) -> list[bytes]:
    """The values of one row or more. A null is empty."""
    return (bytes.fromhex(joined) if isinstance(joined, str) else joined or b"").split(_SEPARATOR)
