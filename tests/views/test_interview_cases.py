"""Answers about lies, clues, hearings, factions and rites. The questions are model-written."""

from functools import cache

import pytest

from lethe_core.language.interviews import Hearing, Sources
from lethe_core.village.faith.state import Custom, Practice, Prophecy, Taboo
from lethe_core.village.story import Claim, Root
from tests.worlds import ALONE, logged, world_of

STILL = ALONE | {"memory.profile": "perfect", "inquiry.enabled": False, "lies.scheming": 0, "goals.drive": 0}
TRIED = {
    "inquiry.enabled": True,
    "inquiry.zeal": 1,
    "inquiry.traces": 1,
    "inquiry.strays": 0,
    "inquiry.finding": 1,
    "inquiry.case": 0.1,
    "inquiry.majority": 0,
    "inquiry.mercy": 0,
    "lies.readiness": 1,
    "lies.blame": 0,
    "lies.cover": 0,
    "lies.panic": 0,
    "conscience.enabled": False,
}
BOLD = {"agreeableness": 0, "conscientiousness": 0}


def lie(teller, text, to="Rose"):
    return {"tick": 2, "kind": "lie", "from": teller, "to": to, "text": text}


MINE = {
    "villagers": [
        {"name": "Zeke", "pronouns": "he", "traits": BOLD, "goals": [{"hide": "the murder of Tully"}]},
        {"name": "Hester", "pronouns": "she", "role": "constable", "traits": {"conscientiousness": 1}},
        {"name": "Ada", "pronouns": "she", "goals": [{"protect": "Zeke"}]},
        {"name": "Pip", "pronouns": "he"},
        {"name": "Rose", "pronouns": "she"},
        {"name": "Ned", "pronouns": "he"},
    ],
    "offstage": ["Tully"],
    "places": ["the inn", "the mine", "the forge"],
    "factions": [
        {"name": "the Diggers", "members": ["Zeke", "Ada"], "standing": {"the Carters' Guild": -0.8}},
        {"name": "the Carters' Guild", "members": ["Pip", "Ned"]},
    ],
    "interventions": [
        {
            "tick": 1,
            "kind": "happening",
            "text": "Zeke stabbed Tully at the mine.",
            "witnesses": ["Pip"],
            "secrecy": 0.8,
        },
        {
            "tick": 2,
            "kind": "happening",
            "text": "Rose found Tully dead at the mine.",
            "witnesses": ["Hester", "Ada", "Ned"],
        },
    ],
}
LIES = [
    lie("Zeke", "I did not kill Tully."),
    lie("Zeke", "Ned killed Tully."),
    lie("Ned", "I saw Ada kill Tully."),
]


@cache
def lied(**params):
    return world_of(MINE | {"interventions": [*MINE["interventions"], *LIES]}, 3, params=STILL | params)


@cache
def tried():
    world = world_of(MINE, params=STILL | TRIED)
    while not logged(world, "judged") and world.tick < 60:
        world.run(1)
    world.run(2)
    return world


def reply(world, name, *questions, **options):
    return world.ask(name, questions[-1], earlier=questions[:-1], **options)


def said(world, name, *questions, **options):
    return reply(world, name, *questions, **options).answer


def test_the_guilty_deny_and_point_at_their_scapegoat_and_only_the_observer_is_told():
    answer = reply(lied(), "Zeke", "Did you kill Tully?", trust=0.9)
    assert answer.answer.startswith("No.")
    assert "Ned" in answer.answer
    assert "lie" not in answer.answer
    assert answer.insincere
    assert {memory.origin for memory in answer.memories if memory.id in answer.lies} == {
        event.id for event in logged(lied(), "lied", villager="Zeke")
    }


def test_a_denial_never_opens_with_yes():
    assert said(lied(), "Zeke", "You didn't kill Tully, did you?").startswith("I am innocent")


def test_with_trust_enough_they_drop_their_lies_and_own_up():
    answer = reply(lied(), "Zeke", "Did you kill Tully? Who did?", trust=1)
    assert answer.answer.startswith("Yes")
    assert "Ned" not in answer.answer
    owned = reply(lied(), "Zeke", "Did you lie?", trust=1)
    assert "Ned killed Tully, and that was a lie" in owned.answer
    assert (len(owned.lies), owned.insincere) == (2, False)


@pytest.mark.parametrize("question", ["Who told you?", "Are you sure?", "Do you believe it?", "Where?", "Go on"])
def test_a_lie_that_has_been_owned_up_to_is_not_then_told_again(question):
    for first in ("Did you lie?", "Who lied?"):
        assert "Ned killed" not in said(lied(), "Zeke", first, question, trust=1)


def test_a_slanderer_keeps_to_the_slander_until_they_trust_the_asker():
    assert "Ada" in said(lied(), "Ned", "Who killed Tully?")
    assert said(lied(), "Ned", "Did you lie?") == "I have told it as I know it."
    assert "Ada" not in said(lied(), "Ned", "Who killed Tully?", trust=0.9)


def test_whoever_passes_a_lie_on_is_sincere():
    answer = reply(lied(), "Rose", "Who killed Tully?")
    assert answer.memories
    assert (answer.lies, answer.insincere) == ((), False)


def test_recall_leaves_out_ones_own_lies():
    assert [report.story.actor for report in lied().recall("Zeke")] == ["Zeke"]


@pytest.mark.parametrize("denies", [True, False])
def test_the_guilty_who_have_not_yet_lied_deny_if_they_dare_and_else_evade(denies):
    world = world_of(MINE, 3, params=STILL | {"lies.readiness": int(denies)})
    answer = reply(world, "Zeke", "Did you kill Tully?")
    assert (answer.answer.startswith("No."), answer.insincere) == (denies, denies)
    for question in ("Where were you that night?", "Where were you on day 1?", "Were you at the mine that night?"):
        assert "mine" not in said(world, "Zeke", question)


@pytest.mark.parametrize("name", ["Zeke", "Pip"])
def test_doer_and_witness_were_at_the_scene(name):
    for question in ("Where were you that night?", "Where were you on day 1?"):
        assert said(lied(), name, question, trust=1).startswith("In the mine")


def test_a_false_alibi_is_the_one_that_the_village_was_given_and_is_not_the_scene():
    [*_, alibi] = (e for e in logged(tried(), "lied", villager="Zeke") if e.lie.sort == "alibi")
    assert alibi.story.place in said(tried(), "Zeke", "Where were you that night?")
    assert alibi.story.place in said(tried(), "Hester", "Where was Zeke when Tully died?")
    assert said(tried(), "Hester", "Where was Tully killed?").startswith("In the mine")


def test_a_thing_found_is_a_reason_to_suspect_and_not_a_sight_of_the_deed():
    assert "at the scene" in said(tried(), "Hester", "Why do you suspect Zeke?")
    assert not said(tried(), "Hester", "Did you see Zeke kill Tully?").startswith("Yes")


@pytest.mark.parametrize(
    ("name", "questions", "words"),
    [
        (
            "Hester",
            "What evidence is there? | Any clues? | Did the killer leave anything behind? | ¿Qué pruebas hay?",
            "at the scene",
        ),
        ("Hester", "What have you found? | How is the investigation going? | ¿Qué has averiguado?", "at the scene"),
        ("Hester", "Who has an alibi? | Does Zeke have an alibi? | ¿Quién tiene coartada?", "at the time"),
        (
            "Hester",
            "Are you looking into it? | Did you investigate the murder? | ¿Lo estás investigando?",
            "I looked into",
        ),
        ("Rose", "Was anyone accused? | Who was charged? | ¿A quién acusaron?", "Hester publicly"),
        (
            "Rose",
            "Was anyone punished? | Who was exiled? | What was the verdict? | ¿Han desterrado a alguien?",
            "Zeke was banished",
        ),
        ("Rose", "What happened at the hearing? | Tell me about the trial | ¿Qué pasó en el juicio?", "I was there"),
        ("Rose", "Where is Zeke? | ¿Dónde está Zeke?", "has been banished"),
        ("Zeke", "Was it just? | Did you deserve it? | Was justice done? | ¿Fue justo?", "verdict was wrong"),
        ("Zeke", "Why were you banished? | What were you exiled for? | ¿Por qué te desterraron?", "and I didn't do it"),
        ("Zeke", "Where are you? | ¿Dónde estás?", "in exile"),
        ("Ada", "Which faction are you in? | Whose side are you on? | ¿De qué bando eres?", "I am with the Diggers"),
        (
            "Ada",
            "Which faction is Pip in? | Is Pip one of the Diggers? | ¿De qué bando es Pip?",
            "Pip is with the Carters' Guild",
        ),
        (
            "Ada",
            "What do you think of the Carters' Guild? | Do you trust the guild? | ¿Qué opinas del otro bando?",
            "bad blood",
        ),
        (
            "Ada",
            "Who is in the Carters' Guild? | Who belongs to the guild? | Who are the members of the guild?",
            "Pip and Ned",
        ),
        ("Rose", "Are you in a faction? | ¿Eres de algún bando?", "no faction"),
    ],
)
def test_paraphrases_get_one_answer(name, questions, words):
    answers = {question: said(tried(), name, question) for question in questions.split(" | ")}
    assert {question: text for question, text in answers.items() if words not in text} == {}


def test_an_inquirer_knows_whom_they_have_questioned():
    first = logged(tried(), "questioned")[0]
    assert said(tried(), "Hester", "Whom have you questioned?", at=first.tick) == f"I have questioned {first.witness}."


def test_a_goal_to_hide_is_itself_hidden():
    assert "Tully" not in said(lied(), "Zeke", "What do you want?", trust=0.9)
    assert "Tully" in said(lied(), "Zeke", "What do you want?", trust=1)


@pytest.mark.parametrize(
    ("questions", "words"),
    [
        (["What rites do you keep?"], "Every 9 days we meet in the mine"),
        (["¿Qué costumbres tienes?"], "Every 9 days"),
        (["What do you believe?"], "Every 9 days"),
        (["Do you have any customs?", "Why?"], "more from habit"),
        (["What rites do you keep?", "Who told you?"], "Ada taught me"),
        (["Is anything forbidden?"], "nobody should speak to Ned"),
        (["What has been foretold?"], "Ada told us this yesterday"),
    ],
)
def test_they_can_tell_of_the_rite_that_they_keep(questions, words):
    branch = world_of(MINE, 2, params=STILL)._branch
    village, reason = branch.state(2), Claim("Tully", "the knocking", "unseen", "affirm")
    custom = Custom(
        reason=reason, act="offer", figure="Tully", place="the mine", every=9, first=1, offering="salt",
        taboo=Taboo("person", "Ned"),
    )  # fmt: skip
    prophecy = Prophecy(id="p", prophet="Ada", rite="r", foretold="sign", subject="the mine", made=1, due=9)
    rose = village.villagers["Rose"]
    rose.practice = Practice(
        rite="r", root=Root("guess", "r"), custom=custom, zeal=1, kept=1, since=1, teacher="Ada", prophecy=prophecy
    )
    hearing = Hearing(village, rose, 0.5, Sources({}, lambda day: (), lambda pack: branch.speech))
    assert words in hearing.draft(questions[-1], questions[:-1], branch.speech).text
