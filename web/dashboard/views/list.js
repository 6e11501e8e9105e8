// Every memory, by shelf and kind, and search.

import { address, go, href } from "../../kit/address.js";
import { h } from "../../kit/dom.js";
import { field, form, input, select } from "../../kit/forms.js";
import { count, heading, rows } from "../../kit/parts.js";
import { countedCard, row } from "../cards.js";
import { loadPage, pager } from "../paging.js";
import { bulkMover, loadLabels, narrowers, narrowing } from "../scopes.js";

export const title = "List";

const SHELVES = { kept: "All", pinned: "Pinned", forgotten: "Forgotten" };
const ORDERS = ["newest", "strongest"];

/** What is in the search box, and the search that it was typed over. */
let box = {};

function filtersOf({ q, shelf, kind = "", order }) {
  return { q, kind, shelf: Object.hasOwn(SHELVES, shelf) ? shelf : "kept", order: ORDERS.includes(order) ? order : "newest" };
}

export function load(place) {
  return Promise.all([loadPage({ ...filtersOf(place), ...narrowing(place) }, place), loadLabels(place)]);
}

export function render([listing, labels], place, stats, refresh) {
  const { q, shelf, kind, order } = filtersOf(place);
  const kinds = new Set([...Object.keys(stats.by_kind), kind].filter(Boolean));
  const chooser = (label, name, value, options) =>
    field(label, select(name, options, { ".value": value, onchange: (event) => go({ [name]: event.target.value, page: null }) }));
  return [
    heading("Memories", "Choose one to read it in full, or to pin, edit or forget it."),
    h(".stack",
      search(),
      h(".filters",
        h("nav.chips", { "aria-label": "Shelves" },
          Object.entries(SHELVES).map(([name, label]) =>
            h("a.chip", { href: href({ shelf: name, page: null }), "aria-current": name === shelf }, label))),
        chooser("Kind", "kind", kind, [["", "any"], ...kinds]),
        !q && chooser("Order", "order", order, ORDERS)),
      narrowers(labels, place),
      bulkMover(place, refresh),
      h(".results",
        countedCard("memories", q ? count(listing.total, "match", "matches") : count(listing.total, "memory", "memories"),
          rows(listing.memories, (memory) => row(memory, place.id), "There is nothing here."),
          pager(listing)))),
  ];
}

function search() {
  const { q = "" } = address();
  if (box.over !== q) box = { over: q, text: q };
  function submit(values) {
    box.over = values.q ?? "";
    go({ q: values.q, page: null });
  }
  const oninput = ({ target }) => (box.text = target.value);
  return form({ submit, class: "inline", role: "search" },
    field("Search", input("q", { type: "search", ".value": box.text, oninput, placeholder: "Words, parts of words, or a question" })),
    h("button.primary", "Search"));
}
