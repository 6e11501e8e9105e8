// The history that is in the page, and a stand-in for the server that answers from it.

import { Refusal } from "../kit/api.js";

const bytes = Uint8Array.from(atob(document.getElementById("history").textContent), (letter) => letter.charCodeAt(0));

export const history = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();

/** Like `get`, given a function for each route. One that has no answer gives undefined. */
export function answering(routes) {
  return async (route, values) => {
    const answer = routes[route]?.(values);
    if (answer === undefined) throw new Refusal(404, "That is not in this exported page.");
    return answer;
  };
}
