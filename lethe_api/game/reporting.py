"""What a game reports, carried out at once as one step."""

import json
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from hashlib import sha256
from typing import Any, NamedTuple

from msgspec.structs import replace

from lethe_api.casting import present_cast
from lethe_api.faculties import Faculties
from lethe_api.game.replies import repliers, replies
from lethe_api.receipts import Receipt, State, done_receipt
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
    number: int
    """Its place from 1, or 0 if it is alone."""

    @property
    def key(self) -> str | int:
        """The same for two entries that are to be done once."""
        return self.ref.name if self.ref else self.number


def read(written: Sequence[Mapping[str, Any]]) -> list[Entry]:
    if len(written) > MOST_ENTRIES:
        raise LetheError(f"A report can have {MOST_ENTRIES:,} entries, not {len(written):,}. Send it in parts.")
    entries: list[Entry] = []
    refs: dict[str, Ref] = {}
    for number, each in enumerate(written, 1 if written[1:] else 0):
        with _in_entry(number):
            entries.append(entry := _entry(each, number))
            if entry.ref and refs.setdefault(entry.ref.name, entry.ref) != entry.ref:
                raise LetheError(f"An earlier entry has the id '{entry.ref.name}' too. Give each its own.")
    return entries


def _in_entry(number: int) -> AbstractContextManager[None]:
    return within(f"entry {number}") if number else nullcontext()


def _entry(written: Mapping[str, Any], number: int) -> Entry:
    if not isinstance(written, Mapping):
        raise LetheError("An entry should be a map, such as {kind: meet, who: [Ann, Bob]}.")
    name = next((value for key, value in written.items() if key_of(str(key)) == "id"), None)
    form = intervention_form({key: value for key, value in written.items() if key_of(str(key)) != "id"})
    if form.tick is not None:
        raise LetheError("A report is of now, so it takes no `tick`. To plan for a later day, queue it.")
    return Entry(form, None if name is None else ref_to(name, _content(form)), number)


def _content(form: AnyForm) -> str:
    """The same however its keys are ordered or its words are capitalised, and with or without its defaults."""
    given = form.model_dump(mode="json", exclude_defaults=True)
    return json.dumps([form.kind, given], sort_keys=True, ensure_ascii=False).casefold()


def ref_to(name: object, content: str) -> Ref:
    if isinstance(name, float) and name.is_integer():  # some engines' JSON has no other kind of number
        name = int(name)
    text = str(name).strip() if isinstance(name, str | int) and not isinstance(name, bool) else ""
    if not (text.isprintable() and 0 < len(text) <= LONGEST_ID):
        raise LetheError(f"An `id` should be a whole number, or a line of text of 1 to {LONGEST_ID} characters.")
    return Ref(text, sha256(content.encode(errors="replace")).hexdigest()[:16])


def done_before(branch: Branch, ref: Ref) -> stepping.Done | None:
    """Hold the write lock."""
    found = stepping.done_as(branch, [ref.name]).get(ref.name)
    return found and _same(ref, *found)


def _same(ref: Ref | None, used: Ref, done: stepping.Done) -> stepping.Done:
    if used != ref:
        raise LetheError(f"The id '{used.name}' was used on day {done.act.tick} for something else. Give a new one.")
    return done


def report(branch: Branch, head: Village, entries: Sequence[Entry]) -> tuple[Village | None, Report]:
    """Hold the write lock. Gives the village after it too, if that is new and too large to be shared."""
    retracing = stepping.Retracing(branch, head, branch.end(head.tick))
    done = _done_already(branch, entries)
    village, new = _carry_out(branch, head, [entry for entry in entries if entry.key not in done])

    def receipt(entry: Entry) -> Receipt:
        if entry.key in done:
            return _receipt(branch, "repeated", entry, done[entry.key], None, retracing)
        done[entry.key], survivor = new[entry.key]
        return _receipt(branch, "done", entry, done[entry.key], survivor, retracing)

    receipts = tuple(map(receipt, entries))
    digest = branch.seal(head.tick).digest
    return village, Report(branch=branch.name, tick=head.tick, digest=digest, receipts=receipts)


def _done_already(branch: Branch, entries: Sequence[Entry]) -> dict[str | int, stepping.Done]:
    found, done = stepping.done_as(branch, {entry.ref.name for entry in entries if entry.ref}), {}
    for entry in entries:
        if entry.ref and entry.ref.name in found:
            with _in_entry(entry.number):
                done[entry.key] = _same(entry.ref, *found[entry.ref.name])
    return done


def _carry_out(
    branch: Branch, head: Village, entries: Sequence[Entry]
) -> tuple[Village | None, dict[str | int, tuple[stepping.Done, str | None]]]:
    """Gives what each entry did, and any villager whose end it tells of and whom nothing removes."""
    if not entries:
        return None, {}
    acts: list[tuple[Intervention, Ref | None]] = []
    places: dict[str | int, int] = {}
    with present_cast(branch, head.tick) as cast:
        for entry in entries:
            if entry.key not in places:
                places[entry.key] = len(acts)
                with _in_entry(entry.number):
                    acts += _acts_of(entry, cast)
        village, done = stepping.add(branch, head, acts, Faculties(LogJournal(branch)))
        return village, {key: (done[at], cast.survivor(acts[at][0])) for key, at in places.items()}


def _receipt(
    branch: Branch, state: State, entry: Entry, done: stepping.Done, survivor: str | None, retracing: stepping.Retracing
) -> Receipt:
    made = done_receipt(branch, state, done, entry.ref.name if entry.ref else None, survivor)
    act = done.act.intervention
    if made.lapsed or not (isinstance(act, Say) and repliers(act)):
        return made
    return replace(made, replies=replies(branch, retracing.before(done), act))


def _acts_of(entry: Entry, cast: Cast) -> list[tuple[Intervention, Ref | None]]:
    act, *following = with_creeds(understand(entry.form, cast), cast)
    for each in (act, *following):
        cast.after(each)
    return [(act, entry.ref), *((each, None) for each in following)]
