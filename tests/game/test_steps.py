"""What is reported between two days is history like any other."""

import gzip
import random
import sqlite3
from collections import Counter
from pathlib import Path

import pytest

from lethe_api import LetheError, World
from lethe_api.experiments.trials import Bench
from lethe_core.history import forking, writer
from lethe_projections.analytics import parts
from tests.worlds import ALONE, logged, modelled, world_of

TOWN = {
    "villagers": ["Ann", "Ben", "Cy", "Di", "Ed", {"name": "Flo", "role": "constable"}],
    "players": ["Kestra"],
    "places": ["the yard", "the mill"],
    "matters": ["the bread", "the bell"],
}
OLD_WORLD = Path(__file__).parents[1] / "formats" / "1" / "world.lethe.gz"
NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"]
THEFT = {"kind": "happening", "text": "Ben stole the bread.", "witnesses": ["Ann"], "importance": 0.9}
MEETING = {"kind": "meet", "who": ["Ann", "Cy"]}


def any_entry(luck):
    one, other, third = luck.sample(NAMES, 3)
    text = f"{third} {luck.choice(['stole', 'burnt', 'hid'])} {luck.choice(TOWN['matters'])}."
    return luck.choice(
        [
            {"kind": "meet", "who": [one, other]},
            {"kind": "meet", "who": [one, other, third], "place": "the mill"},
            {"kind": "move", "who": one, "place": luck.choice(TOWN["places"])},
            {"kind": "say", "from": "Kestra", "to": one, "text": text, "lie": luck.random() < 0.5},
            {"kind": "happening", "text": text, "witnesses": [one], "importance": 0.9},
            {"kind": "rumour", "to": "everyone", "text": text},
            {"kind": "tell", "from": one, "to": other},
            {"kind": "lie", "from": one, "to": other, "text": text},
        ]
    )


def everything(world):
    return [
        world.show(),
        world.villager("Ann"),
        world.scene(),
        world.news(3),
        world.chronicle(),
        world.timeline(),
        world.cases(),
        world.rumours(),
        world.measures(),
    ]


def played(path, seed, days=16, look=lambda world: None, **keys):
    luck, world = random.Random(seed), World.create(path, TOWN | keys, seed=seed)
    for day in range(days + 1):
        world.run(until=day)
        for _ in range(luck.randint(0 if 0 < day < days else 1, 3)):
            world.report([any_entry(luck) for _ in range(luck.randint(1, 3))])
            look(world)
    return world


@pytest.fixture(scope="module", params=[(1, "places"), (2, "game")])
def game(request, tmp_path_factory):
    seed, meetings = request.param
    with played(tmp_path_factory.mktemp("game") / "w.lethe", seed, look=everything, meetings=meetings) as world:
        yield world


def test_a_report_is_in_the_next_read_and_no_day_has_run():
    world = world_of(TOWN, 2, params=ALONE)
    before = world.digest
    [receipt] = world.report(THEFT).receipts
    assert (world.tick, receipt.state, receipt.reached) == (2, "done", ("Ben", "Ann"))
    assert [memory.text for memory in world.villager("Ann").memories] == ["Ben stole the bread."]
    assert "Ben" in world.ask("Ann", "Who stole the bread?").answer
    assert world.digest_at(2, steps=False) == before != world.digest


def test_a_reader_who_looked_between_steps_sees_what_a_new_one_does(game):
    with World.open(game.path) as cold:
        assert everything(game) == everything(cold)
        assert [game.show(at=tick) for tick in (15, 3, 2, 0)] == [cold.show(at=tick) for tick in (15, 3, 2, 0)]


def test_no_two_events_share_an_id_and_each_can_be_traced(game):
    events = list(game.events())
    assert [key for key, count in Counter(event.id for event in events).items() if count > 1] == []
    for event in logged(game, "told", "reported", "intervened")[::9]:
        assert game.trace(event.id).steps


@pytest.mark.parametrize("at", [0, 7, 16])
def test_an_unchanged_fork_takes_each_step_again_in_its_place(game, at):
    fork = game.fork(f"same-{at}", at)
    assert fork.digest == game.digest_at(at)
    fork.run(until=game.tick)
    assert fork.digest == game.digest
    assert fork.fork(f"again-{at}", at).digest == game.digest_at(at)
    counts = dict(game.sql("select branch, count(*) from events group by all").fetchall())
    assert counts[fork.branch] == counts["main"] == game.status().counts.events
    assert counts[f"again-{at}"] == game.status(at=at).counts.events


def test_steps_verify_and_survive_a_recording(game, tmp_path):
    game.fork("other", 5, seed=9).report(MEETING)
    game.export(tmp_path / "w.jsonl.gz")
    copy = World.from_recording(tmp_path / "w.jsonl.gz")
    assert copy.branches() == game.branches()
    assert copy.verify().ok
    assert game.verify().ok


def test_a_fork_does_not_see_what_its_parent_is_told_afterwards():
    world = world_of(TOWN, 3)
    world.report(MEETING)
    digest, here, earlier = world.digest, world.fork("here"), world.fork("earlier", 1)
    world.report(THEFT)
    earlier.run(until=3)
    assert here.digest == earlier.digest == digest
    assert not logged(here, "intervened")


def test_a_fork_without_one_act_of_a_step_stands_on_that_day_with_the_others():
    world = world_of(TOWN, 2, params=ALONE)
    theft, meeting = world.report(THEFT, MEETING).receipts
    fork = world.fork("innocent", without=theft.id)
    assert (fork.tick, [event.id for event in logged(fork, "intervened", "reported")]) == (2, [meeting.id])
    assert not fork.villager("Ann").memories
    assert not logged(world.fork("apart", without=meeting.id), "talked")


def test_a_fresh_fork_keeps_only_the_steps_of_its_own_day():
    world = world_of(TOWN, 1)
    kept = world.meet("Ann", "Ben")
    world.run(1)
    world.meet("Cy", "Di")
    fork = world.fork("fresh", 1, fresh=True)
    fork.run(2)
    assert [event.id for event in logged(fork, "reported")] == [kept.id]


def test_a_whatif_takes_the_steps_too(game):
    record = forking.pointer(game._branch, forking.Departure(at=0))
    *_, (village, _) = Bench(game._branch).trial(record, game.tick).play()
    assert village == game._branch.state(game.tick)


def test_tables_follow_steps_on_either_side_of_a_full_part(tmp_path, monkeypatch):
    monkeypatch.setattr(parts, "PART_EVENTS", 60)

    def count(world):
        numbered = world.sql("select count(*), max(seq) from events", branch=world.branch).fetchall()
        assert numbered == [(world.status().counts.events,) * 2]

    with played(tmp_path / "w.lethe", 3, days=3, look=count) as world:
        fork = world.fork("f", 1, fresh=True)
        fork.run(3)
        count(fork)
        assert world.verify().ok


def test_a_step_may_come_while_a_day_is_being_made(tmp_path, monkeypatch):
    with World.create(tmp_path / "w.lethe", TOWN) as world, World.open(world.path) as other:
        calm, tick, due = world_of(TOWN, 1), writer.tick, [THEFT]
        calm.report(THEFT)
        calm.run(1)
        calm.report(MEETING)
        calm.run(1)

        def overtaken(village, *rest):
            if village.tick == 1 and due:
                other.report(due.pop())
            return tick(village, *rest)

        monkeypatch.setattr(writer, "tick", overtaken)
        world.run(3, on_tick=lambda day: day == 2 and other.report(MEETING))
        assert world.digest == calm.digest


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM stored_events WHERE originator_id = 'b0/steps'",
        "DELETE FROM stored_events WHERE topic = 'reported'",
        "UPDATE stored_events SET state = x'00' WHERE topic = 'reported'",
    ],
)
@pytest.mark.parametrize("later", [0, 1])
def test_verify_finds_a_damaged_step(tmp_path, damage, later):
    with World.create(path := tmp_path / "w.lethe", TOWN) as world:
        world.run(1)
        world.report(MEETING)
        world.run(later)
    with sqlite3.connect(path) as file:
        file.execute(damage)
    file.close()
    with World.open(path) as world:
        [problem] = world.verify().problems
        assert (problem.tick, problem.derived) == (1, False)


def test_a_batch_is_done_whole_or_not_at_all():
    world = world_of(TOWN)
    digest = world.digest
    with pytest.raises(LetheError, match=r"In entry 3: .*Zed"):
        world.report({"kind": "stranger", "name": "Gil", "id": 1}, THEFT, {"kind": "meet", "who": ["Gil", "Zed"]})
    assert world.digest == digest
    with pytest.raises(LetheError, match="Gil"):
        world.meet("Ann", "Gil")
    receipts = world.report({"kind": "stranger", "name": "Gil", "id": 1}, {"kind": "meet", "who": "Gil, Ann"}).receipts
    assert [each.state for each in receipts] == ["done", "done"]


def test_an_entry_that_is_sent_twice_is_done_once(tmp_path):
    batch = [THEFT | {"id": "a"}, MEETING | {"id": 7}]
    with World.create(tmp_path / "w.lethe", TOWN) as world:
        first = world.report(batch)
        world.run(2)
        world.fork("fork", 1)
    with World.open(tmp_path / "w.lethe") as world:
        for branch in (world, world.on("fork")):
            digest, again = branch.digest, branch.report(*batch)
            assert [(x.state, x.ref) for x in again.receipts] == [("repeated", "a"), ("repeated", "7")]
            assert [(x.id, x.effects) for x in again.receipts] == [(x.id, x.effects) for x in first.receipts]
            assert branch.digest == digest
        mixed = world.report(batch[0], MEETING | {"id": "b"}, MEETING | {"id": "b"}, MEETING)
        assert [each.state for each in mixed.receipts] == ["repeated", "done", "repeated", "done"]
        assert len(logged(world, "reported")) == 3


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ([MEETING | {"id": "used"}], "The id 'used' was used on day 0 for something else"),
        ([THEFT | {"id": "x"}, MEETING | {"id": "x"}], "An earlier entry has the id 'x' too"),
        ([MEETING | {"id": ""}], "An `id` should be"),
        ([MEETING | {"id": ["a"]}], "An `id` should be"),
        ([MEETING | {"tick": 4}], "takes no `tick`"),
        (["meet"], "An entry should be a map"),
        ([{"kind": "meet", "who": ["Ann", "ann"]}], "from 2 to 12 different villagers, not 1"),
        ([{"kind": "meet", "who": ["Ann", "Kestra"]}], "Kestra is not a villager"),
        ([{"kind": "meet", "who": "everyone"}], "not of a group"),
        ([{"kind": "move", "who": "Ann", "place": "the moon"}], "Unknown place"),
        ([MEETING] * 1001, "1,000 entries"),
    ],
)
def test_a_bad_report_is_refused_and_changes_nothing(entries, message):
    world = world_of(TOWN)
    digest = world.report(THEFT | {"id": "used"}).digest
    with pytest.raises(LetheError, match=message):
        world.report(entries)
    assert world.digest == digest


def test_a_world_can_leave_all_movement_and_meetings_to_the_game():
    world = world_of("mystery", 25, meetings="game")
    assert not logged(world, "went", "talked", "questioned", "searched", "accused")
    one, other = (each.name for each in world.show().villagers[:2])
    place = world.villager(other).place
    world.move(one, place)
    world.meet(one, other)
    world.run(2)
    assert (world.villager(one).place, len(logged(world, "went")), len(logged(world, "talked"))) == (place, 1, 1)


def test_an_inquirer_searches_and_questions_where_the_game_takes_her():
    world = world_of(TOWN, meetings="game", params=ALONE)
    world.happening("Ben burnt the bell at the mill.", witnesses="Ben", importance=0.9, now=True)
    world.rumour("Flo", "Someone burnt the bell at the mill.", importance=0.9, now=True)
    world.run(2)
    world.move("Flo", "the yard")
    assert not logged(world, "searched")
    world.move("Flo", "the mill")
    world.meet("Ann", "Flo")
    assert [each.place for each in logged(world, "searched")] == ["the mill"]
    assert [each.witness for each in logged(world, "questioned")] == ["Ann"]


def test_a_meeting_can_be_queued_like_any_intervention():
    world = world_of(TOWN, params=ALONE)
    world.meet("Ann", "Ben", place="the mill", tick=2)
    world.run(2)
    assert [each.tick for each in logged(world, "talked")] == [2]
    assert world.villager("Ann").place == world.villager("Ben").place == "the mill"


def test_a_world_of_the_first_format_takes_a_report(tmp_path):
    (tmp_path / "old.lethe").write_bytes(gzip.decompress(OLD_WORLD.read_bytes()))
    with World.open(tmp_path / "old.lethe") as world:
        tick, (one, other) = world.tick, (each.name for each in world.show().villagers[:2])
        past = world.show(at=tick - 1)
        world.rumour(one, f"{other} burnt the sacks.", now=True)
        assert f"{other} burnt the sacks." in [memory.text for memory in world.villager(one).memories]
        assert world.fork("same").digest == world.digest
        world.run(2)
        assert world.verify().ok
        assert world.show(at=tick - 1) == past


def test_a_model_words_a_step_and_a_fork_does_not_pay_for_it_again(server):
    world = modelled(1)
    world.tell("Alice", "Edith", "the sacks", now=True)
    calls = world._branch.seal(1).model_calls
    assert calls == len(server.calls) > world._branch.day_seal(1).model_calls
    assert world.fork("same").digest == world.digest
    assert len(server.calls) == calls


def test_the_observer_tells_a_players_lie_once_and_does_not_vouch_for_a_false_alibi():
    world = world_of(TOWN, meetings="game", params=ALONE, places=["the yard", "the mill", "the inn"])
    world.move("everyone", "the yard")
    world.happening("Ben burnt the bell at the mill.", witnesses=["Ann", "Cy"], importance=0.9, now=True)
    world.lie("Cy", "I was at the inn.", to="Di", now=True)
    lie = world.say("Kestra", "Ed", "Di burnt the bell.", lie=True)
    world.run(1)
    assert str(world.trace(lie.id)).count("“Di burnt the bell.”") == 1
    alibis = [line for chapter in world.chronicle().chapters for line in chapter.lines if "an alibi" in line.text]
    assert [line.aside for line in alibis] == [None]


@pytest.mark.parametrize(
    ("players", "advice"), [(["Kestra"], "Unknown player 'Kestrel'.*Kestra"), ([], "no players.*lethe edit player")]
)
def test_an_unknown_speaker_is_told_of_the_players_and_not_of_the_villagers(players, advice):
    with pytest.raises(LetheError, match=advice):
        world_of(TOWN | {"players": players}).say("Kestrel", "Ann", "Hello.")
