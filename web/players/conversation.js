// Talking with one villager. What has been said is kept for as long as the tab is open.

import { post } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { form, input } from "../kit/forms.js";
import { card, empty } from "../kit/parts.js";
import { portrait } from "./map.js";

const MOST_KEPT = 60;
const MOST_EARLIER = 12;

class Transcript {
  constructor(town, player, villager) {
    this.key = JSON.stringify(["lethe-said", town.name, player, villager]);
    this.turns = JSON.parse(sessionStorage.getItem(this.key)) ?? [];
  }

  add(turn) {
    this.turns = [...this.turns, turn].slice(-MOST_KEPT);
    sessionStorage.setItem(this.key, JSON.stringify(this.turns));
  }

  /** By which "he" or "Why?" is understood. */
  questionsOn(tick) {
    return this.turns.filter((turn) => turn.tick === tick && turn.answer).map(({ said }) => said).slice(-MOST_EARLIER);
  }
}

/** `player` is undefined for a stranger, whom nobody remembers. `spoke` is called after each turn. */
export function conversation(town, name, player, words, spoke) {
  const villager = town.villagers.find((each) => each.name === name);
  if (!villager) return h(".parley", card(words.conversation, empty(name ? words.left(name) : words.choose)));
  const transcript = new Transcript(town, player, name);

  async function submit({ said, how }, element) {
    if (how === "tell") {
      const { tick, receipts } = await post("reports", { players: true }, { kind: "say", from: player, to: name, text: said });
      transcript.add({ tick, said, answer: receipts[0].replies[0]?.text });
    } else {
      const asked = { villager: name, question: said, earlier: transcript.questionsOn(town.tick) };
      const { tick, answer } = await post("ask", { players: true }, player ? { ...asked, by: player, remember: true } : asked);
      transcript.add({ tick, said, answer });
    }
    element.reset();
    spoke();
  }

  function open({ target }) {
    target.form.elements.said.value = target.textContent;
    target.form.requestSubmit();
  }

  const turn = ({ tick, said, answer }, index, turns) => [
    tick !== turns[index - 1]?.tick && h("li.day", words.day(tick)),
    h("li.ours", h("span.unseen", `${player ?? words.you}: `), said),
    answer ? h("li.answer", h("span.unseen", `${name}: `), answer) : h("li.heard", words.heard(name)),
  ];

  return h(".parley", h("section.card.lit", { key: `${player} ${name}`, "aria-label": words.conversation },
    h(".inline", portrait(villager), h("div", h("h2", villager.title), h("small", villager.where))),
    transcript.turns.length > 0 && h(".scroll", { role: "log", tabindex: 0, "aria-label": name }, h("ol.turns", transcript.turns.map(turn))),
    form({ submit, class: "inline" },
      input("said", { required: true, "aria-label": words.words, placeholder: words.words }),
      h("button.primary", { name: "how", value: "ask" }, words.ask),
      player && h("button", { name: "how", value: "tell" }, words.tell),
      transcript.turns.length === 0 && h(".chips", words.openers.map((each) => h("button.chip", { type: "button", onclick: open }, each)))),
    player && h("small", words.remembers(name, player))));
}
