"""A user's mind."""

import pytest
from msgspec.structs import replace

from lethe_api import LetheError, World
from lethe_api.plugins import Explain, Interview, Retell, RuleError, mind
from lethe_core.plugins.registry import LOADED
from tests.worlds import logged


def with_mind(function, ticks=12, **params):
    mind(function, name="mine")
    world = World.create(None, mind="Mine", params={f"own.mine.{key}": value for key, value in params.items()})
    world.run(ticks)
    return world


def test_a_mind_that_answers_nothing_is_the_rules_mind():
    (plain := World.create(None)).run(12)
    world = with_mind(lambda request: None)
    assert world.mind == "own:mine"
    assert list(world.events(since=1)) == list(plain.events(since=1))
    assert world.estimate(10).calls == 0


def test_its_words_and_judgement_are_logged_and_outlast_its_code():
    def gloomy(request, musing, opening="Alas."):
        if isinstance(request, Explain):
            return musing.blame("the ghost"), "It walks."
        return f"{opening} {musing.draft}" if isinstance(request, Retell | Interview) else None

    world = with_mind(gloomy, opening="Woe!")
    assert world.ask("Alice", "Who stole the sacks?").answer.startswith("Woe! ")
    LOADED.clear()
    world.export("w.jsonl.gz")
    copy = World.from_recording("w.jsonl.gz")
    assert logged(copy, "told", mind="own:mine")[0].text.startswith("Woe! ")
    beliefs = {(e.belief.claim.cause, e.belief.claim.kind, e.belief.text) for e in logged(copy, "belief_formed")}
    assert beliefs == {("the ghost", "unseen", "It walks.")}
    assert "the mind mine" in str(copy.chronicle())
    answer = copy.ask("Alice", "Who stole the sacks?")
    assert (answer.mind, "the mind 'mine'" in answer.warning) == ("fallback", True)
    assert copy.fork("plain", mind="rules").run(1).tick == 13


def test_a_fork_can_take_up_a_mind_whose_defaults_are_then_fixed():
    mind(lambda request, word="Aye.": word, name="mine")
    fork = World.create(None).fork("other", mind="mine")
    mind(lambda request, word="Nay.", more="!": word + more, name="mine")
    fork.run(3)
    assert {event.text for event in logged(fork, "told")} == {"Aye.!"}


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (lambda request: 3, "answers Explain with 3"),
        (lambda request: "x" * 10_001, "past the limit"),
        (lambda request: replace(request.hunch, cause="Nemo", kind="person"), "'Nemo', who is nobody"),
        (lambda request: replace(request.hunch, kind="weird"), "not sound"),
        (lambda request: replace(request.hunch, matter="the moon"), "another trouble"),
    ],
)
def test_an_answer_that_cannot_be_used_stops_the_run(answer, message):
    with pytest.raises(RuleError, match=rf"The mind 'mine' at .*, line \d+, .*{message}"):
        with_mind(lambda request: answer(request) if isinstance(request, Explain) else None)


def test_a_mind_that_is_not_loaded_is_never_taken_for_a_model():
    with pytest.raises(LetheError, match=r"No mind 'gloomy' is loaded.*--plugin"):
        World.create(None, mind="own:gloomy")
    mind(lambda request: None, name="gloomy")
    with pytest.raises(LetheError, match="Did you mean 'gloomy'"):
        World.create(None, mind="glomy")
