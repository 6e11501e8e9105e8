// The form that forks the branch at the day on the scrubber.

import { go } from "../../../kit/address.js";
import { h } from "../../../kit/dom.js";
import { field, form, input, number, select } from "../../../kit/forms.js";
import { card, count, rows } from "../../../kit/parts.js";
import { line } from "../../prose.js";
import { LAST_DAY, readParameters, settingFields } from "../../settings.js";

/** How far a fork is run when its parent has no later days to be compared with. */
const DAYS_AHEAD = 30;

/** `branches` has the hidden ones too, whose names are still taken. */
export function forkForm(village, parameters, branches, now) {
  const { branch } = now.pulse;
  // Acts of the founding day can be left out too, by forking from before it.
  const later = village.interventions.filter(({ tick }) => tick > now.tick || now.tick === 0);
  const usualEnd = now.live || now.tick >= now.head ? now.tick + DAYS_AHEAD : now.head;

  async function submit({ name, acts, params, seed, mind, until = usualEnd, then }) {
    const left = later.find(({ event }) => event === acts);
    const fork = { name, seed, mind, params: readParameters(params), fresh: acts === "none", without: left ? [acts] : [] };
    const made = await now.post("branches", { ...fork, at: left?.tick === 0 ? null : now.tick });
    if (then === "act") return arrive(made, { view: "gods" }, now);
    const parentIsShort = until > Math.max(now.head, now.pulse.clock.until);
    const refusal = (await now.order({ until }, { branch: made.name })) ?? (parentIsShort && (await now.order({ until })));
    const notice = refusal && `${made.name} is forked, but the two cannot be run to day ${until} just now.`;
    arrive(made, { other: branch, view: "compare" }, now, notice, refusal);
  }

  return card(`Fork ${branch}`,
    h("p", `The new branch starts from day ${now.tick}. Move the scrubber to choose another.`),
    form({ submit, "aria-label": "Fork" },
      field("Name", input("name", { required: true, value: freeName("what-if", branches) })),
      village.interventions.length > 0 && field("The gods' later acts", laterActs(later, now)),
      leftBehind(now.pulse),
      settingFields(parameters, village),
      field("Compare on day", number("until", now.tick + 1, LAST_DAY, { step: 1, placeholder: usualEnd }),
        `Day ${usualEnd}, if left out. Past day ${now.head}, ${branch} is run on too.`),
      h(".inline",
        h("button.primary", { name: "then", value: "act" }, "Fork, and play god"),
        h("button", { name: "then", value: "compare" }, "Fork, run and compare"))));
}

/** A button that takes an act back. The fork is run on to this branch's last day, unless that would spend on a model. */
export function forkWithout(event, what, now) {
  async function submit() {
    const { branch, spend } = now.pulse;
    const name = freeName("undone", await now.get("branches", { hidden: true, at: null }));
    const made = await now.post("branches", { name, without: [event] });
    const refusal = made.tick < now.head && !spend && (await now.order({ until: now.head }, { branch: name }));
    const stands = made.tick < now.head && (spend || refusal) ? ` It stands at day ${made.tick} until you play it.` : "";
    arrive(made, { other: null }, now, `You are now on ${name}, which is ${branch} without that act.${stands}`, refusal);
  }
  return form({ submit, class: "action" }, h("button.small", { "aria-label": `Fork without this: ${what}` }, "Fork without this"));
}

function arrive(made, where, now, notice, refusal) {
  go({ branch: made.name, tick: null, id: null, ...where });
  const notices = [notice, ...made.warnings].filter(Boolean);
  if (notices.length) now.announce(notices.join(" "), refusal);
}

function leftBehind({ branch, pending }) {
  return pending.length > 0 && h(".panel",
    h("h3", `${count(pending.length, "waiting act")} will be left behind on ${branch}`),
    h(".scroll.short", { tabindex: 0, role: "group", "aria-label": "Left behind" },
      rows(pending, ({ tick, summary }) => line({ text: summary, tick }))));
}

function freeName(stem, branches) {
  const taken = new Set(branches.map(({ name }) => name.toLowerCase()));
  let serial = branches.length;
  while (taken.has(`${stem}-${serial}`)) serial += 1;
  return `${stem}-${serial}`;
}

/** The act in the address comes first, and so is chosen. */
function laterActs(later, { address: { id }, tick: today }) {
  const choices = [
    ["", "All happen again"],
    ["none", "None of them happens"],
    ...later.map(({ event, tick, text, quote }) => [event, `Without day ${tick}: ${text} ${quote ?? ""}`]),
  ];
  const lost = () => `an act that has happened by day ${today}`;
  return select("acts", choices.toSorted(([a], [b]) => (b === id) - (a === id)), { key: id, lost });
}
