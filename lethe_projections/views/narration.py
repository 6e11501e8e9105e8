"""One event as a line of the chronicle: what happened, and any words that go with it."""

from lethe_core.history.agenda import setups
from lethe_core.history.branch import Branch
from lethe_core.language.nouns import noun
from lethe_core.language.voicing import voiced
from lethe_core.village import events as e
from lethe_core.village.chance import Chance
from lethe_core.village.editing.acts import Edit
from lethe_core.village.story import Claim, Story
from lethe_projections.views.differences import dropped, gained, growth, is_shorter, swapped
from lethe_projections.views.edits import of_editing, words_of
from lethe_projections.views.faith import of_faith
from lethe_projections.views.intrigue import of_intrigue
from lethe_projections.views.meaning import describe
from lethe_projections.views.personal import as_settings, own_params, tellers_profile
from lethe_projections.views.planting import is_landing
from lethe_projections.views.prose import Line, Prose, Words

_VARIETY = Chance(seed=0, tick=0)

__all__ = ["Line", "accuses", "narrate", "stated"]


def narrate(event: e.Event, branch: Branch, say: Prose | None = None) -> Line | None:
    """None for the bookkeeping that a reader would not miss. The event may be as logged.

    Whoever narrates many events gives `say`, which saves asking the branch for its speech each time.
    """
    say = say or Prose(branch.speech)
    event = voiced(event, say.speech)
    narrators = (_of_the_world, of_intrigue, of_faith, of_editing, _of_a_villager)
    words = next(filter(None, (narrator(event, branch, say) for narrator in narrators)), None)
    return words and say.dated(event.tick, *words, event=event.id)


def _of_the_world(event: e.Event, branch: Branch, say: Prose) -> Words | None:
    match event:
        case e.Happened():
            return say("happened", "seen" if event.witnesses else "unseen", **say.names(event.witnesses)), event.text
        case e.Intervened() | e.Reported():
            text, quote = describe(event.intervention, say.speech, former=branch.format_at(event.tick) == 1)
            return text, quote or words_of(event, branch)
        case e.Configured() | e.Upgraded():
            return say(event.type), None
        case e.Tuned():
            settings = as_settings(own_params(event.personal))
            return say("tuned", "own" if settings else "none", name=event.villager, settings=settings), None
        case e.StepTaken():
            return say("step taken", step=event.step), None
        case e.Lapsed():
            act = event.intervention
            kind = say.speech.phrase("edits", "kind") if isinstance(act, Edit) else say("kinds", act.kind)
            return say("lapsed", act=kind, god=say.name(act.god), reason=event.reason), None
        case e.GodsClashed():
            one, other = (stated(side.claim, branch, event.tick) for side in (event.first, event.second))
            first, second = say.name(event.first.god), say.name(event.second.god)
            return say("clash", first=first, one=one, second=second, other=other), None
        case e.Left():
            gone = say("left", event.how, name=event.villager)
            return say("left", "succeeded" if event.successor else "alone", gone=gone, heir=event.successor or ""), None
        case e.DoctrineNamed():
            founders = say.names([each.name for each in event.doctrine.founders])
            return say("named", doctrine=event.doctrine.name, **founders), event.doctrine.text
    return None


def _of_a_villager(event: e.Event, branch: Branch, say: Prose) -> Words | None:
    match event:
        case e.Told():
            return _told(event, branch, say)
        case e.Distorted():
            return (_misremembered if event.occasion else _distorted)(event, say), event.text
        case e.Overwritten():
            how = "converted" if "actor" in event.replaced else "piece"
            by = "rumoured" if is_landing(event) else "overwritten"
            return say(by, how, name=event.villager, teller=event.teller), event.text
        case e.Rehearsed() if is_landing(event):
            return say("rumoured", "known", name=event.villager), None
        case e.Remembered() if event.memory.core:
            return say("core", names=event.villager, n=1), event.memory.text
        case e.Rehearsed() if event.cue:
            formed = branch.event(event.memory, event.tick)
            assert isinstance(formed, e.Remembered)
            return say("reminded", event.cue, name=event.villager, matter=say.speech.title(formed.memory.story)), None
        case e.DreadFormed():
            return say("dread", name=event.villager, target=say.name(event.dread.target)), None
        case e.BeliefFormed():
            teacher = event.belief.teacher or ""
            how = say("believes", "taught" if teacher else event.why, name=event.villager, teacher=teacher)
            return how, event.belief.text
    return None


def stated(claim: Claim, branch: Branch, tick: int) -> str:
    """A claim as a clause. In format 1 every claim was about all the trouble with a matter."""
    say = Prose(branch.speech)
    if branch.format_at(tick) == 1:
        return say("format 1", claim.polarity, cause=say.name(claim.cause), matter=say.name(claim.matter))
    return say.speech.claim(claim)


def accuses(story: Story) -> bool:
    return story.polarity == "affirm" and story.actor is not None


def _told(event: e.Told, branch: Branch, say: Prose) -> Words:
    story, people = event.story, {"teller": event.teller, "hearer": event.hearer}
    if event.inherited:
        return say("told", "inherited", **people), None
    first_hand = event.manner and event.hops == 1 and event.manner.source == "seen"
    verb = "tells" if first_hand else _VARIETY.pick(("tells", "passes on", "repeats"), event.id)
    if accuses(story) and story.actor == event.hearer:
        verb = "confronts"
    elif event.manner and event.manner.feeling == "guilty":
        verb = "confesses"
    slant = "blames" if accuses(story) else "in mind"
    if not event.manner:
        slant = _VARIETY.pick(("blames", "in mind", "sure"), event.id, "slant")
    how = _how_told(event, branch)
    if verb == "confronts" and event.manner and how in ("sharpened", "trimmed", "levelled"):
        how = "quoted"  # a challenge is said without its details
    omissions = [say("parts", role) for role in dropped(event)]
    text = say(
        "told",
        "omitting" if how == "levelled" and omissions else how,
        parts=say.listed(omissions),
        teller=event.teller,
        tells=say("format 1" if verb == "confronts" and not event.manner else "tells", verb, hearer=event.hearer),
        slant=say("slants", slant, actor=say.name(story.subject)),
    )
    return text, None if how == "unchanged" else event.said or event.text


def _how_told(event: e.Told, branch: Branch) -> str:
    if "bent" in event.changes:
        return "bent"
    if grown := growth(event, branch.speech):
        return "grown" if grown > 0 else "softened"
    if "sharpened" in event.changes:
        return "trimmed" if is_shorter(event) and _is_by_a_human(event, branch) else "sharpened"
    if event.text != event.was and event.changes:
        return "levelled"
    return "quoted" if event.said or event.text != event.was else "unchanged"


def _is_by_a_human(event: e.Told, branch: Branch) -> bool:
    setup = setups(branch, event.tick)[-1]
    return setup.format > 1 and tellers_profile(branch, event, setup.params["memory"]["profile"]).has_parts


def _misremembered(event: e.Distorted, say: Prose) -> str:
    """A human memory goes wrong as it is recalled: on what occasion, and the gravest of what comes of it."""
    story, old = event.story, event.replaced
    how = _how_misremembered(event, say)
    role = how if how in ("place", "thing", "tool") else "actor"
    change = say("misremembered", "changes", how, old=say.name(old.get(role)), new=say.name(getattr(story, role)))
    borrows = role == "actor" and "actor" in old and len(event.causes) > 1
    occasion = say("misremembered", "occasions", event.occasion or "")
    return say("misremembered", "borrowing" if borrows else "plain", occasion=occasion, name=event.villager, how=change)


def _how_misremembered(event: e.Distorted, say: Prose) -> str:
    news, others = gained(event), swapped(event)
    if "actor" in event.replaced:
        how = _how_recast(event)
        return "turned" if how == "sure" else how
    if any(detail.borrowed and detail.motif for detail in news):
        return "omen"
    if event.kind == "conflation":
        return "conflated"
    if grown := growth(event, say.speech):
        return "grown" if grown > 0 else "softened"
    for role in ("place", "thing", "tool", "when"):
        if role in others and event.replaced.get(role):
            return role
    if news or others:
        return "detail"
    return "lost some" if is_shorter(event) else "reworded"


def _distorted(event: e.Distorted, say: Prose) -> str:
    """A memory that has crossed a threshold."""
    story, old = event.story, event.replaced
    if event.kind == "conflation":
        return say("distorted", "conflated", name=event.villager)
    if "actor" in old:
        actors = {"old": say.name(old["actor"]), "new": say.name(story.actor)}
        return say("distorted", _how_recast(event), name=event.villager, **actors)
    if event.recast and "verb" not in old:
        return say("distorted", "omen", name=event.villager)
    if grown := growth(event, say.speech):
        return say("distorted", "grown" if grown > 0 else "softened", name=event.villager)
    for part, now in (("place", story.place), ("thing", story.thing), ("tool", story.tool)):
        if old.get(part) and now:
            return say("distorted", part, name=event.villager, old=say.name(old[part]), new=say.name(now))
    return say("distorted", "when" if "when" in old else "details", name=event.villager)


def _how_recast(event: e.Distorted) -> str:
    story, was = event.story, event.replaced["actor"]
    if story.actor is None:
        return "lost who" if story.by_hand else "lost what"
    if was == event.villager and (accuses(story) or not story.verb):
        return "shifted"
    if was == event.villager:
        return "disowned"
    if was and story.verb and noun(was).plural:  # "turned" is worded for one
        return "sure"
    return _VARIETY.pick(("turned", "sure"), event.id) if was else "filled"
