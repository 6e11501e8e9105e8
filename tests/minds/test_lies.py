"""A model words lies, clues and verdicts, and the rules still decide what they say."""

import pytest

from lethe_core.village.intent.sequels import ACCUSED, ELSEWHERE, LIED, NEAR, TOKENS, VERDICTS, told_of
from lethe_core.village.mind import Explain, Retell, Rewrite, Think
from lethe_core.village.state import Thought
from lethe_core.village.story import Frame
from tests.minds.asking import MARTA, heard, is_kept, question_for, story
from tests.model_server import sensible
from tests.views.test_interview_cases import MINE, STILL, TRIED
from tests.worlds import logged, modelled

KILLING = story("kill", other="Crane", about="kill")
SLANDER = told_of(KILLING, "Silas", frame=Frame("saw", "Marta"))
DENIAL = told_of(KILLING, "Marta", polarity="deny", frame=Frame("denies", "Marta"))
ALIBI = told_of(KILLING, "Marta", ELSEWHERE, polarity="deny", frame=Frame("says", "Marta"), place="the chapel")
GLOVE = told_of(KILLING, "Silas", TOKENS[0], frame=Frame("found", "Nell"), place="the quay")
CLEARED = told_of(KILLING, "Silas", VERDICTS["cleared"], polarity="deny")


def telling(told):
    return Retell(**MARTA, hearer="Rose", text="", before=told, after=told, insincere=told in (SLANDER, DENIAL, ALIBI))


@pytest.mark.parametrize(
    ("told", "reply", "kept"),
    [
        (SLANDER, "Marta saw Silas killing Crane, plain as day.", True),
        (SLANDER, "Marta pretends that she saw Silas killing Crane.", False),
        (SLANDER, "Marta saw Silas killing Crane, or so the tale goes.", False),
        (SLANDER, "Marta never saw Silas killing Crane.", False),
        (DENIAL, "Marta flatly denies killing Crane.", True),
        (DENIAL, "Marta denies killing Crane, but she did it.", False),
        (DENIAL, "Marta killed Crane.", False),
        (ALIBI, "Marta was in the chapel at the time of the killing of Crane.", True),
        (ALIBI, "Marta was not in the chapel at the time of the killing of Crane.", False),
        (ALIBI, "Marta was on the quay at the time of the killing of Crane.", False),
        (ALIBI, "Marta killed Crane in the chapel.", False),
        (GLOVE, "Nell came upon Silas's glove at the scene of the killing of Crane.", True),
        (GLOVE, "Nell found Silas's glove at the scene, so Silas killed Crane.", False),
        (GLOVE, "Silas found Nell's glove at the scene of the killing of Crane.", False),
        (CLEARED, "Silas was cleared of the killing of Crane at last.", True),
        (CLEARED, "Silas was banished for the killing of Crane.", False),
    ],
)
def test_words_that_give_a_lie_away_or_make_more_of_a_clue_are_not_used(told, reply, kept):
    assert is_kept(telling(told), reply) == kept


def test_a_lie_is_to_be_passed_off_as_true_and_a_clue_does_not_say_who_did_it():
    assert "pass off as true" in question_for(telling(SLANDER))
    assert "pass off" not in question_for(telling(GLOVE))
    assert "Who did it" not in question_for(telling(GLOVE))


@pytest.mark.parametrize("language", ["English", "Spanish"])
@pytest.mark.parametrize("verb", [*TOKENS, NEAR, ELSEWHERE, LIED, ACCUSED, *VERDICTS.values()])
def test_no_prompt_takes_a_clue_an_alibi_or_a_verdict_for_the_deed(verb, language):
    told = told_of(KILLING, "Silas", verb, frame=Frame("says", "Nell"), place="the mill")
    for request in (
        telling(told),
        Rewrite(**MARTA, kind="drift", text="", before=told, after=told),
        Think(**MARTA, thought=Thought("", "fresh", story=told), text=""),
        Explain(**MARTA, matter="Crane", memories=(heard(told),), hunch=SLANDER.claim, people=(), causes=()),
    ):
        question = question_for(request, language)
        assert "Silas" in question
        assert "Who did it" not in question
        assert "case:" not in question


def test_a_case_runs_under_a_model_that_is_told_no_more_than_the_speaker_would_say(server):
    server.respond = sensible
    params = STILL | TRIED | {"mind.budget": 50, "mind.routine": "rules", "mind.weighty": 0, "mind.waits": 50}
    world = modelled(scenario=MINE, **params)
    while not logged(world, "judged") and world.tick < 60:
        server.calls.clear()
        world.run(1)
    hops = logged(world, "told", tick=world.tick)
    speeches = {(hop.teller, hop.memory) for hop in hops}
    assert len(hops) >= 4 * len(speeches)
    assert 0 < sum(call.question.startswith("Story") for call in server.calls) <= len(speeches)
    assert {hop.mind for hop in hops} == {"openai/test"}
    assert any(hop.insincere for hop in hops)

    server.calls.clear()
    for name in ("Zeke", "Pip"):
        for question in ("Who did it?", "Where were you that night?", "What did you see?", "What is on your mind?"):
            world.ask(name, question, earlier=[], trust=0, at=2)
    assert server.calls
    assert not any("stabbed" in text or "Who did it: Zeke" in text for call in server.calls for text in call.texts)
