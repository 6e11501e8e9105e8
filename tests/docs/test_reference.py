"""The docs' links lead somewhere, and their tables list what the product has."""

import re

from lethe_api import World, builtin_scenarios, parameters
from lethe_api import __all__ as exported
from tests.docs.pages import PAGES, ROOT, each_page, listed, spans, text
from tests.served import Served


@each_page
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text(page)):
        file = PAGES[page].parent / target if target else PAGES[page]
        assert file.exists()
        if anchor:
            assert re.search(rf"^#+ {anchor.replace('-', '.')}$", file.read_text(encoding="utf-8"), re.I | re.M)


def test_the_readme_lists_every_page():
    assert set(re.findall(r"\| \[.*\]\(docs/(.*\.md)\)", text("README.md"))) == set(PAGES) - {"README.md"}


@each_page
def test_paths_exist(page):
    folders = "|".join(re.escape(path.name) for path in ROOT.iterdir() if path.is_dir() and path.name != "dist")
    paths = [span for span in spans(text(page)) if re.fullmatch(rf"({folders})/[\w./-]*", span)]
    assert [path for path in paths if not (ROOT / path).exists()] == []


@each_page
def test_parameter_names_are_real(page):
    names = {each.name for each in parameters()}
    groups = "|".join({name.split(".")[0] for name in names if "." in name})
    assert set(re.findall(rf"`((?:{groups})\.(?!py`)\w+)`", text(page))) <= names


@each_page
def test_variables_are_in_the_example_settings(page):
    known = re.findall(r"LETHE_\w+", (ROOT / ".env.example").read_text(encoding="utf-8"))
    assert set(re.findall(r"LETHE_\w+", text(page))) <= set(known)


def test_the_python_calls_exist():
    calls = {span.partition("(")[0].removeprefix("World.") for span in listed("using.md", "Call")}
    assert calls <= {*dir(World), *exported}


def test_the_built_in_scenarios_are_listed():
    assert set(listed("scenarios.md", "Built in")) == {each.id for each in builtin_scenarios()}


def test_the_sql_tables_are_listed(lethe):
    lethe("run", "--ticks", 0)
    assert set(listed("sql.md", "Table")) == set(re.findall(r"^(\w+)  ", lethe("sql", "--tables").out, re.MULTILINE))


def test_the_routes_are_listed_with_parameters_that_they_take():
    with Served("world.lethe", "--paused") as served:
        paths = served.get("openapi.json")["paths"]
    for method in ("get", "post"):
        routes = {path.removeprefix("/api/"): each[method] for path, each in paths.items() if method in each}
        documented = dict(span.partition("?")[::2] for span in listed("serving.md", f"{method.upper()} `/api/…`"))
        assert set(routes) == set(documented)
        for route, query in documented.items():
            taken = {each["name"] for each in routes[route].get("parameters", ())}
            assert set(re.findall(r"(\w+)=", query)) <= taken, route
