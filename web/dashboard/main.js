// Wires the dashboard together. It looks again every few seconds, so it shows what any client stores,
// and carries on when another process takes over as its host.

import { address, href, onAddress } from "../kit/address.js";
import { Refusal, get, takeTokenFromAddress } from "../kit/api.js";
import { h, oneAtATime, patch } from "../kit/dom.js";
import { tokenGate } from "../kit/forms.js";
import { detail, loadDetail } from "./detail.js";
import { summary, welcome } from "./summary.js";
import * as fading from "./views/fading.js";
import * as graph from "./views/graph.js";
import * as list from "./views/list.js";
import * as timeline from "./views/timeline.js";

const VIEWS = new Map(Object.entries({ list, graph, timeline, fading }));
const REFRESH_MS = 4000;
const [header, main] = ["masthead", "main"].map((id) => document.getElementById(id));
let shown = null;
let trouble = null;

const refresh = oneAtATime(async () => {
  const place = address();
  const view = VIEWS.get(place.view) ?? list;
  const before = shown;
  try {
    const [stats, data, chosen] = await Promise.all([get("stats"), view.load(place), place.id && loadDetail(place.id)]);
    shown = { place, view, stats, data, chosen };
    trouble = null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    trouble = error;
  }
  draw();
  if (shown?.place.id && shown.place.id !== before?.place.id) main.querySelector(".lit")?.focus();
});

function draw() {
  patch(header, masthead());
  if (trouble?.status === 401) return patch(main, tokenGate("Run `lethe dashboard` to get a link that has it."));
  if (!shown) return;
  const { place, view, stats, data, chosen } = shown;
  const content = stats.total_nodes + stats.forgotten_count ? view.render(data, place, stats) : welcome();
  patch(main,
    h(".beside", { "data-view": view.title },
      h("div", { key: view.title }, content),
      h(".stack.panel", { class: chosen && "chosen" }, chosen ? detail(chosen, refresh) : summary(stats, refresh))));
  document.title = `${view.title} · Lethe memory`;
}

function masthead() {
  const link = ([name, view]) =>
    h("a", {
      href: href({ view: name, q: null, shelf: null, kind: null, month: null, page: null }),
      "aria-current": view === shown?.view && "page",
    }, view.title);
  return [
    h(".mast",
      h("a.brand", { href: "?" }, h("img", { src: "/web/kit/lantern.svg", alt: "" }), "Lethe memory"),
      h("nav", { "aria-label": "Views" }, h("div", [...VIEWS].map(link)))),
    h("div", { role: "status" }, trouble && trouble.status !== 401 && h("p.notice", trouble.message)),
  ];
}

takeTokenFromAddress();
onAddress(refresh);
addEventListener("hashchange", () => {
  takeTokenFromAddress();
  refresh();
});
addEventListener("resize", draw);
setInterval(() => document.hidden || trouble?.status === 401 || refresh(), REFRESH_MS);
refresh();
