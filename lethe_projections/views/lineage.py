"""A trace: from a memory, rumour, belief or doctrine back to where it began, or forward from anything."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from lethe_core.errors import NotFoundError, resolve
from lethe_core.history.branch import Branch
from lethe_core.history.registers import landmarks
from lethe_core.language.voicing import voiced
from lethe_core.village import events as e
from lethe_core.village.catalogue import concerns
from lethe_core.village.chance import tick_of
from lethe_core.village.day import Moment
from lethe_core.village.intent.events import Judged, Lied, Sequel
from lethe_core.village.memory.retrieval import retrieved
from lethe_core.village.state import Village
from lethe_core.village.story import Root
from lethe_projections.views.ancestry import MOST_ANCESTORS, ancestors, consequences
from lethe_projections.views.changes import Passage, changed_words
from lethe_projections.views.desk.verdicts import Judge, Ruling
from lethe_projections.views.doctrine import doctrine_views
from lethe_projections.views.facts import AsItBegan
from lethe_projections.views.intrigue import is_a_lie, speech_of, spoken_once
from lethe_projections.views.memory import memory_view
from lethe_projections.views.narration import narrate
from lethe_projections.views.planting import Landing, is_landing
from lethe_projections.views.prose import Line, Prose
from lethe_projections.views.provenance import Falsehood, falsehood, finding, root_of, scene_behind
from lethe_projections.views.view import View

MOST_LIES = 6

Beginning = e.Reported | e.Intervened | e.Happened | Lied
Origin = e.Happened | e.Intervened | Sequel

_HARVESTED = {
    "remembered": "memory",
    "told": "telling",
    "rehearsed": "strengthened memory",
    "distorted": "rewrite",
    "overwritten": "swayed memory",
    "dread_formed": "dread",
    "belief_formed": "belief",
    "doctrine_named": "doctrine",
    "judged": "verdict",
}


class Step(View, frozen=True, kw_only=True):
    id: str
    tick: int
    day: str
    type: str
    villagers: tuple[str, ...]
    summary: str
    text: str | None
    changes: tuple[Passage, ...]
    """Empty unless this step changed the words."""
    causes: tuple[str, ...]
    lie: bool = False
    """Whether a lie is made up in it, or is told by its maker."""


class Autopsy(View, frozen=True, kw_only=True):
    villager: str
    truth: AsItBegan
    first: str
    last: str
    """Less what has lapsed, if it is still held."""
    changes: tuple[Passage, ...]
    """From how it began to the last version."""
    rewrites: tuple[str, ...]
    retellings: tuple[str, ...]
    """The later hops and rumours by which the villager heard it again."""
    fidelity: float | None
    """None once it is gone."""
    lapsed: tuple[str, ...] = ()
    began_as: str = ""
    """For a lie or a planted rumour, it need not be true."""
    ruling: Ruling | None = None
    """The verdict on `last`, if it is still held."""


class Trace(View, frozen=True, kw_only=True):
    id: str
    branch: str
    tick: int
    direction: Literal["back", "forward"]
    title: str
    origins: tuple[Step, ...]
    """The happenings, interventions, lies, clues, testimonies and verdicts with which its stories began."""
    steps: tuple[Step, ...]
    outcome: str
    autopsy: Autopsy | None = None
    cut: str | None = None
    """What was left out for length, if anything."""
    root: Literal["seen", "guess", "god", "rewrite", "lie"] | None = None
    finding: str | None = None
    """Whether a story's cause is true, an honest error, a god's word or a lie: `root` in a sentence."""
    lies: tuple[Falsehood, ...] = ()
    """The first few that it rests on, or the one that it follows forward."""

    def __str__(self) -> str:
        lines = (Line(day=step.day, text=step.summary, quote=step.text) for step in self.steps)
        lies = (" ".join(map(str, (lie.line, *lie.knew))) for lie in self.lies)
        ending = filter(None, [self.finding, *lies])
        return "\n".join([self.title, *(f"  {line}" for line in lines), *ending, self.outcome])


def find_event(branch: Branch, tick: int, name: str) -> e.Event:
    """An event by its id, or a doctrine by its name."""
    if tick_of(name.strip().lower()) is None:
        doctrines = {event.doctrine.name: event for event in map(branch.said, landmarks(branch, tick, e.DoctrineNamed))}
        try:
            return doctrines[resolve(name, doctrines, "doctrine")]
        except NotFoundError:
            pass
    return branch.event(name, tick)


class Outline(NamedTuple):
    """All of a trace back but its steps, and where to walk back from for those."""

    title: str
    outcome: str
    autopsy: Autopsy | None
    root: Root | None
    starts: list[str]
    detours: int


def outline(branch: Branch, village: Village, event: e.Event, say: Prose) -> Outline:
    if isinstance(event, e.Remembered):
        autopsy, starts, outcome = _autopsy(branch, village, event, say)
        title = say("trace", "titles", "memory", name=event.villager)
    else:
        autopsy, (title, starts, outcome) = None, _subject(branch, village, event, say)
    root = None if branch.format_at(village.tick) == 1 else _root(branch, village, event, autopsy)
    return Outline(title, outcome, autopsy, root, starts, int(isinstance(event, e.BeliefFormed | e.DoctrineNamed)))


def trace(branch: Branch, village: Village, name: str, forward: bool) -> Trace:
    """Happenings, interventions and lies are where stories begin, so they are always traced forward."""
    tick, say = village.tick, Prose(branch.speech)
    event = find_event(branch, tick, name)
    autopsy = root = cut = None
    if forward := forward or isinstance(event, Beginning):
        events = consequences(branch, tick, event)
        title, outcome = say("trace", "titles", "forward"), harvest(events, say)
    else:
        title, outcome, autopsy, root, starts, detours = outline(branch, village, event, say)
        events = ancestors(branch, tick, starts, detours)
        if detours and len(events) >= MOST_ANCESTORS:
            cut = say("trace", "cut", most=MOST_ANCESTORS)
    steps = _steps(branch, events, event, say)
    origins = {each.id for each in events if isinstance(each, Origin)}
    lies = [each for each in ([event] if forward else events) if isinstance(each, Lied)]
    lies.sort(key=lambda lie: not (root and root.event == lie.id))
    return Trace(
        id=event.id,
        branch=branch.name,
        tick=tick,
        direction="forward" if forward else "back",
        title=title,
        origins=tuple(step for step in steps if step.id in origins),
        steps=steps,
        outcome=outcome,
        autopsy=autopsy and judged(Judge(branch, village), event.id, autopsy),
        cut=cut,
        root=root.kind if root else None,
        finding=finding(branch, root, tick) if root else None,
        lies=tuple(falsehood(branch, lie) for lie in lies[:MOST_LIES]),
    )


def judged(judge: Judge, memory: str, autopsy: Autopsy) -> Autopsy:
    branch, village = judge.record.branch, judge.record.village
    holder = village.villagers.get(autopsy.villager)
    if holder is None or memory not in holder.memories or branch.format_at(village.tick) == 1:
        return autopsy
    today = retrieved(Moment(village), holder, holder.memories[memory])
    return replace(autopsy, ruling=judge.ruling(today))


def _root(branch: Branch, village: Village, event: e.Event, autopsy: Autopsy | None) -> Root | None:
    """Of a memory's last version, and of a belief as it stands."""
    if autopsy and autopsy.rewrites:
        event = branch.event(autopsy.rewrites[-1], village.tick)
    holder = village.villagers.get(event.villager) if isinstance(event, e.BeliefFormed) else None
    return holder.beliefs[event.id].root if holder and event.id in holder.beliefs else root_of(branch, event)


def _steps(branch: Branch, events: Sequence[e.Event], always: e.Event, say: Prose) -> tuple[Step, ...]:
    """The events worth a line, each with its nearest causes that have one. A speech to a hearing has only one."""
    shown: dict[str, tuple[str, ...]] = {}
    speeches = {speech_of(event): event.id for event in (*spoken_once(events), always)}
    sequels = {event.id for event in events if isinstance(event, Sequel)}
    steps = []
    for event in (voiced(each, say.speech) for each in events):
        if (spokesman := speeches[speech_of(event)]) != event.id:
            shown[event.id] = (spokesman,)
            continue
        causes = tuple(dict.fromkeys(near for cause in event.causes for near in shown.get(cause, ())))
        if isinstance(event, e.BeliefConfirmed):
            causes = shown.get(event.belief, causes)
        echoes = not sequels.isdisjoint(event.causes)
        step = step_of(branch, event, say, causes, echoes=echoes, always=event.id == always.id)
        shown[event.id] = (event.id,) if step else causes
        if step:
            steps.append(step)
    return tuple(steps)


def step_of(
    branch: Branch, event: e.Event, say: Prose, causes: tuple[str, ...] = (), *, echoes: bool, always: bool = False
) -> Step | None:
    """Of an event in words. One that is not worth a line has none, unless it is `always` to be shown."""
    line = _line(event, branch, say, echoes=echoes)
    if not (line or always):
        return None
    line = line or Line(text=say("trace", "event", type=event.type))
    changed = isinstance(event, e.Version) and event.was != event.text
    return Step(
        id=event.id,
        tick=event.tick,
        day=say.day(event.tick),
        type=event.type,
        villagers=concerns(event),
        summary=line.text,
        text=line.quote,
        changes=changed_words(event.was, event.text) if changed else (),  # type: ignore[attr-defined]
        causes=causes,
        lie=is_a_lie(event),
    )


def _line(event: e.Event, branch: Branch, say: Prose, *, echoes: bool) -> Line | None:
    """A memory is quoted unless it is of a telling, or `echoes` a sequel, whose line has just said the same."""
    if isinstance(event, Lied) and event.lie.motive == "played":  # the saying has just been quoted
        return Line(text=say("trace", "knows better", name=event.villager))
    if isinstance(event, e.Remembered) and event.memory.lie:
        return Line(text=say("trace", "keeps ready", name=event.villager))
    if isinstance(event, e.Remembered) and not (event.memory.hops or echoes):
        return narrate(event, branch, say) or Line(
            text=say("trace", "remembers", name=event.villager), quote=event.memory.text
        )
    if isinstance(event, e.Remembered):
        return Line(text=say("trace", "takes in", name=event.villager))
    return narrate(event, branch, say)


def _life(branch: Branch, formed: e.Remembered, tick: int) -> Iterator[e.Event]:
    """What befell a memory, until it was forgotten or its holder left."""
    gone = (each.tick for each in landmarks(branch, tick, e.Left) if each.villager == formed.villager)
    last = next((day for day in gone if day >= formed.tick), tick)
    kinds = (e.Distorted, e.Overwritten, e.Rehearsed, e.Forgot)
    for event in branch.events(formed.tick, last, *kinds, mentioning=[formed.memory.id]):
        yield event
        if isinstance(event, e.Forgot):
            return


def _autopsy(branch: Branch, village: Village, formed: e.Remembered, say: Prose) -> tuple[Autopsy, list[str], str]:
    """With the events to walk back from, and how things stand now."""
    memory, name, tick = formed.memory, formed.villager, village.tick
    life = list(_life(branch, formed, tick))
    rewrites = [event for event in life if isinstance(event, e.Revised) and event.memory == memory.id]
    heard = [event for event in life if isinstance(event, e.Rehearsed) and event.how == "heard"]
    lost = next((event for event in life if isinstance(event, e.Forgot)), None)
    origin = branch.event(memory.origin, tick)
    line = narrate(origin, branch)
    began = origin.text if isinstance(origin, Sequel) else (line and line.quote) or memory.text
    last = rewrites[-1].text if rewrites else memory.text
    holder, today = village.villagers.get(name), None
    if holder and memory.id in holder.memories:
        today = memory_view(Moment(village), holder, holder.memories[memory.id], say.speech)
        how = "held" if not today.curve.uses else "recalled" if today.comes_to_mind else "out of reach"
        shares = {"fidelity": f"{today.fidelity:.0%}", "accuracy": f"{today.accuracy:.0%}"}
        last, outcome = today.text, say("trace", how, tick=tick, name=name, **shares)
    else:
        outcome = say("trace", lost.why, tick=lost.tick) if lost else say("trace", "went", name=name)
    autopsy = Autopsy(
        villager=name,
        truth=began,
        began_as=began,
        first=memory.text,
        last=last,
        changes=changed_words(began, last),
        rewrites=tuple(event.id for event in rewrites),
        retellings=tuple(event.causes[0] for event in heard),
        fidelity=today.fidelity if today else None,
        lapsed=today.lapsed if today else (),
    )
    return autopsy, [formed.id, *autopsy.rewrites, *(event.id for event in heard if is_landing(event))], outcome


def _subject(branch: Branch, village: Village, event: e.Event, say: Prose) -> tuple[str, list[str], str]:
    """A title, the events to walk back from, and how things stand now."""
    tick = village.tick
    if isinstance(event, e.DoctrineNamed):
        view = next(view for view in doctrine_views(branch, tick) if view.id == event.id)
        fate = say("trace", "died" if view.died else "kept", tick=view.died or tick, **say.names(view.adherents))
        return view.name, [event.id, view.root.event], fate
    if isinstance(event, e.BeliefFormed):
        name = event.villager
        held = village.villagers[name].beliefs.get(event.id) if name in village.villagers else None
        belief = held or event.belief
        fate = say(
            "trace", "believed" if held else "given up", tick=tick, name=name, confidence=f"{belief.confidence:.0%}"
        )
        return say("trace", "titles", "belief", name=name), [event.id, belief.root.event], fate
    if isinstance(event, e.Version):
        return say("trace", "titles", "version"), [event.id], say("trace", "versions", origin=event.origin)
    if isinstance(event, Sequel):
        scene = scene_behind(branch.village(event.tick), event)
        fate = say("trace", "deed" if scene else "no deed", id=scene.id if scene else "")
        title = say("trace", "titles", "verdict" if isinstance(event, Judged) else "other")
        return title, [event.id, *([scene.id] if scene else [])], fate
    return say("trace", "titles", "other"), [event.id], ""


def harvest(events: Sequence[e.Event], say: Prose) -> str:
    """What a telling does to one who knew the story goes uncounted. It is all that some of a god's rumours do."""
    counts = Counter(x.type for x in events[1:] if is_landing(x) or not isinstance(x, Landing))
    totals = [say.counted(counts[kind], noun) for kind, noun in _HARVESTED.items() if counts[kind]]
    if not totals:
        return say("trace", "barren")
    people = {name for event in events for name in concerns(event)}
    return say("trace", "harvest", totals=say.listed(totals, most=6), people=say.counted(len(people), "person"))
