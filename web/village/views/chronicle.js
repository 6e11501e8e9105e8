// The story so far, beside the last few weeks as they happened.

import { h } from "../../kit/dom.js";
import { card, heading, rows } from "../../kit/parts.js";
import { latestFirst, line } from "../prose.js";

export const title = "Chronicle";

const MOST_ITEMS = 30;

export function load(now) {
  return Promise.all([now.get("chronicle"), now.get("news", { days: 20 })]);
}

export function render([chronicle, news]) {
  return [
    heading("The chronicle", "Changed words are lit. Choose a day to trace that line to its source."),
    h(".beside",
      h("article.card.story",
        h("h2", chronicle.title),
        h("p.note", chronicle.byline),
        h("p", chronicle.preface),
        chronicle.chapters.map((chapter) => [h("h3", chapter.title), rows(chapter.lines, line)]),
        h("p", chronicle.afterword)),
      h(".aside", card("As it happens", latestFirst(news.slice(-MOST_ITEMS), "Nothing has happened yet.")))),
  ];
}
