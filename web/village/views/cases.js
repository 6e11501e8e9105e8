// An incident that somebody has looked into: whom the village blames, what was said and found, and what is true.

import { go, href } from "../../kit/address.js";
import { h } from "../../kit/dom.js";
import { field, select } from "../../kit/forms.js";
import { capital, card, empty, heading, listed, rows, tag } from "../../kit/parts.js";
import { lieRow } from "../lies.js";
import { traceHref } from "../prose.js";
import { calendar, proceedings } from "./cases/proceedings.js";
import { lineUp } from "./cases/suspects.js";

export const title = "Cases";

const GRADES_OF_GRAVITY = 4;
const STANDINGS = { open: ["open", "lantern"], solved: ["solved", "moss"], wrongful: ["wrongly convicted", "ember"], unsolved: ["unsolved"] };

/** The last answer to each route as of the latest day, which scrubbing does not change. */
const latest = new Map();

async function atHead(now, route, values) {
  const wanted = JSON.stringify([now.where, now.pulse.branches.find(({ name }) => name === now.pulse.branch)?.digest, values]);
  if (latest.get(route)?.wanted !== wanted) latest.set(route, { wanted, answer: await now.get(route, { ...values, at: now.head }) });
  return latest.get(route).answer;
}

/** `whole` is the case up to the latest day, and `today` is null until somebody takes it up. */
export async function load(now) {
  const all = await atHead(now, "cases");
  if (!all.length) return { all };
  const id = now.address.id ?? foremost(all, now.tick).id;
  const whole = await atHead(now, "case", { id });
  const today = now.tick === whole.tick ? whole : now.tick < whole.opened ? null : await now.get("case", { id: whole.id });
  return { all, whole, today };
}

/** Of those that have been opened, one of the gravest: open if it may be, and then the latest. Or else the first to come. */
function foremost(all, tick) {
  const weight = ({ gravity }) => Math.floor(gravity * GRADES_OF_GRAVITY);
  const begun = all.filter(({ opened }) => opened <= tick).sort((a, b) => weight(b) - weight(a));
  return begun[0] ?? all.reduce((a, b) => (b.opened < a.opened ? b : a));
}

export function render({ all, whole, today }, now) {
  if (!whole) {
    return [
      heading("Cases", "When a misdeed is grave enough, somebody whose office or goal it is looks into it."),
      card("No case yet", empty("Nobody has looked into anything.", !now.exported && [" Let some days go by, or ", h("a", { href: href({ view: "gods" }) }, "bring a crime about"), "."])),
    ];
  }
  const steps = whole.steps.filter(({ tick }) => tick <= now.tick);
  const choices = all.map((each) => [each.id, `Day ${each.opened}: ${each.title} (${STANDINGS[each.standing][0]})`]);
  const onchange = (event) => go({ id: event.target.value, suspect: null, tick: null });
  return [
    heading(capital(whole.title),
      today ? [tag(...STANDINGS[today.standing]), " ", standing(today), today.tick < now.tick && ` As of day ${today.tick}.`] : `By day ${now.tick}, nobody has begun to look into it.`,
      all.length > 1 && field("Case", select("case", choices, { ".value": whole.id, onchange }))),
    h(".stack",
      calendar(whole, now),
      h(".beside",
        h(".stack", today && lineUp(today, now.address.suspect), proceedings(steps, now.tick)),
        h(".stack.aside",
          truth(whole, now),
          card("Lies", rows(today?.lies.toReversed() ?? [], lieRow, "Nobody has lied about it so far."))))),
  ];
}

function standing({ standing: state, inquirers, inquiring, convicted, culprit }) {
  return {
    open: `${listed(inquiring)} ${inquiring.length > 1 ? "are" : "is"} looking into it${convicted ? `, though ${convicted} was convicted` : ""}.`,
    solved: `${convicted} was convicted, and did do it.`,
    wrongful: `${convicted} was convicted, ${culprit ? `but it was ${culprit}` : "on nothing but talk"}.`,
    unsolved: `${listed(inquirers)} looked into it, and nobody has been convicted.`,
  }[state];
}

function truth({ happening, truth: text }, now) {
  if (happening && !now.hasHappened(happening)) return card("The truth", empty("It has not happened yet."));
  return card("The truth",
    h("blockquote.verdict", happening ? h("a", { href: traceHref(happening) }, text) : text),
    h("p.note", "The villagers have only what they saw, what they are told and what they find."));
}
