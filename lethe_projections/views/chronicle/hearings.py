"""A hearing as the chronicle tells it: the charge, what there was to go on, the verdict, and who paid."""

from collections.abc import Iterator

from msgspec.structs import replace

from lethe_core.village.intent import events as intent
from lethe_projections.views.affairs import Affair
from lethe_projections.views.chronicle.chronicler import Chronicler
from lethe_projections.views.chronicle.grounds import grounds, speeches
from lethe_projections.views.chronicle.plot import is_over
from lethe_projections.views.intrigue import justice_of, votes_of
from lethe_projections.views.prose import Line

MOST_HEARINGS = 3
MOST_SPEECHES = 2


def hearings(writer: Chronicler, affair: Affair, *, in_full: bool) -> Iterator[Line]:
    """Of many, the first and the last few."""
    verdicts = [each for each in affair.all(intent.Judged) if each.tick >= writer.since]
    for verdict in (*verdicts[:1], *verdicts[1:][1 - MOST_HEARINGS :]):
        again = any(each.accused == verdict.accused and each.tick < verdict.tick for each in verdicts)
        yield from _hearing(writer, affair, verdict, in_full, again)


def _hearing(writer: Chronicler, affair: Affair, verdict: intent.Judged, in_full: bool, again: bool) -> Iterator[Line]:
    say, name = writer.tell, verdict.accused
    writer.told.add(verdict.id)
    against, defence = grounds(writer, affair, verdict)
    how = "again" if again else "grounded" if against else "plain"
    charge = say("charge", how, name=verdict.villager, accused=name, grounds=against)
    if not in_full:
        yield say.dated(verdict.tick, f"{charge} {_outcome(writer, verdict, 'verdict')}", event=verdict.id)
        return
    yield say.dated(verdict.tick, charge, event=verdict.causes[0])
    sworn = [hop for hop in speeches(writer, verdict) if hop.teller not in (verdict.villager, name)]
    sworn = [hop for hop in sworn if hop.story.polarity == "affirm" and not hop.story.indirect]
    for line in writer.narrated(sorted(sworn, key=lambda hop: not hop.confided)[:MOST_SPEECHES]):
        if line.quote not in writer.quoted:
            yield writer.once(replace(line, day=None))
    if defence:
        yield Line(text=say("defence", accused=name, grounds=defence), tick=verdict.tick)
    text = f"{_outcome(writer, verdict, 'outcome')} {justice_of(verdict, say)}"
    yield Line(text=text, tick=verdict.tick, event=verdict.id)
    if verdict.guilty and verdict.culprit in verdict.ayes:
        yield Line(text=say("culprit votes", name=verdict.culprit), tick=verdict.tick)


def _outcome(writer: Chronicler, verdict: intent.Judged, wording: str) -> str:
    """In brief, the votes are counted only if they were divided."""
    say, sentence = writer.tell, verdict.sentence
    how = verdict.outcome if sentence or verdict.outcome in ("pardon", "cleared") else "absent"
    days = say.counted(sentence.until - sentence.since, "day") if sentence else ""
    text = say(wording, how, votes=votes_of(verdict, say), accused=verdict.accused, days=days)
    if wording == "verdict" and verdict.ayes and verdict.noes:
        return f"{text} {say('divided', ayes=len(verdict.ayes), noes=len(verdict.noes))}"
    return text


def reckoning(writer: Chronicler, affair: Affair) -> Iterator[Line]:
    """What became of the convicted, and of a culprit who was not."""
    say, here = writer.tell, writer.village.villagers
    ended = {each.sentence.verdict: each for each in affair.all(intent.SentenceEnded)}
    for verdict in affair.all(intent.Judged):
        name, end = verdict.accused, ended.get(verdict.id)
        if (sentence := verdict.sentence) is None:
            continue
        if end and end.tick >= writer.since and (end.why == "cleared" or sentence.penalty == "exile"):
            yield say.dated(end.tick, say("released", end.why, sentence.penalty, name=name), event=end.id)
        elif name in here and here[name].sentence == sentence:
            yield Line(text=say("serving", sentence.penalty, name=name, tick=sentence.until))
        elif not end and name in writer.departures and sentence.penalty == "exile":
            yield Line(text=say("never returns", name=name))
    yield from _unpaid(writer, affair)


def _unpaid(writer: Chronicler, affair: Affair) -> Iterator[Line]:
    say, verdict = writer.tell, affair.conviction
    culprit = verdict.culprit if verdict else affair.culprit
    closed = verdict or is_over(writer, affair)
    if culprit in writer.people and closed and not (verdict and verdict.accused == culprit):
        left = writer.departures.get(culprit)
        how = "here" if not left else "gone" if left.tick < affair.last else left.how
        yield Line(text=say("unpunished", how, name=culprit, tick=left.tick if left else 0))
    if verdict and (other := twin(writer, affair)):
        known = "told" if other.scene and other.scene.id in writer.told else "untold"
        yield Line(text=say("twin", known, name=verdict.accused, deed=say.speech.clause(other.story), tick=other.tick))


def twin(writer: Chronicler, affair: Affair) -> Affair | None:
    """A like deed that someone who was wrongly convicted of this one really had done."""
    verdict = affair.conviction
    if verdict is None or verdict.accused == verdict.culprit:
        return None
    theirs = (each for each in writer.misdeeds[verdict.accused] if each.tick < verdict.tick)
    return next((each for each in theirs if each is not affair and each.story.about == affair.story.about), None)
