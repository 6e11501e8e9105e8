// Questions to a villager as they were on the day shown. Asking changes nothing, unless they are to remember it.

import { h } from "../../../kit/dom.js";
import { checkbox, field, form, input, select } from "../../../kit/forms.js";
import { card, percent, rows, tag } from "../../../kit/parts.js";
import { lieTag } from "../../lies.js";

const OPENERS = ["What have you heard?", "Whom do you suspect?", "Whom do you trust?", "What do you fear?"];
const FOLLOW_UPS = ["Who told you?", "Where was that?", "When was that?", "Are you sure?", "What else?"];

const transcripts = new Map();
/** They carry over from one villager to the next, as a party goes from door to door. */
let asker = "";
let remembering = false;

/** `askers` are options. */
export function interview(villager, askers, now) {
  const key = `${now.branchKey} ${villager}`;
  const transcript = transcripts.get(key) ?? [];
  const by = askers.some(([name]) => name === asker) ? asker : null;
  const today = transcript.filter((each) => each.tick === now.tick && (each.by ?? null) === by);
  const obstacle = now.isPast ? "The past cannot be changed." : !by && "Choose who is asking first.";
  const remember = remembering && !obstacle;

  async function submit({ question }, element) {
    const earlier = today.map((exchange) => exchange.question).reverse();
    const answer = await now.post("ask", { villager, question, earlier, by, remember }, { at: remember ? null : now.tick });
    transcripts.set(key, [answer, ...transcript]);
    element.elements.question.value = "";
    now.redraw();
  }

  function chooseAsker({ target }) {
    asker = target.value;
    now.redraw();
  }

  function chooseMemory({ target }) {
    remembering = target.checked;
    now.redraw();
  }

  const suggestion = (question) => h("button.chip", { type: "button", onclick: ({ target }) => put(target.form, question) }, question);
  const suggested = today[0]?.memories.length ? FOLLOW_UPS : OPENERS;
  return card("Interview",
    h(".stack.close",
      field("Who is asking", select("by", [["", "a stranger"], ...askers], { ".value": by ?? "", onchange: chooseAsker })),
      checkbox("remember", `${villager} will remember`, { ".checked": remember, disabled: Boolean(obstacle), onchange: chooseMemory }),
      h("p.note", obstacle || (remember ? "It goes into history, and may be passed on." : "Asking changes nothing."))),
    form({ submit, class: "inline" },
      field(`Ask ${villager}`, input("question", { required: true, placeholder: OPENERS[0] })),
      h("button", "Ask"),
      h("div.chips", { role: "group", "aria-label": "Suggested questions" }, suggested.map(suggestion))),
    h("div", { "aria-live": "polite" }, rows(transcript, exchange)));
}

function exchange({ villager, tick, by, trust, id, question, answer, warning, insincere }) {
  return h("li",
    h("p.note", `Day ${tick}${by ? `, ${by} (trusted ${percent(trust)})` : ""}: ${question}`,
      id && [" ", tag("remembered", "river")], insincere && [" ", lieTag(`${villager} lies`)]),
    h("blockquote.answer", `“${answer}”`),
    warning && h("p.note", warning));
}

function put(element, question) {
  element.elements.question.value = question;
  element.requestSubmit();
}
