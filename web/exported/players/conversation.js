// Stands in for `players/conversation.js`. Nobody can be questioned, so it gives what one villager would tell anyone.

import { h } from "../../kit/dom.js";
import { card, empty, rows } from "../../kit/parts.js";
import { portrait } from "../../players/map.js";
import { history } from "../history.js";

export function conversation(town, name, player, words) {
  const villager = town.villagers.find((each) => each.name === name);
  if (!villager) return h(".parley", card(words.conversation, empty(name ? words.left(name) : words.overhear)));
  const theirs = history.talk.sayings.filter(({ said_by: speakers }) => speakers.includes(name));
  return h(".parley", h("section.card.lit", { key: name, "aria-label": words.conversation },
    h(".inline", portrait(villager), h("div", h("h2", villager.title), h("small", villager.where))),
    h(".scroll", { role: "group", tabindex: 0, "aria-label": name },
      rows(theirs, ({ text }) => h("li", h("blockquote", text)), words.reticent(name)))));
}
