// The tree of what-ifs, and the form that adds one at the day on the scrubber.

import { href } from "../../kit/address.js";
import { get } from "../../kit/api.js";
import { h } from "../../kit/dom.js";
import { field, form, input } from "../../kit/forms.js";
import { card, count, heading, rows, tag } from "../../kit/parts.js";
import { inTreeOrder, lanes } from "../drawing/lanes.js";
import { forkForm } from "./branches/fork.js";

export const title = "Branches";

export function dependsOn(now) {
  return now.pulse.branches.map(({ name, hidden }) => [name, hidden]);
}

export function load(now) {
  return Promise.all([now.get("village", { at: null }), get("parameters"), now.get("branches", { hidden: true, at: null })]);
}

export function render([village, parameters, every], now) {
  const listed = now.pulse.branches;
  const unlisted = every.filter(({ number, hidden }) => hidden && !listed.some((each) => each.number === number));
  const showing = Boolean(now.address.hidden);
  const toggle = h("a", { href: href({ hidden: showing ? null : 1 }) }, showing ? "Leave out the hidden" : "Show hidden");
  const branches = inTreeOrder(showing ? [...listed, ...unlisted] : listed, ({ name }) => name, ({ parent }) => parent);
  return [
    heading("Branches", "A fork shares its parent's past and its luck, so whatever differs afterwards comes from what you changed."),
    h(".halves",
      forkForm(village, parameters, [...listed, ...unlisted], now),
      card("The tree",
        tree(branches, now),
        rows(branches, (branch) => summary(branch, now)),
        unlisted.length > 0 && h("p.note", `${count(unlisted.length, "branch is", "branches are")} hidden. `, toggle))),
  ];
}

function branchLink(name, current) {
  return h("a", { href: href({ branch: name, id: null, other: null }), "aria-current": name === current, title: name }, name);
}

function tree(branches, now) {
  const lane = ({ name, parent, forked_at: forkedAt, tick }) => {
    const tone = name === now.pulse.branch ? "lantern" : "river";
    return {
      id: name,
      parent,
      label: branchLink(name, now.pulse.branch),
      spans: [{ from: forkedAt ?? 0, to: tick, tone }],
      dots: [{ at: tick, tone, title: `Day ${tick}` }],
    };
  };
  const to = Math.max(...branches.map(({ tick }) => tick));
  return lanes({ label: count(branches.length, "branch", "branches"), rows: branches.map(lane), from: 0, to, cursor: now.tick });
}

function summary(branch, now) {
  const { name, number, parent, forked_at: forkedAt, tick, fresh, without, changes, hidden } = branch;
  const origin = parent ? `From ${parent} ${forkedAt < 0 ? "before the first day" : `at day ${forkedAt}`}` : "The first history";
  const isComparable = name !== now.pulse.branch && now.pulse.branches.some((each) => each.number === number);
  return h("li.branch", { key: number },
    h(".spread",
      h("div",
        branchLink(name, now.pulse.branch),
        h("small.inline",
          `${origin}, now at day ${tick}`,
          hidden && tag("hidden", "myth"),
          fresh && tag("no later acts"),
          without.length > 0 && tag(`without ${count(without.length, "act")}`),
          Object.entries(changes).map(([key, value]) => tag(`${key}=${typeof value === "object" ? JSON.stringify(value) : value}`)))),
      isComparable && h("a.button", { href: href({ view: "compare", other: name, id: null }), "aria-label": `Compare with ${name}` }, "Compare")),
    parent && labelling(branch, now));
}

function labelling({ name, hidden }, now) {
  async function submit({ title, then }, element) {
    const label = then === "rename" ? { name: title } : { hidden: !hidden };
    if (then === "rename" && !title) throw new Error("Give the branch a name.");
    await now.send("PATCH", "branches", label, { branch: name });
    element.reset();
    now.reload();
    if (label.hidden) now.announce(`${name} is hidden. Nothing in it is lost, and it is still listed while you are on it or on a fork of it.`);
    return then === "rename" ? "Renamed." : "";
  }
  return h("details",
    h("summary", { "aria-label": `Rename or ${hidden ? "show" : "hide"} ${name}` }, `Rename or ${hidden ? "show" : "hide"}`),
    form({ submit, class: "inline", "aria-label": `Label ${name}` },
      field("Call it", input("title", { value: name })),
      h("button", { name: "then", value: "rename" }, "Rename"),
      h("button", { name: "then", value: "hide" }, hidden ? "Show it again" : "Hide")));
}
