"""What a story comes down to: a real event, an honest error, a god's word or a lie, and what the liar knew."""

from collections.abc import Iterator

from lethe_core.history.branch import Branch
from lethe_core.village import events as e
from lethe_core.village.day import Moment
from lethe_core.village.intent import scenes
from lethe_core.village.intent.events import Lied, Sequel
from lethe_core.village.intent.state import LieSort, Motive, Scene
from lethe_core.village.interventions import author_of
from lethe_core.village.memory.matching import bearing_on, own_doing
from lethe_core.village.state import Village, Villager
from lethe_core.village.story import Root
from lethe_projections.views.differences import growth
from lethe_projections.views.intrigue import lie_in, pedigree
from lethe_projections.views.narration import narrate
from lethe_projections.views.prose import Line, Prose
from lethe_projections.views.view import View


class Falsehood(View, frozen=True, kw_only=True):
    """A lie, beside what its maker knew on that day."""

    id: str
    liar: str
    sort: LieSort
    motive: Motive
    line: Line
    knew: tuple[Line, ...]


def root_of(branch: Branch, event: e.Event) -> Root | None:
    """Where the cause that this version, belief or doctrine names had come from."""
    match event:
        case e.Remembered():
            return event.memory.root
        case e.BeliefFormed():
            return event.belief.root
        case e.DoctrineNamed():
            return event.doctrine.root
        case e.BeliefConfirmed() | e.Revised() if event.root:
            return event.root
        case e.Told() if "bent" in event.changes:
            root = root_of(branch, branch.event(event.causes[1], event.tick))
            return root if root and root.unexplained else Root("guess", event.id)
        case e.Told() if growth(event, branch.speech) > 0:
            return Root("rewrite", event.id)
        case e.Version():
            return root_of(branch, branch.event(event.causes[0], event.tick))
    return None


def finding(branch: Branch, root: Root, tick: int) -> str:
    """The root in a sentence."""
    say, event = Prose(branch.speech, "intrigue"), branch.event(root.event, tick)
    lie, how = lie_in(event), pedigree(root)
    name = lie.liar if lie else getattr(event, "villager", None) or getattr(event, "teller", "")
    if how == "rewrite" and isinstance(event, e.Version) and (lie := lie_in(branch.event(event.origin, event.tick))):
        return say("roots", "misremembered lie", name=name, tick=event.tick, author=lie.liar)
    author = author_of(event.intervention) if isinstance(event, e.Intervened) else root.god
    return say("roots", how, name=name, tick=event.tick, god=say.name(author))


def scene_behind(village: Village, event: Sequel) -> Scene | None:
    """Of the real deed that it is about, given the village of its day. None if that was only ever a rumour."""
    villager = village.villagers.get(event.villager)
    return scenes.scene_of(Moment(village), villager, event.story) if villager else None


def falsehood(branch: Branch, lie: Lied) -> Falsehood:
    village, line = branch.village(lie.tick), narrate(lie, branch)
    liar = village.villagers.get(lie.villager)
    assert line
    knew = tuple(_knowledge(village, liar, lie, Prose(branch.speech, "intrigue"))) if liar else ()
    return Falsehood(id=lie.id, liar=lie.villager, sort=lie.lie.sort, motive=lie.lie.motive, line=line, knew=knew)


def _knowledge(village: Village, liar: Villager, lie: Lied, say: Prose) -> Iterator[Line]:
    name, sort, actor = liar.name, lie.lie.sort, say.name(lie.story.subject)
    known = [m for m in bearing_on(village, liar, lie.story) if not (m.lie or m.story.indirect)]
    naming = [m for m in known if m.story.actor and m.story.polarity == "affirm"]
    seen = [m for m in naming if m.source == "seen" and not m.hops and not m.story.frame]
    scene = scene_behind(village, lie)
    if sort in ("alibi", "cover") and scene and (place := scene.whereabouts.get(name)):
        together = sort == "cover" and scene.whereabouts.get(lie.story.subject) == place
        yield Line(text=say("knew", "together" if together else sort, name=name, actor=actor, place=say.name(place)))
    if memory := next((m for m in naming if own_doing(liar, m)), None) or next(iter(seen), None):
        how = "did" if memory.story.actor == name else "saw"
        quote = memory.text or say.speech.story(memory.story.gist(), name)
        yield Line(text=say("knew", how, name=name), quote=quote, event=memory.id)
    elif sort != "alibi":
        yield Line(text=say("knew", "no alibi" if sort == "cover" else "nothing", name=name, actor=actor))
