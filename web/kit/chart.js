// A line chart that fills its container. Lines are stretched to fit; text and dots are placed by percentage.

import { h } from "./dom.js";

/**
 * Each line is {points: [[x, y]], tone, filled}. Rules are labelled levels, {y, label}, and dots are
 * {x, y, tone, title}.
 */
export function chart({ label, lines, from, to, low = 0, high = 1, rules = [], dots = [], height = 120 }) {
  const across = (x) => +((100 * (x - from)) / (to - from || 1)).toFixed(2);
  const down = (y) => +((100 * (high - y)) / (high - low || 1)).toFixed(2);
  const path = (points) => `M${points.map(([x, y]) => `${across(x)} ${down(y)}`).join("L")}h0`;
  const floor = down(Math.max(low, 0));

  return h(".chart",
    h("svg", { role: "img", "aria-label": label, height },
      rules.map(({ y }) => h("line.rule", { x1: 0, x2: "100%", y1: `${down(y)}%`, y2: `${down(y)}%` })),
      h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        lines.filter(({ points }) => points.length).map(({ points, tone, filled }) =>
          h("g.series", { class: tone },
            filled && h("path.area", { d: `${path(points)}V${floor}H${across(points[0][0])}z` }),
            h("path.line", { d: path(points) })))),
      dots.map(({ x, y, tone, title }) =>
        h("circle.dot", { class: tone, cx: `${across(x)}%`, cy: `${down(y)}%`, r: 3.5 }, title && h("title", title))),
      rules.map(({ y, label: text }) => text && h("text", { x: 2, y: `${down(y)}%`, dy: -4 }, text))),
    axis(from, to));
}

export function axis(from, to) {
  return h(".axis", h("span", `day ${from}`), h("span", `day ${to}`));
}

/** Values that hold until they next change, as points up to `until`. */
export function steps(changes, until) {
  return changes.flatMap(([x, y], index) => [[x, y], [changes[index + 1]?.[0] ?? until, y]]);
}
