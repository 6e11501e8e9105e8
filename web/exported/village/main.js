// Starts the page, and gives it the keys of a film: wherever they mean nothing else, space plays and the arrows step.

import { playback } from "../../village/main.js";

const KEYS = { " ": () => playback.toggle(), ArrowLeft: () => playback.step(-1), ArrowRight: () => playback.step(1) };

addEventListener("keydown", (event) => {
  const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
  const taken = key === " " ? "button, select, summary, .scroll" : "input, select";
  if (!Object.hasOwn(KEYS, key) || altKey || ctrlKey || metaKey || shiftKey || target.closest(taken)) return;
  event.preventDefault();
  KEYS[key]();
});
