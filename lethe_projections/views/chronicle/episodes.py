"""The great affairs of a long history, each in a few lines. They are chosen to be grave, unlike and far apart."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from msgspec.structs import replace

from lethe_core.history.registers import landmarks
from lethe_core.language.text import capital
from lethe_core.village.events import Intervened
from lethe_core.village.intent import events as intent
from lethe_core.village.interventions import tale_of
from lethe_projections.views.affairs import Affair
from lethe_projections.views.chronicle.chronicler import Chapter, Chronicler
from lethe_projections.views.chronicle.hearings import hearings, reckoning, twin
from lethe_projections.views.chronicle.plot import WORTH_A_LINE, giving_up, is_over, moves
from lethe_projections.views.intrigue import title_of
from lethe_projections.views.prose import Line

Shape = Literal[
    "righted",
    "wronged",
    "framed",
    "muddled",
    "confessed",
    "unmasked",
    "escaped",
    "cleared",
    "unsolved",
    "unpunished",
    "broken",
    "slandered",
    "scapegoated",
]

MOST_MOVES = 3
FEATURED_MOVES = 7
_DRAMA: dict[Shape, float] = {
    "righted": 3,
    "framed": 2.2,
    "wronged": 1.6,
    "confessed": 1.6,
    "unmasked": 1.6,
    "escaped": 1.5,
    "muddled": 1,
    "cleared": 1,
    "unsolved": 0.3,
    "unpunished": 0.5,
    "broken": 2.6,
    "slandered": 0.5,
    "scapegoated": 0.5,
}
_LIKENESS = 0.55
"""What is left of an affair's weight for each that is chosen already and has its shape, its title or its season."""
_SEASON = 90
_ECHO_DAYS = 150
"""For so long after a real deed, talk of one like it may be talk of that one."""


class _Marks(NamedTuple):
    """What makes one affair read like another."""

    shape: Shape
    title: str
    tick: int

    def likeness(self, other: "_Marks") -> float:
        return (self.shape == other.shape) + (self.title == other.title) / 2 + (abs(self.tick - other.tick) < _SEASON)


def shape_of(writer: Chronicler, affair: Affair) -> tuple[Shape, str | None]:
    """With whom it is about."""
    verdicts, last = affair.all(intent.Judged), affair.conviction
    if last is None and verdicts:
        escaped = next((each for each in verdicts if each.accused == each.culprit), None)
        return ("escaped", escaped.accused) if escaped else ("cleared", verdicts[-1].accused)
    if last is None:
        sort = "blame" if affair.culprit else "slander"
        spread = [lie for lie in affair.all(intent.Lied) if lie.lie.sort == sort and writer.reach(lie)]
        if widest := max(spread, key=writer.reach, default=None):
            return "scapegoated" if affair.culprit else "slandered", widest.story.actor
        return ("unpunished", affair.culprit) if affair.culprit else ("unsolved", None)
    if twin(writer, affair):
        return "muddled", last.accused
    confessed = bool(affair.confessions(last))
    if last.accused != last.culprit:
        charges = (lie for lie in affair.all(intent.Lied) if lie.story.polarity == "affirm" and lie.tick <= last.tick)
        lied = any(lie.story.actor == last.accused and writer.reach(lie) >= WORTH_A_LINE for lie in charges)
        return "broken" if confessed else "framed" if lied else "wronged", last.accused
    if wronged := next((each for each in verdicts if each.guilty and each.accused != last.accused), None):
        return "righted", wronged.accused
    return "confessed" if confessed else "unmasked", last.accused


def great_affairs(
    writer: Chronicler, besides: Collection[Affair], most: int, *, apart: bool = False, avoiding: range = range(0)
) -> list[Affair]:
    """The greatest first. To be `apart`, none may have the crime or the days of another, or of those `besides`."""

    @cache
    def marks(affair: Affair) -> _Marks:
        return _Marks(shape_of(writer, affair)[0], title_of(affair.story, writer.say), affair.tick)

    @cache
    def greatness(affair: Affair) -> float:
        lies, exile = affair.all(intent.Lied), ends_in_exile(affair)
        reach = max((writer.reach(lie) for lie in lies), default=0) / (len(writer.village.villagers) or 1)
        plot = min(len(lies) + len(affair.all(intent.Found)), MOST_MOVES) / MOST_MOVES
        drama = _DRAMA[marks(affair).shape] + 3 * exile + min(reach, 1) + plot
        return drama * (0.5 + affair.gravity(writer.village))

    def weight(affair: Affair) -> float:
        alike = sum(marks(affair).likeness(marks(other)) for other in (*chosen, *others))
        return greatness(affair) * _LIKENESS**alike

    def would_pall(affair: Affair) -> bool:
        return _would_pall(writer, affair, [each for each in chosen if marks(each).shape == marks(affair).shape])

    others = list(besides) if apart else []
    chosen: list[Affair] = []
    left = [each for each in writer.affairs if each not in besides and each.last >= writer.since]
    left = [each for each in left if _has_a_story(writer, each) and (each.tick not in avoiding or ends_in_exile(each))]
    while len(chosen) < most:
        left = [each for each in left if not (apart and any(_blurs(each, other) for other in (*chosen, *others)))]
        if not left:
            break
        chosen.append(max(left, key=lambda each: (apart and ends_in_exile(each), weight(each))))
        left = [each for each in left if each not in chosen and not would_pall(each)]
    return chosen


def _blurs(affair: Affair, other: Affair) -> bool:
    """A banishment is told whatever it is like."""
    alike = affair.story.incident == other.story.incident or (affair.tick <= other.last and other.tick <= affair.last)
    return alike and not ends_in_exile(affair)


def ends_in_exile(affair: Affair) -> bool:
    return any(verdict.outcome == "exile" for verdict in affair.all(intent.Judged))


def _would_pall(writer: Chronicler, affair: Affair, alike: Sequence[Affair]) -> bool:
    """Two trials may end alike. Of what never came to one, a single example is enough."""
    same_title = any(title_for(writer, each) == title_for(writer, affair) for each in alike)
    return same_title or (len(alike) > bool(affair.all(intent.Judged)) and not ends_in_exile(affair))


def _has_a_story(writer: Chronicler, affair: Affair) -> bool:
    heard = any(writer.reach(lie) > 2 for lie in affair.all(intent.Lied))
    return bool(affair.all(intent.Judged) or ((heard or affair.all(intent.Found)) and not _is_an_echo(writer, affair)))


def _is_an_echo(writer: Chronicler, affair: Affair) -> bool:
    alike = (each for each in writer.affairs if each.scene and each.story.incident == affair.story.incident)
    return not (affair.scene or is_invented(affair)) and any(0 <= affair.tick - x.tick <= _ECHO_DAYS for x in alike)


def is_invented(affair: Affair) -> bool:
    first = affair.events[0]
    return affair.scene is None and isinstance(first, intent.Lied) and not first.causes


def episodes(writer: Chronicler, affairs: Sequence[Affair]) -> Iterator[Chapter]:
    for affair in sorted(affairs, key=lambda each: each.tick):
        lines = episode(writer, affair, shape_of(writer, affair)[1])
        yield Chapter(title=capital(title_for(writer, affair)), lines=(*lines, *_legacy(writer, affair)))


def episode(writer: Chronicler, affair: Affair, about: str | None) -> list[Line]:
    featured = any(event.id in writer.featured for event in affair.events)
    dated = [
        *moves(writer, affair, FEATURED_MOVES if featured else MOST_MOVES, quoting=False, about=about),
        *hearings(writer, affair, in_full=False),
        *giving_up(writer, affair),
    ]
    deeds = _deeds(writer, affair)
    return [*deeds, *sorted(dated, key=lambda line: line.tick or 0), *reckoning(writer, affair)]


def _deeds(writer: Chronicler, affair: Affair) -> list[Line]:
    """If the village took an earlier deed and this for one, the reader is given both at the start."""
    say, other, line = writer.tell, twin(writer, affair), deed_line(writer, affair)
    if not (other and other.scene and writer.since <= other.tick <= affair.tick):
        return [line]
    parts = [say("twin", "first", deed=say.speech.clause(other.story))]
    if (verdict := other.conviction) and verdict.accused == other.culprit:
        parts.append(say("twin", "paid", name=verdict.accused, tick=verdict.tick))
        writer.told.add(verdict.id)
    writer.told.add(other.scene.id)
    first = say.dated(other.tick, " ".join(parts), event=other.scene.id)
    return [first, replace(line, text=f"{say('twin', 'second')} {line.text}")]


def title_for(writer: Chronicler, affair: Affair, about: str | None = None) -> str:
    """If it is told `about` someone other than its chief figure, it is only their trial."""
    say, (shape, name) = writer.tell, shape_of(writer, affair)
    if about not in (None, name):
        shape, name = "cleared", about
    return say("titles", shape, who=writer.who(name) if name else "", title=title_of(affair.story, say))


def _legacy(writer: Chronicler, affair: Affair) -> Iterator[Line]:
    """Whether it was ever tried, and how many still blame the wrong person."""
    say, name, held = writer.tell, shape_of(writer, affair)[1], writer.village.params.belief.held
    charge = (name, "affirm", affair.story.incident)
    believers = sum(
        any((x.claim.cause, x.claim.polarity, x.claim.incident) == charge and x.confidence >= held for x in beliefs)
        for beliefs in (villager.beliefs.values() for villager in writer.village.villagers.values())
    )
    looked_into = any(isinstance(each, intent.Judged | intent.InquiryBegan) for each in affair.events)
    parts = [] if looked_into else [say("untried")]
    if looked_into and not (affair.conviction or is_over(writer, affair)):
        parts.append(say("open"))
    if believers and name != (affair.conviction or affair).culprit:
        parts.append(say("still believed", people=say.counted(believers, "person"), n=believers, name=say.name(name)))
    if parts:
        yield Line(text=" ".join(parts))


def _was_rumoured(writer: Chronicler, affair: Affair) -> bool:
    """Whether a god had already put about what goes by the same title."""
    tales = (tale_of(each.intervention) for each in landmarks(writer.branch, affair.tick, Intervened))
    return title_of(affair.story, writer.say) in {title_of(tale.story, writer.say) for tale in tales if tale}


def deed_line(writer: Chronicler, affair: Affair) -> Line:
    """The truth, before anybody's version of it."""
    say, scene, culprit = writer.tell, affair.scene, (affair.conviction or affair).culprit
    if scene and scene.story.actor == culprit:
        clause = say.speech.clause(scene.story.recast(when=None) if not scene.story.words else scene.story)
        return say.dated(affair.tick, say("deed", "known" if culprit else "doerless", deed=clause), event=scene.id)
    how = "named" if culprit else "invented" if is_invented(affair) else "talk"
    if how == "invented" and _was_rumoured(writer, affair):
        how = "revived"
    name = culprit or getattr(affair.events[0], "villager", None)
    return say.dated(affair.tick, say("deed", how, title=title_of(affair.story, say), name=say.name(name)))
