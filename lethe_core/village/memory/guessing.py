"""Filling the gaps in a human memory from what the villager expects (Bartlett 1932; Hemmer and Steyvers 2009).

A guess takes the place of a part that has lapsed, and may well be right. The villager cannot tell it from a memory.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from lethe_core.village.chance import luck_of
from lethe_core.village.cues import UNCANNY
from lethe_core.village.day import Moment
from lethe_core.village.events import Distortion
from lethe_core.village.memory import distortion, reshaping
from lethe_core.village.memory.parts import DOER, WORDING, name_of, trimmings, wording_of
from lethe_core.village.memory.rewriting import rewrite_id
from lethe_core.village.state import Memory, Villager
from lethe_core.village.story import Detail, Story


class Guess(NamedTuple):
    """The story with its gaps filled. `kind` names the gravest of the errors."""

    kind: Distortion
    story: Story
    event: str
    """The id that it has if it is logged, by which any borrowed detail is known."""
    lender: Memory | None = None
    """Another memory that went into it."""


def guess(
    now: Moment,
    villager: Villager,
    memory: Memory,
    gaps: Sequence[str],
    busy: Collection[str] = (),
    *,
    passing: bool = False,
) -> Guess | None:
    """None if nothing is got wrong. A memory that is `busy` lends nothing, and an inquirer does not guess.

    In `passing`, nobody stops to work out a time, a place or a detail.
    """
    params, luck, story, found = now.of(villager).distortion, memory.curve.luck, memory.story, None
    if not gaps or memory.lie or (params.rate < 1.0 and luck_of(luck, "distort") >= params.rate):
        return None
    if villager.inquiry and villager.inquiry.story.incident == story.incident:
        return None
    bold = [part for part in gaps if luck_of(luck, "guess " + part) < now.of(villager).human.guessing]
    borrows = DOER in gaps or (bold and not set(bold).isdisjoint(trimmings(now, story)))
    drifts = params.drift and not passing and (bold or story.details)
    if not (borrows or drifts):
        return None
    now = now.with_luck(luck)
    if drifts and (story := _drifted(now, villager, memory, gaps, bold)) != memory.story:
        found = Guess("drift", story, rewrite_id(now, "drift", memory.version))
    if borrows:
        found = _borrowed(now, villager, replace(memory, story=story) if found else memory, busy) or found
    if params.misattribution and DOER in gaps:
        story = found.story if found else story
        if blamed := _blamed(now, villager, replace(memory, story=story)):
            if found and found.lender:
                return found._replace(kind="misattribution", story=blamed)
            return Guess("misattribution", blamed, rewrite_id(now, "misattribution", memory.version))
    return found


def _blamed(now: Moment, villager: Villager, memory: Memory) -> Story | None:
    """An omen leaves no call for a culprit. Else it is whoever they believe did it, the likeliest, or nobody."""
    story = memory.story
    if story.omen and distortion.can_lose_doer(now, villager, memory):
        return reshaping.blaming(now, story, None, story.actor_kind)
    answers = [
        belief
        for belief in villager.beliefs.values()
        if story.incident and belief.claim.incident == story.incident and belief.claim.polarity == "affirm"
    ]
    belief = max(answers, key=lambda each: each.confidence, default=None)
    if belief and now.chance.happens(belief.confidence, "believed", memory.version):
        cause, kind = belief.claim.cause, belief.claim.kind
        other = cause not in (story.actor, villager.name) and reshaping.could_have_done(now, story, cause, kind)
        return reshaping.blaming(now, story, cause, kind) if other else None
    change = distortion.misattribute(now, villager, memory)
    if change and change.story.actor and not story.polarity:  # a harmless deed must be told of somebody
        return change.story if luck_of(memory.curve.luck, "guess " + DOER) < now.of(villager).human.guessing else None
    return change.story if change else None


def _borrowed(now: Moment, villager: Villager, memory: Memory, busy: Collection[str]) -> Guess | None:
    """A gap draws in a piece of another memory: an odd sight, or something weaker that is much like it."""
    params = now.of(villager).distortion
    omen = _with_omen(now, villager, memory, busy) if params.drift else None
    return omen or (_conflated(now, villager, memory, busy) if params.conflation else None)


def _lenders(
    now: Moment, villager: Villager, memory: Memory, others: Iterable[Memory], busy: Collection[str]
) -> list[Memory]:
    free = (other for other in others if other.id != memory.id and other.id not in busy)
    return [other for other in free if distortion.could_lend(now, villager, other, memory.story)]


def _with_omen(now: Moment, villager: Villager, memory: Memory, busy: Collection[str]) -> Guess | None:
    story, key = memory.story, memory.version
    if story.polarity != "affirm" or story.omen:
        return None
    if not now.chance.happens(now.of(villager).distortion.omen_intrusion, "omen", key):
        return None
    if not (sights := _lenders(now, villager, memory, villager.cued(UNCANNY), busy)):
        return None
    sight = now.chance.pick(sights, "which omen", key)
    event = rewrite_id(now, "drift", key)
    return Guess("drift", reshaping.with_detail(now, villager, story, distortion.as_detail(sight, event)), event, sight)


def _conflated(now: Moment, villager: Villager, memory: Memory, busy: Collection[str]) -> Guess | None:
    story, key = memory.story, memory.version
    if not reshaping.pliable(now, story):
        return None
    alike = [other for cue in (story.actor, story.other, story.matter) if cue for other in villager.cued(cue)]
    fidelity = memory.curve.at(now.tick)
    others = _lenders(now, villager, memory, [other for other in alike if other.story.verb != story.verb], busy)
    if not (weaker := [other for other in others if not other.core and other.curve.at(now.tick) <= fidelity]):
        return None
    other = now.chance.pick(weaker, "conflate", key)
    event = rewrite_id(now, "conflation", key)
    merged = distortion.merged(now, villager, memory, other, event)
    return Guess("conflation", merged, event, other) if merged != story else None


def _drifted(now: Moment, villager: Villager, memory: Memory, gaps: Sequence[str], bold: Sequence[str]) -> Story:
    story = memory.story
    cues = [story.verb, *filter(None, [story.actor])] if bold else []
    like = list({m.id: m.story for cue in cues for m in villager.cued(cue) if m.id != memory.id}.values())
    for detail in memory.story.details:
        if name_of(detail) in bold:
            story = _with_likely_detail(now, story, detail, like)
        elif name_of(detail) not in gaps and wording_of(detail) in gaps:
            story = _reworded(now, story, detail)
    if not (bold and (deed := reshaping.pliable(now, story))):
        return story
    for role in ("when", "place", "thing"):
        if role in bold and (options := distortion.alternatives(now, villager, memory, deed, role)):
            usual = Counter(getattr(each, role) for each in like)
            story = _with_filler(
                now, villager, story, role, _likeliest(now, [*options, getattr(story, role)], usual, role)
            )
    if WORDING in bold:
        story = distortion.shaded(now, villager, story, memory.version) or story
    return story


def _likeliest(now: Moment, options: Sequence[str], usual: Counter[str], key: str) -> str:
    """Anything that fits may be guessed, and the more readily for having gone with such stories before."""
    return now.chance.weighted(options, [1 + usual[each] for each in options], "expect", key) or options[0]


def _with_filler(now: Moment, villager: Villager, story: Story, role: str, filler: str) -> Story:
    if filler == getattr(story, role):
        return story
    if role == "when":  # what is placed anew in time seems more recent than it was (Neter and Waksberg 1964)
        slip = round(now.chance.between(0, now.of(villager).distortion.slip_days, "slip"))
        story = replace(story, day=min(now.tick, story.day + slip))
    return distortion.refilled(story, role, filler)


def _with_likely_detail(now: Moment, story: Story, lost: Detail, like: Iterable[Story]) -> Story:
    ladders = reshaping.suiting(now, story, now.setting.details)
    options = [ladder[0] for ladder in ladders if not reshaping.has_rung(story, ladder)]
    if not options:
        return story
    usual = Counter(detail.text for each in like for detail in each.details)
    return _instead(story, lost, Detail(_likeliest(now, options, usual, name_of(lost))))


def _reworded(now: Moment, story: Story, detail: Detail) -> Story:
    """With only its sense left, a detail comes out a shade stronger or weaker."""
    ladder = now.ladder_of(detail.text)
    rung = ladder.index(detail.text)
    near = [ladder[each] for each in (rung - 1, rung + 1) if 0 <= each < len(ladder)]
    return _instead(story, detail, replace(detail, text=now.chance.pick(near, "reword", detail.text), verbatim=False))


def _instead(story: Story, old: Detail, new: Detail) -> Story:
    return replace(story, details=tuple(new if each == old else each for each in story.details))
