// The village today: who is where, what is said, and what people have come to believe.

import { h } from "../../kit/dom.js";
import { card, heading, legend, listed, tag } from "../../kit/parts.js";
import { MOOD_LEGEND } from "../drawing/figure.js";
import { chosenNeighbourhood, neighbourhoodChips, neighbourhoodMap } from "../drawing/neighbourhood.js";
import { widthBesideAside } from "../../kit/room.js";
import { claims, latestFirst } from "../prose.js";

export const title = "Map";

export function load(now) {
  return Promise.all([now.get("scene"), now.get("news", { days: 6 })]);
}

export function render([scene, news], now) {
  const chosen = chosenNeighbourhood(scene, now.address);
  return h(".beside",
    h("div",
      heading(scene.name,
        `${scene.description} Memories fade and change here: choose a villager to see how.`,
        scene.shortages.length > 0 && tag(`short of ${listed(scene.shortages)}`, "ember")),
      h(".stack.close",
        neighbourhoodChips(scene, chosen),
        neighbourhoodMap(scene, chosen, widthBesideAside()),
        legend([...MOOD_LEGEND, ["myth hollow", "keeps a doctrine"], ["lantern dash", "a story told"], ["ember dash", "and changed"]]))),
    h(".stack.aside",
      card("Lately", scrolling("Lately", latestFirst(news, "A quiet few days."))),
      card("What people believe", scrolling("Beliefs", claims(scene.claims, scene.villagers.length)))));
}

function scrolling(label, content) {
  return h(".scroll", { tabindex: 0, role: "group", "aria-label": label }, content);
}
