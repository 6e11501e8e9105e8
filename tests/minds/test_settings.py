"""A `.env` file, as people and their editors save it."""

import os
from pathlib import Path

import pytest

from lethe_api import LetheError
from lethe_core.minds.model.settings import model_settings

CLEAN = "GROQ_API_KEY=test-key\n# Café prices\nLETHE_MODELS=groq/a,groq/b\nLETHE_MAX_DAILY_COST_USD=2.5\n"
SAVED = {
    "clean": CLEAN,
    "BOM": f"\ufeff{CLEAN}",
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "stray spaces": CLEAN.replace("=", " = ").replace(",", " , ").replace("\n", " \t\n  \n  "),
    "no-break spaces": CLEAN.replace("=", "=\xa0").replace("\n", "\xa0\n"),
    "quotes": CLEAN.replace("=test-key", '="test-key"').replace("=2.5", "='2.5'"),
    "comments": CLEAN.replace("\n", " # mine\n"),
    "export": CLEAN.replace("LETHE", "export LETHE"),
    "lower case": CLEAN.lower(),
}


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_a_resaved_env_file_reads_like_a_clean_one(text):
    Path(".env").write_bytes(text.encode())
    settings = model_settings()
    assert (settings.models, settings.max_daily_cost_usd) == (["groq/a", "groq/b"], 2.5)
    assert os.environ["GROQ_API_KEY"] == "test-key"


@pytest.mark.parametrize("content", [CLEAN.encode("utf-16"), CLEAN.encode("cp1252"), "A=b\n".encode("utf-16-le")])
def test_an_env_file_in_another_encoding_is_refused_with_the_fix(content):
    Path(".env").write_bytes(content)
    with pytest.raises(LetheError, match=r"\.env.*UTF-8"):
        model_settings()
