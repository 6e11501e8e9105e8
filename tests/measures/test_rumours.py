"""A rumour's measures, against counts made in SQL from the log."""

from pathlib import Path

import pytest

from lethe_api import LetheError, World

ROOT = Path(__file__).parents[2]
WELL = {"name": "well", "to": "Ann", "text": "Bob poisoned the well at night with nightshade."}
CAST = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


def village(*rumours, seed=1, ticks=0, path=None, **more):
    world = World.create(path, {"villagers": CAST, "rumours": list(rumours), **more}, seed=seed)
    world.run(ticks)
    return world


def column(rows, name):
    return [row[name] for row in rows.dicts()]


@pytest.mark.parametrize("profile", ["human", "classic"])
def test_they_agree_with_the_tables(profile):
    params = {"memory.profile": profile, "memory.decay_rate": 2, "distortion.rate": 1}
    world = village(WELL, ticks=45, params=params, seed=3)
    [(origin,)] = world.sql("select id from interventions").fetchall()
    counted = world.sql(
        """
        with held as (
            select t.tick, villager, arg_min(id, m.tick) as id, arg_min(hops, m.tick) as hops,
                arg_min(accuracy, m.tick) as accuracy, arg_min([actor, verb], m.tick) as gist
            from range(46) t(tick) join memories m on m.tick <= t.tick and t.tick < coalesce(ended, 99)
            where origin = $1 group by all
        ), firm as (
            select tick, villager, cause from belief_confidence where polarity = 'affirm'
                and cause in (select actor from gossip where origin = $1
                    union select actor from revisions where origin = $1)
                and incident = (select incident from interventions) and confidence >= $2
        )
        select (select count(*) from held where tick = t.tick) as holders,
            (select coalesce(max(hops), 0) from held where tick = t.tick) as depth,
            (select count(*) from gossip where origin = $1 and tick = t.tick) as tellings,
            (select count(distinct hearer) filter (hearer <> 'Ann') + 1 from gossip
                where origin = $1 and tick <= t.tick) as heard,
            (select count(*) from firm where tick = t.tick and cause = 'Bob') as claim_believers,
            (select count(distinct villager) from firm where tick = t.tick) as believers,
            (select 1 - avg(accuracy) from held where tick = t.tick) as drift,
            (select count(distinct gist) from held where tick = t.tick) as gists
        from range(46) t(tick) order by t.tick
        """,
        [origin, world._branch.village(0).params.belief.held],
    )
    rows = world.measure(rumour="well")
    for name in ("holders", "depth", "tellings", "heard", "claim_believers", "believers"):
        assert column(rows, name) == column(counted, name), name
    last, expected = rows.dicts()[-1], counted.dicts()[-1]
    assert last["reach"] == last["holders"] / 8
    assert last["drift"] == pytest.approx(expected["drift"], abs=0.001)
    assert last["versions"] >= expected["gists"]
    assert last["drift"] > 0
    assert max(column(rows, "believers")) > 1
    assert world.measure(rumour="well", since=30, at=33).dicts() == rows.dicts()[30:34]


def test_a_name_an_id_words_and_a_memory_mean_the_same_story_and_naming_changes_no_luck():
    world, unnamed = village(WELL, ticks=12), village(WELL | {"name": None}, ticks=12)
    [(origin, memory)] = world.sql("select origin, id from memories where origin like 'i%' and hops = 0").fetchall()
    expected = world.measure(rumour="well").dicts()
    for which in (" WELL ", origin, memory, "bob poisons", WELL["text"]):
        assert world.measure(rumour=which).dicts() == expected, which
    assert unnamed.measure(rumour="nightshade").dicts() == expected


def test_words_that_fit_none_or_several_are_refused():
    world = village(WELL, {"to": "Cy", "text": "Bob stole the bell."})
    with pytest.raises(LetheError, match=r"fits 2 stories(?s:.*)well: Bob poisoned(?s:.*)i0-\w+: Bob stole"):
        world.measure(rumour="Bob")
    with pytest.raises(LetheError, match="Did you mean 'well'"):
        world.measure(rumour="wel")
    with pytest.raises(LetheError, match="no story"):
        world.measure(rumour=next(world.events("arrived")).id)


def test_it_is_nothing_before_it_is_planted_and_on_a_branch_without_it():
    world = village(ticks=2)
    control = world.fork("control")
    world.rumour("Ann", WELL["text"], name="well", tick=5)
    world.whisper("Cy", WELL["text"], name="Well", tick=5)
    assert column(world.measure(rumour="well"), "reach") == [0, 0, 0]
    world.run(4)
    control.run(4)
    rows = world.measure(rumour="well")
    assert column(rows, "drift")[:5] == [None] * 5
    assert column(rows, "holders")[4] == 0 < 2 <= column(rows, "holders")[5]
    assert set(column(control.measure(rumour="well"), "heard")) == {0}
    table = world.sql("select * exclude (branch, rumour) from rumour_days where branch = 'main' order by tick")
    assert table.dicts() == rows.dicts()


def test_a_lie_is_held_by_its_hearers_and_set_beside_what_happened():
    deed = {"kind": "happening", "name": "deed", "tick": 1, "text": "Cy stole the bell.", "witnesses": ["Cy"]}
    lie = {"kind": "lie", "name": "lie", "tick": 2, "from": "Cy", "to": "Ann", "text": "Bob stole the bell."}
    world = village(interventions=[deed, lie], ticks=2, params={"gossip.enabled": False})
    [day] = world.measure(rumour=["deed", "lie"], since=2).dicts()
    assert (day["lie_holders"], day["lie_heard"], day["deed_holders"]) == (1, 1, 1)
    assert day["lie_truth"] < day["deed_truth"] == 1


def test_someone_who_knew_the_story_holds_it_once_it_is_planted_with_them():
    deed = {"kind": "happening", "tick": 1, "text": "Cy stole the bell.", "witnesses": ["Ann", "Di"]}
    world = village(interventions=[deed], ticks=1)
    world.rumour("Ann", "Cy stole the bell.", name="again")
    world.run(1)
    assert world.sql("select count(*) from memories where origin like 'i%'").fetchall() == [(0,)]
    assert world.measure(who=lambda day: "Ann" in [m.holder.name for m in day.versions("again")]).fetchall() == [
        (0, 0),
        (1, 0),
        (2, 1),
    ]


def test_an_honest_error_is_followed_from_its_rewrite():
    world = village(WELL, ticks=30, seed=3, params={"memory.decay_rate": 2, "distortion.rate": 1})
    [(error, tick)] = world.sql("select id, tick from distortions where actor <> was_actor order by seq limit 1")
    rows = world.measure(rumour=error, since=tick - 1, at=tick).dicts()
    assert [(row["holders"] > 0, row["drift"] is None) for row in rows] == [(False, True), (True, False)]


def test_only_a_rite_that_was_founded_on_it_keeps_it():
    ghost = {"name": "ghost", "to": "everyone", "text": "A ghost spoiled the grain."}
    other = {"name": "fair", "to": "Ann", "text": "There is to be a fair."}
    world = village(ghost, other, ticks=40, params={"rites.founding": 0.3})
    keeping = lambda day: sum(each.practice is not None for each in day.villagers)  # noqa: E731
    [last] = world.measure("ghost_keepers", "fair_keepers", all=keeping, rumour=["ghost", "fair"], since=40).dicts()
    assert last["ghost_keepers"] == last["all"] > last["fair_keepers"] == 0


def test_a_story_that_claims_nothing_is_believed_by_those_who_are_sure_of_it():
    world = village({"name": "fair", "to": ["Ann", "Cy"], "text": "There is to be a fair."})
    assert world.measure("believers", "claim_believers", rumour="fair").dicts()[0]["believers"] == 2


def test_a_world_of_format_1_can_be_measured():
    with World.from_recording(ROOT / "replay/format-1.jsonl.gz") as world:
        origin = next(world.events("intervened")).id
        [row] = world.measure("holders", rumour=origin, since=10, at=10).dicts()
        held = "select count(distinct villager) from memories where origin = ? and ended is null"
        assert [(row["holders"],)] == world.sql(held, [origin], branch="main", at=10).fetchall() != [(0,)]


def test_the_command_names_a_rumour_and_follows_it(lethe):
    village(path="world.lethe").close()
    assert lethe("god", "rumour", "Ann", WELL["text"], "--name", "well").code == 0
    lethe("run", "--ticks", 2)
    told = "told=select count(*) from gossip where tick = 99"
    lines = lethe("measures", "--rumour", "well", "--sql", told, "--csv").out.splitlines()
    assert lines[:2] == ["tick,reach,believers,versions,drift,told", "0,0.0,0,0,,0"]
    assert lethe("measures", "--rumour", "well", "--json").json[1]["holders"] >= 1
    assert "NAME=QUERY" in lethe("measures", "--sql", "select count(*) from gossip where tick = 1").err


def test_a_story_can_be_named_afterwards_by_an_edit_to_its_scenario():
    world = village(WELL | {"name": None}, ticks=3)
    before = world.measure(rumour="poisoned").dicts()
    world.apply({"villagers": CAST, "rumours": [WELL | {"name": "scare"}]})
    assert world.measure(rumour="scare").dicts() == world.measure(rumour="poisoned").dicts() == before
    assert world.sql("select distinct rumour from rumour_days").fetchall() == [("scare",)]


@pytest.mark.parametrize(
    ("other", "versions"),
    [
        ("Bob gave the bell to Hal at the mill.", 1),
        ("Bob gave the bell to Hal at the mill at night.", 1),
        ("Gus gave the bell to Hal at the mill.", 2),
        ("Bob sold the bell to Hal at the mill.", 2),
        ("Bob gave the bell to Gus at the mill.", 2),
        ("Bob gave the bread to Hal at the mill.", 2),
        ("Bob gave the bell to Hal at the tavern.", 2),
        ("Bob did not give the bell to Hal at the mill.", 2),
    ],
)
def test_versions_differ_in_a_role_or_a_denial_and_not_in_a_detail(other, versions):
    texts = {"Ann": "Bob gave the bell to Hal at the mill.", "Cy": other, "Di": other}
    world = village(
        *({"name": "bell", "to": to, "text": text} for to, text in texts.items()), places=["mill", "tavern"]
    )
    [row] = world.measure(rumour="bell").dicts()
    assert (row["holders"], row["versions"]) == (3, versions)


@pytest.mark.parametrize(("name", "text"), [("well", "well"), (["a", "b"], "a; b"), ("long" * 30, "long" * 30)])
def test_a_name_is_among_the_notes_even_if_it_can_name_nothing(name, text):
    assert [(note.name, note.label, note.text) for note in village(WELL | {"name": name}).notes()] == [
        (WELL["text"], "name", text)
    ]
