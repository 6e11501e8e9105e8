"""Where a case stands today: the versions, who holds each, and how they compare with the truth."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lethe_core.village.events import Happened
from lethe_core.village.intent.sequels import CONVICTIONS
from lethe_core.village.interventions import Say, author_of
from lethe_core.village.state import Belief, Memory
from lethe_projections.views.chronicle.cases import Case
from lethe_projections.views.chronicle.chronicler import Chronicler
from lethe_projections.views.prose import Line

MOST_NAMED = 6


class Camp(NamedTuple):
    """Those who lay it at one door, or with no actor at none, each with what they would say."""

    actor: str | None
    members: dict[str, Memory | Belief]


def camps(writer: Chronicler, case: Case) -> list[Camp]:
    """The largest first. Each villager is in one: by their own deed, their belief, or else their surest account."""
    about = case.lead.story.about
    accounts: dict[str, list[Memory]] = defaultdict(list)
    for name, memory in sorted(case.held, key=lambda holding: -holding[1].confidence_at(writer.tick)):
        if memory.lie or (memory.story.indirect and memory.story.verb not in CONVICTIONS):
            continue
        if memory.story.about == about or memory.origin == case.lead.origin:
            accounts[name].append(memory)
    found: dict[str | None, dict[str, Memory | Belief]] = defaultdict(dict)
    for name in sorted(writer.village.villagers):
        naming = [memory for memory in accounts[name] if memory.story.actor and memory.story.polarity != "deny"]
        naming.sort(key=lambda memory: bool(about) and memory.story.actor == name)
        if own := next(
            (x for x in naming if x.story.actor == name and x.source == "seen" and not x.story.indirect), None
        ):
            found[name][name] = own
        elif belief := _conviction(writer, case, name, accounts[name]):
            cause = belief.claim.cause
            found[cause][name] = next((memory for memory in naming if memory.story.actor == cause), belief)
        elif accounts[name]:
            best = naming[0] if naming else min(accounts[name], key=_is_denial)
            found[best.story.actor if naming else None][name] = best
    return sorted((Camp(*each) for each in found.items()), key=lambda camp: (not camp.actor, -len(camp.members)))


def _is_denial(account: Memory | Belief) -> bool:
    return isinstance(account, Memory) and account.story.polarity == "deny"


def _conviction(writer: Chronicler, case: Case, name: str, accounts: Sequence[Memory]) -> Belief | None:
    incident, memories = case.lead.story.incident, {memory.id for memory in accounts}
    beliefs = [
        belief
        for belief in writer.village.villagers[name].beliefs.values()
        if belief.confidence >= writer.village.params.belief.held and belief.claim.polarity == "affirm"
        if belief.claim.incident
        if (belief.claim.incident == incident if case.final else not memories.isdisjoint(belief.supports))
    ]
    return max(beliefs, key=lambda belief: belief.confidence, default=None)


def standing(writer: Chronicler, case: Case, room: int) -> Iterator[Line]:
    """The largest versions that there is room for, and the true one however small."""
    say, found, truth = writer.say, camps(writer, case), case.truth
    if not found:
        invented = None if any(source.real for source in case.sources) else _against_the_truth(writer, case, [])
        yield Line(text=" ".join(filter(None, [invented, say("forgotten")])))
        return
    holders, population = sum(len(camp.members) for camp in found), len(writer.village.villagers)
    yield Line(text=say("today", "all" if holders == population > 1 else "some", n=holders, population=population))
    named = [camp for camp in found if camp.actor]
    rest = [camp for camp in named[room:] if not truth or camp.actor != truth.story.actor]
    rest = [camp for camp in rest if list(camp.members) != [camp.actor]]
    for camp in named[:room]:
        yield from _version(writer, case, camp, quoting=True, alone=len(found) == 1)
    if rest:
        n = sum(len(camp.members) for camp in rest)
        yield Line(text=say("other versions", n=n, actors=say.listed([say.name(camp.actor) for camp in rest])))
    for camp in (camp for camp in found if camp not in (*named[:room], *rest)):
        yield from _version(writer, case, camp, quoting=len(named) < room, alone=len(found) == 1)
    if closing := _against_the_truth(writer, case, named):
        yield Line(text=closing)


def _version(writer: Chronicler, case: Case, camp: Camp, quoting: bool, alone: bool) -> Iterator[Line]:
    """Whoever is blamed is not listed among those who say so."""
    truth = case.truth
    accused = camp.actor if case.lead.story.about else None
    sayers = Camp(camp.actor, {name: account for name, account in camp.members.items() if name != accused})
    for group in _by_what_they_know(sayers):
        lead = _stance(writer, case, group, alone)
        if quoted := quoting and _quoted(writer, case, group, lead):
            yield quoted
        elif lead:
            yield Line(text=lead)
    if accused not in camp.members:
        return
    account = camp.members[accused]
    if isinstance(account, Memory) and (account.source != "seen" or account.story.indirect):
        yield Line(text=writer.say("camps", "denies", names=accused))
    elif truth and truth.story.actor == accused:
        yield Line(text=writer.say("truth", "culprit" if sayers.members else "only culprit", actor=accused))
    else:
        yield Line(text=writer.say("camps", "own fault", names=accused))


def _by_what_they_know(camp: Camp) -> Iterator[Camp]:
    """Those who have nothing but a denial stand apart."""
    for denial in (False, True):
        if members := {name: each for name, each in camp.members.items() if _is_denial(each) == denial}:
            yield Camp(camp.actor, members)


def _stance(writer: Chronicler, case: Case, camp: Camp, alone: bool) -> str:
    say, truth, trouble = writer.say, case.truth, case.lead.story.about
    if alone and not trouble and camp.actor in (None, case.lead.story.actor):
        return ""
    if camp.actor is None:
        denials = {name: x.story for name, x in camp.members.items() if isinstance(x, Memory) and _is_denial(x)}
        own = all(story.actor == name for name, story in denials.items())
        stance = "unsolved" if not denials else "own denial" if own else "denial"
    elif truth and truth.story.actor == camp.actor:
        stance = "right" if _of_the_right_thing(case, camp) else "half right"
    elif truth:
        stance = "wrong"
    else:
        stance = "says"
    return say("camps", stance, actor=say.name(camp.actor), **say.names(list(camp.members), MOST_NAMED))


def _of_the_right_thing(case: Case, camp: Camp) -> dict[str, Memory | Belief]:
    """Those of a camp whose account has not drifted to some other thing."""

    def thing(account: Memory | Belief) -> str | None:
        told = account.story if isinstance(account, Memory) else account.claim.incident
        return told.thing if told else None

    right = (None, case.truth.story.thing if case.truth else None)
    return {name: account for name, account in camp.members.items() if thing(account) in right}


def _quoted(writer: Chronicler, case: Case, camp: Camp, lead: str) -> Line | None:
    """With the best remembered of its accounts that is new to the reader."""
    say, tick = writer.say, writer.tick
    right = case.truth and case.truth.story.actor == camp.actor and _of_the_right_thing(case, camp)
    memories = {name: each for name, each in (right or camp.members).items() if isinstance(each, Memory)}
    for name, memory in sorted(memories.items(), key=lambda each: (each[1].story.indirect, -each[1].curve.at(tick))):
        quote = memory.text or say.speech.story(memory.story, name)
        if quote not in writer.quoted:
            seen = memory.source == "seen" and not (memory.story.frame or memory.story.indirect)
            seen = seen and say.speech.can_be_seen(memory.story)
            deluded = memory.hops and seen and not _witnessed(writer, case, name)
            how = "false witness" if deluded and writer.first_time("false witness") else "plain"
            if how == "false witness" and not (memory.story.actor and memory.story.verb in say.speech.deeds):
                how = "false presence"  # it may be a sound, or have no doer to be seen
            text = " ".join(filter(None, [lead, say("quoting", how, name=name)]))
            if lead and how == "plain" and len(camp.members) == 1:
                text = lead.removesuffix(".") + ":"
            return writer.once(Line(text=text, quote=quote, event=memory.id))
    return None


def _witnessed(writer: Chronicler, case: Case, name: str) -> bool:
    events = (writer.branch.event(source.origin, writer.tick) for source in case.told if source.real)
    return any(isinstance(event, Happened) and name in event.witnesses for event in events)


def _against_the_truth(writer: Chronicler, case: Case, named: Sequence[Camp]) -> str | None:
    say, truth = writer.say, case.truth
    if truth is None:
        if not (case.lead.act and case.lead.story.about):
            return None
        if any(source.real for source in case.sources):
            return say("truth", "unknown") if named else None
        acts = [each.act.intervention for each in case.sources if each.act]
        how = "played" if any(isinstance(act, Say) for act in acts) else "no crime" if case.tried else "invented"
        return say("truth", how, **say.names(list(dict.fromkeys(say.name(author_of(act)) for act in acts))))
    actor = truth.story.actor
    if any(camp.actor == actor for camp in named):
        return None
    knowing = {name for name, x in case.held if x.story.actor == actor and x.story.polarity != "deny"}
    return say("truth", "unbelieved" if knowing else "lost", actor=say.name(actor), **say.names(sorted(knowing)))
