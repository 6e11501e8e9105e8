// Traces and rumours' trees, cut off at a day. The links, and every sentence, were worked out when the page was written.

import { percent } from "../../kit/parts.js";
import { about, keys, read } from "./tracks.js";

const tickOf = (id) => Number.parseInt(id.slice(1));
let graph = null;

/** Every node by its id, in the order of the log, with the ids of its effects. */
function nodes() {
  if (graph) return graph;
  graph = new Map(keys("nodes").map((id, place) => [id, { ...read("nodes", id), id, place, effects: [] }]));
  for (const { id, causes } of graph.values()) for (const cause of causes) graph.get(cause)?.effects.push(id);
  return graph;
}

export function trace({ id, at, forward }) {
  const node = nodes().get(id);
  if (!node?.step || tickOf(id) > at) return undefined;
  const { path, ...rest } = forward || node.harvest ? onward(node, at) : back(node, at);
  const spokesmen = new Map([...path.toReversed(), node].map((each) => [each.speech ?? each.id, each]));
  const shown = path.filter((each) => spokesmen.get(each.speech ?? each.id) === each && (each === node || !each.minor));
  return {
    ...rest,
    id,
    tick: at,
    steps: shown.map(({ step }) => step),
    origins: shown.filter((each) => each.is_origin).map(({ step }) => step),
  };
}

/** What it came to is told only from the day on which the last of that had happened. */
function onward(node, day) {
  const reached = spread([node.id], ({ effects }) => effects.filter((id) => tickOf(id) <= day));
  return {
    path: [...reached].map((id) => nodes().get(id)).sort((a, b) => a.place - b.place),
    direction: "forward",
    title: about.forward,
    outcome: node.harvest?.tick <= day ? node.harvest.text : "",
    lies: node.lie ? [node.lie] : [],
  };
}

function back({ id }, day) {
  const { starts, detours, lie, ...opening } = read("openings", id, day);
  const line = (node) => node.line ?? node.causes;
  let reached = spread(starts, line);
  for (let taken = 0; taken < detours; taken++) {
    reached = spread([...reached].flatMap((each) => [each, ...nodes().get(each).detours]), line);
  }
  const path = inOrder(reached);
  const lies = path.flatMap((node) => node.lie ?? []).sort((a, b) => (b.id === lie) - (a.id === lie));
  return { ...asOf(day, id, opening), path, direction: "back", lies: lies.slice(0, about.most.lies) };
}

/** With the figures of the memory or belief on the day. */
function asOf(day, id, { holder, ...opening }) {
  const mind = holder && read("villagers", holder, day);
  const held = mind && [...mind.memories, ...mind.beliefs].find((each) => each.id === id);
  const outcome = opening.outcome.replace(/\0(\w+)\0/g, (_, figure) => (figure === "tick" ? day : percent(held[figure])));
  return { ...opening, outcome, autopsy: opening.autopsy && { ...opening.autopsy, fidelity: held?.fidelity ?? null } };
}

function spread(starts, next) {
  const reached = new Set(starts);
  for (const id of reached) for (const other of next(nodes().get(id))) reached.add(other);
  return reached;
}

/** By day, with causes before their effects. */
function inOrder(ids) {
  const ordered = new Set();
  function place(id) {
    if (!ids.has(id) || ordered.has(id)) return;
    nodes().get(id).causes.forEach(place);
    ordered.add(id);
  }
  [...ids].sort((a, b) => tickOf(a) - tickOf(b) || (a < b ? -1 : 1)).forEach(place);
  return [...ordered].map((id) => nodes().get(id));
}

export function rumourTree({ id, at }) {
  const tree = read("trees", id);
  if (!tree) return undefined;
  function carrier({ versions, lost, ...rest }) {
    const { holder, dim, autopsy } = read("openings", rest.memory, at);
    const told = versions.filter(({ tick }) => tick <= at);
    return { ...rest, versions: told, text: autopsy.last, changes: autopsy.changes, lost: holder ? dim : lost };
  }
  return {
    ...tree,
    tick: at,
    lie: tree.lie && read("lies", tree.origin, at),
    tellings: (read("tellings", tree.origin) ?? []).filter((tick) => tick <= at).length,
    carriers: tree.carriers.filter(({ memory }) => tickOf(memory) <= at).map(carrier),
  };
}
