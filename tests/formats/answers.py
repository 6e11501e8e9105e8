"""What the commands say of a sample world: noted when it is made, and asked again in every later release."""

import json

from typer.testing import CliRunner

from lethe_api import World
from lethe_api.cli import app

TRACED = ("happened", "intervened", "remembered", "told", "distorted", "belief_formed", "doctrine_named")


def answers(path):
    with World.open(path) as world:
        questions = [*_readings(world), *_queries(world)]
    return [(arguments, answer(path, arguments)) for arguments in questions]


def answer(path, arguments):
    result = CliRunner().invoke(app, [*arguments, "--world", str(path)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout, parse_float=_rounded) if "--json" in arguments else result.stdout


def _rounded(number):
    """Machines differ in the last digits of a logarithm."""
    return round(float(number), 6)


def _readings(world):
    name = world.show().villagers[0].name
    asked = [["show", "--all"], ["show", name, "--all"], ["show", "--at", "20"], ["chronicle", "--since", "20"]]
    asked += [["chronicle", "--branch", each.name] for each in world.branches()]
    for kind in TRACED:
        first, *_, last = world.events(kind)
        asked += [["trace", first.id, "--forward"], ["trace", last.id, "--all"]]
    return [form for arguments in asked for form in (arguments, [*arguments, "--json"])]


def _queries(world):
    """Each names its columns, so that a later release may add some. Of a long table, the count and both ends."""
    tables = world.sql("SELECT name, column_names FROM (SHOW ALL TABLES) WHERE schema = 'main' ORDER BY name")
    for table, columns in tables:
        named = ", ".join(f'"{column}"' for column in columns)
        first, last = (f"(SELECT {named} FROM {table} ORDER BY ALL {way} LIMIT 25)" for way in ("ASC", "DESC"))
        rows = f"(SELECT count(*) FROM {table}) AS rows_in_all"
        yield ["sql", f"SELECT *, {rows} FROM ({first} UNION {last}) ORDER BY ALL", "--json"]
