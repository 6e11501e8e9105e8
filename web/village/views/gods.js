// The god console, what is waiting, and what each act has led to.

import { href } from "../../kit/address.js";
import { h } from "../../kit/dom.js";
import { form } from "../../kit/forms.js";
import { card, count, empty, heading, rows, table, tag } from "../../kit/parts.js";
import { choicesIn } from "../acts.js";
import { excerpt } from "../excerpt.js";
import { howRead, lineage } from "../prose.js";
import { forkWithout } from "./branches/fork.js";
import { godConsole } from "./gods/console.js";

export const title = "Gods";

const MOST_ACTS = 60;

/** An act lands on the latest day or the next, so the console offers whoever is there at the head. */
export function dependsOn(now) {
  return now.pulse.digest;
}

export async function load(now) {
  const [village, scene, vocabulary, done] = await Promise.all([
    now.get("village"), now.get("scene", { at: null }), now.get("vocabulary", { at: null }), now.get("interventions", { reported: true }),
  ]);
  const acts = done.toReversed();
  const chosen = acts.find(({ event }) => event === now.address.id) ?? acts[0];
  const trace = chosen && !chosen.lapsed && (await now.get("trace", { id: chosen.event, forward: true }));
  return { village, choices: choicesIn(scene, vocabulary), acts, chosen, trace };
}

export function render({ village, choices, acts, chosen, trace }, now) {
  const act = ({ event, tick, text, quote, lapsed }) =>
    h("li.act.spread", { key: event },
      h("a.choice", { href: href({ id: event }), "aria-current": event === chosen.event },
        h("span", h("span.day", `Day ${tick} `), text),
        quote && h("blockquote", quote),
        lapsed && h("small.inline", tag("came to nothing", "ember"), lapsed)),
      !lapsed && forkWithout(event, `day ${tick}, ${text}`, now));
  const legacy = ({ god, memories, beliefs, doctrines }) => [god, memories, beliefs, doctrines];
  const [latest, more] = excerpt("acts", acts, { most: MOST_ACTS, first: "the latest" });
  return [
    heading("Play god", [
      `Act now, on day ${now.head}, or queue it for a day to come. `,
      now.isPast && ["The past is fixed: to change it, ", h("a", { href: href({ view: "branches" }) }, `fork at day ${now.tick}`), "."],
    ]),
    h(".halves",
      h(".stack",
        godConsole(choices, village.gods.map(({ god }) => god), now),
        now.pulse.pending.length > 0 && waiting(now)),
      h(".stack",
        card("What the gods have done", h(".scroll.acts", rows(latest, act, "No god has touched this village.")), more),
        card("What it led to", chosen ? consequences(chosen, trace) : empty("Act, and the consequences will be traced here.")),
        village.gods.length > 0 && card("What is owed to each", table(["God", "Memories", "Beliefs", "Doctrines"], village.gods.map(legacy))))),
  ];
}

function consequences({ event, tick, text, quote, lapsed }, trace) {
  const whatIf = href({ view: "branches", id: event, tick: Math.max(0, tick - 1) });
  return [
    h("blockquote.verdict", quote ?? text),
    lapsed
      ? h("p", `It came to nothing: ${lapsed}.`)
      : [h("div", h("a.button", { href: whatIf }, "What if it had not happened?")), h(".scroll.tall.stack", lineage(trace))],
  ];
}

function waiting(now) {
  const { pending, clock } = now.pulse;
  const step = async () => void (await now.post("clock", { until: Math.max(now.head + 1, clock.until) }));
  const row = (receipt) =>
    h("li.act.spread", { key: receipt.id },
      h("div", h("p", h("span.day", `Day ${receipt.tick} `), receipt.summary), howRead(receipt) && h("p.note", howRead(receipt))),
      form({ submit: () => withdraw(receipt, now), class: "action" },
        h("button.small.withdraw", { "aria-label": `Withdraw: ${receipt.summary}` }, "Withdraw")));
  return card(`${count(pending.length, "act")} waiting`,
    rows(pending, row),
    !clock.running && form({ submit: step }, h("button", "Let a day pass")));
}

/** Its row goes either way, so the outcome is a notice, and the focus needs somewhere else to be. */
async function withdraw({ id, summary }, now) {
  try {
    await now.send("DELETE", `interventions/${id}`);
    now.announce(`Withdrawn. ${summary}`);
  } catch (refusal) {
    if (refusal.status !== 409) throw refusal;
    now.announce("It is too late to withdraw that: it has just been done. Choose “Fork without this” beside it.");
  }
  (document.querySelector(".withdraw") ?? document.querySelector("main")).focus({ preventScroll: true });
}
