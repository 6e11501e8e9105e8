// How a memory looks in a list.

import { href } from "../kit/address.js";
import { h } from "../kit/dom.js";
import { bar, shortened, tag } from "../kit/parts.js";

/** A name shorter than this, such as "Sam", is worth showing even if the text begins with it. */
const SHORT_NAME = 30;
const TONES = { person: "lantern", organization: "lantern", place: "moss", event: "ember", project: "myth", concept: "myth", artifact: "myth", preference: "ember" };

export const toneOf = ({ kind }) => TONES[kind] ?? "river";
export const day = (time) => new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" });

/** Strength runs from 0.01 to 10, so it is drawn by its logarithm. */
export const vividness = (strength) => Math.max(0.03, (Math.log10(Math.max(strength, 0.01)) + 2) / 3);

export const quoted = ({ name }) => `“${shortened(name, 50)}”`;

/** What the name adds to the summary. "Kim: Sings" over "Sings" adds "Kim", and a name that is how it begins, nothing. */
export function headline({ name, summary }) {
  const [title, text] = [name, summary].map((each) => each.replace(/\s+/g, " "));
  const repeats = (part) =>
    [text, text.replace(/[.!?]+$/, "")].includes(part) ||
    ((part.endsWith("…") || part.length >= SHORT_NAME) && text.startsWith(part.replace(/…$/, "")));
  if (repeats(title)) return "";
  const colon = [...title.matchAll(/: /g)].find(({ index }) => repeats(title.slice(index + 2)));
  return title.slice(0, colon?.index);
}

export function labels(memory) {
  const { kind, custom_type: custom, pinned, status, scope, tags } = memory;
  return [
    tag(custom ?? kind, toneOf(memory)),
    pinned && tag("pinned", "lantern"),
    status && tag(status, "ember"),
    scope && tag(`in ${scope}`),
    memory.happened && tag(`happened ${memory.happened.replace("/", " to ").replace(/T(\d\d:\d\d)/g, " $1").replace(/:\d\d([+-])/g, " $1")}`),
    tags.map((each) => h("span", `#${each}`)),
  ];
}

export function row(memory, chosen) {
  const { id, summary, strength, created_at: created } = memory;
  const name = headline(memory);
  return h("li", { key: id },
    h("a.choice.memory", { href: href({ id }), "data-id": id, "aria-current": id === chosen },
      h("span.words", name && h("b", name, " "), summary),
      h("small.inline", bar(vividness(strength), toneOf(memory)), `${strength.toFixed(2)} · ${day(created)}`, labels(memory))));
}

/** A card that stays the same element when its title changes, as one with a count in it does. */
export function countedCard(key, title, ...children) {
  return h("section.card", { key }, h("h2", title), children);
}
