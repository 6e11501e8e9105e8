// Memories by when they were made.

import { href } from "../../kit/address.js";
import { get } from "../../kit/api.js";
import { h } from "../../kit/dom.js";
import { card, count, empty, heading, rows } from "../../kit/parts.js";
import { day, pager, paging, row } from "../cards.js";

export const title = "Timeline";

export function load(place) {
  return Promise.all([get("months"), get("memories", { month: place.month, ...paging(place) })]);
}

export function render([months, listing], place) {
  const most = Math.max(...months.map((each) => each.count));
  const column = ({ month, count: n }) => {
    const name = (style) => new Date(month).toLocaleDateString("en-GB", { month: style, year: "numeric", timeZone: "UTC" });
    const chosen = month === place.month;
    return h("a", {
      href: href({ month: chosen ? null : month, page: null }),
      "aria-current": chosen,
      title: `${name("long")}: ${count(n, "memory", "memories")}`,
    }, h("small", n), h("i", { style: `height:${Math.max(2, (90 * n) / most)}px` }), h("small", name("short")));
  };
  const days = Map.groupBy(listing.memories, (memory) => day(memory.created_at));
  return [
    heading("Timeline", "When each memory was made. Choose a month to go there."),
    h(".stack",
      months.length > 0 && h("nav.card.months", { "aria-label": "Months" }, months.toReversed().map(column)),
      [...days].map(([date, memories]) => card(date, rows(memories, (memory) => row(memory, place.id)))),
      !days.size && empty("There is nothing here."),
      pager(listing, place)),
  ];
}
