"""The `lethe` command. Each command imports the engine only when it runs, so that `--help` is instant."""

import os
import sys

import typer

from lethe_api.cli import (
    assistant,
    backups,
    branching,
    data,
    desk,
    edit,
    god,
    measures,
    memory,
    notes,
    params,
    play,
    reading,
    rules,
    run,
    scenario,
    serve,
    studies,
)
from lethe_api.cli.plugin_option import WithPlugins
from lethe_api.cli.signals import orderly_endings
from lethe_api.cli.terminal import BAD_INPUT, PAUSED, warn
from lethe_core.environment import load_dotenv
from lethe_core.errors import LetheError, PausedError

app = typer.Typer(
    name="lethe",
    cls=WithPlugins,
    help="A village whose memories fade, distort and harden into doctrine.\n\n"
    "Start with: lethe run grain-thief --ticks 120",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
app.add_typer(run.app)
app.add_typer(serve.app)
app.add_typer(reading.app)
app.add_typer(desk.app)
app.add_typer(notes.app)
app.add_typer(play.app)
app.add_typer(edit.commands)
app.add_typer(branching.app)
app.add_typer(data.app)
app.add_typer(measures.app)
app.add_typer(backups.app)
app.add_typer(studies.app)
app.add_typer(rules.app)
app.add_typer(params.app)
app.add_typer(assistant.app)
app.add_typer(memory.app, name="memory")
app.add_typer(god.app, name="god")
app.add_typer(edit.app, name="edit")
app.add_typer(scenario.app, name="scenario")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"lethe {version('lethe-village')}")
        raise typer.Exit


def _serve_stdio(wanted: bool) -> None:
    if wanted:
        assistant.mcp()
        raise typer.Exit


@app.callback()
def _options(
    stdio: bool = typer.Option(False, "--stdio", callback=_serve_stdio, help="The same as `lethe mcp`."),
    version: bool = typer.Option(False, "--version", callback=_print_version, is_eager=True, help="Print the version."),
) -> None:
    pass


def main() -> None:
    # Its threads spin while they wait for each other, which on a busy machine makes a small model several times slower.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    try:
        load_dotenv()
        with orderly_endings():
            app()
    except LetheError as error:
        warn(f"Error: {error}")
        sys.exit(PAUSED if isinstance(error, PausedError) else BAD_INPUT)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again on exit
        sys.exit(1)
    except OSError as error:
        if error.filename is None:
            raise
        warn(f"Error: Cannot use {error.filename}: {error.strerror}. Name another file.")
        sys.exit(BAD_INPUT)
