"""One request put to a model that always gives the same reply."""

from functools import cache

from lethe_core.history.journal import LooseJournal
from lethe_core.minds.model.client import Completion
from lethe_core.minds.model.mind import LanguageMind
from lethe_core.village.mind import Occasion, Recollection, Speaker
from lethe_core.village.params import MindParams
from lethe_core.village.state import Mood, Traits
from lethe_core.village.story import Story
from tests.worlds import world_of

MODEL = "openai/test"
PEOPLE = ("Marta", "Silas", "Borin", "Nell", "Rose", "Brother Tomas")
MARTA = {
    "key": "it",
    "speaker": Speaker("Marta", "cook", "chatty", Traits(0.5, 0.5, 0.5, 0.5, 0.5), Mood(0.0, 0.0)),
    "importance": 1.0,
}
_ENGLISH = {
    "places": ["the quay", "the chapel", "the mill"],
    "matters": [{"name": "the grain", "things": ["the sacks"]}, "the ledger", "the murder"],
}
_SPANISH = {"places": ["el muelle", "la capilla", "the mill"], "matters": ["los sacos", "la campana", "the grain"]}


@cache
def occasion(language):
    scenario = {"villagers": list(PEOPLE), "offstage": ["Crane"], "language": language}
    world = world_of(scenario | (_SPANISH if language == "Spanish" else _ENGLISH))
    return Occasion.of(world._branch.state(0), 1)


class Parrot:
    def __init__(self, reply):
        self.reply, self.questions = reply, []

    def complete(self, mind, prompt, seed):
        self.questions.append(prompt.messages[-1]["content"])
        return Completion(mind, self.reply)


def answered(request, model, language="English"):
    [answer] = LanguageMind(MODEL, MindParams(routine=""), model, LooseJournal(), 1).answer(
        occasion(language), [request]
    )
    return answer


def is_kept(request, reply, language="English"):
    return answered(request, Parrot(reply), language).mind == MODEL


def question_for(request, language="English"):
    answered(request, model := Parrot(""), language)
    return model.questions[0]


def story(verb, actor=None, other=None, thing=None, place=None, about=None, polarity="affirm", **parts):
    """With `about` it is a trouble."""
    trouble = {"about": about, "polarity": polarity, "matter": thing or other} if about else {}
    kind = parts.pop("kind", "person")
    return Story("tale", kind, actor, other, thing, place, verb=verb, by_hand=kind == "person", **trouble, **parts)


def heard(story):
    return Recollection("", story, "heard", "Nell", 0.8, -0.5)
