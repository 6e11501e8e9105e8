// Follows a branch's server-sent events, and comes back by itself when the server does.
// It reads them with fetch, because an EventSource cannot send a token.

import { Refusal, request } from "../kit/api.js";

const RETRY_MS = 1000;

/** Returns the function that stops it. Views load their own ticks, so the pulse is all that the page needs. */
export function follow(where, onPulse, onTrouble) {
  const stopper = new AbortController();
  const { signal } = stopper;

  async function listen() {
    let trouble = new Refusal(0, "The server has stopped.");
    try {
      for await (const { event, data } of messages(await request("stream", where, { signal }))) {
        if (event === "pulse" && !signal.aborted) queueMicrotask(() => onPulse(JSON.parse(data)));
      }
    } catch (error) {
      if (error instanceof Refusal) trouble = error;
    }
    if (signal.aborted) return;
    onTrouble(trouble);
    if (trouble.status === 0 || trouble.status >= 500) setTimeout(listen, RETRY_MS);
  }

  listen();
  return () => stopper.abort();
}

async function* messages(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const blocks = (unread + chunk.value).split(/\r?\n\r?\n/);
    unread = blocks.pop();
    for (const block of blocks) yield Object.fromEntries(block.split("\n").map((line) => line.split(/: (.*)/s)));
  }
}
