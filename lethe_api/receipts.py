"""What a god is told of an intervention: what it will do, and how its words were read."""

from itertools import islice
from typing import Literal

from msgspec.structs import replace

from lethe_api.game.replies import Retort
from lethe_core.history.branch import Branch
from lethe_core.history.stepping import Done
from lethe_core.language.speech import Speech
from lethe_core.language.voicing import voiced, voiced_intervention
from lethe_core.village.editing.acts import Edit
from lethe_core.village.editing.events import Erased
from lethe_core.village.events import Event, Lapsed, Rehearsed, Remembered
from lethe_core.village.intent.events import Lied
from lethe_core.village.interventions import Depart, Intervention, Scarcity, Tale, tale_of
from lethe_core.village.story import Claim, Story
from lethe_projections.views.intrigue import spoken_once
from lethe_projections.views.meaning import describe, meaning
from lethe_projections.views.narration import narrate
from lethe_projections.views.prose import Line, Prose
from lethe_projections.views.readings import act_readings, is_alibi
from lethe_projections.views.view import View

MOST_EFFECTS = 100

State = Literal["previewed", "queued", "withdrawn", "done", "repeated"]
"""A `repeated` one was done before, under the same id of the caller's, and has not been done again."""


class Receipt(View, frozen=True, kw_only=True):
    """An intervention, how it was understood, and what has become of it."""

    branch: str
    tick: int
    status: str
    """When it is queued for or was done, in words."""
    summary: str
    meaning: str | None
    """How its words and any goal were read, and who is to know of a secret."""
    reading: str | None
    """Its story in the words that villagers will use once they change a part of it, if those are not its own."""
    warning: str | None
    claim: Claim | None
    """What its words claim, if anything."""
    intervention: Intervention
    """As the log will have it."""
    state: State = "queued"
    id: str | None = None
    """What to withdraw it by: its place in the inbox, such as q3, or once it is done its event's id."""
    ref: str | None = None
    """The caller's own id for it."""
    story: dict[str, str | bool] = {}
    """The roles that were read in its words. To correct one, give it as `story`."""
    lapsed: str | None = None
    """Why it came to nothing, if it is done and did."""
    reached: tuple[str, ...] = ()
    """If it is done, those who learnt of something by it or were reminded."""
    effects: tuple[Line, ...] = ()
    """If it is done, who said what to whom, and whatever else followed on the spot."""
    replies: tuple[Retort, ...] = ()
    """If it is a saying that is done, what each of up to three hearers said back."""

    def __str__(self) -> str:
        said = " ".join(filter(None, [self.status, self.summary, self.meaning, self.reading, self.warning]))
        replies = (f"  {each.villager}: “{each.text}”" for each in self.replies)
        return "\n".join([said, *(f"  {replace(line, day=None)}" for line in self.effects), *replies])


def receipt(
    branch: str,
    speech: Speech,
    tick: int,
    act: Intervention,
    survivor: str | None = None,
    *,
    state: State = "queued",
    id: str | None = None,
) -> Receipt:
    """`survivor` is a villager whose end it tells of, and whom nothing removes."""
    text, quote = describe(act, speech)
    tale = tale_of(act)
    is_read = tale and not isinstance(act, Scarcity) and (tale.story.polarity or not isinstance(act, Depart))
    meanings = [meaning(tale.story, speech, tale.doubt)] if tale and is_read and not is_alibi(act) else []
    return Receipt(
        branch=branch,
        tick=tick,
        status=speech.phrase("receipts", state, tick=tick),
        summary=str(Line(text=text, quote=quote)),
        meaning=" ".join([*meanings, *act_readings(act, speech)]) or None,
        reading=_reading(tale, speech) if tale and is_read else None,
        warning=survivor and speech.phrase("receipts", "survivor", name=survivor),
        claim=tale.story.claim if tale else None,
        intervention=voiced_intervention(act, speech),
        state=state,
        id=id,
        story=_roles(tale.story, speech) if tale and is_read else {},
    )


def done_receipt(branch: Branch, state: State, done: Done, ref: str | None, survivor: str | None = None) -> Receipt:
    event, say = done.act, Prose(branch.speech)
    made = receipt(branch.name, say.speech, event.tick, event.intervention, survivor, state=state, id=event.id)
    made = replace(made, ref=ref)
    if isinstance(event, Lapsed):
        reason = voiced(event, say.speech).reason
        return replace(made, lapsed=reason, warning=say.speech.phrase("receipts", "lapsed", reason=reason))
    learnt = (each for each in done.effects if isinstance(each, Remembered | Rehearsed | Erased))
    reached = (each.villager for each in learnt if not isinstance(each, Rehearsed) or each.how != "told")
    lines = (narrate(each, branch, say) for each in spoken_once(done.effects) if not _goes_without_saying(each))
    said = filter(None, lines)
    effects = list(islice(said, MOST_EFFECTS))
    if isinstance(event.intervention, Edit) and (rest := sum(1 for _ in said)):
        effects.append(Line(text=say.speech.phrase("edits", "more", n=rest)))
    return replace(made, reached=tuple(dict.fromkeys(reached)), effects=tuple(effects))


def _goes_without_saying(event: Event) -> bool:
    return isinstance(event, Remembered) or (isinstance(event, Lied) and bool(event.hearers))


def _roles(story: Story, speech: Speech) -> dict[str, str | bool]:
    """Under the keys of a scenario file's `story`."""
    frame = story.frame
    named = {"who": story.actor, "whom": story.other, "what": story.thing, "with": story.tool, "where": story.place}
    named |= {"when": story.when, "why": story.why, "by": frame.by if frame else None}
    roles: dict[str, str | bool | None] = {"deed": story.verb if story.verb in speech.deeds else None}
    roles |= {key: name and speech.name(name) for key, name in named.items()}
    roles |= {"stance": frame.stance if frame else None, "denied": story.polarity == "deny"}
    return {key: value for key, value in roles.items() if value}


def _reading(tale: Tale, speech: Speech) -> str | None:
    if not tale.story.verb:
        return None
    gist = tale.story.gist()
    retold = speech.story(gist.recast())
    return None if retold == speech.story(gist) else speech.phrase("receipts", "reading", story=retold)
