"""What a user's step is given: the village to look at, chance of its own, and acts that are logged as events."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from lethe_core.errors import LetheError, resolve
from lethe_core.names import likeness
from lethe_core.plugins import keeping, seeking
from lethe_core.plugins.luck import Luck
from lethe_core.plugins.registry import Rule
from lethe_core.plugins.sight import Opinion, Recollection, Sight, Someone
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.intervention_forms import intervention_form
from lethe_core.scenarios.seeding import Seeder
from lethe_core.scenarios.understanding import understand, with_creeds
from lethe_core.village import gods
from lethe_core.village.chance import Chance
from lethe_core.village.day import Day
from lethe_core.village.editing import people
from lethe_core.village.editing.acts import Edit, SetTie
from lethe_core.village.events import Event, Forgot, Lapsed, Nudged, StepKept, StepTaken
from lethe_core.village.interventions import Depart, Stranger
from lethe_core.village.memory import decay
from lethe_core.village.people import plans
from lethe_core.village.routine import Afoot, Run
from lethe_core.village.social import conversation, gossip, persuasion, rehearing
from lethe_core.village.state import Mood, Villager
from lethe_core.village.value import rounded

Who = Someone | str


class Today(Sight):
    """Each act takes effect at once, and has ids and draws of its own."""

    def __init__(self, day: Day, afoot: Afoot, step: str, usual: Run | None) -> None:
        super().__init__(day)
        self._day, self._afoot, self._step, self._usual = day, afoot, step, usual
        self._repeats: Counter[tuple[str, ...]] = Counter()
        self._acts: set[str] = set()
        self._cast: Cast | None = None
        self._is_over = False
        self.chance = Luck(day.village.setup.seed, day.tick, step)

    @cached_property
    def state(self) -> dict[str, Any]:
        """The step's own, to keep things in from day to day: texts, numbers, lists and dicts, under texts."""
        return keeping.restored(self._day.village.kept.get(self._step, {}))

    def _logged(self) -> Sequence[Event]:
        return self._day.events

    def versions(self, rumour: str) -> tuple[Recollection, ...]:
        """Each holder's oldest memory that descends from the story planted under this name. None, until it is."""
        village, name = self._day.village, likeness(str(rumour))
        origins = {key for key, each in village.named.items() if likeness(each) == name}
        if not origins:
            seeking.miss(str(rumour))
            return ()
        held = ([x for x in each.memories if x.origin in origins and not x.lie] for each in self.villagers)
        return tuple(memories[0] for memories in held if memories)

    def usual(self) -> None:
        """Take the step that this one stands `instead_of`, just as Lethe would have."""
        self._refuse_if_over()
        usual, self._usual = self._usual, None
        if usual is None:
            raise LetheError("`usual` is for a step that is placed with `instead_of`, and only once a day.")
        usual(self._day, self._afoot)
        self._cast = None

    def talk(self, first: Who, second: Who) -> None:
        """They talk as if they had met, wherever they are."""
        pair = self._two(first, second)
        with self._acting("talk", *(each.name for each in pair)) as cause:
            conversation.converse(self._day, [pair], cause)

    def tell(self, teller: Who, hearer: Who, memory: Recollection | str) -> None:
        """One passes a story to the other, with whatever changes it would undergo in any telling."""
        day, (one, other) = self._day, self._two(teller, hearer)
        held = _held(one, one.memories, memory, "memory")
        with self._acting("tell", one.name, other.name, held.id) as cause:
            for telling in filter(None, gossip.prepare(day, [(one, other, held)], cause)):
                [answer] = day.ask([gossip.request(day, telling)])
                rehearing.overwrite(day, list(filter(None, [gossip.tell(day, telling, answer)])))

    def persuade(self, speaker: Who, hearer: Who, belief: Opinion | str) -> None:
        """One puts a belief to the other, who weighs it as in any talk."""
        one, other = self._two(speaker, hearer)
        held = _held(one, one.beliefs, belief, "belief")
        with self._acting("persuade", one.name, other.name, held.id) as cause:
            persuasion.persuade(self._day, one, other, held, cause)

    def rehearse(self, who: Who, memory: Recollection | str) -> None:
        """They go over a memory, which strengthens it as a reminder does."""
        villager = self._one(who)
        held = _held(villager, villager.memories, memory, "memory")
        with self._acting("rehearse", held.id) as cause:
            decay.rehearse(self._day, villager, held, "reminded", cause)

    def forget(self, who: Who, memory: Recollection | str) -> None:
        """They lose a memory as if it had faded, unless it is pinned. Their beliefs stay."""
        day, villager = self._day, self._one(who)
        if not (held := _held(villager, villager.memories, memory, "memory")).pinned:
            with self._acting("forget", held.id) as cause:
                key, name = day.id("e"), villager.name
                day.log(Forgot(id=key, tick=day.tick, causes=(cause,), villager=name, memories=(held.id,), why="faded"))

    def set_mood(self, who: Who, valence: float | None = None, arousal: float | None = None) -> None:
        """Valence is kept from -1 to 1, and arousal from 0 to 1. None leaves one as it is."""
        day, villager = self._day, self._one(who)
        given = {"valence": _within(valence, -1, "valence"), "arousal": _within(arousal, 0, "arousal")}
        mood: Mood = replace(villager.mood, **{name: value for name, value in given.items() if value is not None})
        with self._acting("mood", villager.name) as cause:
            day.log(
                Nudged(
                    id=day.id("e"),
                    tick=day.tick,
                    causes=(cause,),
                    villager=villager.name,
                    mood=mood,
                    goals=villager.goals,
                    summoned_to=villager.summoned_to,
                )
            )

    def set_trust(self, who: Who, toward: Who, trust: float | None = None, affinity: float | None = None) -> None:
        """How one regards the other. Trust is kept from 0 to 1, and affinity from -1 to 1."""
        self._set_tie(who, toward, trust=_within(trust, 0, "trust"), affinity=_within(affinity, -1, "affinity"))

    def link(self, first: Who, second: Who) -> None:
        """Join them in the network, if they are not joined."""
        self._set_tie(first, second, link=True)

    def unlink(self, first: Who, second: Who) -> None:
        self._set_tie(first, second, link=False)

    def move(self, who: Who, place: str) -> None:
        day, villager = self._day, self._one(who)
        place = resolve(str(place), day.setting.places, "place")
        with self._acting("move", villager.name) as cause:
            plans.go(day, villager, plans.neighbourhood_of(day, place, villager), place, "passing the time", cause)

    def act(self, kind: str, text: str | None = None, /, **keys: Any) -> str | None:
        """Any intervention, with a scenario file's keys and `teller` for `from`. Gives its id, or None if it lapsed."""
        if "tick" in keys:
            raise LetheError("A step acts today, so give no `tick`. Look at `day.tick` to choose the day.")
        written = {"from" if key == "teller" else key: _named(value) for key, value in keys.items()}
        day, cast, self._cast = self._day, self._cast or self._new_cast(), None
        cast.seeder = self._seeder(kind, str(written.get("from", "")))
        form = intervention_form({"god": self._step, **({"text": text} if text else {}), **written, "kind": kind})
        acts = gods.identify(day.tick, with_creeds(understand(form, cast), cast), self._acts, "own", self._step)
        self._acts.update(acts)
        for key, act in acts.items():
            with self._acting("act", key) as cause:
                start = len(day.events)
                gods.take_report(day, key, act, cause)
                if not day.events[start:] or isinstance(day.events[start], Lapsed):
                    return None
            self._afoot.regroup(day)
            self._cast = None if isinstance(act, Stranger | Depart | Edit) else cast.after(act)
        return next(iter(acts))

    def _new_cast(self) -> Cast:
        """From state alone, so that words are read in the same way after a restart."""
        village = self._day.village
        cast = Cast(village.setting, list(village.villagers))
        cast.roles.update((name, each.person.role) for name, each in village.villagers.items())
        for origin in village.origins.values():
            cast.take_up(origin.story.matter)
        return cast

    def _seeder(self, *gist: str) -> Seeder:
        """For a pick such as "3 random", from the network as it now is."""
        village, key = self._day.village, ("pick", *gist)

        def occasion() -> str:
            self._repeats[key] += 1
            return "|".join((*key, str(self._repeats[key])))

        chance = Chance(village.setup.seed, self.tick, f"own.{self._step}")
        return Seeder(lambda: {name: each.links for name, each in village.villagers.items()}, chance, occasion)

    def _set_tie(self, who: Who, toward: Who, **changes: Any) -> None:
        one, other = self._two(who, toward)
        with self._acting("tie", one.name, other.name) as cause:
            people.set_ties(self._day, cause, SetTie(god=self._step, to=one.name, toward=other.name, **changes))

    def _two(self, first: Who, second: Who) -> tuple[Villager, Villager]:
        one, other = self._one(first), self._one(second)
        if one is other:
            raise LetheError(f"{one.name} is given twice. Name two villagers.")
        return one, other

    @contextmanager
    def _acting(self, *gist: str) -> Iterator[str]:
        """Gives the cause. Repeats are told apart by number, so that leaving one act out moves no other's luck."""
        self._refuse_if_over()
        self._repeats[gist] += 1
        cause = self._cause
        with self._day.on_occasion("|".join(("own", self._step, *gist, str(self._repeats[gist])))):
            yield cause
        self._day.regroup()

    def _refuse_if_over(self) -> None:
        if self._is_over:
            raise LetheError(f"Day {self.tick} is over. Act through the `day` that the step has been given today.")

    @cached_property
    def _cause(self) -> str:
        """A step that does nothing leaves nothing in the log."""
        event = StepTaken(id=self._day.id("e", "step", self._step), tick=self.tick, step=self._step)
        self._day.log(event)
        return event.id


def take_step(rule: Rule, usual: Run | None, day: Day, afoot: Afoot) -> None:
    """`usual` is the step that it stands in for."""
    today = Today(day, afoot, rule.name, usual)
    try:
        if rule.arity == 1:
            rule.call(day.params.own[rule.name], today)
        for villager in tuple(day.villagers()) if rule.arity > 1 else ():
            if villager.name in day.village.villagers and (values := day.of(villager).own[rule.name])["enabled"]:
                rule.call(values, today, today.villager(villager.name))
    finally:
        today._is_over = True
    if "state" in vars(today):
        _keep(rule, day, today.state)


def _keep(rule: Rule, day: Day, state: object) -> None:
    if not isinstance(state, dict):
        raise rule.fault(f"made its state a {type(state).__name__}. It should stay a dict.")
    try:
        old, new = day.village.kept.get(rule.name, {}), keeping.stored(state)
    except LetheError as error:
        raise rule.fault(f"has in its state {error}.") from None
    if new != old:
        changed = {key: text for key, text in new.items() if old.get(key) != text}
        dropped = tuple(key for key in old if key not in new)
        key = day.id("e", "kept", rule.name)
        day.log(StepKept(id=key, tick=day.tick, step=rule.name, changed=changed, dropped=dropped))


def _held(villager: Villager, held: Mapping[str, Any], wanted: Recollection | Opinion | str, what: str) -> Any:
    key = str(getattr(wanted, "id", wanted))
    if key not in held:
        raise LetheError(f"{villager.name} holds no {what} {key:.60}. Give one of their own.")
    return held[key]


def _within(value: Any, low: float, name: str) -> float | None:
    if value is None:
        return None
    if not hasattr(value, "__float__") or value != value:
        raise LetheError(f"`{name}` should be a number, not {value!r:.60}.")
    return rounded(min(max(float(value), low), 1.0))


def _named(value: Any) -> Any:
    if isinstance(value, list | tuple | set | frozenset):
        return sorted(map(_named, value)) if isinstance(value, set | frozenset) else list(map(_named, value))
    return value.name if isinstance(value, Someone) else value
