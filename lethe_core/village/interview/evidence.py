"""Answers about how a thing is known: who told it, who saw it, and how surely."""

from msgspec.structs import replace

from lethe_core.village.intent.sequels import ACCUSED
from lethe_core.village.interview import incidents
from lethe_core.village.interview.case import Case
from lethe_core.village.interview.points import (
    Asked,
    Point,
    Points,
    basis,
    doubts,
    hedged,
    is_first_hand,
    mention,
    outcome,
    rival_accounts,
    source_alone,
    unheard_of,
)
from lethe_core.village.interview.question import UNCANNY
from lethe_core.village.interview.witness import Lead
from lethe_core.village.story import Stance

MOST_CLUES = 3


def in_question(asked: Asked) -> Lead | None:
    """What was last said, or else what they hold on the doer who is named, or on the incident."""
    case, doer = asked.case, asked.topic.doer or asked.person
    if doer and (lead := case.against(doer) or case.clearing(doer)):
        denial = case.clearing(doer)
        return denial if denial and not (case.verdict and case.verdict.doer == doer) else lead
    return asked.last or case.verdict or next(iter(case.memories), case.first)


def source(asked: Asked) -> Points:
    """Who told them, which may be nobody."""
    told, *rest = _how_known(asked)
    if told.lead and (is_first_hand(asked.witness, told.lead) or told.move == "basis.reasoned"):
        return [Point("nobody told me"), told, *rest]
    frame = told.lead.story.frame if told.lead and told.lead.story else None
    nameless = told.move.endswith("rumoured") or (told.move.endswith("talk") and not (frame and frame.by))
    nameless = nameless and not (told.lead and told.lead.indirect)
    return [Point("unknown.teller"), told, *rest] if nameless else [told, *rest]


def reasons(asked: Asked) -> Points:
    """How they know, or what there is against someone whom they are wrongly taken to suspect."""
    case, name = asked.case, asked.topic.doer or asked.person
    if not (name and case.first and case.first.troubling) or name in (
        case.first.other,
        case.verdict and case.verdict.doer,
    ):
        return _how_known(asked)
    denial = case.clearing(name)
    spoken_for = denial is not None and case.grounds(denial).by != name
    return _how_known(asked) if spoken_for and not case.clues(name) else _not_suspected(asked, name)


def _how_known(asked: Asked) -> Points:
    if not (lead := in_question(asked)):
        return unheard_of(asked)
    witness, grounds = asked.witness, asked.case.grounds(lead)
    supports = grounds.belief.supports if grounds.belief else ()
    held = (m for m in witness.memories if m.memory and m.memory.id in supports)
    behind = [Point("reason", m) for m in held if m.doer in (None, grounds.doer)]  # a memory may since have drifted
    told = mention if grounds.memory and not asked.topic.doer else basis
    point, verdict = told(witness, grounds), asked.case.verdict
    instead = [basis(witness, asked.case.grounds(verdict))] if verdict and point.move.startswith("doubted") else []
    accusing = (
        lead.troubling and not (lead.denied or lead.indirect or instead) and lead.doer not in (None, witness.name)
    )
    clues = [basis(witness, clue) for clue in asked.case.clues(lead.doer) if accusing and clue is not grounds]
    return [point, *instead, *(clues or behind)[:2]]


def _not_suspected(asked: Asked, name: str) -> Points:
    case, witness = asked.case, asked.witness
    if case.verdict and case.verdict.doer == witness.name:
        return [Point("premise.denied", names=(name,)), Point("who.me", case.verdict)]
    signs = [lead for lead in (*case.judgements, *case.clues()) if lead.doer == name]
    talk = [mention(witness, case.grounds(charge))] if (charge := case.against(name)) else []
    if name == witness.name:
        return [Point("not me"), *talk]
    doubt = Point("premise.denied" if case.verdict else "premise.unknown", names=(name,))
    return [doubt, *(basis(witness, lead) for lead in signs[:2])] if signs or not talk else talk


def learnt(asked: Asked) -> Points:
    """When they came to know."""
    if not (lead := in_question(asked)):
        return unheard_of(asked)
    lead = asked.case.grounds(lead)
    held = lead.memory or lead.belief
    return [Point("day.sure", lead, day=held.formed if held else None), source_alone(asked.witness, lead)]


def grounds(asked: Asked) -> Points:
    """To ask "Why do you think he did it?" may be to ask for his motive or for their reasons."""
    points = incidents.why(asked)
    return [*points, *reasons(asked)] if points[0].move == "unknown.why" else points


def saw(asked: Asked) -> Points:
    """Whether they saw it themselves."""
    case, witness, doer = asked.case, asked.witness, asked.topic.doer
    if asked.person and not asked.topic.names_a_story and not any(m.other == asked.person for m in case.leads):
        doer = asked.person
        case = (
            case if case.against(doer) else Case(witness, next((m for m in witness.memories if m.doer == doer), None))
        )
    if not case:
        return [Point("saw.nothing")]
    seen = [
        lead
        for lead in (asked.search(asked.topic) if UNCANNY in asked.topic.verbs else case.memories)
        if lead.seen and not witness.wrongs_me(lead) and doer in (None, lead.doer)
    ]
    if not seen:
        lead = in_question(asked)
        return [Point("saw.no"), *([mention(witness, case.grounds(lead))] if lead else [])]
    finds = [lead for lead in seen if lead.is_finding and asked.topic.of_the_finding]
    if finds:
        return [Point("saw.yes", finds[0]), Point("tell.sure", finds[0])]
    lead = seen[0]
    if doubts(witness, lead):
        return [Point("saw.muddled", lead), *incidents.stories(witness, [lead])]
    aftermath = lead.troubling and lead.story is not None and (lead.story.frame is not None or _is_state(asked, lead))
    if not (aftermath or lead.doer) and case.verdict and lead in case.leads:
        return [Point("saw.not who", lead), Point("tell.sure", lead), mention(witness, case.grounds(case.verdict))]
    dim = source_alone(witness, lead).move == "source.recalled"
    return [Point("saw.after" if aftermath else "saw.dimly" if dim else "saw.yes", lead), Point("tell.sure", lead)]


def sight(asked: Asked) -> Points:
    """What they saw, which calls for no yes or no."""
    first, *rest = saw(asked)
    return [replace(first, move=first.move.replace("saw", "sight")), *rest]


def _is_state(asked: Asked, lead: Lead) -> bool:
    deed = asked.search.deeds.get(lead.story.verb or "") if lead.story else None
    return deed is not None and deed.doer == "none"


def _framed(asked: Asked, *stances: Stance) -> list[tuple[str | None, Lead]]:
    leads = [(lead.story.frame, lead) for lead in (*asked.case.memories, *asked.case.alibis) if lead.story]
    return [(frame.by, lead) for frame, lead in leads if frame and frame.stance in stances]


def witness_of(asked: Asked) -> Points:
    if not asked.case:
        return unheard_of(asked)
    for by, lead in _framed(asked, "saw"):
        if by == asked.witness.name:
            return [Point("finder.me", lead), Point("tell.sure", lead)]
        if by:
            return [hedged("whom", lead, by), basis(asked.witness, lead)]
    first, *rest = saw(asked)
    onlooker = first.move == "saw.yes" and first.lead is not None and first.lead.doer != asked.witness.name
    return [Point("witness.me", first.lead), *rest] if onlooker else [Point("unknown.witness")]


def finder(asked: Asked) -> Points:
    if not asked.case.first:
        return unheard_of(asked)
    finds = [(lead.doer, lead) for lead in asked.search(asked.topic) if lead.story and lead.story.verb == "find"]
    for by, lead in (*_framed(asked, "found"), *finds):
        if by:
            return [hedged("whom", lead, by), basis(asked.witness, lead)]
    worded = [lead for lead in asked.case.memories if lead.only_words and "find" in lead.gloss.verbs]
    return [Point("all I know", worded[0], whole=True) if worded else Point("unknown.who")]


def found(asked: Asked) -> Points:
    """Whether it was this person who found it."""
    for by, lead in _framed(asked, "found"):
        if by:
            return [hedged("yes" if by == asked.topic.doer else "no", lead), basis(asked.witness, lead)]
    return [Point("no.sure" if asked.topic.doer == asked.witness.name else "unknown.whether")]


def solved(asked: Asked) -> Points:
    """Whether anything has come of it."""
    case, witness = asked.case, asked.witness
    if worded := [lead for lead in witness.memories if lead.only_words and asked.topic.words & lead.gloss.words]:
        return [mention(witness, worded[0])]
    if judged := outcome(case) or [basis(witness, lead) for lead in case.judgements[:1]]:
        return judged
    if proofs := _framed(asked, "proves", "confesses"):
        return [mention(witness, proofs[0][1])]
    if not case:
        return unheard_of(asked)
    inquiry = witness.villager.inquiry
    if inquiry and case.story and witness.face.bears_on(inquiry.story, case.story):
        return [Point("inquiry.not yet", incident=inquiry.story)]
    verdict = case.verdict if case.verdict and case.verdict.doer != witness.name else None
    return [Point("unsolved"), *([hedged("believe", verdict)] if verdict else [])]


def accuser(asked: Asked) -> Points:
    """Who lays it on someone, whether or not they agree."""
    name, witness = asked.person or asked.witness.name, asked.witness
    if public := asked.case.of_kind([ACCUSED], name):
        return [basis(witness, public[0])]
    charge = asked.case.against(name)
    if blamed := [lead for lead in asked.case.within(witness.disowned) if lead.doer == name and not lead.denied]:
        return [Point("rival.blameless", blamed[0], (name,))]
    if charge is None or witness.is_own_deed(charge):
        return [Point("unknown.charge")]
    return [mention(witness, asked.case.grounds(charge))]


def kept(asked: Asked) -> Points:
    """Whether they have told anyone. Nobody remembers their own tellings, but for those to a player."""
    lead = in_question(asked)
    if lead is None:
        return unheard_of(asked)
    memory, callers = asked.case.grounds(lead).memory, asked.witness.villager.callers
    keys = {each.key for each in asked.case.leads}
    if names := tuple(name for name, caller in callers.items() if not keys.isdisjoint(caller.told)):
        return [Point("kept.told", names=names), *[Point("kept.close")] * bool(memory and memory.secrecy)]
    return [Point("kept.close" if memory and memory.secrecy else "kept.open")]


def proof(asked: Asked) -> Points:
    """What there is to go by, against whoever is named or else against anyone."""
    case, witness = asked.case, asked.witness
    name = asked.topic.doer or next(
        (each for each in asked.topic.people if not case.first or each != case.first.other), None
    )
    if proofs := [lead for _, lead in _framed(asked, "proves", "confesses") if name in (None, lead.doer)]:
        return [mention(witness, proofs[0])]
    lead, blamed = in_question(asked), case.verdict and case.verdict.doer
    if lead in witness.sequels and not name:
        lead = case.verdict or case.first
    clues = [basis(witness, m) for m in sorted(case.clues(name), key=lambda m: m.doer != blamed)[:MOST_CLUES]]
    if lead is None:
        return unheard_of(asked)
    told = basis(witness, case.grounds(lead))
    if name not in (None, lead.doer) or (name and lead.denied):
        return clues or [Point("proof.nothing against", names=(name or "",))]
    if witness.is_own_deed(lead):
        return [Point("proof.my word"), Point("tell.sure", lead), *clues[:1]]
    if told.move == "basis.seen" and lead.doer:
        return [Point("proof.eyes"), told, *clues[:1]]
    return [Point("proof.signs"), *clues] if clues else [Point("proof.none"), told]


def confessed(asked: Asked) -> Points:
    """What the accused has said of it."""
    if asked.topic.personal and not asked.person:
        own = [lead for by, lead in _framed(asked, "confesses") if by == asked.witness.name]
        return [Point("yes.sure"), Point("tell.sure", own[0])] if own else [Point("no.sure")]
    stances: tuple[Stance, ...] = ("confesses", "denies")
    for stance in stances:
        for by, lead in _framed(asked, stance):
            if asked.person in (None, by):
                return [*([Point("unknown.confession")] if stance == "denies" else []), basis(asked.witness, lead)]
    return [Point("not that I know")]


def denied(asked: Asked) -> Points:
    """Whether the accused has denied it."""
    for by, lead in _framed(asked, "denies"):
        if asked.person in (None, by):
            return [
                hedged("yes", lead) if asked.person else hedged("whom", lead, by or ""),
                basis(asked.witness, lead),
            ]
    return confessed(asked)


def sure(asked: Asked) -> Points:
    lead = in_question(asked)
    if lead is None or asked.witness.wrongs_me(lead):
        return [Point("sure.said")]
    return [hedged("sure", lead), source_alone(asked.witness, asked.case.grounds(lead))]


def rivals(asked: Asked) -> Points:
    if not asked.case:
        return unheard_of(asked)
    blamed = {m.doer: m for m in asked.case.within(asked.witness.disowned) if m.doer and not (m.denied or m.indirect)}
    if blamed:
        return [Point("rival.blameless", next(iter(blamed.values())), tuple(blamed))]
    return rival_accounts(asked.case) or outcome(asked.case) or [Point("rival.none")]


def told_by(asked: Asked) -> Points:
    """What someone has told them, or is said to have said."""
    witness, teller, case = asked.witness, asked.person, asked.case
    if teller is None or not witness.has_heard_of(teller):
        return unheard_of(asked)
    others = [name for name in asked.topic.people if name not in (teller, witness.name)]
    narrowed = asked.topic.things or asked.topic.verbs or asked.topic.definite
    pool = [*case.leads, *case.alibis, *case.sequels] if narrowed else [*witness.leads, *witness.sequels]
    told = [lead for lead in pool if teller in tellers(lead) and all(map(lead.mentions, others))]
    memories = [lead for lead in told if lead.memory] or told
    points = [basis(witness, lead) for lead in memories[: incidents.MOST_STORIES]]
    return points or [Point("told nothing", names=(teller,))]


def tellers(lead: Lead) -> tuple[str | None, ...]:
    if lead.memory is None:
        return (lead.belief.teacher,) if lead.belief else ()
    frame = lead.memory.story.frame
    speaker = frame.by if frame and frame.stance != "found" else None
    heard = lead.memory.source == "heard"
    return (lead.memory.teller, lead.memory.word_of, speaker) if heard else (speaker,)
