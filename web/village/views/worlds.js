// The worlds on this server: go to one, found another, or open a recording.

import { address, go, href } from "../../kit/address.js";
import { download, get, post } from "../../kit/api.js";
import { h } from "../../kit/dom.js";
import { field, fileInput, form, input, number } from "../../kit/forms.js";
import { card, count, heading, rows } from "../../kit/parts.js";
import { readParameters, settingFields } from "../settings.js";
import { problemList, withProblems } from "./worlds/problems.js";
import { scenarioFields, textOf } from "./worlds/scenario.js";

export const title = "Worlds";

export function load() {
  return Promise.all(["worlds", "scenarios", "scenarios/texts", "parameters"].map((route) => get(route)));
}

/** Nothing in the address holds for another world. */
function only(world) {
  return { ...Object.fromEntries(Object.keys(address()).map((part) => [part, null])), world };
}

export function render([worlds, scenarios, texts, parameters], now) {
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
        sharing(now),
        opening()),
      founding(scenarioFields(scenarios, texts, () => now.redraw()), parameters, now)),
  ];
}

function founding(scenario, parameters, now) {
  async function submit({ name, file, text, seed, mind, params }) {
    const world = { name, seed, mind, text: file ? await textOf(file) : text, params: readParameters(params) };
    const made = await withProblems("found", now, () => post("worlds", {}, world));
    const refusal = await now.order({ running: true }, { world: made.id, branch: null });
    go(only(made.id));
    const notices = [...made.warnings, refusal && `${made.id} is founded, but stands still until you play it.`].filter(Boolean);
    if (notices.length) now.announce(notices.join(" "), refusal);
  }
  return card("Found a new world",
    form({ submit, "aria-label": "Found a world" },
      field("Name", input("name", { required: true, placeholder: "millbrook" })),
      scenario,
      problemList("found"),
      settingFields(parameters, { seed: 1, mind: "rules" }),
      h("button.primary", "Found it")));
}

function sharing({ where, pulse, head }) {
  const submit = ({ since, until }) => download("page", { ...where, since, until }, `${pulse.world}.html`);
  const saveForPlayers = () => download("page", { ...where, spoilers: false }, `${pulse.world}-players.html`);
  return card("Share this branch",
    h("p.note", "One file that opens with no server, to play, scrub and trace. It holds the truth, with every secret and lie. A year in a town of 25 can take a minute to write."),
    form({ submit, "aria-label": "Share this branch" },
      h(".pairs",
        field("From day", number("since", 0, head, { step: 1, placeholder: 0 })),
        field("To day", number("until", 0, head, { step: 1, placeholder: head }))),
      h("button", "Save it as a page")),
    h("p.note", "The page for players has no spoilers: only what anyone could see or be told today."),
    form({ submit: saveForPlayers }, h("button", "Save a page for players")));
}

function opening() {
  async function submit({ file, name = file.name.replace(/(\.jsonl)?(\.gz)?$/i, "") }) {
    const made = await post("recording", { name }, file);
    go(only(made.id));
  }
  return card("Open a recording",
    h("p.note", "It becomes a world of its own, to scrub, trace and fork. No model is needed to look."),
    form({ submit, "aria-label": "Open a recording" },
      field("Recording", fileInput("file", { accept: ".gz,.jsonl", required: true })),
      field("Name for it", input("name"), "The file's own, if left out."),
      h("button", "Open it")));
}
