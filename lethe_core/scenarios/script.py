"""A scenario's script: all that it says happens, is known or is said, each on its day."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.intervention_forms import DEFAULT_GOD, AnyForm, RumourForm
from lethe_core.scenarios.lore import facts, fates
from lethe_core.scenarios.lore.forms import FactForm, GossipForm
from lethe_core.scenarios.problems import Origin, Problems
from lethe_core.scenarios.schema import Scenario
from lethe_core.scenarios.timing import held_back
from lethe_core.scenarios.understanding import creeds, understand, with_creeds
from lethe_core.village.interventions import Happening, Intervention, Planned, Rumour, Stranger
from lethe_core.village.state import Person


class _Line(NamedTuple):
    where: str
    tick: int
    origin: Origin
    written: Any
    read: Callable[[Any], Intervention | None]
    may_repeat: bool = False
    """Whether it may be one more mention of a happening that is told of elsewhere."""


def script(
    scenario: Scenario, cast: Cast, people: Sequence[Person], joined: Mapping[str, tuple[str, ...]], problems: Problems
) -> tuple[Planned, ...]:
    given = creeds(people, DEFAULT_GOD, cast)
    planned = [Planned(0, rumour) for rumour in given]
    repeats = []
    for line in sorted(_lines(scenario, cast), key=lambda line: line.tick):
        if not (act := problems.attempt(line.where, line.origin, line.written, line.read)):
            continue
        acts = with_creeds(replace(act, factions=joined.get(act.name, ())) if isinstance(act, Stranger) else act, cast)
        given += [each for each in acts[1:] if isinstance(each, Rumour)]
        repeats += [len(planned)] * line.may_repeat
        for each in acts:
            planned.append(Planned(line.tick, each))
            cast.after(each)
    planned = _each_fact_once(planned, repeats)
    news = fates.common_knowledge(scenario.absentees, (each.intervention for each in planned), cast)
    start = max((n for n, each in enumerate(planned, 1) if not each.tick and _is_happening(each)), default=0)
    planned[start:start] = [Planned(0, act) for act in news]
    return held_back(planned, given)


def _is_happening(planned: Planned) -> bool:
    return isinstance(planned.intervention, Happening)


def _lines(scenario: Scenario, cast: Cast) -> list[_Line]:
    """Within a day, what is so comes before what is said."""

    def scripted(where: str, form: AnyForm) -> _Line:
        return _Line(where, form.tick or 0, form.origin, form, partial(understand, cast=cast))

    def true_rumour(form: GossipForm) -> Happening:
        fact = FactForm(text=form.text, story=form.story, claim=form.claim, god=form.god)
        return facts.brought_about(fact, "knowledge", None, cast)

    lines = []
    for where, sort, form, holder in facts.facts(scenario, cast):
        read = partial(facts.brought_about, sort=sort, holder=holder, cast=cast)
        lines.append(_Line(where, form.tick or 0, form.origin, form, read, may_repeat=sort != "event"))
    for victim in (each for each in scenario.absentees if each.killed_by):
        killing = partial(facts.killing, victim, cast=cast)
        lines.append(_Line(f"villager {victim.name}", 0, victim.origin, victim.killed_by, killing, may_repeat=True))
    numbered = [(f"rumour {number}", form) for number, form in enumerate(scenario.rumours, 1)]
    lines += (_Line(at, form.tick or 0, form.origin, form, true_rumour, True) for at, form in numbered if form.true)
    lines += (scripted(where, form) for where, form in numbered)
    for person in scenario.founders:
        lines += (scripted(f"what {person.name} has heard", RumourForm(to=[person.name], text=t)) for t in person.heard)
    return [*lines, *(scripted(f"intervention {n}", form) for n, form in enumerate(scenario.interventions, 1))]


def _each_fact_once(planned: list[Planned], repeats: Sequence[int]) -> list[Planned]:
    """A killing that is one person's secret, another's knowledge and an event too is done once."""
    again, kept = set(repeats), dict(enumerate(planned))
    firsts: dict[tuple[object, ...], int] = {}
    for index in sorted(kept, key=again.__contains__) if repeats else ():
        if not isinstance(act := planned[index].intervention, Happening):
            continue
        first = firsts.setdefault(facts.gist(act.tale.story, act.tale.text), index)
        if first != index and index in again and isinstance(earlier := kept[first].intervention, Happening):
            kept[first] = replace(kept[first], intervention=facts.merged(earlier, act))
            del kept[index]
    return list(kept.values())
