"""What a game reports, carried out at once as one step."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from hashlib import sha256
from typing import Any, NamedTuple

from msgspec.structs import replace

from lethe_api.casting import present_cast
from lethe_api.faculties import Faculties
from lethe_api.game.replies import repliers, replies
from lethe_api.receipts import Receipt, done_receipt
from lethe_core.errors import LetheError, within
from lethe_core.history import stepping
from lethe_core.history.branch import Branch
from lethe_core.history.journal import LogJournal
from lethe_core.history.records import Ref
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.document import key_of
from lethe_core.scenarios.intervention_forms import AnyForm, intervention_form
from lethe_core.scenarios.understanding import understand, with_creeds
from lethe_core.village.interventions import Intervention, Say
from lethe_core.village.state import Village
from lethe_projections.views.view import View

MOST_ENTRIES = 1000
LONGEST_ID = 200


class Report(View, frozen=True, kw_only=True):
    branch: str
    tick: int
    digest: str
    receipts: tuple[Receipt, ...]
    """One for each entry, in order."""

    def __str__(self) -> str:
        return "\n".join(map(str, self.receipts)) or "Nothing was reported."


class Entry(NamedTuple):
    form: AnyForm
    ref: Ref | None
    label: str | None
    """What an error calls it, if it is one of several."""


def read(written: Sequence[Mapping[str, Any]]) -> list[Entry]:
    if len(written) > MOST_ENTRIES:
        raise LetheError(f"A report can have {MOST_ENTRIES:,} entries, not {len(written):,}. Send it in parts.")
    return [_entry(each, f"entry {n}" if written[1:] else None) for n, each in enumerate(written, 1)]


def _entry(written: Mapping[str, Any], label: str | None) -> Entry:
    with within(label) if label else nullcontext():
        if not isinstance(written, Mapping):
            raise LetheError("An entry should be a map, such as {kind: meet, who: [Ann, Bob]}.")
        name = next((value for key, value in written.items() if key_of(str(key)) == "id"), None)
        form = intervention_form({key: value for key, value in written.items() if key_of(str(key)) != "id"})
        if form.tick is not None:
            raise LetheError("A report is of now, so it takes no `tick`. To plan for a later day, queue it.")
        return Entry(
            form, None if name is None else ref_to(name, form.model_dump_json(exclude_defaults=True) + form.kind), label
        )


def ref_to(name: object, content: str) -> Ref:
    is_text = isinstance(name, str | int) and not isinstance(name, bool) and str(name).isprintable()
    if not is_text or not 0 < len(str(name).strip()) <= LONGEST_ID:
        raise LetheError(f"An `id` should be a whole number, or a line of text of 1 to {LONGEST_ID} characters.")
    return Ref(str(name), sha256(content.encode()).hexdigest()[:16])


def done_before(branch: Branch, ref: Ref | None) -> stepping.Done | None:
    """Hold the write lock."""
    if ref is None or (found := stepping.done_as(branch, ref.name)) is None:
        return None
    if found[0] != ref:
        raise LetheError(f"The id '{ref.name}' was used on day {found[1].act.tick} for something else. Give a new one.")
    return found[1]


def report(branch: Branch, head: Village, entries: Sequence[Entry]) -> tuple[Village | None, Report]:
    """Hold the write lock. Gives the village after it too, if that is new and too large to be shared."""
    acts: list[tuple[Intervention, Ref | None]] = []
    places: dict[Ref | int, int] = {}
    """Where in `acts` each entry that is new has its own."""
    with present_cast(branch, head.tick) as cast:
        for number, entry in enumerate(entries):
            with within(entry.label) if entry.label else nullcontext():
                if entry.ref in places or done_before(branch, entry.ref):
                    continue
                if entry.ref and any(ref and ref.name == entry.ref.name for _, ref in acts):
                    raise LetheError(f"An earlier entry has the id '{entry.ref.name}' too. Give each its own.")
                places[entry.ref or number] = len(acts)
                acts += _acts_of(entry, cast)
        survivors = {place: cast.survivor(acts[place][0]) for place in places.values()}
        village, done = stepping.add(branch, head, acts, Faculties(LogJournal(branch))) if acts else (None, [])

    def receipt(number: int, entry: Entry) -> Receipt:
        name, place = entry.ref.name if entry.ref else None, places.pop(entry.ref or number, None)
        if place is not None:
            made = done_receipt(branch, "done", done[place], name, survivors[place])
            return _with_replies(branch, made, done[place], lambda: head)
        earlier = done_before(branch, entry.ref)
        assert earlier
        made = done_receipt(branch, "repeated", earlier, name)
        return _with_replies(branch, made, earlier, lambda: stepping.state_before(branch, name or ""))

    receipts = tuple(receipt(number, entry) for number, entry in enumerate(entries))
    digest = branch.seal(head.tick).digest
    return village, Report(branch=branch.name, tick=head.tick, digest=digest, receipts=receipts)


def _with_replies(branch: Branch, made: Receipt, done: stepping.Done, before: Callable[[], Village]) -> Receipt:
    act = done.act.intervention
    if made.lapsed or not (isinstance(act, Say) and repliers(act)):
        return made
    return replace(made, replies=replies(branch, before(), act))


def _acts_of(entry: Entry, cast: Cast) -> list[tuple[Intervention, Ref | None]]:
    act, *following = with_creeds(understand(entry.form, cast), cast)
    for each in (act, *following):
        cast.after(each)
    return [(act, entry.ref), *((each, None) for each in following)]
