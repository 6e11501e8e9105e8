from collections import Counter
from contextlib import nullcontext

import pytest
from msgspec.structs import replace

from lethe_core.files.tether import Tether
from lethe_core.history import inbox
from lethe_core.history.agenda import Agenda
from lethe_core.history.log import Log
from lethe_core.minds.rules import RulesMind
from lethe_core.village.chance import make_id
from lethe_core.village.day import Day
from lethe_core.village.memory import forgetting
from tests.simulation.checkers import BrokenError
from tests.simulation.simulator import simulate

STEPS = 32


def test_every_invariant_holds_through_every_kind_of_fault(tmp_path):
    played = [simulate(seed, tmp_path, STEPS) for seed in (1, 2, 5)]
    struck = sum((each.struck for each in played), Counter())
    assert struck.keys() == {"torn_write", "crash", "outage", "rename", "delete", "replace", "restore", "hang_up"}
    kinds = {topic for each in played for *_, topic, _ in each.seen}
    assert kinds >= {"lied", "caught", "questioned", "judged", "rite_kept", "tenets_changed", "prophesied"}


def a_tick_commits_in_two_halves(patch):
    append = Log.append

    def in_halves(log, stored, derived=()):
        append(log, stored[:-1])
        append(log, stored[-1:], derived)

    patch(Log, "append", in_halves)


def a_rule_changes_state_behind_the_logs_back(patch):
    log = Day.log

    def meddling(day, event):
        log(day, event)
        if event.type == "slept":
            day.village.villagers[event.villager].activity = "asleep"

    patch(Day, "log", meddling)


def ids_come_from_a_count(patch):
    begin = Day.__init__

    def counting(day, *arguments):
        begin(day, *arguments)
        day.id = lambda letter, *causes: make_id(letter, day.tick, *causes, str(len(day.events)) * (letter == "e"))

    patch(Day, "__init__", counting)


def a_new_writer_reads_the_inbox_from_the_start(patch):
    patch(inbox, "seen", lambda branch, head: 0)


def a_fork_forgets_its_parents_gods(patch):
    build = Agenda.__init__
    patch(Agenda, "__init__", lambda agenda, record, founded, *_: build(agenda, record, founded))


def nothing_locks_a_branch(patch):
    patch(Log, "branch_lock", lambda *_: nullcontext())


def nothing_is_ever_forgotten(patch):
    patch(forgetting, "forget", lambda *_: None)


def the_rules_word_what_they_log(patch):
    answer = RulesMind.answer
    patch(RulesMind, "answer", lambda *asked: [replace(each, text="So it was.") for each in answer(*asked)])


def days_stay_in_the_write_ahead_log(patch):
    patch(Tether, "_flush", lambda _: None)


def nobody_looks_at_the_path(patch):
    patch(Tether, "is_in_place", lambda _: True)
    patch(Tether, "_missing_side", lambda _: None)
    patch(Tether, "_is_overwritten", lambda _: False)


@pytest.mark.parametrize(
    ("bug", "invariant"),
    [
        (a_tick_commits_in_two_halves, "a tick is one transaction"),
        (a_rule_changes_state_behind_the_logs_back, "the log is the truth"),
        (ids_come_from_a_count, "rules are local"),
        (a_new_writer_reads_the_inbox_from_the_start, "one writer a branch"),
        (a_fork_forgets_its_parents_gods, "a branch is a pointer"),
        (nothing_locks_a_branch, "one writer a branch"),
        (nothing_is_ever_forgotten, "cost is flat"),
        (the_rules_word_what_they_log, "a mind supplies words"),
        (days_stay_in_the_write_ahead_log, "no acknowledged day is lost"),
        (nobody_looks_at_the_path, "no acknowledged day is lost"),
    ],
)
def test_a_bug_put_in_on_purpose_is_caught_with_its_seed(tmp_path, monkeypatch, bug, invariant):
    bug(monkeypatch.setattr)
    first = 1 if bug is a_fork_forgets_its_parents_gods else 0  # seed 0 plays to its end without meeting that one
    with pytest.raises(BrokenError, match=f"(?s)^{invariant}.*Repeat it with"):
        [simulate(seed, tmp_path, STEPS) for seed in range(first, 20)]
