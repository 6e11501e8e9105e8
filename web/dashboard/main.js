// Wires the dashboard together. It looks again every few seconds, so it shows what any client stores,
// and carries on when another process takes over as its host.

import { address, href, onAddress } from "../kit/address.js";
import { get, takeTokenFromAddress } from "../kit/api.js";
import { h, patch } from "../kit/dom.js";
import { tokenGate } from "../kit/forms.js";
import { leavePlace, resumePlace } from "../kit/place.js";
import { isStacked, keepingFocus, moving } from "./bearings.js";
import { detail, loadDetail } from "./detail.js";
import { hasUnsaved } from "./editor.js";
import { notify } from "./notices.js";
import { isImporting, summary, welcome } from "./summary.js";
import * as conflicts from "./views/conflicts.js";
import * as fading from "./views/fading.js";
import * as graph from "./views/graph.js";
import * as list from "./views/list.js";
import * as timeline from "./views/timeline.js";

const VIEWS = new Map(Object.entries({ list, graph, timeline, fading, conflicts }));
const REFRESH_MS = 4000;
const [header, main] = ["masthead", "main"].map((id) => document.getElementById(id));
let shown = null;
let isLockedOut = false;
let newest = null;

/** Only the newest look is drawn: an earlier one may be of another address, or from before a change. */
async function refresh() {
  leavePlace();
  const look = (newest = load(address()));
  const [{ value, reason: trouble }] = await Promise.allSettled([look]);
  if (look !== newest) return;
  newest = null;
  isLockedOut = trouble?.status === 401;
  notify("looking", !isLockedOut && trouble?.message, { tone: "ember", lasting: true });
  if (trouble) return draw();
  const from = shown?.place ?? {};
  shown = value;
  moving(from, shown.place, draw);
  resumePlace();
}

async function load(place) {
  const view = VIEWS.get(place.view) ?? list;
  const [stats, data, chosen] = await Promise.all([get("stats"), view.load(place), place.id && loadDetail(place.id)]);
  return { place, view, stats, data, chosen };
}

function draw() {
  patch(header, masthead());
  if (isLockedOut) return patch(main, tokenGate("Run `lethe dashboard` to get a link that has it."));
  if (!shown) return;
  const { place, view, stats, data, chosen } = shown;
  const content = stats.total_nodes + stats.forgotten_count ? view.render(data, place, stats, refresh) : welcome();
  keepingFocus(() =>
    patch(main,
      h(".beside", { "data-view": view.title },
        h(".view", { key: view.title, tabindex: -1 }, content),
        h(".stack.panel", { class: chosen && "chosen" }, chosen ? detail(chosen, refresh) : summary(stats, refresh)))));
  document.title = `${view.title} · Lethe memory`;
}

/** Where the open memory is above the view, a tab closes it, or the tab would change nothing in sight. */
function masthead() {
  const cleared = { q: null, shelf: null, kind: null, month: null, scope: null, tag: null, since: null, until: null, page: null, ...(isStacked() && { id: null }) };
  const link = ([name, view]) =>
    h("a", { href: href({ view: name, ...cleared }), "aria-current": view === shown?.view && "page" }, view.title);
  return h(".mast",
    h("a.brand", { href: "?" }, h("img", { src: "/web/kit/lantern.svg", alt: "" }), "Lethe memory"),
    h("nav", { "aria-label": "Views" }, h("div", [...VIEWS].map(link))));
}

takeTokenFromAddress();
onAddress(refresh);
addEventListener("hashchange", () => {
  takeTokenFromAddress();
  refresh();
});
addEventListener("resize", draw);
addEventListener("beforeunload", (event) => {
  if (hasUnsaved() || isImporting()) event.preventDefault();
});
setInterval(() => document.hidden || isLockedOut || newest || refresh(), REFRESH_MS);
refresh();
