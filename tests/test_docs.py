"""The docs' examples run, and their links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

from lethe_api import World, check_scenario, parameters
from tests.served import Served

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def examples(language):
    return [pytest.param(found, id=page.name) for page in PAGES if (found := blocks(page, language))]


@pytest.mark.parametrize("sources", examples("python"))
def test_python_examples_run(sources, capsys):
    for source in sources:
        exec(source, {})
    assert capsys.readouterr().out


def serve_and_stop(arguments):
    """On a free loopback port, whatever the line says, and with no browser."""
    world = arguments[arguments.index("--world") + 1] if "--world" in arguments else "world.lethe"
    with Served(world, *(argument for argument in arguments if argument != "--open")) as served:
        assert served.get("health") == {"status": "ok"}
    assert served.process.returncode == 0, served.log


@pytest.mark.parametrize("scripts", examples("sh"))
def test_commands_run(scripts, lethe):
    Path("replay").symlink_to(ROOT / "replay")
    Path("study.yaml").write_text(blocks(ROOT / "docs/studies.md", "yaml")[0], encoding="utf-8")
    for line in "".join(scripts).splitlines():
        program, *arguments = shlex.split(line, comments=True) or [""]
        if program == "lethe" and arguments[0] == "serve":
            serve_and_stop(arguments[1:])
        elif program == "lethe":
            target = arguments.pop() if ">" in arguments else None
            result = lethe(*(argument for argument in arguments if argument != ">"))
            assert result.code == 0, f"{line}: {result.err}"
            if target:
                Path(target).write_text(result.out, encoding="utf-8")


@pytest.fixture(scope="module")
def recorded():
    return World.from_recording(ROOT / "replay/grain-thief.jsonl.gz")


@pytest.mark.parametrize("query", blocks(ROOT / "docs/sql.md", "sql"), ids=lambda query: query.splitlines()[0])
def test_the_example_queries_find_something(recorded, query):
    assert len(recorded.sql(query))


def test_the_example_scenario_is_understood_as_the_docs_say():
    Path("orchard.yaml").write_text(blocks(ROOT / "docs/scenarios.md", "yaml")[0], encoding="utf-8")
    accusation, denial, _ = check_scenario("orchard.yaml").script
    assert accusation.intervention.tale.story.claim.contradicts(denial.intervention.tale.story.claim)


def test_the_readmes_excerpt_is_what_the_default_run_prints(lethe):
    printed = " ".join(lethe("run").out.split())
    for passage in blocks(ROOT / "README.md", "text")[0].split("…"):
        assert " ".join(passage.split()) in printed


@each_page
def test_links_and_parameter_names_are_real(page):
    text = page.read_text(encoding="utf-8")
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        file = page.parent / target if target else page
        assert file.exists()
        if anchor:
            assert re.search(rf"^#+ {anchor.replace('-', '.')}$", file.read_text(encoding="utf-8"), re.I | re.M)
    names = {each.name for each in parameters()}
    groups = "|".join({name.split(".")[0] for name in names if "." in name})
    assert set(re.findall(rf"`((?:{groups})\.(?!py`)\w+)`", text)) <= names
