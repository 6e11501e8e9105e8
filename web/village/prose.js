// How the village's words are set on the page: quotations, changed words, claims and lineages.

import { href } from "../kit/address.js";
import { h } from "../kit/dom.js";
import { bar, count, empty, listed, percent, rows, tag } from "../kit/parts.js";
import { lieTag, verdictTag } from "./lies.js";

const ROOTS = { seen: "from what was seen", guess: "from a guess", god: "from a god", rewrite: "from a false memory" };
/** By the first letter of the root's id. To have seen a verdict is not to have seen the deed. */
const SEQUELS = { v: "from a verdict", f: "from a clue", s: "from testimony" };
const MOST_STEPS = 60;

/** An id's first letter is its kind. */
const isLie = (id) => Boolean(id?.startsWith("l"));

export const traceHref = (id) => href({ view: "trace", id });
export const villagerHref = (villager, id = null) => href({ view: "villager", villager, id });
export const who = (name) => h("a", { href: villagerHref(name) }, name);

/** What a place, neighbourhood or matter is called in the world's language. */
export const nameIn = ({ names }, id) => (Object.hasOwn(names, id) ? names[id] : id);

/** How a god's words were understood, from the receipt for them. */
export const howRead = ({ meaning, reading, warning }) => [meaning, reading, warning].filter(Boolean).join(" ");

/** A text with its changes lit. `hidden` is "added" for how it read before, or "removed" for how it reads after. */
export function lit(passages, hidden) {
  const mark = ({ change, text }) =>
    change === "kept" ? text : [text.match(/^\s*/)[0], h(change === "added" ? "ins" : "del", text.trimStart())];
  return passages.filter(({ change }) => change !== hidden).map(mark);
}

export function dayLink(tick, event, day = `Day ${tick}`) {
  return event ? h("a.day", { href: traceHref(event), title: "Trace this" }, day) : h("span.day", day);
}

export function line({ text, quote, aside, tick, day, event, changes, lie = isLie(event) }) {
  return h("li.entry", { key: event },
    tick != null && dayLink(tick, event, day),
    h("div",
      h("p", text, lie && [" ", lieTag()]),
      quote && h("blockquote", { class: lie && "untrue" }, changes?.length ? lit(changes) : quote),
      aside && h("p.note", aside)));
}

/** A day's own events stay in their order. What was reported after them goes above, with the newest at the top. */
export function newestFirst(items) {
  const { reported = [], own = [] } = Object.groupBy(items, (item) => (item.reported ? "reported" : "own"));
  return [...reported.reverse(), ...own].sort((a, b) => b.tick - a.tick);
}

export function latestFirst(items, none) {
  return rows(newestFirst(items), line, none);
}

export function newsNote(news, days) {
  return news.length > 0 && h("p.note", `The most notable of the last ${count(days, "day")}.`);
}

export function rootTags({ supernatural, root, misled = 0 }) {
  return [
    supernatural && tag("supernatural", "myth"),
    root.kind === "lie" ? lieTag("from a lie") : tag((root.kind === "seen" && SEQUELS[root.event[0]]) || ROOTS[root.kind], root.kind === "rewrite" && "ember"),
    root.kind !== "lie" && misled > 0 && lieTag(`from a lie, for ${misled}`),
  ];
}

export function claims(views, population) {
  return rows(views, (view) =>
    h("li", { key: view.holders[0].belief },
      h("a.choice", { href: traceHref(view.holders[0].belief) },
        view.text,
        bar(view.holders.length / population, view.supernatural ? "myth" : "river"),
        h("small.inline",
          `${listed(view.holders.map(({ name }) => name), 3)} · ${percent(view.confidence)} sure`, rootTags(view)))),
    "Nobody has made up their mind about anything.");
}

/** How a story began, which need not be true, beside what is remembered now. */
export function sideBySide({ villager, began_as: began, first, last, changes, lapsed, ruling }) {
  return [
    h(".halves.autopsy",
      h("div", h("h3", "How it began"), h("blockquote", changes.length ? lit(changes, "added") : began)),
      h("div", h("h3", `What ${villager} remembers`), h("blockquote", changes.length ? lit(changes, "removed") : last))),
    ruling && h("p", verdictTag(ruling), " ", ruling.reason),
    first !== began && first !== last && h("p.note", `As ${villager} first had it: “${first}”`),
    lapsed.length > 0 && h("p.note", `Lapsed: ${lapsed.join("; ")}. Asked, ${villager} would leave that out, or guess.`),
  ];
}

export function lineage({ steps, outcome, cut, finding, root }) {
  const half = MOST_STEPS / 2;
  const step = (each) =>
    h("li", { key: each.id, class: [each.changes.length > 0 && "changed", each.lie && "lie"] },
      dayLink(each.tick, each.id, each.day),
      h("p", each.summary, each.lie && [" ", lieTag()]),
      each.text && h("blockquote", { class: each.lie && "untrue" }, each.changes.length ? lit(each.changes) : each.text));
  const path = (some) => h("ol.lineage", some.map(step));
  return [
    finding && h("p.verdict", finding, root === "lie" && [" ", lieTag()]),
    outcome && h("p.verdict", outcome.split("`").map((part, index) => (index % 2 ? h("code", part) : part))),
    steps.length > MOST_STEPS
      ? [
          path(steps.slice(0, half)),
          h("details", h("summary", count(steps.length - MOST_STEPS, "step") + " between"), path(steps.slice(half, -half))),
          path(steps.slice(-half)),
        ]
      : steps.length ? path(steps) : empty("Nothing has come of it."),
    cut && h("p.note", cut),
  ];
}
