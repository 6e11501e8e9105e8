// The town as a visitor sees it: places, and who stands at each. Nobody's mood or errand shows.

import { href } from "../kit/address.js";
import { h } from "../kit/dom.js";
import { figure } from "../village/drawing/figure.js";
import { placeLabels, villagerLabels } from "../village/drawing/labels.js";
import { banish, gather, layOut, scatter } from "../village/drawing/layout.js";
import { PICTURES, scenery } from "../village/drawing/scenery.js";

const SIGN_LETTER_PIXELS = 7.5;
const UNREADABLE = { valence: 0, arousal: 0 };

export const called = (town, id) => (Object.hasOwn(town.names, id) ? town.names[id] : id);

/** A cloak's colour goes by its wearer's name alone. */
function cloaked({ name, penalty }) {
  return h("g", { style: `--calm:oklch(0.68 0.09 ${Math.round(scatter(name, "cloak") * 360)})` }, figure({ mood: UNREADABLE, penalty }));
}

export function portrait(villager) {
  return h("svg.portrait", { viewBox: "-20 -50 40 56", "aria-hidden": true }, cloaked(villager));
}

export function map(town, { name, places }, chosen, width, words) {
  const people = town.villagers.filter(({ among }) => among === name);
  const residents = town.villagers.filter(({ neighbourhood }) => neighbourhood === name);
  const layout = layOut(places, residents.length, width);
  const crowds = Map.groupBy(people, ({ place, penalty }) => (places.includes(place) ? place : penalty === "exile" ? null : places[0]));
  const stands = [...layout.sites.flatMap((site) => gather(site, crowds.get(site.name) ?? [])), ...banish(layout, crowds.get(null) ?? [])];
  const names = villagerLabels([...new Set([...residents, ...people].map((each) => each.name))]);
  const letters = Math.floor(Math.min(...layout.sites.map(({ room }) => room)) / SIGN_LETTER_PIXELS);
  const signs = placeLabels(places.map((place) => called(town, place)), letters);
  stands.sort((a, b) => (a.villager.name < b.villager.name ? -1 : 1));

  return h("figure.map", { key: name, class: layout.aboard && "aboard" },
    h("svg", { viewBox: `0 0 ${width} ${layout.height - 40}`, role: "group", "aria-label": called(town, name) },
      h("radialGradient", { id: "glow" }, h("stop", { offset: 0 }), h("stop", { offset: 1 })),
      scenery(layout, town.tick),
      layout.sites.map((site) => landmark(site, signs.get(called(town, site.name)))),
      h("g", stands.map((stand) => person(stand, names.get(stand.villager.name), stand.villager.name === chosen)))),
    h("figcaption", h("span", words.mapHint)));
}

function landmark({ name, picture, x, y, size }, sign) {
  return h("g.landmark", { key: name },
    h("use", { href: `${PICTURES}#${picture}`, x: x - size / 2, y: y - size * 0.8, width: size, height: size * 0.8 }),
    h("text", { x, y: y - size * 0.8 - 3 }, sign));
}

function person({ villager, x, y, scale, named }, shortName, isChosen) {
  const label = `${villager.title}, ${villager.where}`;
  const style = `transform:translate(${x}px,${y}px) scale(${scale})`;
  return h("a.person", { key: villager.name, href: href({ villager: villager.name }), "aria-label": label, "aria-current": isChosen, style },
    h("title", label),
    isChosen && h("ellipse.chosen", { rx: 20, ry: 6.5 }),
    cloaked(villager),
    h("text", { y: 13, class: !named && !isChosen && "unlabelled" }, named ? shortName : villager.name));
}
