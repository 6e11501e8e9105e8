"""SQL over HTTP only reads, reaches no file, and is limited."""

from pathlib import Path

import pytest

from lethe_api import LetheError
from lethe_projections.analytics import confinement
from tests.http.client import refusal
from tests.worlds import world_of


def refused(served, query, world):
    return refusal(served.http.post("/api/sql", json={"query": query}, params={"world": world}), 400)


def test_a_query_covers_every_branch_or_one_up_to_a_tick(served, own):
    served.step(6, world=own)
    served.post("branches", {"name": "other", "at": 4}, world=own)
    query = {"query": "select branch, max(tick) as last from events group by all order by all"}
    assert served.post("sql", query, world=own) == {
        "columns": ["branch", "last"],
        "rows": [{"branch": "main", "last": 6}, {"branch": "other", "last": 4}],
        "cut": False,
    }
    assert served.post("sql", query, world=own, branch="other", at=2)["rows"] == [{"branch": "other", "last": 2}]


def test_nothing_but_one_select_is_run(served, own):
    target = Path("copy.csv").absolute()
    for query in (
        "delete from stored.branches",
        "select 1; drop view events",
        "set enable_external_access = true",
        f"copy events to '{target}'",
        f"explain analyze copy events to '{target}'",
        f"attach '{target}' as other",
    ):
        assert "only reads" in refused(served, query, own), query
    assert not target.exists()


def test_no_file_can_be_read_or_listed(served, own):
    secret = Path("secret.csv").absolute()
    secret.write_text("word\nswordfish\n")
    for source in (
        f"'{secret}'",
        f"read_text('{secret}')",
        f"read_blob('{served.world}')",
        f"glob('{secret.parent}/*')",
    ):
        detail = refused(served, f"select * from {source}", own)
        assert "Permission" in detail
        assert "swordfish" not in detail


def test_a_long_answer_is_cut_and_says_so(served, own):
    table = served.post("sql", {"query": "select * from range(1000000000)"}, world=own)
    assert (len(table["rows"]), table["cut"]) == (confinement.MOST_ROWS, True)


def test_a_query_or_an_answer_that_is_too_large_is_refused(served, own):
    assert "Select less" in refused(served, "select repeat('x', 9000000)", own)
    assert "characters" in refused(served, "select 1" + " " * confinement.MOST_CHARACTERS, own)


def test_values_that_json_lacks_are_converted(served, own):
    query = "select 'nan'::double as a, 1.5::decimal as b, '2020-01-01 00:00:00.123456789'::timestamp_ns as c"
    assert served.post("sql", {"query": query}, world=own)["rows"] == [
        {"a": None, "b": 1.5, "c": "2020-01-01 00:00:00.123456789"}
    ]
    assert served.post("sql", {"query": "select 'nan'::json as j"}, world=own)["rows"] == [{"j": "nan"}]


def test_an_endless_query_is_stopped(monkeypatch):
    monkeypatch.setattr(confinement, "SECONDS", 0.2)
    with pytest.raises(LetheError, match="more than the limit"):
        world_of().confined_sql("select sum(hash(range)) from range(1000000000000000)")
