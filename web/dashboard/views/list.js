// Every memory, by shelf and kind, and search.

import { go, href } from "../../kit/address.js";
import { get } from "../../kit/api.js";
import { h } from "../../kit/dom.js";
import { field, form, input, select } from "../../kit/forms.js";
import { card, count, heading, rows } from "../../kit/parts.js";
import { pager, paging, row } from "../cards.js";

export const title = "List";

const SHELVES = { kept: "All", pinned: "Pinned", forgotten: "Forgotten" };

export function load(place) {
  const { q, shelf, kind, order } = place;
  return get("memories", { q, shelf, kind, order, ...paging(place) });
}

export function render(listing, place, stats) {
  const { q, shelf = "kept", kind = "", order = "newest" } = place;
  const chooser = (label, name, value, options) =>
    field(label, select(name, options, { ".value": value, onchange: (event) => go({ [name]: event.target.value, page: null }) }));
  return [
    heading("Memories", "Choose one to read it in full, or to pin, edit or forget it."),
    h(".stack",
      form({ submit: (values) => go({ q: values.q, page: null }), class: "inline", role: "search" },
        field("Search", input("q", { type: "search", value: q, key: q, placeholder: "Plain words, or a question" })),
        h("button.primary", "Search")),
      h(".filters",
        h("nav.chips", { "aria-label": "Shelves" },
          Object.entries(SHELVES).map(([name, label]) =>
            h("a.chip", { href: href({ shelf: name, page: null }), "aria-current": name === shelf }, label))),
        chooser("Kind", "kind", kind, [["", "any"], ...Object.keys(stats.by_kind)]),
        !q && chooser("Order", "order", order, ["newest", "strongest"])),
      card(q ? count(listing.total, "match", "matches") : count(listing.total, "memory", "memories"),
        rows(listing.memories, (memory) => row(memory, place.id), "There is nothing here."),
        pager(listing, place))),
  ];
}
