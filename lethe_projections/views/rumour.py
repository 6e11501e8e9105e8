"""The stories that are going round, and the tree of who told one to whom."""

from collections import defaultdict

from lethe_core.errors import LetheError
from lethe_core.history.branch import Branch
from lethe_core.language.speech import Speech
from lethe_core.language.voicing import voiced_memory, voiced_origin
from lethe_core.village import events as e
from lethe_core.village.day import Moment
from lethe_core.village.intent.events import Lied, Sequel
from lethe_core.village.memory.retrieval import comes_to_mind, retrieved
from lethe_core.village.state import Memory, Village, Villager
from lethe_core.village.story import Story
from lethe_projections.analytics.measures import day_begun
from lethe_projections.views.changes import Passage, changed_words
from lethe_projections.views.desk.verdicts import Judge, Ruling
from lethe_projections.views.facts import AsItBegan, Facts, was_planted
from lethe_projections.views.lies import LieView, lie_views
from lethe_projections.views.memory import within_reach
from lethe_projections.views.narration import narrate
from lethe_projections.views.planting import story_joined
from lethe_projections.views.prose import Line
from lethe_projections.views.view import View


class RumourSummary(View, frozen=True, kw_only=True):
    origin: str
    began: int
    truth: AsItBegan
    god: str | None
    holders: int
    blamed: tuple[str, ...]
    """Everyone and everything that is said to have done it today."""
    accusing: bool
    """Whether any version is of a trouble. If not, nobody is at fault for having done it."""
    lie: bool
    """Whether it began as one."""
    planted: bool
    """Whether it began in a god's or a player's words."""
    began_as: str
    ruling: Ruling
    """On `began_as`. The desk has one on each version."""


class Version(View, frozen=True, kw_only=True):
    event: str
    tick: int
    text: str
    blamed: str


class Carrier(View, frozen=True, kw_only=True):
    """One villager's memory of the story."""

    memory: str
    villager: str
    parent: str | None
    """The memory that it was told from."""
    versions: tuple[Version, ...]
    text: str
    """The last version, less what has lapsed since if it is still held."""
    changes: tuple[Passage, ...]
    """From how it began to `text`."""
    lost: int | None
    """When it was forgotten or ceased to come to mind, or its holder went."""
    liar: bool
    """Whether they made it up."""


class RumourTree(View, frozen=True, kw_only=True):
    origin: str
    tick: int
    source: Line
    lie: LieView | None
    """If it began as one."""
    tellings: int
    carriers: tuple[Carrier, ...]
    """In the order in which they got it."""


def rumours(branch: Branch, village: Village) -> list[RumourSummary]:
    """Every story that someone holds at second hand or from a god, the most widely held first."""
    versions: dict[str, list[Memory]] = defaultdict(list)
    holders: dict[str, set[str]] = defaultdict(set)
    now, speech, judge = Moment(village), branch.speech, Judge(branch, village)
    for villager in village.villagers.values():
        for memory in within_reach(now, villager):
            versions[memory.origin].append(memory)
            holders[memory.origin].add(villager.name)
    found = [
        RumourSummary(
            origin=origin,
            began=day_begun(village, origin),
            truth=(began := voiced_origin(village.origins[origin], speech).text),
            god=held[0].root.god,
            holders=len(holders[origin]),
            blamed=tuple(sorted({_doer(memory.story, speech) for memory in held} - {""})),
            accusing=any(memory.story.polarity == "affirm" and not memory.story.indirect for memory in held),
            lie=(ruling := judge.on_origin(origin)).liar is not None,
            planted=was_planted(village, origin),
            began_as=began,
            ruling=ruling,
        )
        for origin, held in versions.items()
        if any(memory.hops or memory.root.god for memory in held)
    ]
    return sorted(found, key=lambda each: (-each.holders, -len(each.blamed), each.origin))


def _doer(story: Story, speech: Speech) -> str:
    """Empty if the story names nobody, or clears them. A story of format 1 always had a subject."""
    if (story.verb or story.words) and (story.polarity == "deny" or not story.actor):
        return ""
    return speech.name(story.subject)


def rumour_tree(branch: Branch, village: Village, event_id: str) -> RumourTree:
    """`event_id` is the story's origin, any memory, telling or rewrite of it, or a rumour that was taken for it."""
    tick, speech = village.tick, branch.speech
    origin = _origin(branch, tick, event_id)
    source = narrate(origin, branch)
    assert source
    began = origin.text if isinstance(origin, Sequel) else source.quote
    formed: dict[str, e.Remembered] = {}
    versions: dict[str, list[Version]] = defaultdict(list)
    tellings = 0
    for event in branch.logged(
        origin.tick, tick, e.Remembered, e.Distorted, e.Overwritten, e.Told, mentioning=[origin.id]
    ):
        if isinstance(event, e.Remembered) and event.memory.origin == origin.id:
            formed[event.id] = event
            said = voiced_memory(event.memory, speech)
            versions[event.id].append(
                Version(event=event.id, tick=event.tick, text=said.text, blamed=_doer(said.story, speech))
            )
        elif isinstance(event, e.Revised) and event.origin == origin.id:
            version = Version(
                event=event.id,
                tick=event.tick,
                text=event.text or speech.story(event.story),
                blamed=_doer(event.story, speech),
            )
            versions[event.memory].append(version)
        tellings += isinstance(event, e.Told) and event.origin == origin.id
    lost, now = _losses(branch, origin.tick, tick, formed), Moment(village)
    texts = {key: each[-1].text for key, each in versions.items()}
    for key in formed.keys() - lost.keys():
        holder = village.villagers[formed[key].villager]
        memory = holder.memories[key]
        if not comes_to_mind(now, holder, memory):
            lost[key] = _out_of_reach_since(village, holder, memory)
        elif (today := retrieved(now, holder, memory)).story is not memory.story:
            texts[key] = speech.story(today.story)
    carriers = [
        Carrier(
            memory=key,
            villager=event.villager,
            parent=event.memory.parent,
            versions=tuple(versions[key]),
            text=texts[key],
            changes=changed_words(began or versions[key][0].text, texts[key]),
            lost=lost.get(key),
            liar=event.memory.lie is not None,
        )
        for key, event in formed.items()
    ]
    [lie] = (
        lie_views(branch, village, [origin], Facts(branch, village, [origin.story]))
        if isinstance(origin, Lied)
        else [None]
    )
    return RumourTree(origin=origin.id, tick=tick, source=source, lie=lie, tellings=tellings, carriers=tuple(carriers))


def _origin(branch: Branch, tick: int, event_id: str) -> e.Event:
    match event := branch.event(event_id, tick):
        case e.Intervened() if joined := story_joined(branch, event):
            return branch.event(joined, tick)
        case e.Happened() | e.Intervened() | Sequel():
            return event
        case e.Remembered():
            return branch.event(event.memory.origin, tick)
        case e.Version():
            return branch.event(event.origin, tick)
    raise LetheError(f"{event.id} is a '{event.type}' event. Name a happening, intervention, lie, memory or telling.")


def _out_of_reach_since(village: Village, holder: Villager, memory: Memory) -> int:
    days = range(memory.curve.anchor, village.tick)
    return next((day for day in days if not comes_to_mind(Moment(village, day), holder, memory)), village.tick)


def _losses(branch: Branch, first: int, last: int, formed: dict[str, e.Remembered]) -> dict[str, int]:
    gone = {event.villager: event.tick for event in branch.events(first, last, e.Left)}
    lost = {key: gone[event.villager] for key, event in formed.items() if event.villager in gone}
    for event in branch.logged(first, last, e.Forgot):
        lost |= dict.fromkeys(formed.keys() & event.memories, event.tick)
    return lost
