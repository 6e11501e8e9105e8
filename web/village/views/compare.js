// Two branches side by side on one scrubber, with their differences.

import { go, href } from "../../kit/address.js";
import { h } from "../../kit/dom.js";
import { field, form, select } from "../../kit/forms.js";
import { card, count, decimal, empty, heading, listed, percent, rows, table } from "../../kit/parts.js";
import { chosenNeighbourhood, neighbourhoodChips, neighbourhoodMap } from "../drawing/neighbourhood.js";
import { widthOfHalf } from "../../kit/room.js";
import { excerpt } from "../excerpt.js";
import { line } from "../prose.js";
import { MEASURES } from "./measures.js";

export const title = "Compare";

const MOST_ROWS = 12;

/** The branch in the address, or else this one's parent, or else the newest. */
function pair({ pulse, address }) {
  const ours = pulse.branches.find(({ name }) => name === pulse.branch);
  const others = pulse.branches.filter((branch) => branch !== ours);
  const named = (wanted) => others.find(({ name }) => name === wanted);
  return [ours, named(address.other) ?? named(ours.parent) ?? others.at(-1)];
}

export function dependsOn(now) {
  const [, theirs] = pair(now);
  return [theirs?.name, Math.min(now.tick, theirs?.tick), theirs?.tick <= now.tick && theirs.digest];
}

export async function load(now) {
  const [other, at] = dependsOn(now);
  if (!other) return null;
  return Promise.all([now.get("diff", { other, at }), now.get("scene", { at }), now.get("scene", { branch: other, at })]);
}

export function render(data, now) {
  if (!data) {
    const fork = h("a", { href: href({ view: "branches" }) }, "Fork it");
    return [heading("Compare"), card("One history so far", empty(fork, ", change something, and see the two side by side."))];
  }
  const [diff, ...scenes] = data;
  const [ours, theirs] = diff.branches;
  const others = now.pulse.branches.map(({ name }) => name).filter((name) => name !== ours);
  const onchange = (event) => go({ other: event.target.value });
  return [
    heading(`${ours} and ${theirs} on day ${diff.tick}`, verdict(diff),
      catchUp(now),
      field("Against", select("other", others, { ".value": theirs, onchange }))),
    h(".stack",
      diff.warnings.map((warning) => h("p.notice", warning)),
      neighbourhoodChips(scenes[0], chosenNeighbourhood(scenes[0], now.address)),
      h(".halves", scenes.map((scene) => side(scene, now))),
      diff.first && differences(diff)),
  ];
}

function verdict({ first, reached, untouched }) {
  if (!first) return "So far they are the same, event for event.";
  const rest = untouched.length ? `, and ${listed(untouched, 4)} not yet` : "";
  const reach = reached.length ? `${count(reached.length, "villager")}${rest}` : "nobody yet";
  return `They parted on day ${first.tick}. The difference has reached ${reach}.`;
}

function catchUp(now) {
  const [behind, ahead] = pair(now).toSorted((a, b) => a.tick - b.tick);
  const submit = async () => void (await now.post("clock", { until: ahead.tick }, { branch: behind.name }));
  const onItsWay = now.pulse.clock.until > now.head;
  return behind.tick < ahead.tick && !onItsWay && form({ submit }, h("button.primary", `Run ${behind.name} to day ${ahead.tick}`));
}

function side(scene, now) {
  const there = { branch: scene.branch, tick: scene.tick, other: null };
  const linkTo = (villager) => href({ ...there, view: "villager", villager });
  const traceTo = (id) => href({ ...there, view: "trace", id });
  return h(".stack.close",
    h("h2", scene.branch),
    neighbourhoodMap(scene, chosenNeighbourhood(scene, now.address), widthOfHalf(), { linkTo, traceTo }));
}

function differences({ branches, first, reached, beliefs, doctrines, villagers, measures, verdicts }) {
  function both(label, items, row, none) {
    const [shown, more] = excerpt(label.toLowerCase(), items, { most: MOST_ROWS, first: "the largest differences" });
    return items.length ? [table([label, ...branches], shown.map(row)), more] : empty(none);
  }
  const believers = (names, sure) => (names.length ? [listed(names, 3), h("small", ` ${percent(sure)} sure`)] : "nobody");
  const following = (view) => (!view ? "never named" : [view.name, h("small", view.died == null ? ` ${count(view.adherents.length, "adherent")}` : " died")]);
  const temper = (valence, trust) => (valence == null ? "not there" : `${decimal(valence)} · ${trust == null ? "no ties" : percent(trust)}`);
  const sides = [0, 1];
  return h(".halves",
    h(".stack",
      card(`Where they parted, in ${first.branch}`,
        rows([{ ...first.line, event: null }], line),
        reached.length > 0 && h("p.note", `It reached ${listed(reached.map(({ name, tick }) => `${name} on day ${tick}`), 8)}.`)),
      verdicts.length > 0 && card("Verdicts that differ",
        rows(verdicts, ({ branch, line: verdict }) => line({ ...verdict, event: null, aside: `Only in ${branch}.` }))),
      card("Beliefs", both("Claim", beliefs, ({ text, holders, confidence }) =>
        [text, ...sides.map((n) => believers(holders[n], confidence[n]))], "People believe the same in both.")),
      card("Doctrines", both("Teaching", largestFirst(doctrines, followingGap), ({ doctrines: views }) =>
        [(views[0] ?? views[1]).text, ...views.map(following)], "No doctrine differs."))),
    h(".stack",
      card("Measures", table(["Measure", ...branches], MEASURES.filter(({ key }) => measures.some((row) => row[key])).map(({ key, name, show }) => [name, ...measures.map((row) => show(row[key]))]))),
      card("Mood and trust", both("Villager", largestFirst(villagers, temperGap), ({ name, valence, trust }) =>
        [name, ...sides.map((n) => temper(valence[n], trust[n]))], "Everyone feels the same in both."))));
}

function largestFirst(items, sizeOf) {
  return items.toSorted((a, b) => sizeOf(b) - sizeOf(a));
}

function followingGap({ doctrines: [ours, theirs] }) {
  return Math.abs((ours?.adherents.length ?? 0) - (theirs?.adherents.length ?? 0));
}

/** Mood spans twice what trust does. Being in only one branch counts as much as any gap can. */
function temperGap({ valence, trust }) {
  return valence.includes(null) ? 2 : Math.abs(valence[0] - valence[1]) / 2 + Math.abs(trust[0] - trust[1]);
}
