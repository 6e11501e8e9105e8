"""Makes the samples of today's formats: `python -m tests.formats.samples`.

Run it once when a format's version is raised. A sample is never made again: it stands for what people have stored.
"""

import gzip
import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from lethe_api import AssistantMemory, World
from lethe_core.assistant import store
from lethe_core.history import recording
from lethe_core.history.records import FORMAT_VERSION
from lethe_core.minds.model.client import LiteLLMClient
from tests.formats.answers import answers
from tests.formats.contents import NOW, SAMPLES, memory_contents, recording_of, world_contents
from tests.formats.lives import NETWORK, SEED, TOWN, live, remember
from tests.simulation.faults import unreliable_model


def make(scratch: Path, version: int) -> dict[str, object]:
    """Leaves the files in the folder, and gives what each holds."""
    with World.create(scratch / "world.lethe", TOWN, seed=SEED) as world:
        live(world)
        world.export(recording_of(version))
        contents = {"world": world_contents(world)}
    with World.create(scratch / "network.lethe", NETWORK) as world:
        world.run(5)
        contents["network"] = world_contents(world)
    earlier = gzip.decompress((SAMPLES / str(version - 1) / "world.lethe.gz").read_bytes())
    (scratch / "upgraded.lethe").write_bytes(earlier)
    with World.open(scratch / "upgraded.lethe") as world:
        world.run(3)
        contents["upgraded"] = world_contents(world)
    with AssistantMemory(scratch / "memory.db", scope="", embedder=False, clock=lambda: NOW) as memory:
        remember(memory)
        contents["memory"] = memory_contents(memory)
    return contents


def main() -> None:
    version = max(FORMAT_VERSION, recording.VERSION, store.FORMAT_VERSION)
    folder = SAMPLES / str(version)
    if folder.exists():
        sys.exit(f"{folder} has its samples already.")
    with (
        TemporaryDirectory() as scratch,
        patch.object(LiteLLMClient, "complete", unreliable_model),
        patch.dict(os.environ, OPENAI_API_KEY="unused", LETHE_LEDGER=f"{scratch}/ledger"),
    ):
        contents = make(Path(scratch), version)
        files = {path.name: path.read_bytes() for path in Path(scratch).iterdir() if path.suffix in (".lethe", ".db")}
        notes = {"contents.json": contents, "answers.json": answers(Path(scratch, "world.lethe"))}
    folder.mkdir()
    for name, content in (files | {name: json.dumps(note, indent=1).encode() for name, note in notes.items()}).items():
        (folder / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))


if __name__ == "__main__":
    main()
