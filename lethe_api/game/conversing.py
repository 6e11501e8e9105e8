"""Talking with villagers: as nobody in particular, or as someone whom they will remember."""

from collections.abc import Sequence
from functools import cached_property, partial

from msgspec.structs import replace

from lethe_api.casting import cast_at, present_cast
from lethe_api.faculties import KEYLESS, Faculties, mind_name
from lethe_api.game.reporting import done_before, ref_to
from lethe_api.gods import Gods
from lethe_core.errors import LetheError, PausedError
from lethe_core.history import stepping
from lethe_core.history.branch import Branch
from lethe_core.history.journal import LogJournal
from lethe_core.history.records import Ref
from lethe_core.history.registers import Register
from lethe_core.language.interviews import Draft
from lethe_core.plugins.registry import MissingRuleError
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.intervention_forms import TaleForm
from lethe_core.scenarios.play_acts import said_to
from lethe_core.village.events import Reported
from lethe_core.village.interventions import Ask, Intervention, Say, Tale
from lethe_core.village.mind import FALLBACK
from lethe_core.village.state import Village
from lethe_projections.views import interview
from lethe_projections.views.interview import MOST_EARLIER, InterviewView, Question

_QUESTIONS = Register(
    (Reported,), lambda event: event.intervention.to if isinstance(event.intervention, Ask) else None, ('"ask"',)
)


class Conversing(Gods):
    def ask(
        self,
        name: str,
        question: str,
        *,
        by: str | None = None,
        remember: bool = False,
        id: str | int | None = None,
        earlier: Sequence[str] | None = None,
        trust: float | None = None,
        mind: str | None = None,
        at: int | None = None,
    ) -> InterviewView:
        """Interview a villager. Unless they are to `remember` it, the world is left unchanged.

        `by` is who asks: a player, or anyone else who lives. What is told depends on the villager's trust in them,
        which `trust` overrules. With enough, they tell secrets. Under an `id` of your own, a retry is remembered once.
        `earlier` is the questions that this one follows, oldest first, by which "he" or "Why?" is understood. By
        default they are those that the asker put to the villager on that day, through this object or to be remembered.
        `mind` puts another mind in the world's place. If no model can answer, the rules do, and the view says why.
        """
        _check(by, remember, id)
        mind, branch = mind and mind_name(mind), self._branch
        earlier = [earlier] if isinstance(earlier, str) else earlier
        if remember:
            with branch.log.writing():
                if at is not None and branch.tick(at) != branch.head():
                    raise LetheError(
                        f"Day {at} is past, so nothing said then can be remembered. Fork it, or leave out `at`."
                    )
                asked = self._question(name, question, by, earlier, trust, None)
                asked, draft, marks = self._remembered(asked, id, earlier is None, trust)
        else:
            asked = self._question(name, question, by, earlier, trust, at)
            draft, marks = _draft(branch, asked), {}
            self._unlogged[asked.villager.name, asked.asker] = self._talk_so_far(asked), [*asked.earlier, asked.words]
        setup = replace(asked.village.setup, mind=mind) if mind else asked.village.setup
        answer = partial(interview.answered, branch, asked, draft)
        try:
            return replace(answer(Faculties().mind(setup)), **marks)
        except (PausedError, MissingRuleError) as error:
            return replace(answer(KEYLESS["rules"]), mind=FALLBACK, warning=str(error), **marks)

    @cached_property
    def _unlogged(self) -> dict[tuple[str, str | None], tuple[tuple[int, int], Sequence[str]]]:
        """For each villager and asker: how far the log had their talk, and the talk with what this object added."""
        return {}

    def _talk_so_far(self, asked: Question) -> tuple[int, int]:
        return asked.village.tick, len(_logged(self._branch, asked))

    def _question(
        self, name: str, words: str, by: str | None, earlier: Sequence[str] | None, trust: float | None, at: int | None
    ) -> Question:
        asked = interview.question(self._branch, self._state(at), name, words, by, trust)
        if earlier is None:
            seen, own = self._unlogged.get((asked.villager.name, asked.asker), (None, ()))
            earlier = own if seen == self._talk_so_far(asked) else [*_logged(self._branch, asked).values()]
        return asked._replace(earlier=[interview.checked(each) for each in earlier[-MOST_EARLIER:]])

    def _remembered(
        self, asked: Question, id: str | int | None, goes_on: bool, trust: float | None
    ) -> tuple[Question, Draft, dict[str, object]]:
        """Hold the write lock. Gives the question as it was first put, and what the view is to say of the step."""
        branch, village = self._branch, asked.village
        ref = None if id is None else ref_to(id, repr(("ask", asked.villager.name, asked.asker, asked.words, trust)))
        if ref and (done := done_before(branch, ref)):
            before = stepping.Retracing(branch).before(done)
            first = interview.question(branch, before, asked.villager.name, asked.words, asked.asker, trust)
            earlier = [*_logged(branch, first, until=done.act.id).values()] if goes_on else asked.earlier
            first = first._replace(earlier=earlier[-MOST_EARLIER:])
            return first, _draft(branch, first), {"id": done.act.id, "repeated": True}
        with present_cast(branch, village.tick) as cast:
            draft = _draft(branch, asked, cast)
            acts = _acts_of(asked, draft, ref, cast)
            latest, (question, *sayings) = stepping.add(branch, village, acts, Faculties(LogJournal(branch)))
        self._latest = latest or self._latest
        return asked, draft, {"id": question.act.id, "saying": next((each.act.id for each in sayings), None)}


def _check(by: object, remember: object, id: object) -> None:
    if not isinstance(by, str | None):
        raise LetheError("`by` should be the name of a player or a villager.")
    if remember not in (True, False, None):
        raise LetheError("`remember` should be true or false.")
    if remember and by is None:
        raise LetheError("To be remembered, a question needs someone who asks it. Give `by`, or --by.")
    if id is not None and not remember:
        raise LetheError(
            "An `id` of your own goes with `remember`. Any other question changes nothing, and can be sent again."
        )


def _logged(branch: Branch, asked: Question, until: str | None = None) -> dict[str, str]:
    """The asker's remembered questions to the villager that day, by their ids."""
    tick, found = asked.village.tick, {}
    for event in _QUESTIONS.at(branch, tick).under(asked.villager.name, since=tick) if asked.asker else ():
        if event.id == until:
            break
        if isinstance(act := event.intervention, Ask) and act.teller == asked.asker:
            found[event.id] = act.words
    return found


def _draft(branch: Branch, asked: Question, cast: Cast | None = None) -> Draft:
    def read(text: str) -> Tale:
        form = TaleForm.model_construct(text=text)
        return said_to(form, asked.asker or "", asked.villager.name, cast or _cast(branch, asked.village))

    return interview.hearing(branch, asked).draft(
        asked.words, asked.earlier, branch.speech, read if asked.asker else None
    )


def _cast(branch: Branch, village: Village) -> Cast:
    """One to read with. It is shared, so nothing may be added to it."""
    make = partial(cast_at, branch, village.tick)
    return branch.notes.latest(Cast, (village.tick, village.counts.events), make, len(village.villagers))


def _acts_of(asked: Question, draft: Draft, ref: Ref | None, cast: Cast) -> list[tuple[Intervention, Ref | None]]:
    god, asker, name = cast.god(TaleForm.model_fields["god"].default), asked.asker or "", asked.villager.name
    question = Ask(
        god=god,
        teller=asker,
        to=name,
        words=asked.words,
        subjects=draft.subjects,
        told=draft.told,
        courtesies=draft.courtesies,
    )
    if draft.asserted is None:
        return [(question, ref)]
    saying = Say(god=god, teller=asker, to=name, tale=draft.asserted)
    cast.after(saying)
    return [(question, ref), (saying, None)]
