import re
import subprocess
import sys
import threading
from collections import Counter
from pathlib import Path

import pytest

from lethe_api import LetheError, PausedError, World
from lethe_core.language.packs import ENGLISH
from lethe_core.language.words import words
from lethe_core.minds.model import prompts
from lethe_core.minds.model.client import Completion, LiteLLMClient
from tests.model_server import Call, Cut, Fault, sensible
from tests.worlds import TRIO, logged, modelled

MODEL = "openai/test"
WORDED = ("told", "distorted", "overwritten", "belief_formed", "talked", "slept")


@pytest.fixture
def _direct(server, monkeypatch):
    """The server's replies without LiteLLM or HTTP between, for tests that make hundreds of calls to prove a rule."""

    def complete(_, mind, prompt, seed):
        call = Call("openai", {"messages": prompt.messages}, "")
        server.calls.append(call)
        return Completion(mind, server.respond(call))

    monkeypatch.setattr(LiteLLMClient, "complete", complete)


direct = pytest.mark.usefixtures("_direct")


def explaining(reply):
    return lambda call: reply if "Who or what is behind" in call.question else sensible(call)


@direct
def test_a_model_rewrites_retells_speaks_thinks_explains_names_and_answers(server):
    server.respond = explaining("Bob is behind it.")
    world = modelled(25, mind__budget=3, doctrine__days=2, doctrine__quorum=2, doctrine__share=0, doctrine__gravity=0)
    assert {event.type for event in logged(world, *WORDED, "doctrine_named", mind=MODEL)} >= {
        *WORDED,
        "doctrine_named",
    } - {"overwritten"}
    assert "it seems" in logged(world, "distorted", mind=MODEL)[0].text
    reply = world.ask("Alice", "Who took the grain?")
    assert reply.answer.endswith("And that is that.")
    assert reply.mind == MODEL
    assert "Who took the grain?" in server.calls[-1].question
    assert world.status().counts.model_calls == len(server.calls) - 1


def test_the_models_explanation_is_its_own(server):
    server.respond = explaining("It is a curse, plain and simple.")
    [held] = modelled(4, happenings__rate=0).villager("Alice").beliefs
    assert (held.text, held.claim.cause, held.claim.supernatural) == (
        "It is a curse, plain and simple.",
        "the curse",
        True,
    )
    assert held.unexplained


def test_an_explanation_that_cannot_be_read_is_classified_even_where_schemas_are_rejected(server):
    def no_schemas(call):
        if "response_format" in call.body:
            return Fault(400, "response_format is not supported")
        if call.question.startswith("Sentence"):
            return f"Here you go:\n```json\n{sensible(call)}\n```"
        return explaining("Those gulls again.")(call)

    server.respond = no_schemas
    world = modelled(12, mind__budget=3, mind__routine="rules")
    assert {event.belief.claim.cause for event in logged(world, "belief_formed", mind=MODEL)} == {"the gulls"}
    schemas = ["response_format" in call.body for call in server.calls if call.question.startswith("Sentence")]
    assert (schemas[0], schemas[-2:]) == (True, [False, False])


def test_prompts_ask_for_the_scenarios_language(server):
    modelled(3, scenario=TRIO | {"language": "Spanish"})
    assert server.calls
    assert all("Answer in Spanish" in call.question for call in server.calls)


def test_no_prompt_that_a_villager_answers_suggests_the_supernatural():
    files = set((Path(prompts.__file__).parent / "prompts").glob("*.yaml"))
    powers = ENGLISH.file("causes")["unseen"].values()
    uncanny = {*" ".join(powers).split(), "unseen", "mysterious", "strange", "power", "omen", "shade"}
    assert {file.stem for file in files if uncanny & set(words(file.read_text(encoding="utf-8")))} == {"classify"}


@direct
def test_dread_is_never_in_a_prompt(server):
    horror = {"tick": 1, "kind": "whisper", "to": "Ann", "text": "Something waits at the pond.", "charge": -1}
    scenario = TRIO | {"places": ["the yard", "the pond"], "interventions": [horror]}
    world = modelled(
        0,
        scenario=scenario,
        trauma__dread=1,
        trauma__core_memories=False,
        memory__decay_rate=100,
        gossip__enabled=False,
    )
    world.run(6)
    server.calls.clear()
    world.run(6)
    world.ask("Ann", "What do you fear?")
    assert world.villager("Ann").dreads
    assert not any("waits" in call.question or "dread" in call.question for call in server.calls)


@pytest.mark.parametrize("budget", [0, 0.3, 1])
@direct
def test_calls_stay_within_the_budget_on_every_tick_even_when_every_reply_is_bad(server, budget):
    server.respond = lambda call: ""
    world, spent = modelled(scenario="starship", mind__budget=budget), []
    world.run(12, on_tick=lambda tick: spent.append(len(server.calls)))
    assert all(total <= budget * 12 * tick + 1 for tick, total in enumerate(spent, 1))
    assert bool(server.calls) is bool(budget)


@direct
def test_the_budget_goes_first_to_what_matters(server):
    world = modelled(20, scenario="town")
    importance = {event.id: event.memory.importance for event in world.events("remembered")}

    def share(events):
        return sum(event.mind == MODEL for event in events) / len(events)

    assert share([event for event in logged(world, "distorted") if importance[event.memory] >= 0.4]) > 0.5
    assert (
        share([e for e in world.events("belief_formed") if e.mind and e.why != "denied"])
        > 0.7
        > share(logged(world, "slept"))
    )


@pytest.mark.parametrize(("routine", "thinker"), [("openai/Small", "openai/Small"), ("rules", "rules")])
def test_a_cheaper_model_or_the_rules_may_take_routine_requests(server, routine, thinker):
    world = modelled(6, mind__routine=routine, mind__budget=3)
    assert {event.mind for event in world.events("slept")} | {"rules"} == {thinker, "rules"}
    assert logged(world, "belief_formed", mind=MODEL)


def test_requests_run_concurrently_within_the_limit(server, monkeypatch):
    monkeypatch.setenv("LETHE_CONCURRENCY", "4")
    full = threading.Event()

    def once_four_are_waiting(call):
        if server.busy >= 4:
            full.set()
        full.wait(2)  # not for ever: some batches are smaller
        return sensible(call)

    server.respond, server.delay_seconds = once_four_are_waiting, 0.1
    modelled(1, scenario="town")
    assert server.busiest == 4


BAD_REPLIES = {
    "empty": "",
    "null": None,
    "refusal": "I'm sorry, but I can't help with that request.",
    "typeset refusal": "I can’t help with that.",
    "as an AI": "As an AI language model, I have no memories.",
    "error as a reply": "Error: upstream connect failed",
    "quota as a reply": "You exceeded your current quota, please check your plan.",
    "error as JSON": '{"error": {"message": "The model is overloaded"}}',
    "cut-off JSON": '{"text": "Bob was seen tak',
    "cut-off thinking": "<think>The user wants me to reword",
    "cut-off sentence": Cut("Bob was seen taking the"),
    "an example": "One cold morning Wystan snapped the ladder at the barn.",
}


@pytest.mark.parametrize("reply", BAD_REPLIES.values(), ids=BAD_REPLIES)
def test_an_unusable_reply_falls_back_to_the_rules_and_is_marked_and_counted(server, reply):
    server.respond = lambda call: reply
    world, plain = modelled(6), modelled(6, mind="rules")

    def texts(each):
        return [re.sub(r"mind='\w+'", "", repr(event)) for event in each.events(since=1)]

    assert texts(world) == texts(plain)
    counts = world.status().counts
    assert counts.unusable_replies == counts.model_calls == len(server.calls) > 0
    assert counts.fallbacks == len([event for event in world.events() if getattr(event, "mind", "") == "fallback"]) > 0
    assert "0% could be used" in world.chronicle().afterword


@pytest.mark.parametrize(
    "wrap",
    [
        "<think>Hmm, {{ok}}.</think>\n\n{}",
        '```json\n{{"text": "{}"}}\n```',
        '"{}"',
        "Memory: {}",
        "Sure! Here it is:\n\n{}",
        "**{}**\n\nHope it helps!",
    ],
)
def test_a_reply_is_taken_out_of_its_wrapping(server, wrap):
    bare = modelled(6).digest
    server.respond = lambda call: wrap.format(sensible(call))
    assert modelled(6).digest == bare


@direct
def test_a_rewrite_that_keeps_the_old_culprit_is_not_used(server):
    server.respond = lambda call: (
        "Bob took sacks from the common store in the night." if "sacks" in call.question else ""
    )
    classic = {"memory__profile": "classic", "memory__decay_rate": 20}
    world = modelled(16, social__meeting_frequency=0, happenings__rate=0, **classic)
    [event] = logged(world, "distorted", kind="misattribution")
    assert event.mind == "fallback"
    assert "Bob" not in event.text


@direct
def test_a_fork_with_no_change_and_a_replay_make_no_calls(server):
    counter = iter(range(10_000))  # a model that never says the same thing twice
    server.respond = lambda call: "" if next(counter) % 5 == 0 else f"{sensible(call)} Take {next(counter)}."
    world = modelled(14, path="world.lethe")
    world.export("world.jsonl.gz")
    server.calls.clear()
    for each in (world, World.from_recording("world.jsonl.gz")):
        twin = each.fork("twin", 2)
        twin.run(until=9)
        assert twin.fork("grandchild", 4).run(until=14).digest == world.digest
        assert each.verify().ok
    assert world.why(logged(world, "belief_formed")[0].id, most=1).control
    assert len([call for call in server.calls if "sacks" in call.question]) == 0


@direct
def test_a_changed_fork_pays_only_for_what_is_new_and_seeds_never_share_a_reply(server):
    world = modelled(8, scenario="town")
    paid = len(server.calls) - world.status(at=5).counts.model_calls

    def cost(fork):
        server.calls.clear()
        fork.run(until=8)
        return len(server.calls)

    nudged = world.fork("nudged", 5)
    nudged.nudge("Maud", goal="retire early")
    assert cost(nudged) < paid / 3
    assert cost(world.fork("reseeded", 5, seed=2)) > paid * 0.8


def test_a_paused_tick_resumes_paying_only_for_what_it_had_not_got(server):
    unbroken = modelled(5, scenario="starship")
    questions = Counter(call.question for call in server.calls)
    server.calls.clear()
    answered = []

    def failing(call):
        with server.lock:
            if len(answered) == 20:
                return Fault(401)
            answered.append(call.question)
        return sensible(call)

    server.respond = failing
    world = modelled(scenario="starship", path="world.lethe")
    with pytest.raises(PausedError):
        world.run(5)
    world.close()
    server.calls.clear()
    server.respond = sensible
    with World.open("world.lethe") as resumed:
        assert resumed.run(until=5) == unbroken.status()
    assert Counter(answered) + Counter(call.question for call in server.calls) == questions


def test_an_interview_falls_back_to_the_rules_when_no_model_answers(server):
    world = modelled(1)
    server.respond = lambda call: Fault(401)
    reply = world.ask("Alice", "Who took the grain?")
    assert "Bob" in reply.answer
    assert reply.mind == "fallback"
    assert "refused the key" in reply.warning


def test_the_rules_mind_never_imports_litellm_or_opens_a_socket():
    script = """
import sys
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and sys.exit(event))
from lethe_api import World
with World.create("w.lethe") as world:
    world.run(12), world.ask("Alice", "Who?"), world.estimate(5), world.chronicle(), world.fork("f", 3).run(2)
print({"litellm", "openai", "fastembed"} & set(sys.modules))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"


def test_a_model_that_thinks_without_saying_so_is_given_room_for_it(server):
    bare = modelled(4).digest
    server.respond = lambda call: (
        Cut("<think>So the user") if call.body["max_tokens"] < 500 else f"<think>Hm.</think>{sensible(call)}"
    )
    assert modelled(4).digest == bare


@direct
@pytest.mark.parametrize(("addition", "used"), [("quietly", True), ("with Gregory", False), ("at 11", False)])
def test_a_reply_that_brings_in_a_name_or_a_figure_is_not_used(server, addition, used):
    server.respond = lambda call: sensible(call).replace(", it seems", f" {addition}")
    assert bool(logged(modelled(12), "distorted", "told", mind=MODEL)) is used


@pytest.mark.parametrize("status", [400, 403, 422])
def test_one_prompt_that_a_provider_rejects_does_not_hold_the_world_up(server, status):
    server.respond = lambda call: Fault(status, "Flagged") if "sacks" in call.question else sensible(call)
    counts = modelled(4).status().counts
    assert 0 < counts.unusable_replies < counts.model_calls


@pytest.mark.parametrize("routine", ["stub", "rulse", "gpt-nonesuch"])
def test_the_routine_mind_is_checked_before_it_is_stored(routine):
    with pytest.raises(LetheError, match=routine):
        World.create(None, {"params": {"mind": {"routine": routine}}})
    with pytest.raises(LetheError, match=routine):
        World.create(None).fork("cheap", params={"mind.routine": routine})
