// The worlds on this server: go to one, found another, or open a recording.

import { address, go, href } from "../../kit/address.js";
import { download, get, post } from "../../kit/api.js";
import { h } from "../../kit/dom.js";
import { field, form, input, select } from "../../kit/forms.js";
import { card, count, heading, rows } from "../../kit/parts.js";
import { readParameters, settingFields } from "../settings.js";

export const title = "Worlds";

export function load() {
  return Promise.all(["worlds", "scenarios", "parameters"].map((route) => get(route)));
}

/** Nothing in the address holds for another world. */
function only(world) {
  return { ...Object.fromEntries(Object.keys(address()).map((part) => [part, null])), world };
}

export function render([worlds, scenarios, parameters], now) {
  const summary = ({ id, name, tick, branches, problem }) =>
    h("li", { key: id },
      problem
        ? [h("p", id), h("p.note", problem)]
        : h("a.choice", { href: href(only(id)), "aria-current": id === now.pulse.world },
            name, h("small", `${id} · day ${tick} · ${count(branches, "branch", "branches")}`)));
  const save = () => download("recording", now.where, `${now.pulse.world}.jsonl.gz`);
  return [
    heading("Worlds", "Each is one file, in the folder of the world being served."),
    h(".halves",
      h(".stack",
        card("On this server", rows(worlds, summary), form({ submit: save }, h("button", "Save this world as a recording"))),
        opening()),
      founding(scenarios, parameters)),
  ];
}

function founding(scenarios, parameters) {
  async function submit({ file, params, ...rest }) {
    const made = await post("worlds", {}, { ...rest, text: await file?.text(), params: readParameters(params) });
    await post("clock", { world: made.id }, { running: true });
    go(only(made.id));
  }
  const choices = scenarios
    .toSorted((a, b) => (b.id === "grain-thief") - (a.id === "grain-thief"))
    .map(({ id, name, description }) => [id, `${name}: ${description}`]);
  return card("Found a new world",
    form({ submit, "aria-label": "Found a world" },
      field("Name", input("name", { required: true, placeholder: "millbrook" })),
      field("Scenario", select("scenario", choices)),
      field("Or a scenario file of your own", input("file", { type: "file", accept: ".yaml,.yml,.json" })),
      settingFields(parameters, { seed: 1, mind: "rules" }),
      h("button.primary", "Found it")));
}

function opening() {
  async function submit({ file, name = file.name.replace(/(\.jsonl)?(\.gz)?$/i, "") }) {
    const made = await post("recording", { name }, file);
    go(only(made.id));
  }
  return card("Open a recording",
    h("p.note", "It becomes a world of its own, to scrub, trace and fork. No model is needed to look."),
    form({ submit, "aria-label": "Open a recording" },
      field("Recording", input("file", { type: "file", accept: ".gz,.jsonl", required: true })),
      field("Name for it", input("name"), "The file's own, if left out."),
      h("button", "Open it")));
}
