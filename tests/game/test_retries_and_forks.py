"""Reports that are sent again, and what forks, reruns and other readers make of steps."""

import json
from threading import Thread

import pytest

from lethe_api import AppliedError, LetheError, World
from lethe_api.cli.play import _entries
from lethe_api.daemon.clock import Orders
from lethe_api.daemon.keeper import Keeper
from lethe_api.experiments import whatif
from lethe_api.game import reporting
from lethe_api.library import Library
from lethe_core.history.registers import landmarks
from lethe_core.village.events import Intervened
from lethe_projections.views import acts
from tests.game.test_steps import MEETING, THEFT, TOWN
from tests.worlds import ALONE, logged, world_of

SAYING = {"kind": "say", "from": "Kestra", "to": "Ann", "text": "Cy stole the bell."}


@pytest.fixture
def world():
    return world_of(TOWN, 1, meetings="game", params=ALONE)


def test_a_retry_may_differ_in_the_order_of_its_keys_in_case_and_in_defaults(world):
    story = {"deed": "steal", "who": "Cy", "what": "the bell"}
    world.report({"kind": "say", "from": "Kestra", "to": "Ann", "story": story, "id": 7})
    again = {"ID": 7.0, "story": dict(reversed(story.items())), "to": "ann", "from": "KESTRA", "Kind": "Say"}
    assert world.report(again | {"lie": False, "text": None}).receipts[0].state == "repeated"
    with pytest.raises(LetheError, match="for something else"):
        world.report(again | {"lie": True})


def test_a_reply_is_to_things_as_they_stand_at_its_place_in_the_batch(world):
    batch = [{"kind": "stranger", "name": "Gil"}, SAYING | {"to": "Gil"}, THEFT, SAYING | {"text": THEFT["text"]}]
    batch = [entry | {"id": number} for number, entry in enumerate(batch)]
    singly = world.fork("singly")
    expected = [singly.report(entry).receipts[0].replies for entry in batch]
    assert expected[1]
    assert [each.replies for each in world.report(batch).receipts] == expected
    world.run(1)
    assert [each.replies for each in world.report(batch[::-1]).receipts] == expected[::-1]


def test_a_fork_does_not_repeat_what_it_has_been_sent_itself(world):
    world.report(THEFT | {"id": "a"}, MEETING | {"id": "b"})
    fork, own = world.fork("fork", 0), [THEFT | {"id": "a"}, {"kind": "meet", "who": ["Di", "Ed"], "id": "b"}]
    fork.report(own)
    fork.run(1)
    assert [(event.tick, event.intervention.kind) for event in logged(fork, "intervened", "reported")] == [
        (0, "happening"),
        (0, "meet"),
        (1, "meet"),
    ]
    assert [(each.state, each.tick) for each in fork.report(own).receipts] == [("repeated", 0)] * 2


def test_a_fork_can_go_without_an_act_by_the_callers_own_id(world):
    theft = world.report(THEFT | {"id": "scene-1"}).receipts[0]
    assert world.fork("innocent", without="scene-1").branch_view().without == (theft.id,)


def test_a_waiting_act_can_be_withdrawn_though_a_report_has_its_id(world):
    world.report(MEETING | {"id": "q1"})
    assert world.withdraw(world.intervene(THEFT).id).state == "withdrawn"
    with pytest.raises(AppliedError):
        world.withdraw("q1")


def test_an_act_that_a_fork_is_to_repeat_is_left_out_by_forking_its_parent(world):
    theft = world.intervene(THEFT, now=True)
    with pytest.raises(LetheError, match=f"fork 'main' without {theft.id}"):
        world.fork("fork", 0).withdraw(theft.id)


def test_why_can_go_back_through_a_reported_meeting(world):
    world.report(THEFT, *[MEETING] * 3, {"kind": "meet", "who": ["Ann", "Di", "Ed"]})
    world.run(3)
    beliefs = [each for each in logged(world, "belief_formed") if each.villager not in ("Ann", "Ben")]
    found = {each.type: each.verdict for each in world.why(beliefs[0].id).ancestors}
    assert found["intervened"] == "needed"
    assert "reported" in found


def test_a_whatif_of_a_fork_ignores_what_its_parent_was_told_later(world):
    fork = world.fork("fork")
    fork.move("Di", "the mill")
    before = fork.whatif(seeds=2, ticks=2)
    world.report(THEFT)
    assert fork.whatif(seeds=2, ticks=2) == before


def test_a_whatif_of_a_fork_runs_far_enough_for_its_last_report(world):
    fork = world.fork("fork")
    fork.run(1)
    fork.report(THEFT)
    assert whatif.proposal_from(fork._branch).until == fork.whatif(seeds=2).tick == 3


def test_a_reader_is_not_shown_the_later_steps_that_another_has_read(world):
    world.report(THEFT)
    behind = world.on("main")._branch
    behind.hold()
    world.report(SAYING)
    assert len(landmarks(world._branch, 1, Intervened)) == 2
    assert len(landmarks(behind, 1, Intervened)) == 1


def test_an_open_branch_is_not_taken_for_the_one_that_has_its_old_name(tmp_path):
    with World.create(tmp_path / "w.lethe", TOWN) as world:
        parent = world.fork("a")
        parent.run(3)
        child = parent.fork("child")
        world.on("a").rename("b")
        world.fork("a", seed=5).run(3)
        assert parent.speaking("es").digest == parent.digest
        assert child.measures() == world.on("b").measures()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        f"{json.dumps(MEETING)}\r\n\r\n{json.dumps(SAYING)}\r\n",
        json.dumps([MEETING, SAYING], indent="\t"),
        json.dumps({"interventions": [MEETING, SAYING]}),
    ],
    ids=["lines", "list", "heading"],
)
def test_a_file_of_reports_may_be_saved_in_several_ways(tmp_path, text, encoding):
    (tmp_path / "play.json").write_bytes(text.encode(encoding))
    assert _entries(str(tmp_path / "play.json")) == [MEETING, SAYING]


def test_a_server_follows_a_branch_whose_name_passes_to_another(tmp_path):
    with World.create(tmp_path / "w.lethe", TOWN) as world:
        fork = world.fork("a")
        library = Library(world.path, "a")
        Keeper(library, 1).order(None, "a", lambda orders: Orders(seconds=77))
        fork.rename("b")
        world.fork("a")
        (restarted := Keeper(library, 1)).start(paused=True)
        assert library.world().branch == "b"
        assert [restarted.clock(None, name).orders.seconds for name in "ab"] == [1, 77]
        library.close()


def test_players_remarks_do_not_drown_the_acts_of_the_gods(world, monkeypatch):
    monkeypatch.setattr(acts, "MOST_PLAY", 6)
    remarks = [SAYING | {"to": name} for name in ("Ann", "Ben", "Di")] * 3
    theft = world.report(*remarks, THEFT, *remarks).receipts[len(remarks)].id
    assert [line.event == theft for line in world.show().interventions] == [True] + [False] * 5
    assert [line.event == theft for line in world.acts()] == [True] + [False] * 6
    assert [(mark.event, mark.count) for mark in world.timeline().marks] == [(theft, 1)]
    lines = [line for chapter in world.chronicle().chapters for line in chapter.lines]
    assert [line.quote for line in lines if line.text.startswith("Kestra says")] == [SAYING["text"]]
    assert "gods have acted" not in str(world.chronicle())


@pytest.mark.parametrize("day", [0, 2])
def test_someone_who_dies_in_a_step_is_shown_as_they_were_just_before(day):
    world = world_of(TOWN, day, params=ALONE)
    world.report(SAYING)
    world.depart("Ann", how="dies", text="Ben stabbed Ann.", now=True)
    world.meet("Ben", "Cy")
    for _ in range(2):
        assert [memory.text for memory in world.villager("Ann").memories] == [SAYING["text"]]
        assert len(world.life("Ann").memories) == 1
        with pytest.raises(LetheError, match=r"day 2\. Ask at tick 1 or" if day else r"day 0\.$"):
            world.ask("Ann", "Who did it?")
        world.run(1)


def test_a_run_in_another_thread_leaves_alone_the_state_that_a_report_is_using(world, monkeypatch):
    runner, report = Thread(target=world.run, args=[1]), reporting.report

    def overlapped(branch, head, entries):
        runner.start()
        runner.join(0.2)
        assert head.tick == 1
        return report(branch, head, entries)

    monkeypatch.setattr(reporting, "report", overlapped)
    assert world.report(THEFT).tick == 1
    runner.join()
    assert (world.tick, world.verify().ok) == (2, True)
