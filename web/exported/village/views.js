// Stands in for `village/views/index.js`, with the views that need no server. Each one's routes are in `api.js`.

import * as cases from "../../village/views/cases.js";
import * as chronicle from "../../village/views/chronicle.js";
import * as desk from "../../village/views/desk.js";
import * as doctrines from "../../village/views/doctrines.js";
import * as map from "../../village/views/map.js";
import * as measures from "../../village/views/measures.js";
import * as rumours from "../../village/views/rumours.js";
import * as ties from "../../village/views/ties.js";
import * as trace from "../../village/views/trace.js";
import * as villager from "../../village/views/villager.js";

export const GROUPS = {
  Observe: { map, ties, chronicle, measures },
  Inspect: { villager, rumours, desk, cases, doctrines },
};

const VIEWS = new Map([...Object.values(GROUPS), { trace }].flatMap(Object.entries));

export function viewNamed(name) {
  return VIEWS.get(name) ?? map;
}
