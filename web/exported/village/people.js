// A villager on a day, and their life up to it.

import { about, read } from "./tracks.js";

/** Where each is and how they feel is kept once, with the map. */
export function withSummaries(people, day) {
  const figures = new Map(read("views", "scene", day).villagers.map((figure) => [figure.name, figure]));
  return people.map((person) => ({ ...figures.get(person.name), ...person }));
}

/** Someone who has gone is shown on their last full day. */
export function villager({ name, at }) {
  const here = (day) => read("views", "society", day).villagers.find((each) => each.name === name);
  const left = here(at) ? null : read("views", "society", at).gone.findLast((each) => each.name === name)?.tick;
  const day = left == null ? at : left - 1;
  const member = day >= about.first && here(day);
  return member ? withSummaries([{ ...read("villagers", name, day), ties: member.ties, left }], day)[0] : undefined;
}

/** The days of the villager who was last looked at, since every step of the scrubber needs them all. */
let diary = { name: null };

function dayOf(name, day) {
  if (diary.name !== name) diary = { name, days: [] };
  return (diary.days[day] ??= read("villagers", name, day));
}

export function life({ name, at }) {
  const today = villager({ name, at });
  if (!today) return undefined;
  const { tick, arrived } = today;
  const since = Math.max(arrived, about.first, tick - about.most.days);
  const days = Array.from({ length: tick - since + 1 }, (_, n) => dayOf(name, since + n));
  return {
    since,
    tick,
    thresholds: Object.keys(today.params).length ? read("views", "own thresholds", tick)[today.name] : read("views", "thresholds", tick),
    memories: fadings(today, days),
    beliefs: convictions(days),
    doings: read("doings", name).filter((line) => since <= line.tick && line.tick <= tick),
  };
}

function fadings({ memories, tick }, days) {
  const drawn = memories.toSorted((a, b) => b.importance - a.importance).slice(0, about.most.curves);
  const curves = new Map(drawn.map(({ id }) => [id, []]));
  for (const day of days) for (const { id, fidelity } of day.memories) curves.get(id)?.push([day.tick, fidelity]);
  const rewrites = (memory) => read("openings", memory, tick).autopsy.rewrites.map((id) => read("nodes", id).rewriting);
  return [...curves].map(([memory, fidelity]) => ({ memory, fidelity, rewrites: rewrites(memory) }));
}

function convictions(days) {
  const found = new Map();
  for (const { tick, beliefs } of days) {
    for (const { id, text, claim } of beliefs) if (!found.has(id)) found.set(id, { id, text, claim, confidence: [] });
    const levels = new Map(beliefs.map(({ id, confidence }) => [id, confidence]));
    for (const { id, confidence } of found.values()) {
      const level = levels.get(id) ?? 0;
      if (level !== confidence.at(-1)?.[1]) confidence.push([tick, level]);
    }
  }
  return [...found.values()];
}
