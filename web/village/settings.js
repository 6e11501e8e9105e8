// The fields and limits that the page's forms share.

import { h } from "../kit/dom.js";
import { field, input, number, suggestions } from "../kit/forms.js";
import { table } from "../kit/parts.js";

export const LAST_DAY = 10_000_000;

export function settingFields(parameters, { seed, mind }) {
  return [
    h(".pairs",
      field("Seed", number("seed", 0, Number.MAX_SAFE_INTEGER, { step: 1, placeholder: seed })),
      field("Mind", input("mind", { list: "minds", placeholder: mind }), "rules, auto or a LiteLLM model")),
    suggestions("minds", ["rules", "stub", "auto"]),
    field("Parameters", h("textarea", { name: "params", rows: 2, placeholder: "memory.profile=perfect" }), "One a line, as name=value. For one villager, begin with villagers.NAME."),
    listing("The parameters that matter most", parameters.filter(({ rank }) => rank).toSorted((a, b) => a.rank - b.rank)),
    listing("Every parameter", parameters),
  ];
}

function listing(title, parameters) {
  return h("details", h("summary", title),
    h(".scroll.note", { tabindex: 0, role: "group", "aria-label": title },
      table(["Name and default", "Meaning"], parameters.map(({ name, default: value, meaning }) => [h("code", `${name}=${value}`), meaning]))));
}

export function readParameters(text = "") {
  const pair = (line) => {
    const [name, value] = line.split(/=(.*)/);
    if (value === undefined) throw new Error(`Write “${line.trim()}” as name=value.`);
    return [name.trim(), value.trim()];
  };
  return Object.fromEntries(text.split("\n").filter((line) => line.trim()).map(pair));
}
