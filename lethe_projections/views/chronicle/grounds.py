"""What a hearing had to go on, as the observer knows it: which of it was a clue, a lie, an eyewitness or mere talk."""

from lethe_core.village import events as e
from lethe_core.village.intent import events as intent
from lethe_core.village.intent.sequels import ELSEWHERE, NEAR
from lethe_core.village.interventions import author_of
from lethe_projections.views.affairs import Affair
from lethe_projections.views.chronicle.chronicler import Chronicler
from lethe_projections.views.intrigue import is_lies_id, is_speech, spoken_once, token_of

MOST_GROUNDS = 3


def speeches(writer: Chronicler, verdict: intent.Judged) -> list[e.Told]:
    charge = verdict.causes[0]
    hops = writer.branch.looked_up(verdict.tick, verdict.tick, e.Told, mentioning=[charge])
    return [hop for hop in spoken_once(hops) if is_speech(hop) and hop.causes[-1] == charge]


def grounds(writer: Chronicler, affair: Affair, verdict: intent.Judged) -> tuple[str, str]:
    """What was said against the accused, and for them. Either may be empty. A confession is first, hearsay last."""
    sides: tuple[list[str], list[str]] = [], []
    sides[0].extend(_sequel(writer, confession) for confession in affair.confessions(verdict))
    hops = sorted(speeches(writer, verdict), key=lambda hop: _is_hearsay(writer, hop))
    witnesses = list(dict.fromkeys(hop.teller for hop in hops if _saw_it(writer, hop, verdict.accused)))
    for hop in hops:
        against = hop.story.actor == verdict.accused and hop.story.polarity == "affirm"
        if ground := _against(writer, hop, witnesses, verdict.villager) if against else _for(writer, hop, verdict):
            sides[not against].append(ground)
    charge, defence = (writer.say.listed(list(dict.fromkeys(side))[:MOST_GROUNDS]) for side in sides)
    return charge, defence


def _is_hearsay(writer: Chronicler, hop: e.Told) -> bool:
    origin = writer.branch.event(hop.origin, hop.tick)
    return isinstance(origin, e.Happened) and hop.teller not in origin.witnesses


def _saw_it(writer: Chronicler, hop: e.Told, accused: str) -> bool:
    origin = writer.branch.event(hop.origin, hop.tick)
    if not isinstance(origin, e.Happened) or origin.story.is_proof or hop.story.polarity != "affirm":
        return False
    return hop.teller in origin.witnesses and origin.story.actor == hop.story.actor == accused


def _against(writer: Chronicler, hop: e.Told, witnesses: list[str], accuser: str) -> str:
    say, origin = writer.tell, writer.branch.event(hop.origin, hop.tick)
    accused = say.name(hop.story.actor)
    if isinstance(origin, e.Intervened):
        tale = getattr(origin.intervention, "tale", None)
        intact = tale and tale.story.actor == hop.story.actor
        return say(
            "against",
            "rumour" if intact else "bent rumour",
            god=say.name(author_of(origin.intervention)),
            accused=accused,
        )
    if not isinstance(origin, e.Happened | intent.Sequel) or origin.story.actor != hop.story.actor:
        claims = hop.manner and hop.manner.source == "seen"
        was = origin.story.actor if isinstance(origin, e.Happened | intent.Sequel) else None
        how = "false memory" if claims else "turned" if was else "garbled"
        return say("against", how, name=hop.teller, accused=accused, was=say.name(was))
    if isinstance(origin, e.Happened):
        how = "proof" if origin.story.is_proof else "eyewitness" if hop.teller in witnesses else "second hand"
        if how == "eyewitness" and accuser in witnesses:
            witnesses = [name for name in witnesses if name != accuser]
            how = "own eyes and others" if witnesses else "own eyes"
        return say("against", how, name=hop.teller, accuser=accuser, **say.names(witnesses, MOST_GROUNDS))
    return _sequel(writer, origin)


def _sequel(writer: Chronicler, origin: intent.Sequel) -> str:
    say, name = writer.tell, origin.villager
    match origin:
        case intent.Found():
            return say("against", "clue", token=token_of(origin.story, say))
        case intent.Lied():
            return say("against", "lie", name=name)
        case intent.Caught():
            return say("against", "caught" if origin.lie else "taken for a liar")
        case intent.Confessed():
            return say("against", "false confession" if origin.false else "confession")
    if origin.story.verb == NEAR:
        slots = {"name": name, "accused": say.name(origin.story.actor), "place": say.name(origin.story.place)}
        return say("against", "admission" if origin.story.actor == name else "sighting", **slots)
    return say("against", "talk")


def _for(writer: Chronicler, hop: e.Told, verdict: intent.Judged) -> str | None:
    say, story = writer.tell, hop.story
    if story.actor != verdict.accused:
        pointing = story.polarity == "affirm" and story.actor
        how = "truth" if story.actor == verdict.culprit else "other"
        return say("for", how, name=hop.teller, actor=say.name(story.actor)) if pointing else None
    if story.verb != ELSEWHERE:
        return say("for", "false denial" if hop.insincere else "denial") if story.polarity == "deny" else None
    false = is_lies_id(hop.origin)
    whose = "own" if hop.teller == verdict.accused else "given"
    return say("for", whose, "false" if false else "true", name=hop.teller)
