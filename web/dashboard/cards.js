// How a memory looks in a list, and lists in pages.

import { href } from "../kit/address.js";
import { h } from "../kit/dom.js";
import { bar, tag } from "../kit/parts.js";

const PAGE = 40;
const TONES = { person: "lantern", organization: "lantern", place: "moss", event: "ember", project: "myth", concept: "myth", artifact: "myth", preference: "ember" };

export const toneOf = ({ kind }) => TONES[kind] ?? "river";
export const day = (time) => new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" });

/** Strength runs from 0.01 to 10, so it is drawn by its logarithm. */
export const vividness = (strength) => Math.max(0.03, (Math.log10(Math.max(strength, 0.01)) + 2) / 3);

/** Whether the name says more than how the summary begins. */
export function isNamed({ name, summary }) {
  return !summary.replace(/\s+/g, " ").startsWith(name.replace(/…$/, "")) || (name.length < 30 && name !== summary);
}

export function labels(memory) {
  const { kind, custom_type: custom, pinned, status, scope, tags } = memory;
  return [
    tag(custom ?? kind, toneOf(memory)),
    pinned && tag("pinned", "lantern"),
    status && tag(status, "ember"),
    scope && tag(`in ${scope}`),
    tags.map((each) => h("span", `#${each}`)),
  ];
}

export function row(memory, chosen) {
  const { id, name, summary, strength, created_at: created } = memory;
  return h("li", { key: id },
    h("a.choice.memory", { href: href({ id }), "aria-current": id === chosen },
      h("span.words", isNamed(memory) && h("b", name, " "), summary),
      h("small.inline", bar(vividness(strength), toneOf(memory)), `${strength.toFixed(2)} · ${day(created)}`, labels(memory))));
}

export function paging({ page }) {
  return { offset: Math.max(0, (Number.parseInt(page) || 1) - 1) * PAGE, limit: PAGE };
}

export function pager({ total, cut }, place) {
  const page = paging(place).offset / PAGE + 1;
  return (page > 1 || cut) && h("nav.inline", { "aria-label": "Pages" },
    page > 1 && h("a.button", { href: href({ page: page - 1 }) }, "Previous"),
    h("small", `Page ${page} of ${Math.ceil(total / PAGE).toLocaleString("en")}`),
    cut && h("a.button", { href: href({ page: page + 1 }) }, "Next"));
}
