"""Serves a small open model from Ollama on this machine, and records The Grain Thief with it.

    make replay-model

It needs `ollama` on the PATH or in OLLAMA (conda-forge has a CPU build), and fetches 720 MB of weights once.
"""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from huggingface_hub import snapshot_download

from lethe_api import World
from lethe_core.minds.embedders import model_folder

TICKS = 150
BITS = {"135M": "q8_0", "360M": "q8_0", "1.7B": "q4_K_M"}
MODELFILE = '''FROM {weights}
TEMPLATE """{{{{- range .Messages }}}}<|im_start|>{{{{ .Role }}}}
{{{{ .Content }}}}<|im_end|>
{{{{ end }}}}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
PARAMETER num_ctx 1024
'''


@contextmanager
def serving(*sizes: str) -> Iterator[list[str]]:
    """An Ollama of its own on a free loopback port, with these sizes of SmolLM2 in it. Yields their minds' names."""
    ollama = (
        os.environ.get("OLLAMA") or shutil.which("ollama") or sys.exit("Install Ollama, or set OLLAMA to its path.")
    )
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    folder, names = model_folder() / "ollama", {size: f"smollm2-{size.lower()}" for size in sizes}
    folder.mkdir(parents=True, exist_ok=True)
    # Calls go one at a time, so that seeded replies repeat.
    settings = {
        "OLLAMA_HOST": f"127.0.0.1:{port}",
        "OLLAMA_MODELS": str(folder),
        "OLLAMA_NO_CLOUD": "1",
        "OLLAMA_NUM_PARALLEL": "1",
    }
    environment = os.environ | settings

    def succeeds(*arguments: str) -> bool:
        return subprocess.run([ollama, *arguments], env=environment, capture_output=True).returncode == 0

    with subprocess.Popen(
        [ollama, "serve"], env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as server:
        try:
            while not succeeds("list"):
                if server.poll() is not None:
                    sys.exit("`ollama serve` would not start.")
                time.sleep(0.2)
            for size, name in names.items():
                if not succeeds("show", name):
                    _import_weights(ollama, environment, size, name, folder)
            os.environ.update(OLLAMA_API_BASE=f"http://127.0.0.1:{port}", LETHE_CONCURRENCY="1")
            yield [f"ollama_chat/{name}" for name in names.values()]
        finally:
            server.terminate()


def _import_weights(ollama: str, environment: dict[str, str], size: str, name: str, folder: Path) -> None:
    weights = folder / f"{name}-weights"
    patterns = ["*.safetensors", "config.json", "*token*.json"]
    snapshot_download(f"HuggingFaceTB/SmolLM2-{size}-Instruct", allow_patterns=patterns, local_dir=weights)
    (weights / "Modelfile").write_text(MODELFILE.format(weights=weights), encoding="utf-8")
    subprocess.run([ollama, "create", name, "-q", BITS[size], "-f", weights / "Modelfile"], env=environment, check=True)
    shutil.rmtree(weights)


if __name__ == "__main__":
    with serving("360M") as [mind], World.create(None, "grain-thief", seed=1, mind=mind) as world:
        world.run(TICKS, on_tick=lambda tick: print(f"\rDay {tick} of {TICKS}", end="", file=sys.stderr))
        print(f"\n{world.chronicle()}")
        world.export(Path(__file__).with_name("grain-thief-smollm2.jsonl.gz"), overwrite=True)
