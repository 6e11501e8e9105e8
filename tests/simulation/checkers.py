"""One checker for each invariant in docs/architecture.md. They read the file itself wherever they can."""

import json
import re
from bisect import bisect_left
from collections import Counter, deque
from contextlib import contextmanager
from hashlib import sha256
from itertools import chain, pairwise
from unittest.mock import patch

from typer.testing import CliRunner

from lethe_api import BusyError, World
from lethe_api.cli import app
from lethe_core.history.branch import Branch
from lethe_core.minds.model.mind import LanguageMind
from lethe_core.minds.rules import RulesMind
from lethe_core.village.chance import Chance
from tests.simulation.faults import NEVER_TO_BE_REMEMBERED
from tests.simulation.raw import PLACES_A_DAY, PLACES_A_TICK


class BrokenError(AssertionError):
    pass


def require(condition, invariant, detail):
    if not condition:
        raise BrokenError(f"{invariant}: {detail}")


@contextmanager
def replay_only():
    def refuse(*_):
        raise BrokenError("events are facts: replay asked a mind or drew a number")

    with (
        patch.object(Chance, "draw", refuse),
        patch.object(RulesMind, "answer", refuse),
        patch.object(LanguageMind, "answer", refuse),
    ):
        yield


def the_log_is_the_truth(simulation, raw):
    require(raw.rows[: len(simulation.seen)] == simulation.seen, "the log is the truth", "a row was changed or lost")
    simulation.seen = raw.rows
    with World.open(simulation.path) as reader, replay_only():
        for name, live in simulation.worlds.items():
            shown = live.show()
            require(reader.on(name).show() == shown, "the log is the truth", f"{name} reads otherwise from a snapshot")
            with patch.object(Branch, "_snapshot", return_value=None):
                replayed = reader.on(name).society(), reader.on(name).show()
            require(
                replayed == (live.society(), shown), "the log is the truth", f"{name} replays otherwise than it lived"
            )


def events_are_facts(_, raw):
    for _, payload in chain.from_iterable(raw.streams.values()):
        require(json.loads(payload)["type"].isidentifier(), "events are facts", payload)
        require(not re.search(rb"[:,[]-?\d\.\d{7}", payload) or b'"params"' in payload, "events are facts", payload)
    for name in raw.branches:
        known = set()
        for event in raw.events(name):
            require(event["id"] not in known, "events are facts", f"{event['id']} is there twice")
            require(known.issuperset(event.get("causes", ())), "events are facts", f"{event['id']} precedes a cause")
            known.add(event["id"])


def a_tick_is_one_transaction(simulation, raw, with_twin=True):
    invariant = "a tick is one transaction"
    for name, record in raw.branches.items():
        days, at = [seal["tick"] for seal in raw.seals(name)], record.get("at", -1)
        require(days == list(range(at + 1, at + 1 + len(days))), invariant, name)
        digest, rows = raw.digest_of_day(name, at), deque(raw.own_rows(name))
        for end, seal in raw.every_seal(name).items():
            payloads = [rows.popleft()[1] for _ in range(bisect_left(rows, (end,)))]
            digest = sha256(b"\n".join([digest.encode(), *payloads])).hexdigest()
            require(seal["digest"] == digest, invariant, f"tick {seal['tick']} of {name} is not what was sealed")
        require(not rows, invariant, f"{name} has events that no seal covers")
        if with_twin:
            require(digest == simulation.twin.on(name).digest, invariant, f"{name} is not as an unbroken run has it")


def rules_are_local(simulation, raw):
    if simulation.mind != "rules":  # a model's budget is shared by the whole village
        return
    first_seen = {}
    for name, line in simulation.lines.items():
        events = raw.events(name)
        south = {e["villager"] for e in events if e["type"] == "arrived" and e["person"]["neighbourhood"] == "South"}
        for tick in raw.history(name):
            theirs = [e for e in events if e["tick"] == tick and e.get("villager", e.get("teller")) in south]
            same = first_seen.setdefault((line.luck, tick), theirs) == theirs
            require(same, "rules are local", f"the South differs on tick {tick} of {name}")


def a_fork_copies_nothing(rows_before, raw):
    """But for the steps after the day on which it parts, which it takes again."""
    days = [row for row in raw.rows[rows_before:] if row[0] != "branches" and row[1] % PLACES_A_TICK < PLACES_A_DAY]
    require(not days, "a branch is a pointer", "forking wrote rows of a day")


def no_acknowledged_day_is_lost(world, unbroken):
    found = world.tick, world.digest
    require(found == (unbroken.tick, unbroken.digest), "no acknowledged day is lost", f"day {unbroken.tick}: {found}")


def what_took_its_place_is_untouched(path, before):
    after = path.read_bytes() if path.exists() else None
    require(after == before, "no acknowledged day is lost", f"a writer that had lost {path.name} wrote to it")


def an_unchanged_fork_repeats(simulation, raw):
    for name, line in simulation.lines.items():
        if line.repeats:
            ours, theirs = raw.history(name), raw.history(line.repeats[0])
            differing = [tick for tick in ours if tick <= line.repeats[1] and ours[tick] != theirs[tick]]
            require(not differing, "a branch is a pointer", f"{name} leaves its parent on {differing}")


def there_is_one_writer_and_the_inbox_loses_nothing(simulation, raw):
    invariant = "one writer a branch"
    for name, line in simulation.lines.items():
        acts = [e for e in raw.events(name) if e["type"] in ("intervened", "lapsed")]
        for text, tick in line.promised.items():
            happened = [act["tick"] for act in acts if text in json.dumps(act)]
            due = [tick] if tick in raw.history(name) else []
            require(happened == due, invariant, f"an act promised for {tick} on {name} happened on {happened}")

    def try_a_second():
        with World.open(simulation.path) as other:
            require(other.tick == max(raw.history("main")), invariant, "a reader was held up")
            try:
                other.run(0)
            except BusyError:
                return True
        raise BrokenError(f"{invariant}: a second writer was let in")

    simulation.worlds["main"].run(1, stop=try_a_second)


def cost_is_flat(simulation, raw):
    for name in raw.branches:
        held = Counter()
        for payloads in raw.history(name, PLACES_A_DAY).values():
            events = list(map(json.loads, payloads))
            for event in events:
                held[event.get("villager")] += (event["type"] == "remembered") - len(event.get("memories", ()))
            for who in (event["villager"] for event in events if event["type"] == "consolidated"):
                require(held[who] <= simulation.params["memory.capacity"], "cost is flat", f"{who} keeps {held[who]}")
        believers = Counter(each.name for claim in simulation.worlds[name].show().claims for each in claim.holders)
        require(max(believers.values(), default=0) <= simulation.params["belief.capacity"], "cost is flat", believers)


def a_mind_supplies_only_words(simulation, raw):
    invariant = "a mind supplies words"
    for name in raw.branches:
        for tick, payloads in raw.own(name).items():
            minds = Counter(json.loads(payload).get("mind") for payload in payloads)
            require(minds.keys() <= {None, "rules", "fallback", simulation.mind}, invariant, minds)
            day = b"".join(payloads).decode()
            require(not any(text in day for text in NEVER_TO_BE_REMEMBERED), invariant, f"a bad reply on tick {tick}")
        rewrites = [event for event in raw.events(name) if event["type"] == "distorted"]
        require(all(event.get("mind") for event in rewrites), invariant, "a rewrite does not say who worded it")
        calls = [seal.get("model_calls", 0) for seal in raw.every_seal(name).values()]
        require(all(0 <= b - a <= 6 for a, b in pairwise(calls)), invariant, f"over budget: {calls}")


def the_rules_log_no_words(simulation, raw):
    """A god's words are in their stories, so with no model every text is empty, and is made only when it is read."""
    invariant = "a mind supplies words"
    for name in raw.branches if simulation.mind == "rules" else ():
        for event in raw.events(name):
            parts = [event, *(event.get(part, {}) for part in ("memory", "belief", "doctrine"))]
            said = [each.get(key) for each in parts if isinstance(each, dict) for key in ("text", "line", "said")]
            require(not any([*said, *event.get("thought", ())[:1]]), invariant, f"the rules' words are logged: {event}")
    for name, world in simulation.worlds.items():
        unsaid = [event.id for event in world.events("happened", "told", "distorted", "overwritten") if not event.text]
        require(not unsaid, invariant, f"{unsaid} on {name} have no words when they are read")


def there_is_one_service_layer(simulation, _):
    name = simulation.chance.choice(list(simulation.lines))
    printed = CliRunner().invoke(app, ["show", "--json", "--world", str(simulation.path), "--branch", name])
    require(json.loads(printed.stdout) == simulation.worlds[name].show().to_dict(), "one service layer", name)


def check(simulation, raw):
    for checker in (
        events_are_facts,
        rules_are_local,
        an_unchanged_fork_repeats,
        there_is_one_writer_and_the_inbox_loses_nothing,
        cost_is_flat,
        a_mind_supplies_only_words,
        the_rules_log_no_words,
        the_log_is_the_truth,
        a_tick_is_one_transaction,
        there_is_one_service_layer,
    ):
        checker(simulation, raw)
