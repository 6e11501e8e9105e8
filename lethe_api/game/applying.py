"""Applying an edited scenario file to a running world, as the difference from what the file said before."""

from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from pathlib import Path

from msgspec.structs import replace

from lethe_api.casting import cast_at
from lethe_api.faculties import Faculties
from lethe_api.game.foreseeing import by_the_rules
from lethe_core.history import inbox, stepping
from lethe_core.history.branch import Branch
from lethe_core.history.journal import LogJournal
from lethe_core.history.records import Queued, Withdrawn
from lethe_core.history.registers import landmarks
from lethe_core.language.speech import Speech
from lethe_core.language.voicing import voiced
from lethe_core.scenarios.loading import ScenarioSource, load, locate
from lethe_core.scenarios.revision.comparison import GOD, Comparison, Refusal
from lethe_core.scenarios.revision.difference import compare
from lethe_core.scenarios.revision.sheets import sheet_of
from lethe_core.scenarios.schema import Scenario
from lethe_core.village.editing.acts import SetNotes
from lethe_core.village.events import Arrived, Intervened, Lapsed
from lethe_core.village.interventions import Intervention, Planned, Revise, Sheet
from lethe_core.village.state import Village
from lethe_projections.views.meaning import describe
from lethe_projections.views.prose import Line, Prose
from lethe_projections.views.view import View

_SO_ALREADY = ("member", "no member", "pinned", "unpinned")
"""The lapses which mean that the world is as the file would have it."""


class Revision(View, frozen=True, kw_only=True):
    branch: str
    tick: int
    applied: bool
    """False for a dry run, and if there was nothing to apply."""
    status: str
    changes: tuple[Line, ...]
    """One for a later day has its `tick`."""
    refused: tuple[Line, ...]
    """The differences that cannot be applied, each with why, and what to do instead."""
    headings: tuple[str, str]
    """Of `changes` and of `refused`."""
    digest: str

    @property
    def listing(self) -> list[str]:
        lists = zip(self.headings, (self.changes, self.refused), strict=True)
        return [text for heading, lines in lists if lines for text in (heading, *(f"  {each}" for each in lines))]

    def __str__(self) -> str:
        return "\n".join([*self.listing, self.status])


def scenario_from(source: ScenarioSource) -> Scenario:
    """A copy of a file that gives no `name` does not rename the world."""
    scenario = load(source)
    is_unnamed = isinstance(source, str | Path) and scenario.name == locate(source).stem
    return scenario.model_copy(update={"name": None}) if is_unnamed else scenario


def apply(branch: Branch, scenario: Scenario, *, dry_run: bool) -> tuple[Village | None, Revision]:
    """Gives the village after it too, if that is new and too large to be shared."""
    with nullcontext() if dry_run else branch.log.writing():
        head, village = branch.village(branch.head()), None
        it = difference(branch, head, scenario)
        say = Prose(Speech(it.new.setting, branch.speech.pack.code), "revision")
        changes, refused = tuple(_changes(it, say)), tuple(dict.fromkeys(_refusal(each, say) for each in it.refusals))
        if applied := bool(changes and not dry_run):
            acts = [(act, None) for act in (*it.acts, Revise(god=GOD, sheet=it.new))]
            village, _ = stepping.add(branch, head, acts, Faculties(LogJournal(branch)))
            _requeue(branch, it)
        state = "applied" if applied else "previewed" if changes else "nothing" if refused else "same"
        return village, Revision(
            branch=branch.name,
            tick=head.tick,
            applied=applied,
            status=say("status", state, n=len(changes), tick=head.tick),
            changes=changes,
            refused=refused,
            headings=(say("changes"), say("cannot")),
            digest=branch.seal(head.tick).digest,
        )


def last_applied(branch: Branch, tick: int) -> Sheet | None:
    acts = (event.intervention for event in reversed(landmarks(branch, tick, Intervened)))
    return next((act.sheet for act in acts if isinstance(act, Revise)), None)


def difference(branch: Branch, head: Village, scenario: Scenario) -> Comparison:
    """Whatever would lapse is among its refusals, and not its acts."""
    founded = branch.founding()
    old = last_applied(branch, head.tick) or sheet_of(founded, [x for x in branch.arrivals() if isinstance(x, Arrived)])
    it = compare(scenario, old, founded, head, cast_at(branch, head.tick))
    for done in stepping.tried(head, it.acts, by_the_rules) if it.acts else ():
        if isinstance(event := done.act, Lapsed):
            it.acts.remove(event.intervention)
            if event.reason not in _SO_ALREADY:
                it.refuse("lapse", event.intervention, reason=voiced(event, branch.speech).reason)
    for planned in [each for each in it.struck if _is_inherited(branch, each)]:
        it.struck.remove(planned)
        it.refuse("inherited", planned.intervention, tick=planned.tick)
    return it


def _waiting(branch: Branch) -> Mapping[int, Planned]:
    return {n: Planned(x.tick or 0, x.intervention) for n, x in inbox.pending(branch, branch.head()).items()}


def _is_inherited(branch: Branch, planned: Planned) -> bool:
    """Up to the day that its parent had reached, a fork repeats what was done there, and reads no script."""
    record = branch.record
    return planned.tick <= record.parent_head and not record.fresh and planned not in _waiting(branch).values()


def _requeue(branch: Branch, it: Comparison) -> None:
    """So for those days, the file's new interventions go by the inbox."""
    last = branch.record.parent_head
    gone = [Withdrawn(entry=n) for n, each in _waiting(branch).items() if each.tick <= last and each in it.struck]
    new = [Queued(intervention=each.intervention, tick=each.tick) for each in it.queued if each.tick <= last]
    if gone or new:
        inbox.post(branch, *gone, *new)


def _changes(it: Comparison, say: Prose) -> Iterator[Line]:
    yield from (_line(act, say) for act in it.acts)
    struck, queued = ([(each.tick, _line(each.intervention, say)) for each in some] for some in (it.struck, it.queued))
    planned = [(*each, "struck") for each in struck if each not in queued]
    planned += [(*each, "altered" if each in struck else "queued") for each in queued]
    planned += [(each.tick, _line(each.intervention, say), "renamed") for each in it.renamed]
    for tick, line, how in sorted(planned, key=lambda entry: entry[0]):
        yield replace(line, text=say(how, tick=tick, act=line.text), tick=tick)


def _line(act: Intervention, say: Prose) -> Line:
    text, quote = describe(act, say.speech)
    if isinstance(act, SetNotes):
        quote = "; ".join(f"{note.label}: {note.text}" if note.text else note.label for note in act.notes)
    return Line(text=text, quote=quote)


def _refusal(refusal: Refusal, say: Prose) -> Line:
    why = say("refused", refusal.why, **refusal.slots)
    return replace(_line(refusal.act, say), aside=why) if refusal.act else Line(text=why)
