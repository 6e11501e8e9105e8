"""The few moves that mattered in an affair: who looked into it, who kept silent, lies, clues and confessions."""

from collections.abc import Iterator

from msgspec.structs import replace

from lethe_core.village.events import Event, Happened, Remembered, Revised
from lethe_core.village.intent import events as intent
from lethe_core.village.intent.sequels import NEAR
from lethe_projections.views.affairs import Affair
from lethe_projections.views.ancestry import ancestors
from lethe_projections.views.chronicle.chronicler import Chronicler
from lethe_projections.views.chronicle.grudges import grudge
from lethe_projections.views.intrigue import motive_of, token_of
from lethe_projections.views.prose import Line

WORTH_A_LINE = 2
"""The hearers that make a lie worth telling, though it never came to a hearing."""


def moves(writer: Chronicler, affair: Affair, room: int, *, quoting: bool, about: str | None = None) -> list[Line]:
    """As many as there is room for, in order. If it is `about` someone, what touches only third parties is left out."""
    verdicts = affair.all(intent.Judged)
    behind = ancestors(writer.branch, writer.tick, [each.id for each in verdicts], detours=0)
    cited, tried = {each.id for each in behind}, {each.accused for each in verdicts}
    # Like incidents are taken for one, so a hearing may have heard what belongs to another.
    own = {each.id for each in affair.events}
    borrowed = [x for x in behind if x.id not in own and isinstance(x, intent.Sequel) and x.story.actor in tried]
    events = sorted([*affair.events, *borrowed], key=lambda each: each.tick)
    liars = {each.villager for each in affair.all(intent.Lied)}

    def weight(event: Event) -> float:
        named = isinstance(event, intent.Sequel) and event.story.actor in tried
        evidence = 4 * (event.id in cited or event.id in writer.featured) + named
        featured = isinstance(event, intent.Lied) and event.id in writer.featured
        if about and not featured and _is_beside_the_point(affair, event, {about, *tried}):
            return 0
        match event:
            case intent.Confessed():
                return 20
            case intent.Lied():
                reach, guilty = writer.reach(event), event.villager == affair.culprit
                matters = event.id in cited or featured or reach >= WORTH_A_LINE or (reach and (guilty or not verdicts))
                return matters and 3 + evidence + 2 * guilty + min(reach, 10) / 5 - 4 * (event.lie.sort == "denial")
            case intent.Found() | intent.TracesRemoved():
                telling = event.leaving.owner == affair.culprit
                return 4.5 + evidence + telling if quoting or telling or named or not verdicts else 1
            case intent.Caught():
                return 2 + evidence + bool(event.lie)
            case intent.Withheld() if event.story.actor == event.villager and event.villager in liars:
                return 0  # their lie says more than their silence
            case intent.Withheld():
                return 6 if event.story.actor == affair.culprit != event.villager else 1.5
            case intent.Testified():
                return 2 + evidence if event.story.verb == NEAR and event.id in cited else 0
        return 0

    recent = [x for x in events if x.tick >= writer.since and x.id not in writer.told and weight(x) > 0]
    firsts: dict[object, Event] = {}
    for event in sorted(recent, key=lambda each: -weight(each)):
        firsts.setdefault(_sort_of(event), event)
    chosen = list(firsts.values())[:room]
    told = _with_their_lies(writer, chosen, events, cited)
    writer.told |= told
    return [_line(writer, affair, event, quoting) for event in events if event.id in told]


def _with_their_lies(writer: Chronicler, chosen: list[Event], events: list[Event], cited: set[str]) -> set[str]:
    """The ids of what is told. Nobody is caught in a lie that the reader has not heard."""
    told = {event.id for event in chosen}
    tellable = {each.id for each in events if each.tick >= writer.since}
    for each in chosen:
        if not (isinstance(each, intent.Caught) and each.lie and each.lie not in told | writer.told):
            continue
        lying = any(isinstance(x, intent.Lied) and x.villager == each.liar and x.tick <= each.tick for x in chosen)
        if each.id not in cited or each.lie not in tellable:
            told.remove(each.id)
        elif not (lying and each.how == "saw"):
            told.add(each.lie)
    return told


def _is_beside_the_point(affair: Affair, event: Event, people: set[str]) -> bool:
    verdicts = affair.all(intent.Judged)
    if verdicts and event.tick > verdicts[-1].tick and not isinstance(event, intent.Confessed):
        return True
    if isinstance(event, intent.Lied) and event.villager == affair.culprit:
        return False
    return isinstance(event, intent.Sequel) and event.story.actor not in (*people, affair.culprit)


def _sort_of(event: Event) -> object:
    """One of each sort is enough."""
    match event:
        case intent.Lied() if event.lie.sort == "slander":
            return "slander", event.story.actor
        case intent.Lied():
            return event.villager, event.story.polarity, event.story.actor
        case intent.Caught():
            return "caught", event.liar
        case intent.Withheld():
            return "withheld", event.why, event.story.actor
        case intent.Sequel():
            return event.type, event.story.actor
    return event.id


def _line(writer: Chronicler, affair: Affair, event: Event, quoting: bool) -> Line:
    """The chapter has said which incident it is, so its lines need not."""
    say = writer.tell
    match event:
        case intent.Lied():
            return lie_line(writer, affair, event, quoting=quoting)
        case intent.Found():
            how = "misleading" if event.misleading else "telling"
            slots = {"token": token_of(event.story, say), "actor": say.name(event.story.actor)}
            text = say("found", how, name=event.villager, place=say.name(event.story.place), **slots)
        case intent.TracesRemoved():
            text = say("removed", name=event.villager, place=say.name(event.place), token=token_of(event.story, say))
        case intent.Caught():
            people = {"name": event.villager, "liar": event.liar}
            lie = writer.branch.event(event.lie, event.tick) if event.lie else None
            if isinstance(lie, intent.Lied) and lie.villager == event.liar:
                how = "thinks so" if event.how == "saw" and not _really_saw(writer, event) else event.how
                text = say("caught", how, place=say.name(lie.story.place), actor=say.name(lie.story.actor), **people)
            else:
                text = say("caught", "wrongly", **people)
        case intent.Withheld():
            text = _silence(writer, affair, event)
        case intent.Confessed():
            text = say("confessed", "false" if event.false else "true", name=event.villager)
        case intent.Testified():
            how = "own" if event.story.actor == event.villager else "other"
            text = say("near", how, name=event.villager, actor=event.story.subject, place=say.name(event.story.place))
    return say.dated(event.tick, text, event=event.id)


def _really_saw(writer: Chronicler, event: intent.Caught) -> bool:
    """Hearsay can come to feel witnessed, and a witness can come to remember another face."""
    version = writer.branch.event(event.causes[-1], event.tick)
    if not isinstance(version, Remembered | Revised):
        return True
    memory = version.memory if isinstance(version, Remembered) else version
    origin = writer.branch.event(memory.origin, event.tick)
    if not isinstance(origin, Happened):
        return False
    return event.villager in origin.witnesses and origin.story.actor == memory.story.actor


def lie_line(writer: Chronicler, affair: Affair, lie: intent.Lied, *, quoting: bool) -> Line:
    say, story = writer.tell, lie.story
    aside = " ".join(_remarks(writer, affair, lie)) or None
    if lie.hearers:
        text = say("lied", "played", name=lie.villager, **say.names(lie.hearers))
        return replace(say.dated(lie.tick, text, event=lie.id), aside=aside)
    if (quoting and lie.lie.sort in ("blame", "slander")) or lie.lie.sort == "bidden":
        [line] = writer.narrated([lie])
        return writer.once(replace(line, aside=aside))
    how: str = lie.lie.sort
    if lie.lie.motive == "enmity":
        how = "spite" if affair.culprit or not affair.scene else "spite over a mishap"
    elif lie.lie.motive == "guilt" and lie.villager != affair.culprit and how != "denial":
        how = f"stray {how}"  # the guilt is for some like deed, of which the reader has not heard
    slots = {"name": lie.villager, "actor": say.name(story.actor), "place": say.name(story.place)}
    text = say("lied", how, motive=motive_of(lie, say), **slots)
    return replace(say.dated(lie.tick, text, event=lie.id), aside=aside if story.polarity == "affirm" else None)


def _remarks(writer: Chronicler, affair: Affair, lie: intent.Lied) -> Iterator[str]:
    """What lay behind it, whether it hit on the truth, who else told it, and how far it went."""
    say, hearers = writer.tell, set(writer.misled(lie))
    if lie.lie.motive == "enmity":
        yield grudge(writer, lie)
    if lie.lie.sort == "slander":
        if lie.story.actor == affair.culprit:
            yield say("lucky lie")
        alike = [x for x in affair.all(intent.Lied) if _sort_of(x) == _sort_of(lie) and x.villager != lie.villager]
        if alike:
            yield say("echoed", **say.names(list(dict.fromkeys(each.villager for each in alike))))
        hearers.update(*(writer.misled(each) for each in alike))
    what = "charge" if lie.story.polarity == "affirm" and lie.story.actor == affair.culprit else "lie"
    if len(hearers) > len(writer.village.villagers):
        yield say("handed down", what)
    elif len(hearers) >= WORTH_A_LINE:
        yield say("reach", what, people=say.counted(len(hearers), "person"))


def _silence(writer: Chronicler, affair: Affair, first: intent.Withheld) -> str:
    """With all the others who keep back the same thing for the same reason."""
    say, actor = writer.tell, first.story.actor
    alike = (each.villager for each in affair.all(intent.Withheld) if _sort_of(each) == _sort_of(first))
    names = say.names(list(dict.fromkeys(alike)))
    how = "own" if actor == first.villager else "truth" if actor == affair.culprit else "talk"
    why = say.speech.phrase("intrigue", "reticence", first.why, actor=say.name(first.story.subject))
    return say("withheld", how, asker=first.asker, actor=say.name(first.story.subject), why=why, **names)


def inquiries(writer: Chronicler, affair: Affair) -> Iterator[Line]:
    """Who took it up, and how much they did."""
    say, begun = writer.tell, [each for each in affair.all(intent.InquiryBegan) if each.tick >= writer.since]
    if begun:
        names = [writer.who(name) for name in dict.fromkeys(each.villager for each in begun)]
        asked = len({each.witness for each in affair.all(intent.Questioned)})
        how = "long" if asked >= len(writer.village.villagers) else "asking" if asked else "plain"
        text = say("inquiry", how, people=say.counted(asked, "person"), **say.names(names))
        yield say.dated(begun[0].tick, text, event=begun[0].id)


def giving_up(writer: Chronicler, affair: Affair) -> Iterator[Line]:
    """If the last inquiry is over, and nobody was convicted."""
    if affair.conviction or not is_over(writer, affair) or affair.last < writer.since:
        return
    if cold := [each for each in affair.all(intent.InquiryEnded) if each.why == "cold"]:
        yield writer.tell.dated(cold[-1].tick, writer.tell("cold", name=cold[-1].villager), event=cold[-1].id)
    else:
        yield writer.tell.dated(affair.last, writer.tell("lapses"))


def is_over(writer: Chronicler, affair: Affair) -> bool:
    """Whether it was looked into, and no longer is. An inquiry also ends when its inquirer goes."""
    begun = {each.id for each in affair.all(intent.InquiryBegan)}
    pursued = {villager.inquiry.id for villager in writer.village.villagers.values() if villager.inquiry}
    return bool(begun) and begun.isdisjoint(pursued)
