"""The interventions, as methods. Keywords are named like the scenario file's keys."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import nullcontext
from typing import Any, Literal, TypedDict, Unpack

from lethe_api.casting import cast_at, next_cast, waiting_cast
from lethe_api.game import foreseeing, reporting, withdrawing
from lethe_api.receipts import Receipt as Receipt
from lethe_api.receipts import receipt
from lethe_core.errors import LetheError
from lethe_core.history import inbox
from lethe_core.history.branch import Branch
from lethe_core.history.records import Queued
from lethe_core.scenarios.intervention_forms import intervention_form
from lethe_core.scenarios.understanding import understand, with_creeds
from lethe_core.village.state import Village

Whom = str | Sequence[str]
"""A villager, a faction, a neighbourhood or "everyone"; or several of those."""
Goal = str | Mapping[str, str]
"""In words, or as one of `find out`, `hide`, `blame` (with `for`), `protect` and `spread`, and what that is about."""


class When(TypedDict, total=False):
    god: str
    """Who does it. The default is Fate."""
    tick: int
    """The default is the next."""
    now: bool
    """Whether to carry it out at once, as `report` does, and not queue it."""
    id: str | int
    """With `now`, the caller's own id for it."""
    dry_run: bool
    """Whether only to say how it would be read."""


class Secret(When, total=False):
    secrecy: float
    """The trust that it takes to be told."""
    keep_from: Whom
    """People and factions who are never to be told."""
    reason: Literal["guilt", "loyalty", "fear"]
    """Why those who are given it keep it."""


class Tale(Secret, total=False):
    charge: float
    """From -1, terrifying, to 1, joyful."""
    importance: float
    pinned: bool
    """Whether it is never to fade or change, for those who are given it and those whom they tell."""
    claim: Mapping[str, str]
    """What the text means: any of `matter`, `cause`, `polarity` and `kind`."""
    story: Mapping[str, object]
    """Its roles, with or in place of a text: `deed`, `who`, `whom`, `what`, `with`, `where`, `when`, `why`, `denied`,
    and `by` and `stance` for somebody's report of it. `details` lists clauses, each a text or a map of `text`,
    `uncanny` and `charge`."""


class Named(Tale, total=False):
    name: str
    """What to call it, so that `measure` can follow it. Several may share one."""


class Gods:
    """Each method puts one intervention in the branch's inbox, where its next tick takes it up.

    `meet`, `move`, `say` and `report` are for a game, and take effect at once.
    """

    _branch: Branch
    _latest: Village | None
    _state: Callable[[int | None], Village]

    def whisper(self, to: Whom, text: str | None = None, **options: Unpack[Named]) -> Receipt:
        """A memory with no source."""
        return self.intervene(kind="whisper", to=to, text=text, **options)

    def rumour(
        self, to: Whom, text: str | None = None, *, teller: str | None = None, **options: Unpack[Named]
    ) -> Receipt:
        """A story planted as hearsay. `teller` is the scenario file's `from`."""
        return self.intervene({"from": teller}, kind="rumour", to=to, text=text, **options)

    def scarcity(
        self, resource: str, *, days: int | None = None, neighbourhood: str | None = None, **options: Unpack[When]
    ) -> Receipt:
        """Something runs short, with no visible cause."""
        return self.intervene(kind="scarcity", resource=resource, days=days, neighbourhood=neighbourhood, **options)

    def nudge(
        self,
        to: Whom,
        *,
        mood: float | None = None,
        arousal: float | None = None,
        goal: Goal | None = None,
        place: str | None = None,
        **options: Unpack[When],
    ) -> Receipt:
        """Shift a villager's mood, goal or next destination."""
        return self.intervene(kind="nudge", to=to, mood=mood, arousal=arousal, goal=goal, place=place, **options)

    def stranger(
        self,
        name: str,
        *,
        text: str | None = None,
        role: str | None = None,
        pronouns: str | None = None,
        workplace: str | None = None,
        traits: Mapping[str, float] | None = None,
        voice: str | None = None,
        goals: Sequence[Goal] = (),
        knows: Sequence[str] = (),
        neighbourhood: str | None = None,
        faction: str | Sequence[str] | None = None,
        inquires: bool | None = None,
        params: Mapping[str, object] | None = None,
        **options: Unpack[Tale],
    ) -> Receipt:
        """A newcomer arrives, perhaps with a story. Left out, `inquires` goes by their role."""
        person: dict[str, object] = {
            "role": role,
            "traits": traits,
            "voice": voice,
            "params": params,
            "goals": goals,
            "neighbourhood": neighbourhood,
        }
        person |= {"faction": faction, "inquires": inquires, "pronouns": pronouns, "workplace": workplace}
        return self.intervene(person, kind="stranger", name=name, text=text, knows=knows, **options)

    def happening(
        self,
        text: str | None = None,
        *,
        actor: str | None = None,
        place: str | None = None,
        witnesses: Whom | None = None,
        **options: Unpack[Named],
    ) -> Receipt:
        """Something really happens. With no `witnesses`, whoever is at the place that day sees it."""
        return self.intervene(kind="happening", text=text, actor=actor, place=place, witnesses=witnesses, **options)

    def depart(
        self,
        to: str,
        *,
        how: Literal["dies", "leaves"] = "leaves",
        text: str | None = None,
        place: str | None = None,
        witnesses: Whom | None = None,
        **options: Unpack[Secret],
    ) -> Receipt:
        """A villager dies or leaves, and is remembered.

        If `text` says that someone did it, only those present know who; if in secret, only the doer and `witnesses`.
        """
        return self.intervene(kind="depart", to=to, how=how, text=text, place=place, witnesses=witnesses, **options)

    def tell(self, teller: str, to: Whom, about: str | None = None, **options: Unpack[When]) -> Receipt:
        """One villager tells another their story that best matches `about`, or else the one they most want to.

        `teller` is the scenario file's `from`. It lapses if they have no such story, or cannot bring it to mind.
        """
        return self.intervene({"from": teller}, kind="tell", to=to, about=about, **options)

    def lie(self, teller: str, text: str | None = None, *, to: Whom | None = None, **options: Unpack[Named]) -> Receipt:
        """A villager makes up a lie, in which "I" is the liar. They tell it to `to` at once, and then as they see fit.

        `teller` is the scenario file's `from`. It lapses if they take it to be true.
        """
        return self.intervene({"from": teller}, kind="lie", to=to, text=text, **options)

    def meet(self, *who: str, place: str | None = None, **options: Unpack[When]) -> Receipt:
        """Two villagers talk now, or each two of several. With a `place`, they go there first."""
        return self.intervene({"now": "tick" not in options}, kind="meet", who=list(who), place=place, **options)

    def move(self, who: Whom, place: str, **options: Unpack[When]) -> Receipt:
        """Villagers go to a place now."""
        return self.intervene({"now": "tick" not in options}, kind="move", who=who, place=place, **options)

    def say(
        self, by: str, to: Whom, text: str | None = None, *, lie: bool = False, **options: Unpack[Named]
    ) -> Receipt:
        """A player says something now, in which "I" is the player. `lie` is whether they know it to be false.

        `by` is the scenario file's `from`.
        """
        return self.intervene(
            {"from": by, "now": "tick" not in options}, kind="say", to=to, text=text, lie=lie, **options
        )

    def intervene(self, entry: Mapping[str, Any] | None = None, /, **keys: Any) -> Receipt:
        """Any intervention, written as in a scenario file's `interventions`, perhaps with `now`, `id` or `dry_run`."""
        written, branch = {**(entry or {}), **keys}, self._branch
        now, dry_run = (_flag(written.pop(name, None), name) for name in ("now", "dry_run"))
        if now and not dry_run:
            return self.report(written).receipts[0]
        if written.pop("id", None) is not None and not now:
            raise LetheError("An `id` of your own goes with `now`. A queued intervention is given one in its receipt.")
        form = intervention_form(written)
        with nullcontext() if dry_run else branch.log.writing():
            head = branch.head()
            if form.tick is not None and form.tick <= head:
                raise LetheError(f"Day {form.tick} is past: the world is at day {head}. Choose a later one, or fork.")
            tick = head if now else form.tick or head + 1
            if dry_run:
                cast = cast_at(branch, head) if now else waiting_cast(branch, head)
                act = understand(form, cast)
                made = receipt(branch.name, branch.speech, tick, act, cast.survivor(act), state="previewed")
                return foreseeing.with_effects(made, branch, head, act)
            with next_cast(branch, head) as cast:
                act, *following = with_creeds(understand(form, cast), cast)
                number = inbox.length(branch) + 1
                with_it = (Queued(intervention=each, tick=form.tick, follows=number) for each in following)
                inbox.post(branch, Queued(intervention=act, tick=form.tick), *with_it)
                survivor = cast.survivor(act)
        return receipt(branch.name, branch.speech, tick, act, survivor, id=withdrawing.queue_id(number))

    def report(self, *entries: Mapping[str, Any] | Iterable[Mapping[str, Any]]) -> reporting.Report:
        """Carry out interventions now, in order, with no day run: all of them, or if any is refused, none.

        Each is written as in a scenario file. One whose `id` has been reported before is not done again.
        """
        lists = (
            each if isinstance(each, Iterable) and not isinstance(each, Mapping | str) else [each] for each in entries
        )
        read = reporting.read([entry for each in lists for entry in each])
        with self._branch.log.writing():
            village, made = reporting.report(self._branch, self._state(None), read)
            self._latest = village or self._latest
        return made

    def pending(self) -> list[Receipt]:
        """What is in the inbox and has not happened yet."""
        return withdrawing.waiting(self._branch)

    def withdraw(self, id: str) -> Receipt:
        """Cancel a waiting intervention by its receipt's `id`. If it has been carried out, raise `AppliedError`."""
        return withdrawing.withdraw(self._branch, id)


def _flag(value: object, name: str) -> bool:
    if value not in (None, True, False):
        raise LetheError(f"`{name}` should be true or false.")
    return bool(value)
