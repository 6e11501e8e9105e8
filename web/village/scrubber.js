// All of history as a river, with its landmarks, and the controls that move along it.

import { href } from "../kit/address.js";
import { h } from "../kit/dom.js";
import { select } from "../kit/forms.js";
import { legend } from "../kit/parts.js";

const SPEEDS = [0, 0.3, 1, 3, 10, 60];
const MARKS = {
  intervention: ["lantern", "a god acts"],
  doctrine: ["myth", "a doctrine"],
  "doctrine died": ["myth hollow", "its end"],
  verdict: ["ember", "a verdict"],
  rite: ["moss", "a rite"],
  schism: ["moss", "a schism"],
  prophet: ["myth", "a prophet"],
  retirement: ["ash", "retirement"],
};
const ICONS = {
  play: "M7 4l13 8-13 8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  back: "M6 6h2v12H6zM19 6v12l-10-6z",
  on: "M16 6h2v12h-2zM5 6v12l10-6z",
};

export function scrubber(now, playback) {
  const { tick, head, live, pulse } = now;
  const { playing, seconds } = playback;
  const speeds = [...new Set([...SPEEDS, seconds])].sort((a, b) => a - b);
  const state = !live ? `of ${head}` : pulse.clock.reason ? "held up" : playing ? "live" : "paused";
  return h(".transport",
    h(".controls",
      control("back", "Back a day", () => playback.step(-1)),
      control(playing ? "pause" : "play", playing ? "Pause" : "Play", () => playback.toggle(), "primary"),
      control("on", "On a day", () => playback.step(1))),
    h("p.today", h("b", `Day ${tick}`), h("small", state)),
    river(now, playback),
    h(".options",
      select("speed", speeds.map((each) => [each, each ? `${each} s a day` : "flat out"]), {
        "aria-label": "Speed",
        ".value": seconds,
        onchange: (event) => (playback.seconds = Number(event.target.value)),
      }),
      !now.exported && h("a.button.fork", { href: href({ view: "branches", tick, id: null }) }, "Fork here"),
      !now.exported && h("button.live", { "aria-pressed": live, onclick: () => playback.seek(Infinity) }, "Live")));
}

function control(icon, label, onclick, style) {
  return h("button.round", { class: style, "aria-label": label, title: label, onclick },
    h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[icon] })));
}

function river({ tick, first, head, timeline }, playback) {
  const along = (at) => (head > first ? (100 * (at - first)) / (head - first) : 100);
  const marks = timeline?.marks.filter((mark) => mark.tick >= first) ?? [];
  const marksOn = Map.groupBy(marks, (mark) => mark.tick);
  const landmarks = [...marksOn.keys()].sort((a, b) => a - b);
  // One day's marks cover each other, so each speaks for them all.
  const told = (day) =>
    (marksOn.get(day) ?? []).map(({ text, count }) => (count > 1 ? `${text} And ${count - 1} more like it.` : text)).join("\n");

  function onkeydown(event) {
    const to = { PageUp: landmarks.find((at) => at > tick), PageDown: landmarks.findLast((at) => at < tick) }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    playback.seek(to);
  }

  return h(".stream", { style: `--along:${along(tick)}%` },
    // The marks are a shortcut for the pointer. Page Up and Page Down reach them by keyboard.
    h(".marks", { "aria-hidden": true },
      marks.map((mark) =>
        h("i", {
          class: [MARKS[mark.kind][0], mark.kind],
          title: told(mark.tick),
          style: `left:${along(mark.tick)}%`,
          onclick: () => playback.seek(mark.tick),
        }))),
    h(".water"),
    h("input", {
      type: "range",
      min: Math.min(first, Math.max(head, 1) - 1),
      max: head || 1,
      disabled: head === first,
      ".value": head ? tick : 1,
      "aria-label": "Day",
      "aria-valuetext": `Day ${tick}. ${told(tick)}`,
      oninput: (event) => playback.seek(event.target.valueAsNumber),
      onkeydown,
    }),
    legend(Object.entries(MARKS)
      .filter(([kind]) => kind === "intervention" || marks.some((mark) => mark.kind === kind))
      .map(([kind, [tone, label]]) => [[tone, kind], label])));
}
