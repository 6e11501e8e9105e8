// Changes to a running world: one at a time, or as the difference from an edited scenario.

import { href } from "../../kit/address.js";
import { h } from "../../kit/dom.js";
import { form, switches } from "../../kit/forms.js";
import { card, heading } from "../../kit/parts.js";
import { choicesIn, outcomeOf } from "../acts.js";
import { applying } from "./edit/applying.js";
import { KINDS, editOf } from "./edit/kinds.js";

export const title = "Edit";

let kind = "place";

export function dependsOn(now) {
  return now.pulse.digest;
}

export async function load(now) {
  return choicesIn(...(await Promise.all([now.get("scene", { at: null }), now.get("vocabulary", { at: null })])));
}

export function render(choices, now) {
  const link = (view, text) => h("a", { href: href({ view, id: null }) }, text);
  return [
    heading("Edit the world", [
      `An edit takes effect at once, on day ${now.head}. It is listed under `, link("gods", "Gods"), ", where you can fork without it. ",
      "A role, trait, goal, tie or memory is changed under ", link("villager", "Villagers"), ".",
    ]),
    h(".halves", oneEdit(choices, now), applying(now)),
  ];
}

function oneEdit(choices, now) {
  const { label, meaning, action, fields, has } = KINDS[kind];
  const listing = has?.(choices).map((option) => [option].flat().at(-1));

  async function submit(values, element) {
    const report = await now.post("reports", editOf(kind, values));
    element.reset();
    return outcomeOf(report);
  }

  function choose(each) {
    kind = each;
    now.redraw();
  }

  return card("One change",
    switches("Kind of edit", Object.entries(KINDS).map(([each, what]) => [each, what.label]), kind, choose),
    h("p.note", meaning, listing?.length > 0 && ` So far: ${listing.join(", ")}.`),
    form({ submit, "aria-label": label, key: `${kind} ${now.pulse.world}` }, fields(choices), h("button.primary", action)));
}
