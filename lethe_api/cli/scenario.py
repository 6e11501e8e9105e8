"""`lethe scenario`."""

import typer

from lethe_api.cli.notes import notes_table
from lethe_api.cli.options import Json
from lethe_api.cli.params import Words, params
from lethe_api.cli.terminal import heading, print_json, show, styled, table

app = typer.Typer(
    help="List, print and check scenarios.",
    epilog="Example: lethe scenario show campaign > mine.yaml",
    no_args_is_help=True,
)


@app.command("list", epilog="Example: lethe scenario list")
def list_(json: Json = False) -> None:
    """The built-in scenarios."""
    from lethe_api.scenarios import builtin_scenarios

    scenarios = builtin_scenarios()
    if json:
        print_json(scenarios)
    else:
        show(table((each.id, each.description) for each in scenarios))


@app.command("show", epilog="Example: lethe scenario show campaign > mine.yaml")
def show_(name: str, json: Json = False) -> None:
    """Print a built-in scenario: a commented file to start from."""
    import yaml

    from lethe_api.scenarios import scenario_text

    text = scenario_text(name)
    if json:
        print_json(yaml.safe_load(text))
    else:
        print(text, end="")


@app.command(epilog="Example: lethe scenario check mine.yaml")
def check(file: str, json: Json = False) -> None:
    """Check a scenario file, and say all that is wrong with it, or how each part was understood."""
    from lethe_api.scenarios import check_scenario

    report = check_scenario(file)
    if json:
        print_json(report)
        return
    keys = ", ".join(f"{written} as {key}" for written, key in report.keys.items())
    rows: list[tuple[str, object]]
    rows = [("places", ", ".join(report.places)), ("matters", ", ".join(report.matters)), ("keys read", keys)]
    rows.append(("network", str(report.network or "")))
    show(
        styled(f"{report.name} is valid, with {report.population:,} villager{'s' * (report.population != 1)}.", "bold"),
        table(row for row in rows if row[1]),
    )
    for title, understood in (
        ("Factions", report.factions),
        ("Villagers", report.villagers),
        ("Offstage", report.offstage),
    ):
        if understood:
            show(heading(title), table((each.name, "\n".join(each.notes)) for each in understood))
    if report.goals:
        show(heading("Goals of generated villagers"), styled("\n".join(report.goals)))
    rows = []
    for each in report.script:
        remarks = "".join(f"\n{remark}" for remark in (each.meaning, each.reading, each.warning) if remark)
        rows.append((f"Day {each.tick}", styled(each.summary) + styled(remarks, "dim")))
    if rows:
        show(heading("Script"), table(rows))
    if report.notes:
        show(heading("Only kept as notes, which no villager says"), notes_table(report.notes))
    for warning in report.warnings:
        show(styled(warning, "yellow"))


@app.command("params", epilog="Example: lethe scenario params")
def every_parameter(words: Words = None, json: Json = False) -> None:
    """Every parameter that `params` and --set reach. `lethe params` has the few that matter most."""
    params(words, every=True, json=json)
