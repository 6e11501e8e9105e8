// How the words of an act will be read, shown as they are typed, with fields to correct each role.

import { post, whenReachable } from "../../../kit/api.js";
import { h } from "../../../kit/dom.js";
import { field, filledIn, input, select, suggestions } from "../../../kit/forms.js";
import { explain } from "../../../kit/mistakes.js";
import { howRead } from "../../prose.js";
import { actOf } from "./kinds.js";

const PAUSE_MS = 350;
const ROLES = {
  deed: "Deed", who: "Doer", whom: "Done to", what: "Thing", with: "Using", where: "Place", when: "Time", why: "Reason",
  by: "According to", denied: "Denied",
};
const STANCES = ["says", "saw", "suspects", "found", "proves", "confesses", "denies", "asks"];
const SLOTS = { actor: "someone", other: "someone", thing: "something", place: "somewhere" };
/** Their words take no `story`. */
const UNCORRECTABLE = ["depart", "nudge"];

export class Reading {
  #kind;
  #timer = null;
  /** The latest answer: a receipt, or else a problem beside the last receipt that there was. */
  #shown = null;

  constructor(kind) {
    this.#kind = kind;
  }

  /** Reads the form again, once the typing pauses. */
  follow(element, atOnce, now) {
    clearTimeout(this.#timer);
    const timer = setTimeout(async () => {
      const shown = await this.#read(element, atOnce, now);
      if (timer !== this.#timer) return;
      // The panel would push the button from under a press, and the click would be lost.
      if (element.querySelector("button:active")) return this.follow(element, atOnce, now);
      this.#shown = shown;
      const read = JSON.stringify(filledIn(element));
      now.redraw();
      // Another deed may have taken away the field of a role that was corrected.
      if (read !== JSON.stringify(filledIn(element))) this.follow(element, atOnce, now);
    }, PAUSE_MS);
    this.#timer = timer;
  }

  forget() {
    clearTimeout(this.#timer);
    this.#timer = this.#shown = null;
  }

  async #read(element, atOnce, now) {
    const values = filledIn(element);
    if (!element.isConnected || !(values.text || values.goal)) return null;
    const { receipt } = this.#shown ?? {};
    const deed = values["story.deed"];
    const isReady = [...element.elements].every((control) => control.validity.valid && !control.querySelector(".lost:checked"));
    if (!isReady) return { receipt, deed, waiting: true };
    try {
      return { deed, receipt: await post("interventions", { ...now.where, dry_run: true, now: atOnce }, actOf(this.#kind, values)) };
    } catch (error) {
      if (error.status === 0) {
        whenReachable(() => this.follow(element, atOnce, now));
        return { deed };
      }
      return { receipt, deed, problem: withLabels(explain(error, element).message) };
    }
  }

  /** `reread` is given the form when the corrections have been cleared. */
  panel(choices, reread) {
    const { receipt, problem, waiting, deed } = this.#shown ?? {};
    const gist = problem ? h("p.note.fault", problem)
      : waiting ? h("p.note", "Fill in the rest to see.")
      : receipt && [roles(receipt.story), h("p.note", howRead(receipt) || receipt.summary)];
    return h(".panel.reading", { hidden: !this.#shown },
      h("h3", "How it will be read"),
      h(".stack.close", { "aria-live": "polite" }, gist),
      this.#shown && !UNCORRECTABLE.includes(this.#kind) && corrections(receipt?.story ?? {}, deed, choices, reread));
  }
}

/** The server names a role by its key in a scenario file. */
function withLabels(message) {
  return message.replace(/`(\w+)`/g, (_, key) => (Object.hasOwn(ROLES, key) ? `“${ROLES[key]}”` : key));
}

function roles(story) {
  const { by, stance, ...rest } = story;
  const shown = Object.entries({ ...rest, by: stance && [by ?? "somebody", stance].join(" ") }).filter(([, value]) => value);
  return shown.length > 0 && h("dl.roles",
    shown.map(([role, value]) => h("div", h("dt", role === "by" ? "As a report" : ROLES[role]), h("dd", value === true ? "yes" : value))));
}

/** A field that is left empty stays as it was read. */
function corrections(story, chosenDeed, { deeds, names, offstage, places, matters }, reread) {
  const named = (wanted) => deeds.find(({ name }) => name === wanted?.trim().toLowerCase());
  const takes = (named(chosenDeed) ?? named(story.deed))?.roles ?? ["who"];
  const words = (role, list) => field(ROLES[role], input(`story.${role}`, { placeholder: story[role], list }));
  const among = (role, options, label = ROLES[role]) => field(label, select(`story.${role}`, [["", "as it is read"], ...options]));
  const worded = ({ name, text }) => h("option", { value: name, label: text.replace(/\{(\w+)\}/g, (_, slot) => SLOTS[slot] ?? slot) });
  function onclick({ target: { form } }) {
    for (const control of form.querySelectorAll("[name^='story.']")) control.value = "";
    reread(form);
  }
  return h("details",
    h("summary", "Correct the reading"),
    h(".pairs",
      words("deed", "deeds"),
      takes.map((role) => words(role, role === "what" ? "things" : "people")),
      words("where", "places"), words("when"), words("with"), words("why"),
      among("denied", [["true", "yes"], ["false", "no"]]),
      words("by", "people"), among("stance", STANCES, "Their stance")),
    h("datalist", { id: "deeds" }, deeds.map(worded)),
    suggestions("people", [...names, ...offstage, "nobody"]),
    suggestions("places", places.map(([, name]) => name)),
    suggestions("things", matters),
    h(".fields", h("p.note", "Fill in only what is wrong. ", h("button.small", { type: "button", onclick }, "Clear the corrections"))));
}
