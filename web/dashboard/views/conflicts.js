// Pairs in which a newer fact seems to have replaced an older one, for the user to settle.

import { get, post } from "../../kit/api.js";
import { h } from "../../kit/dom.js";
import { form } from "../../kit/forms.js";
import { card, empty, heading, rows } from "../../kit/parts.js";
import { quoted, row } from "../cards.js";
import { attempt, notify } from "../notices.js";

export const title = "Conflicts";

const CHOICES = { older: "Keep the older", newer: "Keep the newer", both: "Both are true" };

export const load = () => get("conflicts");

export function render({ conflicts, cut, note }, place, _stats, refresh) {
  return [
    heading("Conflicts", "These facts seem to have changed. Until you settle a pair, recall gives both. The one that you do not keep can be restored."),
    h(".stack",
      conflicts.length ? conflicts.map((pair) => conflict(pair, place, refresh)) : card("Nothing to settle", empty("No memory seems to contradict another.")),
      cut && h("p.note", "There are more. They will appear as you settle these."),
      note && h("p.note", note)),
  ];
}

function conflict({ older, newer }, place, refresh) {
  const submit = ({ keep }) =>
    attempt("settle", `Could not settle ${quoted(newer)}.`, async () => {
      await post("settle", { older: older.id, newer: newer.id, keep });
      const [kept, other] = keep === "older" ? [older, newer] : [newer, older];
      notify("settle", `${quoted(kept)} ${keep === "both" ? "is kept beside" : "replaces"} ${quoted(other)}.`, { tone: "moss" });
      await refresh();
    });
  const side = (label, memory) => h("div", h("h2", label), rows([memory], (each) => row(each, place.id)));
  return h("section.card.conflict", { key: `${older.id} ${newer.id}` },
    h(".sides", side("Older", older), side("Newer", newer)),
    form({ submit, class: "inline" }, Object.entries(CHOICES).map(([value, label]) => h("button", { name: "keep", value }, label))));
}
