// What the page's forms for interventions share: the choices that a village offers, and how a receipt is shown.

import { h } from "../kit/dom.js";
import { select } from "../kit/forms.js";
import { listed, rows } from "../kit/parts.js";
import { howRead, line, nameIn } from "./prose.js";

export const TRAITS = ["openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism"];
export const GOAL_HINT = "It is acted on if it says to find out, hide, blame, protect or spread something.";

export const choice = (name, options, attributes) => select(name, options, { lost: (value) => `${value} (not here)`, ...attributes });
export const optional = (name, options, none) => choice(name, [["", none], ...options]);

/** Lists of options, from a scene and the world's vocabulary. */
export function choicesIn(scene, { players, offstage, deeds }) {
  const named = (id) => [id, nameIn(scene, id)];
  const names = scene.villagers.map(({ name }) => name).sort();
  // A group's sort is given with its name, which a villager may share.
  const groups = (sort, ids) => ids.map((id) => [`${sort} ${id}`, `${nameIn(scene, id)} (${sort})`]);
  const people = names.map((name) => (scene.factions.some((id) => isAlike(id, name)) ? [`villager ${name}`, name] : name));
  const barrable = [...people, ...groups("faction", scene.factions)];
  const homes = scene.neighbourhoods.length > 1 ? scene.neighbourhoods.map(({ name }) => name) : [];
  return {
    names,
    people,
    players,
    offstage,
    deeds,
    barrable,
    hearers: [...barrable, ...groups("neighbourhood", homes), "everyone"],
    factions: scene.factions.map(named),
    places: [...new Set(scene.neighbourhoods.flatMap(({ places }) => places))].map(named),
    homes: scene.neighbourhoods.map(({ name }) => named(name)),
    matters: scene.matters,
  };
}

function isAlike(faction, name) {
  const bare = (text) => text.toLowerCase().replace(/^(the|el|la|los|las) /, "");
  return bare(faction) === bare(name);
}

/** An act that has been done, with what was said back and what followed on the spot. */
export function doneReceipt(receipt) {
  const { summary, replies = [], effects, reached } = receipt;
  const reply = ({ villager, text }) => line({ text: `${villager} answers:`, quote: text });
  return h(".panel.receipt",
    h("p", summary),
    howRead(receipt) && h("p.note", howRead(receipt)),
    replies.length + effects.length > 0 &&
      h(".scroll", { tabindex: 0, role: "group", "aria-label": "What followed" },
        rows([...replies.map(reply), ...effects.map((effect) => line({ ...effect, tick: null }))], (row) => row)),
    reached.length > 0 && h("p.note", `It reached ${listed(reached, 8)}.`));
}

/** A report of edits, as the outcome of its form. One that came to nothing is a fault. */
export function outcomeOf({ receipts }) {
  const words = (...parts) => parts.filter(Boolean).join(" ");
  const effect = ({ text, quote }) => words(text, quote && `“${quote}”`);
  const told = receipts.flatMap((receipt) => [words(receipt.summary, howRead(receipt)), ...receipt.effects.map(effect)]).join("\n");
  if (receipts.some(({ lapsed }) => lapsed)) throw new Error(told);
  return told;
}
