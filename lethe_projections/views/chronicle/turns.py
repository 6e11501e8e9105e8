"""The turning points in the life of a case."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from lethe_core.village import events as e
from lethe_core.village.intent.events import Lied
from lethe_projections.views.chronicle.cases import Case
from lethe_projections.views.chronicle.chronicler import Chronicler
from lethe_projections.views.chronicle.life import Life
from lethe_projections.views.chronicle.standing import camps
from lethe_projections.views.differences import growth, is_shorter, swapped
from lethe_projections.views.intrigue import is_speech
from lethe_projections.views.narration import accuses
from lethe_projections.views.personal import tellers_profile

E = TypeVar("E", bound=e.Event)

MOST_SUSPECTS = 3
NOTORIOUS = 5
"""The tellings that make someone a suspect worth a line, though nobody suspects them now."""


def leak_of(case: Case, life: Life) -> e.Told | None:
    """The first time that a witness of a secret told someone who had not seen it."""
    if not (secret := case.secret):
        return None
    witnesses = {x.villager for x in life.memories if x.memory.origin == secret.origin and not x.memory.hops}
    true = (hop for hop in life.tellings if hop.origin == secret.origin and hop.story.actor == secret.story.actor)
    return next((hop for hop in true if hop.hearer not in witnesses), None)


def turning_points(writer: Chronicler, case: Case, life: Life, *, lesser: bool) -> Iterator[e.Event | None]:
    """The most telling first: where today's versions came from, and then the first of each `lesser` kind of turn."""

    def first(events: Iterable[E], test: Callable[[E], object]) -> E | None:
        return next((event for event in events if event.tick >= writer.since and test(event)), None)

    def earliest(*events: e.Event | None) -> e.Event | None:
        return min(filter(None, events), key=lambda event: life.order[event.id], default=None)

    def birth(actor: str | None) -> e.Event | None:
        return earliest(
            first(rewrites, lambda x: x.story.actor == actor and "actor" in x.replaced),
            first(tellings, lambda x: x.story.actor == actor and "bent" in x.changes),
            first(life.beliefs, lambda x: x.belief.claim.cause == actor and x.belief.claim.polarity == "affirm"),
        )

    def grows(version: e.Version) -> bool:
        return growth(version, writer.say.speech) > 0

    def is_trimmed(hop: e.Told) -> bool:
        return is_shorter(hop) and tellers_profile(writer.branch, hop, writer.village.params.memory.profile).has_parts

    # A new name in a story that only bears on the case, such as an earlier quarrel, is no new suspect.
    rewrites = [x for x in life.rewrites if x.story.about == case.lead.story.about and not x.story.indirect]
    tellings = [x for x in life.tellings if x.story.about == case.lead.story.about and not x.story.indirect]
    lies = case.affair.all(Lied) if case.affair else []
    named = {None, *(x.story.actor for x in case.sources), *(x.story.actor for x in lies if accuses(x.story))}
    right = {None, case.truth and case.truth.story.actor}
    public = {x.origin for x in case.sources if x.story.about == case.lead.story.about and x != case.secret}
    if lesser:
        yield first(life.tellings, lambda hop: hop.origin in public and not hop.known)
    today = [camp.actor for camp in camps(writer, case)]
    yield from map(birth, [actor for actor in today if actor not in named][:MOST_SUSPECTS])
    if None in today:
        yield first(rewrites, lambda x: _on_recall(x) and "actor" in x.replaced and x.story.actor is None)
    yield first(life.beliefs, lambda event: event.belief.claim.supernatural)
    if not lesser:
        return
    yield earliest(first(life.tellings, grows), first(life.rewrites, grows))
    yield first(tellings, lambda hop: accuses(hop.story) and hop.story.actor == hop.hearer and not is_speech(hop))
    told = Counter(hop.story.actor for hop in tellings if hop.story.polarity != "deny")
    yield from map(
        birth, [x for x, times in told.most_common() if x not in named and times >= NOTORIOUS][:MOST_SUSPECTS]
    )
    yield first(rewrites, lambda event: "actor" in event.replaced and event.story.actor not in right)
    yield first(life.bequests, bool)
    yield first(life.rewrites, lambda event: event.story.omen and event.recast)
    yield first(life.beliefs, lambda x: x.belief.claim.cause not in right and x.belief.claim.polarity == "affirm")
    yield first(life.tellings, lambda hop: "sharpened" in hop.changes and not is_trimmed(hop))
    yield first(life.rewrites, _alters)


def _on_recall(event: e.Revised) -> bool:
    return isinstance(event, e.Distorted) and event.occasion is not None


def _alters(event: e.Revised) -> bool:
    """Another time is no turn, and neither is a mere omission on recall, since most recalls have one."""
    parts = event.replaced.keys() - {"when"}
    return bool(parts & {"actor", "verb", *swapped(event)} if _on_recall(event) else parts)
