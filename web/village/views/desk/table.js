// The rumour table, its dice, and its downloads.

import { slide } from "../../../kit/address.js";
import { download } from "../../../kit/api.js";
import { h } from "../../../kit/dom.js";
import { checkbox, field, form, select } from "../../../kit/forms.js";
import { card, count, listed } from "../../../kit/parts.js";
import { verdictTag } from "../../lies.js";

export const USUAL_DIE = "d20";

const DICE = ["d4", "d6", "d8", "d10", "d12", "d20", "d66", "d100", "2d6", "3d6"];
const ENDINGS = { markdown: "md", csv: "csv" };

/** The last roll stays on the screen with its words, whatever becomes of the table. */
let rolled = null;

/** `die` is as the server names it. A d66 is two six-sided dice, read as tens and units. */
function roll(die) {
  const one = (sides) => 1 + Math.floor(Math.random() * sides);
  if (die === "d66") return 10 * one(6) + one(6);
  const [dice, sides] = die.split("d").map(Number);
  return Array.from({ length: dice || 1 }, () => one(sides)).reduce((sum, each) => sum + each);
}

export function rollable({ die, rows, left_out: leftOut, refusal }, filter, now) {
  const chosen = now.address.die ?? USUAL_DIE;
  const last = rolled?.branch === now.branchKey && rolled;

  function onclick() {
    const result = roll(die);
    rolled = { branch: now.branchKey, die, result, row: rows.find(({ low, high }) => low <= result && result <= high) };
    now.redraw();
  }

  function save({ format, verdicts = false }) {
    const name = `${now.pulse.world}-rumours-day-${now.tick}.${ENDINGS[format]}`;
    return download("rumour-table", { ...now.where, at: now.tick, ...filter, die, format, verdicts }, name);
  }

  const row = ({ low, high, text, ruling }) =>
    h("tr", { "aria-current": last?.die === die && last.row.text === text },
      h("th", { scope: "row" }, high > low ? `${low}–${high}` : low), h("td", text, ruling && [" ", verdictTag(ruling)]));
  return card("Ask around",
    h(".inline.level.unprinted",
      field("Die", select("die", [...new Set([...DICE, chosen])], { ".value": chosen, onchange: ({ target }) => slide({ die: target.value }) })),
      h("button.primary", { onclick, disabled: Boolean(refusal) }, "Roll")),
    h(".announced", { role: "status" }, last && outcome(last)),
    refusal ? h("p.fault", refusal.message) : [
      h("table.rolls", h("thead", h("tr", h("th", { scope: "col" }, die), h("th", { scope: "col" }, "What a stranger is told"))), h("tbody", rows.map(row))),
      h("p.note", "The more who say a thing, the likelier it is. ", leftOut > 0 && `There was no room for ${count(leftOut, "lesser rumour")}.`),
      form({ submit: save, class: "inline", "aria-label": "Save the table" },
        h("button", { name: "format", value: "markdown" }, "Save as Markdown"),
        h("button", { name: "format", value: "csv" }, "Save as CSV"),
        checkbox("verdicts", "With the verdicts", { checked: true })),
    ]);
}

function outcome({ result, row: { text, said_by: said, ruling } }) {
  return h(".panel.rolled",
    h("b", result),
    h(".stack.close",
      h("blockquote.verdict", text),
      said.length > 0 && h("p.note", `Said by ${listed(said)}.`),
      ruling && h("p.note", verdictTag(ruling), " ", ruling.reason)));
}
