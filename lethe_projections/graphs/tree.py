"""Who told one story to whom. A node is one villager's memory of it, and the root is how it began."""

from collections import Counter
from typing import Any

import networkx as nx

from lethe_core.history.branch import Branch
from lethe_core.village import events as e
from lethe_core.village.state import Village
from lethe_core.village.value import rounded
from lethe_projections.graphs import present
from lethe_projections.graphs.network import node_ids
from lethe_projections.views.rumour import Carrier, RumourTree, rumour_tree


def tree(branch: Branch, village: Village, events: list[str]) -> nx.DiGraph:
    """A story that was planted several times has a root for each."""
    graph = nx.DiGraph(name=village.setting.name, branch=branch.name, tick=village.tick)
    for event in events:
        _grow(graph, branch, village, rumour_tree(branch, village, event))
    return graph


def _grow(graph: nx.DiGraph, branch: Branch, village: Village, rumour: RumourTree) -> None:
    began, ids = branch.event(rumour.origin, village.tick).tick, node_ids(village)
    kinds = e.Remembered, e.Distorted, e.Overwritten, e.Told
    log = [*branch.logged(began, village.tick, *kinds, mentioning=[rumour.origin])]
    formed = {event.id: event for event in log if isinstance(event, e.Remembered)}
    tellings = {event.id: event for event in log if isinstance(event, e.Told)}
    accuracy = {key: event.memory.accuracy for key, event in formed.items()}
    accuracy |= {event.memory: event.accuracy for event in log if isinstance(event, e.Revised)}
    told = Counter(telling.memory for telling in tellings.values())

    source = rumour.source
    graph.add_node(rumour.origin, label=source.text, kind="origin", began=began, text=source.quote or source.text)
    for carrier in rumour.carriers:
        event = formed[carrier.memory]
        graph.add_node(
            carrier.memory,
            **_node(carrier, village),
            villager_id=ids.get(carrier.villager, carrier.villager),
            hops=event.memory.hops,
            drift=_drift(accuracy[carrier.memory]),
            tellings=told[carrier.memory],
        )
        telling = next((branch.said(tellings[cause]) for cause in event.causes if cause in tellings), None)
        graph.add_edge(
            carrier.parent if carrier.parent in graph else rumour.origin,
            carrier.memory,
            **(_telling(telling) if telling else {"kind": "first hand"}),
            hearer=carrier.villager,
            began=event.tick,
            text=carrier.versions[0].text,
            drift=_drift(event.memory.accuracy),
        )


def _node(carrier: Carrier, village: Village) -> dict[str, Any]:
    holder = village.villagers.get(carrier.villager)
    memory = holder.memories.get(carrier.memory) if holder else None
    belief = holder.belief_in(claim) if holder and memory and (claim := memory.story.claim) else None
    return present(
        label=carrier.villager,
        kind="memory",
        began=carrier.versions[0].tick,
        ended=carrier.lost,
        held=carrier.lost is None,
        first_text=carrier.versions[0].text,
        text=carrier.text,
        blamed=carrier.versions[-1].blamed or None,
        rewrites=len(carrier.versions) - 1,
        belief=float(belief.confidence) if belief else 0.0,
        liar=carrier.liar,
    )


def _telling(told: e.Told) -> dict[str, Any]:
    return present(
        kind="inherited" if told.inherited else "told",
        teller=told.teller,
        event=told.id,
        said=told.said or told.text,
        changes=", ".join(told.changes) or None,
        insincere=told.insincere,
    )


def _drift(accuracy: float) -> float:
    return float(rounded(1 - accuracy))
