// Unpacks the history that is in the page. `lethe_projections/exported/tracks.py` describes how it is packed.

import { history } from "../history.js";

const [LIST, TRACK, ROWS, FIGURES, OBJECT] = [0, 1, 2, 3, 4];
const PRECISION = 10_000;

const { tables: pairs, shapes, strings, ...rest } = history;
const tables = new Map(Object.entries(pairs).map(([name, rows]) => [name, new Map(rows.map(([key, packed]) => [unpack(key), packed]))]));

export const about = rest;

/** What a table had under a key on a day, or undefined if it has no such key. Each call gives a new copy. */
export function read(table, key, day = about.last) {
  return unpack(tables.get(table)?.get(key), day);
}

export function keys(table) {
  return [...(tables.get(table)?.keys() ?? [])];
}

function unpack(packed, day, pool) {
  if (typeof packed === "string") return strings[Number.parseInt(packed, 16)];
  if (!Array.isArray(packed)) return packed;
  const [kind, gaps, values] = packed;
  if (kind === LIST) return packed.slice(1).map((item) => unpack(item, day));
  if (kind === ROWS) return packed.slice(1).map((place) => unpack(pool[place], day));
  if (kind === TRACK) return unpack(values[changesBy(gaps, day) - 1], day, packed[3]);
  if (kind === FIGURES) return values.slice(0, changesBy(gaps, day)).reduce((sum, change) => sum + change) / PRECISION;
  return Object.fromEntries(shapes[kind - OBJECT].map((name, place) => [name, unpack(packed[place + 1], day)]));
}

/** One at least. */
function changesBy(gaps, day) {
  let [changes, reached] = [1, gaps[0]];
  while (changes < gaps.length && (reached += gaps[changes]) <= day) changes += 1;
  return changes;
}
