"""The docs' Python, SQL and YAML run, and give what the docs say."""

from pathlib import Path

import pytest

from lethe_api import World, check_scenario
from tests import crimes
from tests.docs.pages import ROOT, blocks, pages_with, text
from tests.worlds import world_of


def test_python_examples_run_one_after_another_in_one_folder(capsys):
    for page in pages_with("python"):
        for source in blocks(page, "python"):
            exec(compile(source, page, "exec"), {})
            assert capsys.readouterr().out, page


@pytest.fixture(scope="module")
def recorded():
    with World.from_recording(ROOT / "replay/grain-thief.jsonl.gz") as world:
        yield world


@pytest.fixture(scope="module")
def crime():
    return world_of(crimes.SCENARIO, crimes.DAYS, params=crimes.PARAMS)


@pytest.mark.parametrize("query", blocks("sql.md", "sql"), ids=lambda query: query.splitlines()[0])
def test_the_example_queries_find_something(request, query):
    needs_a_crime = query in text("sql.md").partition("a world with a crime in it")[2]
    assert len(request.getfixturevalue("crime" if needs_a_crime else "recorded").sql(query))


def script_of(source):
    Path("example.yaml").write_text(source, encoding="utf-8")
    return check_scenario("example.yaml").script


def test_the_example_scenario_is_understood_as_the_docs_say():
    accusation, denial, _ = script_of(blocks("scenarios.md", "yaml")[0])
    assert accusation.intervention.tale.story.claim.contradicts(denial.intervention.tale.story.claim)


def test_the_example_of_matters_is_understood_as_the_docs_say():
    *claims, news = [each.intervention.tale.story.claim for each in script_of(blocks("scenarios.md", "yaml")[2])]
    assert [(claim.matter, claim.cause, claim.polarity) for claim in claims] == [
        ("the murder", "Hugo", "affirm"),
        ("the murder", "Hugo", "deny"),
    ]
    assert news is None


def test_the_readmes_excerpt_is_what_the_default_run_prints(lethe):
    printed = " ".join(lethe("run").out.split())
    for passage in blocks("README.md", "text")[0].split("…"):
        assert " ".join(passage.split()) in printed


def test_the_local_models_recording_is_as_described():
    with World.from_recording(ROOT / "replay/grain-thief-smollm2.jsonl.gz") as world:
        counts = world.status().counts
    described = " ".join(text("minds.md").split())
    assert f"{counts.model_calls} calls" in described
    assert f"{counts.unusable_replies} replies were unusable" in described
    assert f"{counts.fallbacks} requests fell back" in described


def test_the_town_that_is_written_as_notes_has_a_secret_killing_and_a_rumour():
    killing, *_, rumour = script_of(blocks("townsfolk.md", "yaml")[0])
    assert (killing.claim.cause, killing.intervention.tale.secrecy) == ("Oswin Marsh", 0.9)
    assert (rumour.claim.cause, rumour.intervention.to) == ("Kestra", "everyone")
