import shutil
from pathlib import Path

import duckdb
import pyarrow.parquet as pq
import pytest

from lethe_api import LetheError, World, query_study, run_study
from lethe_projections.analytics import parts
from lethe_projections.analytics.folder import folder_of
from tests.worlds import TRIO, world_of

ODD = ["why?", "a?b=c&d", "a*", "[ab]", "#1 %20 {a,b}", 'it\'s "so"', "tick=3", "a\\b*", "~me", "s3:x", "caf\udce9"]
COUNT = "select count(*) as n, max(tick) as last from events"


@pytest.fixture(params=ODD, ids=ascii)
def odd(request):
    folder = Path(request.param)
    folder.mkdir()
    return folder


@pytest.fixture(scope="module")
def world():
    return world_of(ticks=3)


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    run_study({"scenario": TRIO, "ticks": 1, "worlds": 2}, folder, jobs=1)
    return folder


def test_an_export_lands_where_it_was_asked_for_and_leaves_nothing_else(world, odd):
    database, tables = odd / f"{odd}.duckdb", odd / f"{odd}.parquet"
    world.export(database)
    world.export(tables)
    assert (list(Path().iterdir()), set(odd.iterdir())) == ([odd], {database, tables})

    events = len(list(world.events()))
    with duckdb.connect(database.rename("plain.duckdb")) as copy:
        assert copy.sql(COUNT).fetchall() == [(events, 3)]
    assert pq.read_table(tables.rename("plain") / "events.parquet").num_rows == events


def test_an_export_can_be_made_through_a_link_to_an_odd_folder(world):
    Path("why?").mkdir()
    Path("link").symlink_to("why?")
    world.export("link/village.duckdb")
    assert [file.name for file in Path("why?").iterdir()] == ["village.duckdb"]


def test_a_world_is_queried_from_its_own_parts_wherever_it_is(world, odd, monkeypatch):
    monkeypatch.setattr(parts, "PART_EVENTS", 10)
    with World.create(odd / f"{odd}.lethe", TRIO) as kept:
        kept.run(3)
        making, reusing = kept.sql(COUNT).dicts(), kept.confined_sql(COUNT).rows
        assert any(folder_of(kept.path).iterdir())
    assert making == reusing == [{"n": len(list(world.events())), "last": 3}]


def test_a_study_is_queried_wherever_it_is(study, odd):
    shutil.copytree(study, odd, dirs_exist_ok=True)
    assert query_study(odd, "select count(*), max(tick) from ticks").fetchall() == [(4, 1)]


def test_a_study_whose_table_was_saved_in_another_form_says_which(study):
    worlds = Path(shutil.copytree(study, "copy"), "worlds.csv")
    worlds.write_text(worlds.read_text().replace(",", ";"))
    with pytest.raises(LetheError, match=r"worlds\.csv is not as the study wrote it"):
        query_study("copy", "select 1")
