// A view is a module with a `title`, `load(now)` and `render(data, now)`. It is loaded again when the address or
// the tick changes, when its day gains events, or with whatever its `dependsOn(now)` returns.

import * as branches from "./branches.js";
import * as brief from "./brief.js";
import * as cases from "./cases.js";
import * as chronicle from "./chronicle.js";
import * as compare from "./compare.js";
import * as desk from "./desk.js";
import * as doctrines from "./doctrines.js";
import * as edit from "./edit.js";
import * as gods from "./gods.js";
import * as map from "./map.js";
import * as measures from "./measures.js";
import * as rumours from "./rumours.js";
import * as search from "./search.js";
import * as ties from "./ties.js";
import * as trace from "./trace.js";
import * as villager from "./villager.js";
import * as worlds from "./worlds.js";

export const GROUPS = {
  Observe: { map, ties, chronicle, measures },
  Inspect: { villager, rumours, cases, doctrines, search },
  Run: { desk, brief },
  Intervene: { gods, edit, branches, compare },
};

const VIEWS = new Map([...Object.values(GROUPS), { trace, worlds }].flatMap(Object.entries));

export function viewNamed(name) {
  return VIEWS.get(name) ?? map;
}
