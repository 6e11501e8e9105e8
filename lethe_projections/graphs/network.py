"""Who is tied to whom on one day."""

from collections import Counter
from typing import Any

import networkx as nx
from msgspec.structs import asdict

from lethe_core.history.branch import Branch
from lethe_core.village.events import Arrived
from lethe_core.village.state import Village, Villager
from lethe_projections.analytics.ties import ties
from lethe_projections.graphs import present


def network(branch: Branch, village: Village, all_ties: bool) -> nx.DiGraph:
    """Where people meet along links, those are the network, and a tie between others is only an opinion."""
    graph, ids = nx.DiGraph(name=village.setting.name, branch=branch.name, tick=village.tick), node_ids(village)
    founders = (each.person for each in branch.logged(0, 0, Arrived) if each.person.seat is not None)
    given = _given_ids(village)
    nodes = {each.seat: given.get(each.name, each.name) for each in founders}
    for name, villager in village.villagers.items():
        graph.add_node(ids[name], **_node(villager), node=nodes.get(villager.person.seat, ids[name]))
    for tie in ties(branch, village.tick).dicts():
        ends = ids[tie.pop("villager")], ids[tie.pop("toward")]
        if village.params.meetings != "network":
            graph.add_edge(*ends, **present(**tie | {"linked": None}))
        elif all_ties or tie["linked"]:
            graph.add_edge(*ends, **present(**tie))
    return graph


def node_ids(village: Village) -> dict[str, str]:
    """The id that a user's file gave each villager, so long as no two would share one; or else their names."""
    given = _given_ids(village)
    ids = {name: given.get(name, name) for name in village.villagers}
    return ids if max(Counter(ids.values()).values(), default=1) == 1 else {name: name for name in ids}


def _given_ids(village: Village) -> dict[str, str]:
    return {note.name: note.text for note in village.setting.notes if (note.of, note.label) == ("person", "id")}


def _node(villager: Villager) -> dict[str, Any]:
    person = villager.person
    return present(
        label=villager.name,
        role=person.role,
        neighbourhood=person.neighbourhood,
        faction="; ".join(person.factions) or None,
        **{trait: float(value) for trait, value in asdict(villager.traits).items()},
        generation=person.generation,
        began=villager.arrived,
        valence=float(villager.mood.valence),
        arousal=float(villager.mood.arousal),
        memory_count=len(villager.memories),
        belief_count=len(villager.beliefs),
    )
