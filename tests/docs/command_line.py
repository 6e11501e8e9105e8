"""Checks a command line against the command's own definition, without running it."""

import re
import tomllib
from importlib.util import find_spec

import typer

from lethe_api.cli import app
from tests.docs.pages import ROOT

LETHE = typer.main.get_command(app)


def commands(group=LETHE, path=()):
    """Every command that `--help` lists, by the words that name it."""
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, (*path, name))
        elif not command.hidden:
            yield (*path, name), command


def flags(command):
    return {"--help"} | {flag for each in command.params for flag in [*each.opts, *each.secondary_opts]}


def is_placeholder(word):
    """Such as NAME, FILE.jsonl.gz, [SCENARIO] or an ellipsis."""
    return bool(re.match(r"\[|…|[A-Z]+\b", word))


def resolve(arguments):
    """The command that these arguments name, and those that are left for it."""
    command, rest = LETHE, list(arguments)
    while hasattr(command, "commands") and rest and not rest[0].startswith("-") and not is_placeholder(rest[0]):
        assert rest[0] in command.commands, f"lethe {' '.join(arguments)}: there is no command {rest[0]}"
        command = command.commands[rest.pop(0)]
    return command, rest


def is_whole(arguments):
    """More than a command's bare name, and with nothing left for the reader to fill in."""
    command, rest = resolve(arguments)
    complete = rest or not any(each.required for each in command.params)
    return len(arguments) > 1 and complete and not any(map(is_placeholder, arguments))


def check_mention(arguments):
    """Prose may leave arguments out, but its commands and flags must exist."""
    command, rest = resolve(arguments)
    assert set(re.findall(r"--[a-z-]+", " ".join(rest))) <= flags(command), f"lethe {' '.join(arguments)}"


def check_parses(arguments):
    command, rest = resolve(arguments[: arguments.index(">")] if ">" in arguments else arguments)
    command.make_context("lethe", rest).close()


def check_make(arguments):
    targets = re.findall(r"^([\w-]+):(?!=)", (ROOT / "Makefile").read_text(encoding="utf-8"), re.MULTILINE)
    assert {word for word in arguments if "=" not in word} <= set(targets)


def check_module(arguments):
    if arguments[:1] == ["-m"]:
        assert find_spec(arguments[1])


def check_pip(arguments):
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["optional-dependencies"]
    assert set(re.findall(r"\[(\w+)\]", " ".join(arguments))) <= set(extras)
    assert (ROOT / arguments[arguments.index("-c") + 1]).exists()
