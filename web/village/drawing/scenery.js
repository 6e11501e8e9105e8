// The night around a neighbourhood: sky, hills, tracks, trees and the river.

import { h } from "../../kit/dom.js";
import { RIVER, SKY, scatter } from "./layout.js";

export const PICTURES = "/web/village/drawing/landmarks.svg";
const MOON_DAYS = 28;

export function scenery({ width, height, sites, hub, aboard }, tick) {
  const bank = height - RIVER;
  const many = (pixels, draw) => Array.from({ length: Math.round(width / pixels) }, (_, index) => draw(index));
  return h("g", { "aria-hidden": true },
    h("rect.sky", { width, height }),
    many(16, (n) => h("circle.star", { cx: scatter("sx", n) * width, cy: scatter("sy", n) * SKY, r: 0.4 + scatter(n) * 0.8 })),
    moon(width * 0.88, 25, tick),
    !aboard && h("path.hills", { d: `${wave(width, SKY - 6, 20, 190)}V${height}H0z` }),
    h("path.ground", { d: `${wave(width, SKY + 14, aboard ? 0 : 10, 310)}V${height}H0z` }),
    h("path.track", { d: sites.map((site) => track(hub, site)).join("") }),
    sites.map(({ x, y, room, size }) =>
      h("ellipse.glow", { cx: x, cy: y + 22, rx: Math.min(room * 0.62, size * 1.5), ry: size * 0.85 })),
    !aboard && trees(width, bank, sites),
    h("path.waters", { d: `${wave(width, bank + 6, 8, 240)}V${height}H0z` }),
    many(45, (n) => h("path.ripple", {
      d: `M${scatter("rx", n) * width} ${bank + 22 + scatter("ry", n) * (RIVER - 28)}h${14 + scatter("rl", n) * 36}`,
      style: `animation-delay:${-9 * scatter("rd", n)}s`,
    })),
    !aboard && many(85, (n) =>
      h("path.reeds", { d: `M${scatter("reed", n) * width} ${bank + 17}q0-12-4-19m7 19q0-14 2-23m2 23q1-9 6-15` })));
}

function wave(width, y, swell, length) {
  const crests = Math.ceil(width / length);
  return `M0 ${y}q${length / 2} ${-swell * 2} ${length} 0${`t${length} 0`.repeat(crests)}`;
}

function track(from, to) {
  const [y1, y2] = [from.y + 20, to.y + 20];
  return `M${from.x} ${y1}C${(from.x + to.x) / 2} ${y1 + 34} ${(from.x + to.x) / 2} ${y2 - 26} ${to.x} ${y2}`;
}

function moon(x, y, tick) {
  const phase = ((tick + 9) % MOON_DAYS) / MOON_DAYS;
  const bulge = Math.cos(phase * 2 * Math.PI);
  const waxing = phase < 0.5;
  const d = `M${x} ${y - 12}a12 12 0 0 ${+waxing} 0 24a${Math.abs(12 * bulge)} 12 0 0 ${+(waxing === bulge < 0)} 0-24`;
  return [h("circle.moon.dark", { cx: x, cy: y, r: 12 }), h("path.moon", { d })];
}

function trees(width, bank, sites) {
  const clear = ({ x, y }) =>
    sites.every((site) => Math.abs(x - site.x) > site.size * (y > site.y ? 1.15 : 0.8) || y < site.y - site.size - 16 || y > site.y + site.depth + 70);
  return Array.from({ length: Math.round((width * bank) / 2600) }, (_, n) => ({
    x: scatter("tx", n) * width,
    y: SKY + 16 + scatter("ty", n) ** 1.6 * (bank - SKY - 24),
    size: 26 + scatter("ts", n) * 26,
  }))
    .filter((tree) => clear(tree) && scatter("copse", Math.round(tree.x / 90), Math.round(tree.y / 110)) > 0.35)
    .sort((a, b) => a.y - b.y)
    .map(({ x, y, size }) => h("use", { href: `${PICTURES}#fir`, x: x - size / 2, y: y - size, width: size, height: size }));
}
