"""A real `lethe serve`, in a process of its own on loopback, for tests and benchmarks."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryFile

import httpx

PATIENCE_SECONDS = 90
BRIEFLY_IDLE = httpx.Limits(keepalive_expiry=1)
"""The server closes a connection after five idle seconds, which is just how long httpx would go on using it."""
AMBIENT = re.compile(r"LETHE_|OLLAMA_|.*_API_(KEY|BASE)$|OPENAI_")
"""The user's own settings, keys and models, which no test may see."""


class Served:
    """`with Served(path, "--paused") as served:`. A world that is missing is founded. `env` adds variables.

    `url` is the address, and `http` is a client for it. `get` and `post` take a route under /api, and give its JSON.
    """

    def __init__(self, world, *arguments, env=None, program=(sys.executable, "-m", "lethe_api")):
        self.world, self.port = Path(world).absolute(), 0
        folder = self.world.parent
        self.env = {name: value for name, value in os.environ.items() if not AMBIENT.match(name)}
        self.env |= {"LETHE_MODEL_DIR": str(folder / "models"), "LETHE_LEDGER": str(folder / "ledger.sqlite")}
        self.env |= env or {}
        self._program, self._arguments = program, arguments
        self.start()

    def start(self, *arguments):
        """Start it again after `stop`, on the same port. Arguments replace the last ones."""
        self._arguments = arguments or self._arguments
        options = ["--world", self.world, "--host", "127.0.0.1", "--port", self.port, "--json"]
        command = [*self._program, "serve", *map(str, [*self._arguments, *options])]
        self._errors = TemporaryFile()  # noqa: SIM115 (it lasts until `stop`)
        self.process = subprocess.Popen(
            command, cwd=self.world.parent, env=self.env, stdout=subprocess.PIPE, stderr=self._errors
        )
        self.http, self.log = httpx.Client(timeout=PATIENCE_SECONDS, limits=BRIEFLY_IDLE, trust_env=False), ""
        if not (line := self.process.stdout.readline()):
            raise RuntimeError(f"lethe serve exited with {self.stop()}: {self.log}")
        self.links = json.loads(line)
        self.http.base_url = self.url = self.links["url"]
        self.port = self.http.base_url.port
        if token := self.env.get("LETHE_TOKEN"):
            self.http.headers["Authorization"] = f"Bearer {token}"
        try:
            self.get("health")
        except BaseException:
            self.stop(signal.SIGKILL)
            raise

    def stop(self, how=signal.SIGTERM):
        """Gives the exit code, and leaves what it wrote to stderr in `log`."""
        if not self._errors.closed:
            self.http.close()
            with self.process, self._errors:
                try:
                    self.process.send_signal(how)
                    self.process.wait(PATIENCE_SECONDS)
                finally:
                    self.process.kill()
                self._errors.seek(0)
                self.log = self._errors.read().decode(errors="replace")
        return self.process.returncode

    def restart(self, *arguments):
        self.stop()
        self.start(*arguments)

    def get(self, route, /, **query):
        return _json(self.http.get(f"/api/{route}", params=query))

    def post(self, route, body, /, **query):
        return _json(self.http.post(f"/api/{route}", json=body, params=query))

    def wait_for(self, wanted, **query):
        """The first pulse of which `wanted` is true."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not wanted(pulse := self.get("pulse", **query)):
            assert time.monotonic() < deadline, f"It never came. The last pulse was {pulse}."
            time.sleep(0.02)
        return pulse

    def step(self, ticks=1, **query):
        """Run some ticks, and give the pulse once they are done."""
        until = self.post("clock", {"ticks": ticks}, **query)["until"]
        return self.wait_for(lambda pulse: pulse["tick"] >= until, **query)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def _json(response):
    assert response.is_success, f"{response.url}: {response.status_code} {response.text}"
    return response.json()
