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
        if value and value.strip():
            os.environ.setdefault(name.upper(), value.strip())
