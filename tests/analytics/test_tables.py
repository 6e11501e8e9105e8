import csv
import io
import json
import shutil
import subprocess
from pathlib import Path

import duckdb
import pytest
from msgspec.structs import asdict

from lethe_api import LetheError, World
from lethe_projections.analytics import parts
from tests.village.test_faith import DEVOUT, HAMLET, TOLD
from tests.worlds import LETHE, wait_for_tick, world_of

NAMED_TABLES = {"events", "villagers", "happenings", "memories", "decay_steps", "distortions", "gossip", "beliefs"}
NAMED_TABLES |= {"belief_confidence", "doctrines", "interventions", "metrics"}


@pytest.fixture(scope="module")
def forked():
    main = world_of("high-trauma", 50, params={"generations.lifespan": 35})
    main.fork("classic", 12, params={"memory.profile": "classic"}).run(30)
    return main


@pytest.fixture
def small_parts(monkeypatch):
    monkeypatch.setattr(parts, "PART_EVENTS", 150)


@pytest.mark.parametrize("branch", ["main", "classic"])
def test_events_are_each_branchs_whole_log_in_order(forked, branch):
    rows = forked.sql("select seq, id, tick, type from events where branch = ? order by seq", [branch])
    assert rows.fetchall() == [(n, e.id, e.tick, e.type) for n, e in enumerate(forked.on(branch).events(), 1)]


def test_each_row_is_stored_once(forked):
    shared = forked.status(at=12).counts.events
    stored, shown = forked.sql("select (select count(*) from stored.log), (select count(*) from events)").fetchone()
    assert stored == shown - shared


@pytest.mark.parametrize(
    ("branch", "tick"), [("main", 0), ("main", 36), ("main", 50), ("classic", 13), ("classic", 42)]
)
def test_decay_steps_and_belief_confidence_agree_with_the_state_on_any_tick(forked, branch, tick):
    world = forked.on(branch)
    people = [world.villager(each.name, at=tick) for each in world.show(at=tick).villagers]
    where = f"where branch = '{branch}' and tick = {tick}"
    fidelities = forked.sql(f"select memory, fidelity from decay_steps {where}").fetchall()
    confidences = forked.sql(f"select belief, confidence from belief_confidence {where}").fetchall()
    assert len(fidelities) == len(dict(fidelities))
    assert dict(fidelities) == pytest.approx({m.id: m.fidelity for v in people for m in v.memories}, abs=6e-4)
    assert sorted(confidences) == sorted((b.id, b.confidence) for v in people for b in v.beliefs)


def test_decay_steps_are_each_curves_own_value_through_forks_and_changes_of_pace_and_profile():
    main = world_of("grain-thief", 25, params={"generations.lifespan": 20})
    faster = main.fork("faster", 8, params={"memory.decay_rate": 3, "human.gist": 0.5})
    faster.run(8)
    classic = faster.fork("classic", 12, params={"memory.profile": "classic"})
    classic.run(4)
    classic.fork("again", params={"memory.profile": "human"}).run(8)

    kinds = set()
    for world in (main.on(each.name) for each in main.branches()):
        states = [world._state(tick) for tick in range(world.tick + 1)]
        held = [(m, s.tick) for s in states for v in s.villagers.values() for m in v.memories.values()]
        kinds |= {(m.curve.kind, m.curve.level < 1, len(m.curve.uses) > 1) for m, _ in held}
        rows = main.sql("select memory, tick, fidelity from decay_steps", branch=world.branch).fetchall()
        assert len(rows) == len(held)
        assert {row[:2]: row[2] for row in rows} == pytest.approx(
            {(m.id, tick): m.curve.at(tick) for m, tick in held}, rel=1e-12
        )
    assert {("history", True, False), ("history", False, True), ("exponential", True, False)} <= kinds


def test_uses_are_the_meetings_that_make_up_a_curve(forked):
    formed = [(e.id, e.id, "formed", e.memory.curve.uses[-1]) for e in forked.events("remembered")]
    again = [(e.id, e.memory, e.how, e.curve.uses[-1]) for e in forked.events("rehearsed")]
    assert sorted(forked.sql("select id, memory, how, weight, decay, skipped from uses", branch="main")) == sorted(
        (*names, use.weight, use.decay, list(use.skipped)) for *names, use in formed + again
    )
    assert forked.sql(
        "select count(*) > 0, count(weight), count(*) filter (how = 'reanchored') from uses"
        " where branch = 'classic' and tick > 12"
    ).fetchone() == (True, 0, 0)


def test_a_distortion_has_its_occasion_unless_it_came_of_a_threshold(forked):
    for branch in ("main", "classic"):
        rows = sorted(forked.sql("select id, occasion from distortions where tick > 12", branch=branch))
        assert rows == sorted((e.id, e.occasion) for e in forked.on(branch).events("distorted", since=13))
        assert {occasion is None for _, occasion in rows} == {branch == "classic"}


def test_memories_and_beliefs_are_as_the_views_have_them_where_nothing_lapses(forked):
    village = forked.on("classic").show(at=30)
    people = [forked.on("classic").villager(each.name, at=30) for each in village.villagers]

    def rows(query):
        return sorted(forked.sql(query, branch="classic", at=30))

    assert rows("select id, text, accuracy, actor from memories where ended is null") == sorted(
        (m.id, m.text, m.accuracy, m.story.actor) for v in people for m in v.memories
    )
    assert rows("select id, claim, unexplained from beliefs where ended is null") == sorted(
        (b.id, b.claim.key, b.unexplained) for v in people for b in v.beliefs
    )
    assert rows("select max(tick), arg_max(emergence, tick) from metrics") == [(30, village.measures.emergence)]


@pytest.fixture(scope="module")
def mystery():
    return world_of("mystery", 45)


def test_doctrines_claims_and_tellings_are_as_python_has_them(mystery):
    doctrines = mystery.show().doctrines
    assert any(each.claim.incident for each in doctrines)
    assert sorted(mystery.sql("select id, name, claim, tenets, adherents, died from doctrines")) == sorted(
        (d.id, d.name, d.claim.key, list(d.tenets), len(d.adherents), d.died) for d in doctrines
    )
    assert sorted(mystery.sql("select id, said, verb from gossip where not inherited")) == sorted(
        (hop.id, hop.said, hop.story.verb) for hop in mystery.events("told")
    )
    assert sorted(mystery.sql("select id, cue from reminders")) == sorted(
        (each.id, each.cue) for each in mystery.events("rehearsed") if each.cue
    )


def test_the_accounts_of_one_incident_join_on_its_key(mystery):
    assert mystery.sql(
        "select verb, frame from happenings where incident = 'kill|Corwin' order by tick"
    ).fetchall() == [
        ("stab", None),
        ("dead", "found"),
        ("kill", "denies"),
    ]
    assert ("Jethro",) in mystery.sql("select cause from beliefs where incident = 'kill|Corwin'").fetchall()


def test_no_stock_id_or_empty_text_is_in_the_tables(mystery):
    """But for a curve, which names the parts that a use skipped by their ids."""
    query = """select type, words from (
            select type, json_merge_patch(data, if(type = 'remembered', '{"memory":{"curve":null}}', '{"curve":null}'))
                ::text as words from events
        ) where type <> 'founded' and contains(words, 'stock:') or contains(words, '"text":""')"""
    assert mystery.sql(query).fetchall() == []


def test_parts_are_kept_for_each_language_and_made_again_when_the_wording_changes(small_parts, monkeypatch):
    query = "select text from happenings order by tick, id"
    with World.create("world.lethe") as world:
        world.run(20)
        for reader in (world, world.speaking("es"), world):
            assert sorted(text for (text,) in reader.sql(query)) == sorted(e.text for e in reader.events("happened"))
        both = set(Path("world.lethe-tables").glob("*.log.parquet"))
        monkeypatch.setattr(parts, "_wording", lambda: "reworded")
        world.sql(query)
        now = set(Path("world.lethe-tables").glob("*.log.parquet"))
    assert len(now) == len(both) == 2 * len(now & both) > 0


def test_every_table_and_column_has_a_comment(forked):
    public = "not internal and schema_name = 'main'"
    assert {
        name for (name,) in forked.sql(f"select view_name from duckdb_views() where {public} and comment is not null")
    } >= NAMED_TABLES
    assert (
        forked.sql(
            f"select table_name, column_name from duckdb_columns() where {public} and comment is null"
        ).fetchall()
        == []
    )


def test_parts_are_made_once_and_deleting_them_loses_nothing(small_parts):
    query = "select count(*), md5(string_agg(data, '' order by seq)), (select sum(memories) from metrics) from events"
    folder = Path("it's [odd]*.lethe-tables")
    with World.create("it's [odd]*.lethe") as world:
        world.run(20)
        world.sql(query)
        made = {file: file.stat().st_mtime_ns for file in folder.iterdir()}
        world.run(20)
        answer = world.sql(query).fetchall()
        assert made
        assert made.items() < {file: file.stat().st_mtime_ns for file in folder.iterdir()}.items()
        assert answer[0][0] == world.status().counts.events
        next(iter(made)).write_bytes(b"torn")
        assert world.sql(query).fetchall() == answer
        shutil.rmtree(folder)
        assert world.sql(query).fetchall() == answer


def test_a_new_world_in_an_old_ones_file_does_not_get_its_tables(small_parts):
    for seed in (1, 2):
        with World.create("world.lethe", seed=seed) as world:
            world.run(20)
            assert [id_ for (id_,) in world.sql("select id from events order by seq")] == [e.id for e in world.events()]
        Path("world.lethe").unlink()


def test_verify_notices_a_table_file_that_is_wrong(small_parts):
    with World.create("world.lethe") as world:
        world.run(20)
        world.sql("select count(*) from events")
        first, second, *_ = sorted(Path("world.lethe-tables").glob("*.log.parquet"))
        shutil.copy(first, second)
        assert second.name in world.verify().problems[0].message
        assert world.verify(repair=True).ok


def test_sql_is_current_while_another_process_ticks_and_others_query():
    query = [*LETHE, "sql", "select max(tick) as tick, count(*) = max(seq) as whole from events", "--json"]
    with subprocess.Popen([*LETHE, "run", "--until", "100000", "--set", "happenings.rate=1"]) as writer:
        try:
            wait_for_tick("world.lethe", 250)  # far enough for a part to be made
            readers = [subprocess.Popen(query, stdout=subprocess.PIPE) for _ in range(2)]
            answers = [json.loads(reader.communicate()[0])[0] for reader in readers]
            assert writer.poll() is None
        finally:
            writer.kill()
    assert all(answer["tick"] >= 250 and answer["whole"] for answer in answers)


def test_exports_hold_the_same_tables_for_other_tools(forked):
    query = "select branch, count(*), round(sum(fidelity), 3) from {} group by all order by all"
    expected = forked.sql(query.format("decay_steps")).fetchall()
    forked.export("village.duckdb")
    forked.export("tables")
    with duckdb.connect("village.duckdb", read_only=True) as copy:
        assert copy.sql(query.format("decay_steps")).fetchall() == expected
        assert copy.sql("select comment from duckdb_columns() where column_name = 'peak'").fetchall()[0][0]
    assert duckdb.sql(query.format("'tables/decay_steps.parquet'")).fetchall() == expected
    assert {file.stem for file in Path("tables").iterdir()} >= NAMED_TABLES


def test_results_come_as_a_data_frame(forked):
    assert list(forked.sql("select branch, tick from branches order by tick").df()["branch"]) == ["classic", "main"]
    assert "drift" in forked.sql("pivot distortions on kind using count(*) group by branch").columns


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("selec 1", "syntax error"),
        ("select * from doctrine", "doctrines"),
        ("drop view events", "only reads"),
        ("copy events to 'out.csv'", "only reads"),
        ("create table t as pivot distortions on kind", "syntax error"),
        ("select 1; select 2", "one query"),
        ("", "one query"),
        ("select 'x'::int", "convert"),
    ],
)
def test_bad_sql_gets_a_clear_message(forked, query, message):
    with pytest.raises(LetheError, match=message):
        forked.sql(query)
    assert not list(Path().iterdir())


def test_the_command_prints_a_table_csv_or_json_and_text_stays_text(lethe):
    lethe("run", "no-god", "--ticks", 0)
    lethe("god", "whisper", "Bob", '=cmd("a, b"); --')
    lethe("run", "--ticks", 1)
    query = "select text, -1 as n, sum(2) as total from interventions group by all"
    assert lethe("sql", query, "--json").json == [{"text": '=cmd("a, b"); --', "n": -1, "total": 2}]
    assert list(csv.reader(io.StringIO(lethe("sql", query, "--csv").out)))[1] == ['\'=cmd("a, b"); --', "-1", "2"]
    assert '=cmd("a, b"); --' in lethe("sql", query).out
    assert {each["table"] for each in lethe("sql", "--tables", "--json").json} >= NAMED_TABLES


def test_sql_reads_the_words_and_stories_that_python_does():
    with World.create(None) as world:
        world.rumour("Alice", "😀 Zoe\u0308 saw it: Bob took the grain by night. 穀物.", importance=1)
        world.run(30)
        versions = list(world.events("told", "distorted", "overwritten"))
        found = world.sql(
            "select words_before(data) as was, unnest(story_parts(data -> 'story')) from events "
            "where type in ('told', 'distorted', 'overwritten') order by seq"
        ).dicts()
    assert any("😀" in each.was and each.undo for each in versions)
    assert found == [
        asdict(each.story)
        | {"was": each.was, "details": [detail.text for detail in each.story.details]}
        | {"frame": each.story.frame and asdict(each.story.frame)}
        for each in versions
    ]


def test_sects_and_rites_are_as_the_state_has_them():
    world = world_of(HAMLET, 30, params=DEVOUT, interventions=TOLD)
    village, now = world._state(None), world.show().measures
    keepers = [name for name, each in village.villagers.items() if each.practice]
    assert sorted(world.sql("select id, keepers, act, place, every from sects where ended is null")) == sorted(
        (s.id, len(s.keepers), s.custom.act, s.custom.place, s.custom.every) for s in village.sects.values()
    )
    assert sorted(world.sql("select id, leader, keepers from rites")) == sorted(
        (each.id, each.villager, list(each.zeals)) for each in world.events("rite_kept")
    )
    assert now.sects == len(village.sects) > 0
    assert now.observance == pytest.approx(len(keepers) / len(village.villagers), abs=1e-3)
    assert world.villager(keepers[0]).rite.id == village.villagers[keepers[0]].practice.rite
