// One villager: who they are, what they remember beside how it began, and what they believe.

import { go, href } from "../../kit/address.js";
import { h } from "../../kit/dom.js";
import { field, select } from "../../kit/forms.js";
import { capital, card, count, decimal, facts, gauge, heading, listed, percent, rows } from "../../kit/parts.js";
import { portrait } from "../drawing/figure.js";
import { dayLink, traceHref, who } from "../prose.js";
import { beliefStrip } from "./villager/beliefs.js";
import { concealment, doings, goal, justice, riteCard } from "./villager/conduct.js";
import { editing, memoryButtons } from "./villager/editing.js";
import { interview } from "./villager/interview.js";
import { autopsy, forgettingCurves, memoryList } from "./villager/memories.js";

export const title = "Villagers";

const MOST_TRUSTED = 3;

export async function load(now) {
  const { villagers, gone, factions } = await now.get("society");
  const { villager: wanted, id } = now.address;
  const known = [...villagers, ...gone].map(({ name }) => name);
  const name = known.find((each) => each.toLowerCase() === wanted?.toLowerCase()) ?? known[0];
  const [villager, life, trace] = await Promise.all([now.get("villager", { name }), now.get("life", { name }), memoryTrace(id, now)]);
  return { villagers, gone, factions, villager, life, trace: trace?.autopsy?.villager === name && trace };
}

/** A memory can be traced after it is forgotten, so its autopsy stays open as the days go by. */
async function memoryTrace(id, now) {
  if (!id?.startsWith("m") || !now.hasHappened(id)) return null;
  return now.get("trace", { id }).catch((refusal) => {
    if (refusal.status !== 404) throw refusal;
  });
}

export function render({ villagers, gone, factions, villager, life, trace }, now) {
  const { name } = villager;
  const wanted = now.address.villager;
  const absent = wanted && wanted.toLowerCase() !== name.toLowerCase();
  const roster = [...villagers.map((each) => each.name).sort(), ...gone.map((each) => [each.name, `${each.name} (gone)`])];
  const neighbours = villagers.map((each) => each.name).filter((each) => each !== name).sort();
  const others = [...villager.player_ties.map(({ toward }) => [toward, `${toward} (player)`]), ...neighbours.map((each) => [each, each])];
  const isReachable = villager.left == null && !now.exported;
  const examined = trace && villager.memories.find(({ id }) => id === trace.id);
  const onchange = (event) => go({ villager: event.target.value, id: null });
  return [
    heading(villager.title,
      [absent && `${wanted} has not come to the village by day ${now.tick}. `, biography(villager, gone)],
      field("Villager", select("villager", roster, { ".value": name, onchange }))),
    h(".beside",
      h(".stack",
        trace && autopsy(trace, examined, isReachable && !now.isPast && memoryButtons(name, trace.id, examined, now)),
        concealment(villager),
        forgettingCurves(life, villager, now.address.id),
        memoryList(villager, now.address.id),
        beliefStrip(life, villager)),
      h(".stack.aside",
        mood(villager),
        isReachable && interview(name, others, now),
        character(villager, factions),
        isReachable && editing(villager, others, now),
        riteCard(villager),
        doings(life),
        thoughts(villager))),
  ];
}

function biography({ name, arrived, left, predecessor }, gone) {
  const parting = gone.find((each) => each.name === name);
  return [
    predecessor ? ["Took over from ", who(predecessor), ` on day ${arrived}.`] : arrived ? `Came on day ${arrived}.` : "Here from the start.",
    parting && [` On day ${left}, ${name} ${parting.how}`, parting.successor && [", and ", who(parting.successor), " takes over"], "."],
  ];
}

function mood(villager) {
  const { feeling, doing, thought, mood: { valence, arousal }, dreads, left } = villager;
  return card(left == null ? "Today" : "On their last day",
    h(".who", portrait(villager), h("p", `${capital(feeling)}; ${doing}.`)),
    thought && h("blockquote", `“${thought}”`),
    h("div",
      gauge("Mood", (valence + 1) / 2, "moss", decimal(valence)),
      gauge("Agitation", arousal, "ember")),
    facts([...justice(villager), ["Neighbourhood", villager.neighbourhood], ["Dreads", dreads.length ? h("ul", dreads.map(dread)) : "nothing"]]));
}

function dread({ id, target, strength, since }) {
  return h("li", h("a", { href: traceHref(id) }, target), h("small", ` ${percent(strength)}, since day ${since}`));
}

function character({ name, traits, aims, voice, coping, distress_days: distress, ties, player_ties: players, notes, params }, factions) {
  const sides = factions.filter(({ members }) => members.includes(name)).map((each) => each.title);
  const own = Object.entries(params);
  return card("Character",
    h("div", Object.entries(traits).map(([trait, value]) => gauge(capital(trait), value, "river"))),
    facts([
      ...Object.entries(notes ?? {}).map(([label, text]) => [capital(label), text]),
      ["Speaks", voice],
      own.length > 0 && ["Own parameters", own.map(([key, value]) => h("div", h("code", `${key}=${value}`)))],
      sides.length > 0 && ["Belongs to", h("a", { href: href({ view: "ties", villager: name, id: null }) }, listed(sides))],
      aims.length > 0 && ["Wants to", h("ul", aims.map(goal))],
      ["Copes by", [coping, distress > 0 && h("small", ` in distress for ${count(distress, "day")}`)]],
      ties.length > 0 && ["Trusts most", ties.slice(0, MOST_TRUSTED).map(({ toward }, index) => [index > 0 && ", ", who(toward)])],
      players.length > 0 && ["Trusts the players", players.map(({ toward, trust }) => `${toward} ${percent(trust)}`).join(", ")],
      ties.length > MOST_TRUSTED && ["Knows", h("a", { href: href({ view: "ties", villager: name, id: null }) }, `${ties.length} in all`)],
    ]));
}

function thoughts(villager) {
  return card("Recent thoughts",
    rows(villager.thoughts, ({ tick, text, memory }) => h("li.entry", dayLink(tick, memory), h("blockquote", text)), "None in the last few days."));
}
