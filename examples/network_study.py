"""Does network structure change how a false rumour spreads and mutates? `network_study.ipynb` explains each step."""

import sys

from lethe_api import run_study
from lethe_api.plugins import Hindsight, curve, measure


@curve
def halving(age: float, half_life: float = 10.0) -> float:
    return float(0.5 ** (age / half_life))


@measure
def wordings(village: Hindsight) -> int:
    return len({memory.text for memory in village.versions("poison")})


ring = {"generator": "small-world", "size": 34, "degree": 4, "rewiring": 0}
networks = {"ring": ring, "shortcuts": ring | {"rewiring": 0.3}, "club": "karate.csv"}  # the club is Zachary's (1977)
rumour = {"name": "poison", "to": "random", "text": "The miller poisoned the well at night with nightshade"}
params = {"memory.curve": "halving", "happenings.rate": 0, "inquiry.enabled": False}
scenario = {"offstage": ["the miller"], "rumours": [rumour], "params": params}
study = {"scenario": scenario, "sweep": {"relationships": networks}, "ticks": 20, "worlds": 3}
study |= {"rumour": "poison", "measures": [wordings], "outcomes": ["heard", "believers", "drift", "wordings"]}
results = run_study(study, "results", jobs=1, scheduler=sys.argv[1] if sys.argv[1:] else None)  # a Dask address
results.plot("believers", kind="curves").savefig("believers.png")
print(*(f"{each.condition}, {each.measure}: {each.interval}" for each in results.effects), sep="\n")
