// The tree of what-ifs, and the form that adds one at the day on the scrubber.

import { go, href } from "../../kit/address.js";
import { get } from "../../kit/api.js";
import { h } from "../../kit/dom.js";
import { field, form, input, select } from "../../kit/forms.js";
import { card, count, heading, rows, tag } from "../../kit/parts.js";
import { inTreeOrder, lanes } from "../drawing/lanes.js";
import { readParameters, settingFields } from "../settings.js";

export const title = "Branches";

export function load(now) {
  return Promise.all([now.get("village", { at: null }), get("parameters")]);
}

export function render([village, parameters], now) {
  const branches = inTreeOrder(now.pulse.branches, ({ name }) => name, ({ parent }) => parent);
  return [
    heading("Branches", "A fork shares its parent's past and its luck, so whatever differs afterwards comes from what you changed."),
    h(".halves",
      forkForm(village, parameters, now),
      card("The tree", tree(branches, now), rows(branches, (branch) => summary(branch, now.pulse.branch)))),
  ];
}

function branchLink(name, current) {
  return h("a", { href: href({ branch: name, id: null, other: null }), "aria-current": name === current }, name);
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

function summary({ name, parent, forked_at: forkedAt, tick, fresh, without, changes }, current) {
  const origin = parent ? `From ${parent} ${forkedAt < 0 ? "before the first day" : `at day ${forkedAt}`}` : "The first history";
  return h("li.spread", { key: name },
    h("div",
      branchLink(name, current),
      h("small.inline",
        `${origin}, now at day ${tick}`,
        fresh && tag("no later acts"),
        without.length > 0 && tag(`without ${count(without.length, "act")}`),
        Object.entries(changes).map(([key, value]) => tag(`${key}=${typeof value === "object" ? JSON.stringify(value) : value}`)))),
    name !== current && h("a.button", { href: href({ view: "compare", other: name, id: null }), "aria-label": `Compare with ${name}` }, "Compare"));
}

function forkForm(village, parameters, now) {
  const { branch, branches } = now.pulse;
  // Acts of the founding day can be left out too, by forking from before it.
  const later = village.interventions.filter(({ tick }) => tick > now.tick || now.tick === 0);
  const marked = later.some(({ event }) => event === now.address.id) ? now.address.id : "";
  const choices = later.map(({ event, tick, text, quote }) => [event, `Without day ${tick}: ${text} ${quote ?? ""}`]);

  async function submit({ name, acts, params, seed, mind, then }) {
    const left = later.find(({ event }) => event === acts);
    const fork = { name, seed, mind, params: readParameters(params), fresh: acts === "none", without: left ? [acts] : [] };
    const made = await now.post("branches", { ...fork, at: left?.tick === 0 ? null : now.tick });
    if (then === "act") return go({ branch: made.name, view: "gods", tick: null, id: null });
    await now.post("clock", { until: now.head }, { branch: made.name });
    go({ branch: made.name, other: branch, view: "compare", tick: null, id: null });
  }

  return card(`Fork ${branch}`,
    h("p", `The new branch starts from day ${now.tick}. Move the scrubber to choose another.`),
    form({ submit, "aria-label": "Fork" },
      field("Name", input("name", { required: true, value: `what-if-${branches.length}` })),
      later.length > 0 && field("The gods' later acts",
        select("acts", [["", "All happen again"], ["none", "None of them happens"], ...choices].toSorted((a, b) => (b[0] === marked) - (a[0] === marked)), { key: marked })),
      settingFields(parameters, village),
      h(".inline",
        h("button.primary", { name: "then", value: "act" }, "Fork, and play god"),
        h("button", { name: "then", value: "compare" }, "Fork, run and compare"))));
}
