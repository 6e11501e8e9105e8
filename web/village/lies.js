// How a lie is told from an honest error: by a word and a broken outline, as well as by colour.

import { href } from "../kit/address.js";
import { h } from "../kit/dom.js";
import { count, listed, tag } from "../kit/parts.js";

const CANDOUR = {
  true: ["true", "moss"],
  error: ["honest error", "river"],
  lie: ["lie", "ember lie"],
  "repeated lie": ["another’s lie", "ember lie"],
  misleading: ["misleading", "lantern"],
};
export const VERDICTS = {
  true: ["true", "moss"],
  "partly true": ["partly true", "lantern"],
  false: ["false", "ember"],
  lie: ["a lie", "ember lie"],
};
const SORTS = { denial: "false denial", alibi: "false alibi", blame: "false charge", cover: "false cover", slander: "slander", bidden: "lie" };
const MOTIVES = {
  guilt: "out of guilt",
  fear: "out of fear",
  loyalty: "out of loyalty",
  enmity: "out of spite",
  goal: "for an end",
  bidden: "at a god’s bidding",
  played: "told by a player",
};

export const lieTag = (text = "lie") => tag(text, "ember lie");
export const verdictTag = ({ verdict }) => tag(...VERDICTS[verdict]);
export const candourTag = (candour) => candour && tag(...CANDOUR[candour]);

/** A lie beside the truth, and what has come of it. */
export function lieFacts({ liar, sort, motive, tick, text, truth, hearers, believers, caught_by: catchers }) {
  const fate = [
    hearers ? `Heard by ${count(hearers, "person", "people")}` : "Not yet told",
    believers.length > 0 && `believed by ${listed(believers, 3)}`,
    catchers.length > 0 && `caught by ${listed(catchers, 3)}`,
  ];
  return [
    h("small.inline", lieTag(SORTS[sort]), `${liar}, day ${tick}, ${MOTIVES[motive]}`),
    h("blockquote.untrue", text),
    h("small", `The truth: ${truth}`),
    h("small", fate.filter(Boolean).join(" · ")),
  ];
}

export function lieRow(lie) {
  return h("li", { key: lie.id }, h("a.choice", { href: href({ view: "rumours", id: lie.id }), title: "Who told whom" }, lieFacts(lie)));
}
