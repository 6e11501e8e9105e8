// The story so far, beside the last few weeks as they happened.

import { h } from "../../kit/dom.js";
import { card, heading, rows } from "../../kit/parts.js";
import { excerpt } from "../excerpt.js";
import { line, newestFirst, newsNote } from "../prose.js";

export const title = "Chronicle";

const DAYS_OF_NEWS = 20;
const MOST_ITEMS = 30;

export function load(now) {
  return Promise.all([now.get("chronicle"), now.get("news", { days: DAYS_OF_NEWS })]);
}

export function render([chronicle, news], now) {
  const [latest, more] = excerpt("news", newestFirst(news), { most: MOST_ITEMS, first: "the latest" });
  return [
    heading("The chronicle", "The chief stories and doctrines; Rumours and Doctrines have them all. Changed words are lit. Choose a day to trace that line to its source."),
    h(".beside",
      h("article.card.story",
        h("h2", chronicle.title),
        h("p.note", chronicle.byline, chronicle.tick < now.tick && ` As of day ${chronicle.tick}.`),
        h("p", chronicle.preface),
        chronicle.chapters.map((chapter) => [h("h3", chapter.title), rows(chapter.lines, line)]),
        h("p", chronicle.afterword)),
      h(".aside", card("As it happens", newsNote(news, DAYS_OF_NEWS), rows(latest, line, "Nothing of note has happened lately."), more))),
  ];
}
