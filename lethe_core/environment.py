"""The `.env` file of the working folder."""

import os
from pathlib import Path

from lethe_core.errors import LetheError


def load_dotenv() -> None:
    """Add its variables to the environment. Those that are set already win, and empty ones are skipped."""
    path = Path(".env")
    if not path.is_file():
        return
    from dotenv import dotenv_values

    try:
        values = dotenv_values(path, encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise LetheError(f"Cannot read .env: {error}. It should be a readable UTF-8 file.") from error
    for name, value in values.items():
        try:
            if value and value.strip():
                os.environ.setdefault(name.upper(), value.strip())
        except ValueError as error:  # a NUL, or a letter that the locale lacks
            raise LetheError(f"Cannot set {name!r} from .env. It needs a UTF-8 file and a UTF-8 locale.") from error
