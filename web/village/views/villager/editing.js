// The forms that change a villager, a tie or a memory, on the latest day.

import { href } from "../../../kit/address.js";
import { h } from "../../../kit/dom.js";
import { checkbox, field, form, input, number } from "../../../kit/forms.js";
import { capital, card, decimal } from "../../../kit/parts.js";
import { GOAL_HINT, TRAITS, choice, outcomeOf } from "../../acts.js";

let toward = "";

/** `others` are options. */
export function editing(villager, others, now) {
  const key = `${now.branchKey} ${villager.name}`;
  return card(`Change ${villager.name}`,
    now.isPast && h("p.note", "The past is fixed. ", h("a", { href: href({ tick: null }) }, `Go to day ${now.head}`), " to edit, or fork here."),
    h(".stack.close", { key, hidden: now.isPast },
      h("details", h("summary", "Role, traits and goals"), character(villager, now)),
      h("details", h("summary", "A tie"), tie(villager, others, now)),
      h("details", h("summary", "Forget or pin"), memories(villager, now))));
}

/** A field shows the world's value until it is typed in, and only those that differ from that are sent. */
function changedIn(element, values) {
  return Object.fromEntries(Object.entries(values).filter(([name]) => element.elements[name].value !== element.elements[name].defaultValue));
}

async function done(edit, element, now) {
  const report = await now.post("reports", edit);
  element.reset();
  now.redraw();
  return outcomeOf(report);
}

function character({ name, role, voice, traits, aims }, now) {
  function submit(values, element) {
    const changed = changedIn(element, values);
    const dropped = [...element.querySelectorAll("[name^=drop]:checked")].map(({ value }) => value);
    const shifted = TRAITS.filter((trait) => trait in changed).map((trait) => [trait, changed[trait]]);
    if (!Object.keys(changed).length && !dropped.length) throw new Error("Nothing has been changed.");
    const { role: newRole, voice: newVoice, goal } = changed;
    const change = { role: newRole, voice: newVoice, traits: Object.fromEntries(shifted), add_goals: goal ? [goal] : [], drop_goals: dropped };
    return done({ kind: "change", who: name, ...change }, element, now);
  }
  return form({ submit, "aria-label": "Character" },
    h(".pairs",
      field("Role", input("role", { value: role, required: true })),
      field("Speaks", input("voice", { value: voice, required: true })),
      TRAITS.map((trait) => field(capital(trait), number(trait, 0, 1, { value: decimal(traits[trait]), required: true })))),
    aims.map(({ text }) => checkbox(`drop ${text}`, `Drop the goal: ${text}`, { value: text })),
    field("A new goal", input("goal", { placeholder: "find out who took the grain" }), GOAL_HINT),
    h("button", "Change them"));
}

function tie({ name, ties, player_ties: players }, others, now) {
  const held = [...ties, ...players].find((each) => each.toward === toward);
  function submit({ to, trust, affinity, mutual }, element) {
    if (trust === undefined && affinity === undefined) throw new Error("Give a trust or a liking.");
    return done({ kind: "tie", from: name, to, trust, affinity, mutual }, element, now);
  }
  function onchange({ target }) {
    toward = target.value;
    now.redraw();
  }
  const chosen = others.some(([each]) => each === toward) ? toward : "";
  return form({ submit, "aria-label": "Tie" },
    field("Toward", choice("to", [["", "choose someone"], ...others], { required: true, ".value": chosen, onchange })),
    h(".pairs",
      field("Trust", number("trust", 0, 1, { placeholder: held && decimal(held.trust) }), "0 to 1"),
      field("Liking", number("affinity", -1, 1, { placeholder: held && decimal(held.affinity) }), "−1 to 1")),
    checkbox("mutual", "Both ways"),
    h("button", "Set the tie"));
}

function memories({ name, memories: held }, now) {
  const submit = ({ memory, kind }, element) => done({ kind, who: name, memory }, element, now);
  const options = held.map(({ id, text, pinned }) => [id, pinned ? `(pinned) ${text}` : text]);
  return form({ submit, "aria-label": "Memory" },
    field("Which memory", choice("memory", [["", "choose one"], ...options], { required: true, lost: () => "one that has gone" }), "A pinned one neither fades nor changes."),
    h(".inline", verb("pin", "Pin"), verb("unpin", "Unpin"), verb("forget", "Forget")));
}

const verb = (value, label) => h("button", { key: value, name: "kind", value, class: value === "forget" && "danger" }, label);

/** For the memory whose autopsy is open. `memory` is undefined once it has been forgotten, when only the outcome is left. */
export function memoryButtons(name, id, memory, now) {
  const submit = ({ kind }, element) => done({ kind, who: name, memory: id }, element, now);
  return form({ submit, class: "inline", key: id, "aria-label": "This memory" },
    memory && [memory.pinned ? verb("unpin", "Unpin it") : verb("pin", "Pin it"), verb("forget", `Make ${name} forget it`)]);
}
