// The history that is in the page, and a stand-in for the server that answers from it.

import { Refusal } from "../kit/api.js";

const letters = atob(document.getElementById("history").textContent);
const bytes = new Uint8Array(letters.length).map((_, place) => letters.charCodeAt(place));

export const history = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();

/** Like `get`, given a function for each route. One that has no answer gives undefined. */
export function answering(routes) {
  return async (route, values) => {
    const answer = routes[route]?.(values);
    if (answer === undefined) throw new Refusal(404, "That is not in this exported page.");
    return answer;
  };
}
