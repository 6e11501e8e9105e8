import pytest

from lethe_api import LetheError
from tests.worlds import world_of


def test_a_villager_answers_from_memory_and_the_world_is_unchanged(grain_thief):
    before = grain_thief.digest
    reply = grain_thief.ask("alice", "Who took the grain?", at=0)
    assert "Bob was seen taking sacks" in reply.answer
    assert [memory.truth for memory in reply.memories] == ["Bob was seen taking sacks from the common store by night."]
    assert grain_thief.digest == before


def test_a_villager_does_not_know_what_they_never_heard(grain_thief):
    assert grain_thief.ask("Carol", "Who took the grain?", at=0).memories == ()
    assert grain_thief.ask("Alice", "What is the capital of Peru?", at=60).memories == ()


def test_general_questions_get_general_answers(grain_thief):
    assert "the baker" in grain_thief.ask("Alice", "Who are you?", at=30).answer
    alice = grain_thief.villager("Alice", at=30)
    assert alice.thought in grain_thief.ask("Alice", "How are you?", at=30).answer
    assert alice.beliefs[0].claim.matter in grain_thief.ask("Alice", "What do you believe?", at=30).answer


def test_a_secret_takes_trust():
    world = world_of("campaign", 2)
    assert "old mine" not in world.ask("Hobb", "Where is the tithe chest?").answer
    assert "Aldric hid" in world.ask("Hobb", "Where is the tithe chest?", trust=0.9).answer


def test_the_departed_can_be_asked_only_in_the_past(grain_thief):
    with pytest.raises(LetheError, match=r"Bob has been gone since day \d+. Ask at tick"):
        grain_thief.ask("Bob", "Did you do it?")
