"""The committed results are what the committed studies give, and the committed pages are what those results give."""

import random
import re
from html import unescape

import msgspec
import pandas as pd
import pytest

from findings import pages
from lethe_api import World, plugins
from lethe_api.experiments.study import jobs
from lethe_api.experiments.study.folder import StudyFolder
from lethe_api.experiments.study.plan import plan
from lethe_projections.analytics import csv_files

HERE = pages.HERE
STUDIES = sorted(
    str(file.parent.relative_to(HERE)) for file in HERE.glob("*/**/study.yaml") if "models" not in file.parts
)
FIRST_SCORED_SEED = 1001


@pytest.fixture
def measures():
    return plugins.load(HERE / "measures.py")


@pytest.mark.usefixtures("measures")
@pytest.mark.parametrize("study", STUDIES)
def test_a_row_comes_out_the_same_when_it_is_run_again_from_the_study_file(study):
    planned, rows = plan(HERE / study / "study.yaml"), csv_files.read(HERE / study / "worlds.csv")
    assert [(row["condition"], int(row["seed"])) for row in rows] == [
        (name, seed) for name in planned.names for seed in planned.seeds_of(name)
    ]
    assert planned.seed >= FIRST_SCORED_SEED
    if not planned.design:
        assert msgspec.to_builtins(planned.conditions) == msgspec.to_builtins(
            StudyFolder(HERE / study).plan().conditions
        )
    elif planned.design.method == "latin":
        ranks = pd.DataFrame(planned.design.table).rank(method="min")
        assert (ranks.to_numpy() == pd.read_csv(HERE / study / "ranks.csv").to_numpy()).all()

    row = random.Random(study).choice(rows)
    result = jobs.run(jobs.Job.of(planned, row["condition"], int(row["seed"])))
    again = {name: "" if value is None else str(value) for name, value in result.row.items() if name in row}
    assert set(planned.outcomes) <= again.keys()
    assert row | again | {"digest": result.digest} == row


def test_the_pages_and_the_list_of_parameters_are_what_the_results_give():
    for path, text in pages.made():
        assert path.read_text(encoding="utf-8") == text, f"Edit the template of {path}, and run findings.pages."


@pytest.mark.parametrize("question", pages.QUESTIONS)
def test_a_figure_is_headed_by_its_answer(question):
    assert pages.answered(question).headline in unescape((HERE / question / "figure.svg").read_text(encoding="utf-8"))


def test_a_verdict_that_the_results_do_not_bear_out_stops_the_build():
    from findings.denial.analysis import results

    found = results()
    believers = found["tables"]["Believers on day 40"]
    believers["early against never"] = believers["late against never"]
    with pytest.raises(pages.StaleVerdictError):
        pages.TEMPLATES.get_template("denial/README.template.md").render(found)


def test_links_lead_somewhere():
    for page in HERE.glob("**/*.md"):
        if ".template" not in page.suffixes and "run" not in page.parts[len(HERE.parts) :]:
            targets = re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
            assert [each for each in targets if not (page.parent / each).exists()] == [], page


@pytest.mark.usefixtures("measures")
def test_shared_claims_are_counted_as_the_tables_count_them():
    with World.create(None, {"extends": "grain-thief", "population": 12}, seed=1) as world:
        world.run(50)
        [counted] = world.measure("varied").df().tail(1).to_dict("records")
        for days, holders, confidence in ((1, 3, 0.3), (10, 3, 0.3), (1, 5, 0.3), (1, 3, 0.6)):
            [expected] = world.sql(
                f"""select count(*) from (select claim from (
                    select claim from belief_confidence where confidence >= {confidence}
                    group by claim, tick having count(*) >= {holders}) group by claim having count(*) >= {days})"""
            ).fetchone()
            assert counted[f"varied_{days}d_by{holders}_at{round(100 * confidence)}"] == expected > 0
