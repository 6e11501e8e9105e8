"""Who told one story to whom. A node is one villager's memory of it, and a root is how it began.

Which memories are versions of it, and how far each has drifted, are as for its measures.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import networkx as nx

from lethe_core.errors import LetheError
from lethe_core.history.branch import Branch
from lethe_core.village import events as e
from lethe_core.village.state import Village
from lethe_projections.analytics.own.finding import find_rumour
from lethe_projections.analytics.own.following import Following, followed
from lethe_projections.graphs import present
from lethe_projections.graphs.network import node_ids
from lethe_projections.views.narration import narrate
from lethe_projections.views.planting import landing
from lethe_projections.views.rumour import Carrier, rumour_tree


def tree(branch: Branch, village: Village, which: str) -> nx.DiGraph:
    """A story that was planted several times has a root for each."""
    tick, rumour = village.tick, find_rumour(branch, which)
    following = followed(branch, rumour, tick)
    rewrites = [each.id for each in rumour.starts if isinstance(each, e.Distorted) and each.tick <= tick]
    roots = sorted((branch.event(key, tick) for key in (*following.origins, *rewrites)), key=lambda x: (x.tick, x.id))
    if not roots:
        raise LetheError(f"The rumour '{rumour.name[:80]}' has not begun on branch '{branch.name}' by day {tick}.")
    graph = nx.DiGraph(name=rumour.name, branch=branch.name, tick=tick)
    for root in roots:
        line = narrate(root, branch)
        assert line
        graph.add_node(root.id, label=line.text, kind="origin", began=root.tick, text=line.quote or line.text)

    carriers, ids = dict(_carriers(branch, village, following)), node_ids(village)
    for root in roots:
        for met in landing(branch, root) if isinstance(root, e.Intervened) else ():
            if met.memory in carriers and met.memory not in graph:  # they knew the story already
                graph.add_node(met.memory, began=root.tick, hops=0)
                graph.add_edge(root.id, met.memory, kind="first hand", hearer=met.villager, began=root.tick)
    log = branch.logged(roots[0].tick, tick, e.Remembered, e.Distorted, e.Overwritten, e.Told)
    told = _grow(graph, branch, following, carriers, [each for each in log if _memory_of(each) in carriers])
    for key, carrier in carriers.items():
        villager_id = ids.get(carrier.villager, carrier.villager)
        graph.add_node(key, **_node(carrier, village, following), villager_id=villager_id, tellings=told[key])
    return graph


def _grow(
    graph: nx.DiGraph, branch: Branch, following: Following, carriers: dict[str, Carrier], log: list[e.Event]
) -> Counter[str]:
    """Adds each memory where it became a version. Gives how often each was told."""
    tellings = {each.id: each for each in log if isinstance(each, e.Told)}
    for event in (each for each in log if isinstance(each, e.Remembered | e.Revised)):
        carrier = carriers[key := _memory_of(event)]
        drift = float(following.drift_of(event.memory.story if isinstance(event, e.Remembered) else event.story))
        if key not in graph:
            telling = next((tellings[cause] for cause in event.causes if cause in tellings), None)
            if (parent := _parent(graph, event, telling)) is None:
                continue
            text = next(version.text for version in carrier.versions if version.event == event.id)
            how = _telling(branch.said(telling)) if telling else {"kind": "first hand"}
            graph.add_edge(parent, key, **how, hearer=carrier.villager, began=event.tick, text=text, drift=drift)
            graph.add_node(key, began=event.tick, first_text=text, hops=graph.nodes[parent].get("hops", -1) + 1)
        graph.add_node(key, drift=drift)
    return Counter(each.memory for each in tellings.values())


def _carriers(branch: Branch, village: Village, following: Following) -> Iterator[tuple[str, Carrier]]:
    """A memory that began as another story, and was changed into this one, is in that other's tree."""
    wanted = set(following.memories)
    while wanted:
        for carrier in rumour_tree(branch, village, first := min(wanted)).carriers:
            if carrier.memory in wanted:
                wanted.remove(carrier.memory)
                yield carrier.memory, carrier
        wanted.discard(first)


def _memory_of(event: e.Event) -> str:
    return event.memory if isinstance(event, e.Version) else event.id


def _parent(graph: nx.DiGraph, event: e.Remembered | e.Revised, telling: e.Told | None) -> str | None:
    """None if this is not the event by which the memory became a version."""
    if event.id in graph:
        return event.id
    if telling and telling.memory in graph and (isinstance(event, e.Remembered) or "actor" in event.replaced):
        return telling.memory
    sources = (event.memory.parent, event.memory.origin) if isinstance(event, e.Remembered) else event.causes[-1:]
    return next((key for key in sources if key in graph and not isinstance(event, e.Distorted)), None)


def _node(carrier: Carrier, village: Village, following: Following) -> dict[str, Any]:
    holder = village.villagers.get(carrier.villager)
    memory = holder.memories.get(carrier.memory) if holder else None
    belief = holder.belief_in(claim) if holder and memory and (claim := memory.story.claim) else None
    return present(
        label=carrier.villager,
        kind="memory",
        ended=carrier.lost,
        held=carrier.lost is None,
        text=carrier.text,
        blamed=carrier.versions[-1].blamed or None,
        rewrites=len(carrier.versions) - 1,
        belief=float(belief.confidence) if belief else 0.0,
        liar=carrier.liar,
        drift=float(following.drift_of(memory.story)) if memory else None,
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
