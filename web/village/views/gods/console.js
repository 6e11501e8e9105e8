// The form that does an act now, or queues it.

import { h } from "../../../kit/dom.js";
import { field, form, input, number, suggestions, switches } from "../../../kit/forms.js";
import { capital, card } from "../../../kit/parts.js";
import { doneReceipt } from "../../acts.js";
import { howRead } from "../../prose.js";
import { LAST_DAY } from "../../settings.js";
import { KINDS, actOf } from "./kinds.js";
import { Reading } from "./reading.js";

/** What happens at the table is done at once unless the user says otherwise, and what a god does waits for the day. */
const PLAY = ["say", "meet", "move"];
const LABELS = { say: "A player says" };

let kind = "whisper";
let god = "";
const atOnce = { play: true, gods: false };
let sitting = null;

export function godConsole(choices, gods, now) {
  const [meaning, fieldsFor] = KINDS[kind];
  const [main, finer] = fieldsFor(choices);
  const sort = PLAY.includes(kind) ? "play" : "gods";
  const key = `${kind} ${now.pulse.world}`;
  if (sitting?.key !== key) sitting = { key, reading: new Reading(kind), done: null };
  const own = sitting;
  const reread = (element) => own.reading.follow(element, atOnce[sort], now);

  async function submit(values, element) {
    const receipt = await now.post("interventions", actOf(kind, values), { now: atOnce[sort] });
    clear(element, carriedOver(values, choices.names));
    own.reading.forget();
    own.done = receipt.state === "done" && { receipt, branch: now.branchKey };
    now.redraw();
    return own.done ? `Done, on day ${receipt.tick}.` : `It will happen on day ${receipt.tick}. ${howRead(receipt)}`;
  }

  function chooseKind(each) {
    kind = each;
    now.redraw();
  }

  function chooseTime(immediate) {
    atOnce[sort] = immediate;
    now.redraw();
    reread(document.forms.intervention);
  }

  const oninput = ({ currentTarget }) => reread(currentTarget);
  return card("Act",
    switches("Kind of act", Object.keys(KINDS).map((each) => [each, LABELS[each] ?? capital(each)]), kind, chooseKind),
    h("p.note", meaning),
    form({ submit, oninput, name: "intervention", "aria-label": "Intervention", key },
      main,
      own.reading.panel(choices, reread),
      h("details", h("summary", "Finer control"),
        h(".pairs", finer, !atOnce[sort] && field("On day", number("tick", now.head + 1, LAST_DAY, { step: 1 }), "the next, if left out"))),
      sort === "gods" &&
        field("As the god", input("god", { list: "gods", placeholder: "Fate", ".value": god, oninput: (event) => (god = event.target.value) })),
      suggestions("gods", gods),
      h(".commit",
        switches("When it is done", [[true, "Now"], [false, `Queue for day ${now.head + 1}`]], atOnce[sort], chooseTime),
        h("button.primary", "Make it so"))),
    h(".announced", { "aria-live": "polite" }, own.done?.branch === now.branchKey && doneReceipt(own.done.receipt)));
}

/** What the next act starts from: the same people, or a story's hearer as its next teller. */
function carriedOver({ from, to = "", who = "", about = "" }, names) {
  if (kind === "tell") return { from: names.includes(to) ? to : from, about };
  if (kind === "say") return { from, to };
  return { to: kind === "depart" ? "" : to, who };
}

/** What is folded away must not carry over to the next act, and a second press must not repeat this one. */
function clear(element, kept) {
  element.reset();
  for (const [name, value] of Object.entries({ ...kept, god })) {
    if (element.elements[name]) element.elements[name].value = value;
  }
}
