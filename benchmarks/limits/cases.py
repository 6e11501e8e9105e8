"""For each limit: input at it, just past it and far past it."""

import json
from itertools import cycle, islice, pairwise

from benchmarks.limits import inputs
from benchmarks.limits.inputs import archive, both, filled, listed, names, recording, study, yaml
from benchmarks.limits.trial import MB, Caps, Case, file, hollow

FOUND = "run in.yaml --ticks 0 --json"
IMPORT = "import in.jsonl.gz"
IMPORT_MEMORY = "memory import in.json"
STUDY = "study in.yaml --out results --jobs 1"
KB = 1024
GB = 1000 * MB
LARGE = Caps(40, 1000)

NODE = '{"id": "a", "name": "Tea"}'
ENTITY = file(
    "in.json", lambda: [json.dumps({"type": "entity", "name": "x" * 60_000, "observations": ["y"] * 100_000})]
)


def _crowd() -> list[str]:
    return list(islice(names(), 10_000))


def _people() -> str:
    return listed("villagers", 10_000, "{name: {}, goals: keep an eye on {}}")


def _relationships() -> str:
    return filled(
        _people(), ["relationships:\n", *(f"- {{from: {a}, to: {b}}}\n" for a, b in list(pairwise(_crowd())) * 5)]
    )


def _whispers() -> str:
    line = "- {{tick: 1, kind: whisper, to: {}, text: {} took the grain from the mill., claim: {{cause: {}}}}}\n"
    opening = listed("villagers", 10_000) + "interventions:\n"
    return filled(opening, (line.format(a, b, b) for a, b in pairwise(cycle(_crowd()))))


def _new_matters() -> str:
    rumours = (f"- {{tick: 1, kind: rumour, to: Ann, text: Bob was seen stealing the {name}.}}\n" for name in names())
    return filled("villagers: [Ann, Bob]\ninterventions:\n", rumours)


def _strangers(founders: int, strangers: int) -> str:
    return f"population: {founders}\n" + listed("interventions", strangers, "{tick: 1, kind: stranger, name: {}}")


def _tags(number: int) -> str:
    return "memory remember tea" + "".join(f" --tag t{each}" for each in range(number))


LIMITS = {
    "10,000 villagers": [
        Case("10,000 for a day", "run in.yaml --ticks 1", yaml("population: 10000"), caps=LARGE),
        Case("9,000 of them strangers, on one day", FOUND, yaml(lambda: _strangers(1000, 9000)), caps=LARGE),
        Case("10,001", FOUND, yaml("population: 10001"), "10000"),
        Case("10,001 by name", FOUND, yaml(lambda: listed("villagers", 10_001)), "10,000"),
        Case("10,000 and a stranger", FOUND, yaml(lambda: _strangers(10_000, 1)), "10,000"),
        Case("170,000 by name", FOUND, yaml(lambda: listed("villagers", 170_000)), "10,000"),
        Case("a billion", FOUND, yaml("population: 1000000000"), "to 10000"),
    ],
    "A scenario file of 2 MB": [
        Case("2 MB of villagers, goals and relationships", FOUND, yaml(_relationships), caps=LARGE),
        Case("2 MB of villagers and whispers", FOUND, yaml(_whispers), caps=LARGE),
        Case("2 MB of rumours, each about a new matter", FOUND, yaml(_new_matters), caps=LARGE),
        Case("2 MB with its aliases expanded", FOUND, yaml(inputs.aliased(999))),
        Case("a byte more", FOUND, yaml(lambda: filled("population: 5\n", [], 2 * MB + 1)), "2 MB"),
        Case("an alias more", FOUND, yaml(inputs.aliased(1000)), "2 MB"),
        Case("a billion words by alias", FOUND, yaml(inputs.alias_bomb), "2 MB"),
        Case("one line of 10 GB", FOUND, hollow("in.yaml", 10 * GB), "2 MB"),
        Case("a million brackets deep", FOUND, yaml(lambda: "[" * MB), "16 deep"),
        Case("a mistake in each of 660,000 items", FOUND, yaml(lambda: f"rumours: [{'{},' * 660_000}]"), "required"),
        Case("16 files extended", FOUND, inputs.extending(16)),
        Case("17 files extended", FOUND, inputs.extending(17), "16 files"),
    ],
    "A text of 2,000 characters, and a name of 80": [
        Case("a whisper of 2,000", f"god whisper Bob '{'Bob. ' * 399}Alice'", inputs.world),
        Case("a whisper of 2,001", f"god whisper Bob {'x' * 2001}", inputs.world, "2,000"),
        Case("a text of 1.9 million", FOUND, yaml(lambda: f"rumours: {{to: A, text: {'x ' * 950_000}}}"), "2,000"),
        Case("a name of 80", FOUND, yaml(f"villagers: {'X' * 80}")),
        Case("a name of 81", FOUND, yaml(f"villagers: {'X' * 81}"), "80"),
    ],
    "A recording of 200 MB, unpacked": [
        Case("200 MB, nearly all one line of spaces", IMPORT, recording(200 * MB, b" "), caps=LARGE),
        Case("200 MB, nearly all blank lines", IMPORT, recording(200 * MB, b"\n"), caps=LARGE),
        Case("a byte more", IMPORT, recording(200 * MB + 1, b"\r\n"), "200 MB"),
        Case("10 GB in one line, packed into 10 MB", IMPORT, recording(10 * GB, b"x"), "200 MB"),
        Case("10 GB that is no recording", "import in.jsonl", hollow("in.jsonl", 10 * GB), "not a Lethe recording"),
    ],
    "An assistant memory of 64 KB, with 64 tags": [
        Case("64 KB", f"memory remember {'é' * 32 * KB}"),
        Case("a byte more", f"memory remember {'é' * 32 * KB}x", inputs.store, "64 KB"),
        Case("50 MB, in an import", IMPORT_MEMORY, archive('{"id": "a", "body": "', "x", '"}', 50 * MB), "64 KB"),
        Case("64 tags", _tags(64)),
        Case("65 tags", _tags(65), inputs.store, "64 tags"),
    ],
    "An import of 200 MB into assistant memory": [
        Case("200 MB, nearly all blank lines", IMPORT_MEMORY, archive(NODE, "\n", "", 200 * MB), caps=LARGE),
        Case("200 MB of empty nodes", IMPORT_MEMORY, archive("", "{},", "{}", 200 * MB), "nodes[0]", LARGE),
        Case("a byte more", IMPORT_MEMORY, archive(NODE, " ", "", 200 * MB + 1), "200 MB"),
        Case("10 GB", IMPORT_MEMORY, hollow("in.json", 10 * GB), "200 MB"),
        Case("a long name, to go on 6 GB of observations", IMPORT_MEMORY, both(inputs.store, ENTITY), "200 MB"),
        Case("a stream with no end", "memory import /dev/zero", inputs.store, "200 MB"),
    ],
    "A study of 256 conditions and 100,000 worlds": [
        Case("256 conditions", STUDY, study(1, 256), caps=LARGE),
        Case("257 conditions", STUDY, study(1, 257), "256"),
        Case("a sweep of 5,000 parameters, ten values each", STUDY, yaml(inputs.sweep_bomb), "256"),
        Case("100,001 worlds", STUDY, study(9091, 11), "100,000"),
        Case("a billion worlds", STUDY, study(10**9), "to 100000"),
        Case("a billion worlds by --worlds", f"{STUDY} --worlds {10**9}", study(1), "100,000"),
    ],
    "Others": [
        Case("a what-if of 10,001 seeds", "whatif --set gossip.patience=5 --seeds 10001", inputs.world, "10,000"),
        Case("a table of 10 GB to analyse", "analyse in.csv", hollow("in.csv", 10 * GB), "200 MB"),
    ],
}
