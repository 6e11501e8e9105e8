// Stands in for `kit/api.js` in the players' page, which is of one day.

import { answering, history } from "../history.js";

export * from "../../kit/api.js";

export const get = answering({
  pulse: () => ({ edition: "exported" }),
  village: () => history.town,
  talk: ({ limit }) => ({ ...history.talk, sayings: history.talk.sayings.slice(0, limit) }),
  news: () => history.news,
});

/** There is no server to give one to. */
export function takeTokenFromAddress() {}
