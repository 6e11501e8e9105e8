// Questions to a villager as they were on the day shown. Asking changes nothing in the world.

import { h } from "../../../kit/dom.js";
import { field, form, input } from "../../../kit/forms.js";
import { card, rows } from "../../../kit/parts.js";

const transcripts = new Map();

export function interview(villager, now) {
  const key = JSON.stringify([now.pulse.world, now.pulse.branch, villager]);
  const transcript = transcripts.get(key) ?? [];

  async function submit({ question }, element) {
    transcripts.set(key, [await now.post("ask", { villager, question }, { at: now.tick }), ...transcript]);
    element.reset();
    now.redraw();
  }

  const exchange = ({ tick, question, answer, warning }) =>
    h("li", h("p.note", `Day ${tick}: ${question}`), h("blockquote.answer", `“${answer}”`), warning && h("p.note", warning));
  return card("Interview",
    form({ submit, class: "inline" },
      field(`Ask ${villager}`, input("question", { required: true, placeholder: "What have you heard?" })),
      h("button", "Ask")),
    h("div", { "aria-live": "polite" }, rows(transcript, exchange)));
}
