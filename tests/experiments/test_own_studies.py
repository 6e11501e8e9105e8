"""Studies of own rules and networks: on a cluster, under another networkx, and with too few samples."""

from pathlib import Path

import networkx as nx
import pytest
from distributed import LocalCluster

from lethe_api import LetheError, reproduce, run_study
from lethe_api.experiments.study import exhibits, jobs, plan, running
from lethe_api.plugins import curve, measure, step
from lethe_projections.analytics.sensitivity import Sobol

RUMOURS = [{"name": "well", "to": "highest degree", "text": "A ghost poisoned the well."}]


def test_a_design_over_own_rules_and_networks_is_the_same_on_dask(tmp_path):
    @curve
    def slope(age, k=0.3):
        return 1 / (1 + k * age)

    @step
    def checker(day, p=0.5):
        for memory in day.versions("well"):
            if day.chance.happens(p, memory):
                day.forget(memory.holder, memory)

    @measure
    def vivid(village):
        return sum(memory.fidelity for memory in village.memories)

    networks = {"path": nx.path_graph(5), "drawn": {"generator": "scale-free", "size": 5, "degree": 2}}
    vary = {"own.slope.k": [0.1, 1], "own.checker.p": [0, 1], "relationships": networks}
    study = {
        "scenario": {"relationships": networks["path"], "rumours": RUMOURS},
        "params": {"memory.curve": "slope"},
        "days": 2,
        "rumor": "well",
        "design": {"method": "latin", "samples": 6, "vary": vary},
        "outcomes": ["vivid"],
    }
    here = run_study(study, "here", jobs=1)
    loopback = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path / "dask"}
    with LocalCluster(n_workers=1, threads_per_worker=2, processes=True, **loopback) as cluster:
        there = run_study(study, "there", scheduler=cluster.scheduler_address)
    assert not here.failures + there.failures
    assert here.table("worlds.csv")["vivid"].nunique() > 1
    for name in ("worlds.csv", "sensitivity.csv"):
        assert Path("there", name).read_bytes() == Path("here", name).read_bytes()
    assert plan.plan(study).drawing


def test_a_networkx_that_draws_other_networks_is_named_as_the_cause(monkeypatch):
    scenario = {"population": 8, "relationships": "scale-free"}
    study = {"scenario": scenario, "ticks": 1, "worlds": 1, "series": False, "outcomes": ["trust"]}
    run_study(study, "out", jobs=1)
    planned = plan.plan(study)

    grow = nx.barabasi_albert_graph
    monkeypatch.setattr(nx, "barabasi_albert_graph", lambda size, links, seed: grow(size, links, seed + 1))
    for module in (jobs, plan, running):
        monkeypatch.setattr(module, "drawing_fingerprint", module.drawing_fingerprint.__wrapped__)
    assert "networkx draws other networks" in jobs.attempt(jobs.Job.of(planned, planned.baseline, 1001))
    with pytest.raises(LetheError, match=f"networkx draws other networks.*{nx.__version__}"):
        reproduce("out", planned.baseline, 1001)
    with pytest.raises(LetheError, match="holds a different study"):
        run_study(study, "out", jobs=1)


def test_a_scenarios_key_in_a_study_is_shown_where_to_go():
    with pytest.raises(LetheError, match="Put it under `scenario`"):
        plan.plan({"network": "ring"})


@pytest.mark.parametrize(("low", "high", "is_rough"), [(-0.4, 4, True), (1.1, 1.9, True), (0.5, 1.1, False)])
def test_sobol_indices_that_cannot_be_shares_are_called_rough(low, high, is_rough):
    index = Sobol(measure="reach", rank=1, factor="k", st=(low + high) / 2, low=low, high=high, n=4)
    assert ("too rough" in exhibits.indices([index], None).sentence) == is_rough
