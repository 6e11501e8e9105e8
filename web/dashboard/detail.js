// One memory in full, and all that can be done to it.

import { go, href } from "../kit/address.js";
import { get, post } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { form } from "../kit/forms.js";
import { capital, card, empty, gauge, rows } from "../kit/parts.js";
import { onArrival, toView } from "./bearings.js";
import { headline, labels, quoted, row, toneOf, vividness } from "./cards.js";
import { dropDraft, editor } from "./editor.js";
import { attempt, notify } from "./notices.js";
import { mover } from "./scopes.js";

export async function loadDetail(id) {
  const history = await get("history", { id }).catch((refusal) => {
    if (refusal.status !== 404) throw refusal;
  });
  if (history?.status === "erased") dropDraft(id);
  return { history, context: history && history.status !== "erased" && (await get("graph", { id })) };
}

export function detail({ history, context }, refresh) {
  const panel = (title, ...content) =>
    h("section.card.lit", { key: history?.id, tabindex: -1, "aria-label": "The chosen memory" },
      h(".spread", h("h2", title), h("a.button", { href: href({ id: null }) }, "Close")), content);
  if (!history) return panel("No such memory");
  if (!context) return [panel("Erased", h("p", "Its words are gone for good.")), changes(history)];
  const [memory] = context.nodes;
  return [
    panel(headline(memory) || "Memory",
      memory.summary && !memory.body?.startsWith(memory.summary.slice(0, -1)) && h("p.text", memory.summary),
      memory.body && h("p.text", memory.body),
      h("small.inline", labels(memory)),
      gauge("Strength", vividness(memory.strength), toneOf(memory), memory.strength.toFixed(2)),
      memory.superseded_by && h("a", { href: href({ id: memory.superseded_by }) }, "See what replaced it"),
      memory.outdated_by && h("a", { href: href({ id: memory.outdated_by }) }, "A newer memory seems to replace it"),
      actions(memory, refresh),
      editor(memory, refresh),
      mover("Move to another scope", { id: memory.id }, refresh),
      eraser(memory, refresh)),
    context.earlier && card("It replaced", rows(context.earlier, (each) => row(each))),
    links(context),
    changes(history),
  ];
}

function actions(memory, refresh) {
  const { id, pinned, status } = memory;
  const hidden = ["forgotten", "superseded"].includes(status);
  const button = (action) => h("button", { name: "action", value: action }, capital(action));
  const submit = ({ action }) =>
    attempt(`change ${id}`, `Could not ${action} ${quoted(memory)}.`, async () => {
      const { warning } = await post(action, { id });
      await refresh();
      notify(`change ${id}`, warning && `Restored ${quoted(memory)}. ${warning}`);
    });
  return form({ submit, class: "inline" }, button(pinned ? "unpin" : "pin"), button(hidden ? "restore" : "forget"));
}

function eraser(memory, refresh) {
  const { id } = memory;
  const submit = () =>
    attempt(`change ${id}`, `Could not erase ${quoted(memory)}.`, async () => {
      const { warning } = await post("forget", { id, hard: true });
      notify(`save ${id}`, null); // it may quote the words that are now gone
      notify(`change ${id}`, warning && `A memory was erased. ${warning}`);
      await refresh();
    });
  return h("details.eraser", h("summary", "Erase"),
    form({ submit },
      h("p.note", "This wipes every version of its words, and its links, from the disk. It cannot be undone."),
      h("button.danger", "Erase for good")));
}

function links({ nodes, edges, cut }) {
  const [{ id }] = nodes;
  const names = new Map(nodes.map((node) => [node.id, node.name]));
  const own = edges.filter((edge) => [edge.from_id, edge.to_id].includes(id));
  const link = ({ edge_id: key, from_id: from, to_id: to, relation, custom_relation: custom }) => {
    const other = h("a", { href: href({ id: from === id ? to : from }) }, names.get(from === id ? to : from));
    const verb = h("small", (custom ?? relation).replaceAll("_", " "));
    return h("li", { key }, from === id ? [h("small", "this "), verb, " ", other] : [other, " ", verb, h("small", " this")]);
  };
  function showInGraph() {
    onArrival({ view: "graph" }, toView);
    go({ view: "graph" });
  }
  return card("Links",
    own.length ? [h(".scroll", { key: id }, rows(own, link)), cut && h("p.note", "It has more than these.")] : empty("None."),
    own.length > 0 && h("div", h("button", { onclick: showInGraph }, "Show in the graph")));
}

function changes({ id, changes: entries, cut }) {
  const entry = ({ time, action, summary, strength, relation, scope }) =>
    h("li",
      h("small", new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })),
      h("p", capital(action), action === "moved" && ` to ${scope ?? "no scope"}`, strength != null && ` at ${strength.toFixed(2)}`, relation && `: ${relation.replaceAll("_", " ")}`),
      summary && h("blockquote.words", summary));
  return card("History",
    h(".scroll", { key: id, tabindex: 0, role: "group", "aria-label": "History" }, rows(entries.toReversed(), entry)),
    cut && h("p.note", "Older reinforcements and links are left out."));
}
