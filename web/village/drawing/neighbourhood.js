// One neighbourhood on one day: its landmarks, its people, and what passes between them.

import { href } from "../../kit/address.js";
import { h } from "../../kit/dom.js";
import { count } from "../../kit/parts.js";
import { nameIn, traceHref, villagerHref } from "../prose.js";
import { figure } from "./figure.js";
import { placeLabels, villagerLabels } from "./labels.js";
import { CAMP, SKY, banish, gather, layOut } from "./layout.js";
import { PICTURES, scenery } from "./scenery.js";

const SIGN_LETTER_PIXELS = 7.5;

/** The neighbourhood in the address, or else the chosen villager's, or else the first. */
export function chosenNeighbourhood({ neighbourhoods, villagers }, address) {
  const wanted = address.neighbourhood ?? villagers.find(({ name }) => name === address.villager)?.among;
  return neighbourhoods.find(({ name }) => name === wanted) ?? neighbourhoods[0];
}

export function neighbourhoodChips(scene, chosen) {
  const { neighbourhoods, villagers } = scene;
  if (neighbourhoods.length < 2) return null;
  const present = Map.groupBy(villagers, ({ among }) => among);
  return h("nav.chips.neighbourhoods", { "aria-label": "Neighbourhoods" },
    neighbourhoods.map(({ name }) =>
      h("a.chip", { href: href({ neighbourhood: name }), "aria-current": name === chosen.name },
        nameIn(scene, name), " ", h("small", present.get(name)?.length ?? 0))));
}

/** `linkTo` is where a click on a villager leads, and `traceTo` a click on the words of the day. */
export function neighbourhoodMap(scene, { name, places }, width, { linkTo = villagerHref, traceTo = traceHref } = {}) {
  const people = scene.villagers.filter(({ among }) => among === name);
  const residents = scene.villagers.filter(({ neighbourhood }) => neighbourhood === name);
  const layout = layOut(places, residents.length, width);
  const exiles = people.filter(({ penalty, place }) => penalty === "exile" && !places.includes(place));
  const crowds = Map.groupBy(people.filter((each) => !exiles.includes(each)), ({ place }) => (places.includes(place) ? place : places[0]));
  const stands = new Map(
    [...layout.sites.flatMap((site) => gather(site, crowds.get(site.name) ?? [])), ...banish(layout, exiles)].map((stand) => [stand.villager.name, stand]));
  const tellings = scene.tellings.filter(({ teller, hearer }) => stands.has(teller) && stands.has(hearer));
  const meetings = scene.meetings.filter(({ first, second }) => stands.has(first) && stands.has(second));
  const incidents = scene.incidents.filter(({ witnesses }) => witnesses.some((witness) => stands.has(witness)));
  const called = (id) => nameIn(scene, id);
  const label = `${called(name)} on day ${scene.tick} of ${scene.branch}: ${count(people.length, "villager")}`;
  const names = villagerLabels([...new Set([...residents, ...people].map((each) => each.name))]);
  const signs = placeLabels(places.map(called), Math.floor(Math.min(...layout.sites.map(({ room }) => room)) / SIGN_LETTER_PIXELS));

  return h("figure.map", { key: name, class: layout.aboard && "aboard" },
    h("svg", { viewBox: `0 0 ${width} ${layout.height}`, role: "group", "aria-label": label },
      h("radialGradient", { id: "glow" }, h("stop", { offset: 0 }), h("stop", { offset: 1 })),
      scenery(layout, scene.tick),
      layout.sites.map((site) => landmark(site, called(site.name), signs.get(called(site.name)), incidents.filter(({ place }) => place === site.name))),
      exiles.length > 0 && camp(),
      h("g", people.map((villager) => person(stands.get(villager.name), names.get(villager.name), linkTo))),
      h("g.talk", { key: scene.tick, "aria-hidden": true },
        latestOfEach(meetings, ({ first, second }) => [first, second].sort()).map(({ first, second }) =>
          h("path.meeting", { d: arc(stands.get(first), stands.get(second), 8) })),
        latestOfEach(tellings, ({ teller, hearer, changed, lie }) => [teller, hearer, changed, lie]).map((telling) => passing(telling, stands)))),
    h("figcaption", wordsOfTheDay(tellings, incidents, meetings, traceTo)));
}

/** A game may report the same two people meeting again and again, and one arc does for them all. */
function latestOfEach(items, likeness) {
  return [...new Map(items.map((item) => [JSON.stringify(likeness(item)), item])).values()];
}

function landmark({ name, picture, x, y, size }, title, sign, incidents) {
  return h("g.landmark", { key: name },
    h("title", title),
    h("use", { href: `${PICTURES}#${picture}`, x: x - size / 2, y: y - size * 0.8, width: size, height: size * 0.8 }),
    h("text", { x, y: y - size * 0.8 - 3 }, sign),
    incidents.length > 0 && h("g.incident", { transform: `translate(${x + size * 0.48} ${y - size * 0.62})` },
      h("title", incidents.map(({ text }) => text).join("\n")), h("circle", { r: 10 }), h("path", { d: "M0-5v6M0 4.500v.5" })));
}

function camp() {
  return h("g.landmark.camp", { transform: `translate(${CAMP / 2 + 4} ${SKY - 18})` },
    h("path", { d: "M-19 0L0-25L19 0zM-5 0L0-14L5 0" }), h("text", { y: 13 }, "exile"));
}

function person({ villager, x, y, scale, named }, shortName, linkTo) {
  const { name, title, feeling, doing, penalty, inquiring } = villager;
  const label = `${[title, penalty === "shunning" && "shunned", inquiring && "inquiring", feeling].filter(Boolean).join(", ")}: ${doing}`;
  return h("a.person", { key: name, href: linkTo(name), "aria-label": label, style: `transform:translate(${x}px,${y}px) scale(${scale})` },
    h("title", label),
    figure(villager),
    h("text", { y: 13, class: !named && "unlabelled" }, named ? shortName : name));
}

function arc(from, to, lift) {
  const [y1, y2] = [from.y - 46 * from.scale, to.y - 46 * to.scale];
  return `M${from.x} ${y1}Q${(from.x + to.x) / 2} ${Math.min(y1, y2) - lift - Math.abs(from.x - to.x) / 9} ${to.x} ${y2}`;
}

function passing({ teller, hearer, changed, lie }, stands) {
  const d = arc(stands.get(teller), stands.get(hearer), 22);
  return h("g.telling", { class: [changed || lie ? "ember" : "lantern", lie && "lie"] },
    h("path", { d }), h("circle", { r: 3.5, style: `offset-path:path("${d}")` }));
}

function act({ teller, hearer, lie, from_lie: fromLie, confided, public: open }) {
  const verb = lie ? "lies to" : confided && !open ? "confides in" : "tells";
  return `${teller} ${verb} ${open ? "the hearing" : hearer}${fromLie && !lie ? " what began as a lie" : ""}`;
}

function wordsOfTheDay(tellings, incidents, meetings, traceTo) {
  const latestReported = (items) => items.findLast(({ reported }) => reported);
  const notable = tellings.find(({ lie }) => lie) ?? tellings.find(({ changed }) => changed) ?? tellings[0];
  const telling = latestReported(tellings) ?? (!latestReported(incidents) && notable);
  const incident = latestReported(incidents) ?? incidents[0];
  const meeting = meetings.find(({ line }) => line);
  const said = (speaker, text, id) => [h("small", speaker), id ? h("a", { href: traceTo(id) }, text) : h("span", text)];
  const among = ({ length }, noun) => (length > 1 ? ` · one of ${count(length, noun)}` : "");
  if (telling) return said(`${act(telling)}${among(tellings, "telling")}`, `“${telling.said}”`, telling.id);
  if (incident) return said(`This really happens${among(incidents, "happening")}`, incident.text, incident.id);
  if (meeting) return said(`${meeting.first} meets ${meeting.second}${among(meetings, "meeting")}`, `“${meeting.line}”`);
  return h("span", "The river runs, and nobody says a word.");
}
