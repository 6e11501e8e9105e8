// Who is about, what is being said, and what has happened.

import { href } from "../kit/address.js";
import { h } from "../kit/dom.js";
import { capital, card, empty, facts, rows, tag } from "../kit/parts.js";
import { called } from "./map.js";

const MOST_SPEAKERS = 4;
const MOST_GONE = 8;

const speakTo = (name, ...children) => h("a", { key: name, href: href({ villager: name, neighbourhood: null }) }, name, children);
const between = (items) => items.map((item, index) => [index > 0 && ", ", item]);

export function neighbourhoodChips(town, chosen, words) {
  return town.neighbourhoods.length > 1 && h("nav.chips.neighbourhoods", { "aria-label": words.neighbourhoods },
    town.neighbourhoods.map(({ name }) =>
      h("a.chip", { href: href({ neighbourhood: name }), "aria-current": name === chosen.name }, called(town, name))));
}

export function people(town, { name }, words) {
  const here = town.villagers.filter(({ among }) => among === name);
  const crowds = Map.groupBy(here, ({ place, penalty }) => (penalty === "exile" ? words.exile : capital(called(town, place))));
  const one = (each) => h("li", { key: each.name },
    speakTo(each.name), " ", h("small.role", each.role), each.penalty === "shunning" && [" ", tag(words.shunning, "ember")]);
  return card(words.people,
    here.length === 0 && empty(words.nobody),
    h(".crowds", [...crowds].sort(([a], [b]) => a.localeCompare(b)).map(([place, crowd]) =>
      h("div", { key: place }, h("h3", place), h("ul", crowd.map(one))))),
    facts([
      town.gone.length > 0 && [words.gone, town.gone.slice(-MOST_GONE).map((each) => each.name).join(", ")],
      town.shortages.length > 0 && [words.scarce, town.shortages.join(", ")],
    ]));
}

export function talkOfTheTown({ sayings }, words) {
  const saying = ({ text, said_by: speakers }) => h("li", { key: text },
    h("blockquote", text),
    h("small", between(speakers.slice(0, MOST_SPEAKERS).map((name) => speakTo(name))),
      speakers.length > MOST_SPEAKERS && ` ${words.others(speakers.length - MOST_SPEAKERS)}`));
  return card(words.talk, h("p.note", words.talkNote), rows(sayings, saying, words.noTalk));
}

export function latest(news, words) {
  const item = ({ day, text, quote }) => h("li", h("small", day), h("p", text), quote && h("blockquote", quote));
  return card(words.news, rows(news.toReversed(), item, words.noNews));
}
