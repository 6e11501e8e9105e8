// Stands in for `kit/api.js`, and answers the page's questions from the history that is in it.

import { answering } from "../history.js";
import { life, villager, withSummaries } from "./people.js";
import { rumourTree, trace } from "./stories.js";
import { about, read } from "./tracks.js";

export * from "../../kit/api.js";

export const get = answering({
  pulse: () => ({
    exported: true,
    name: about.name,
    world: about.name,
    branch: about.branch,
    first: about.first,
    tick: about.last,
    clock: { running: false, seconds: 1, until: 0 },
    pending: [],
    branches: [],
  }),
  timeline: () => read("whole", "timeline"),
  scene: ({ at }) => ({ ...read("views", "scene", at), claims: read("views", "village", at).claims.slice(0, about.most.claims) }),
  village: ({ at }) => ({ ...read("views", "village", at), villagers: read("views", "scene", at).villagers }),
  society({ at }) {
    const society = read("views", "society", at);
    return { ...society, villagers: withSummaries(society.villagers, at) };
  },
  measures: ({ at }) => [read("views", "scene", at).measures],
  news: ({ at, days }) => Array.from({ length: days }, (_, n) => read("news", String(at - days + 1 + n)) ?? []).flat(),
  chronicle: ({ at }) => read("views", "chronicle", at),
  rumours: ({ at }) => read("views", "rumours", at),
  desk: ({ at }) => read("views", "desk", at),
  "rumour-tree": rumourTree,
  cases: () => read("whole", "cases"),
  case: ({ at, id }) => read("cases", read("dockets", id), at),
  villager,
  life,
  trace,
});

/** There is no server to give one to. */
export function takeTokenFromAddress() {}
