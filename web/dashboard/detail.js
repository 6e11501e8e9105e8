// One memory in full, and all that can be done to it.

import { go, href } from "../kit/address.js";
import { get, post } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { field, form, input } from "../kit/forms.js";
import { capital, card, empty, gauge, rows } from "../kit/parts.js";
import { isNamed, labels, toneOf, vividness } from "./cards.js";

/** What the last erasure could not finish. */
let warning = null;

export async function loadDetail(id) {
  const history = await get("history", { id }).catch((refusal) => {
    if (refusal.status !== 404) throw refusal;
  });
  return { history, context: history && history.status !== "erased" && (await get("graph", { id })) };
}

export function detail({ history, context }, refresh) {
  const panel = (title, ...content) =>
    h("section.card.lit", { key: history?.id, tabindex: -1, "aria-label": "The chosen memory" },
      h(".spread", h("h2", title), h("a.button", { href: href({ id: null }) }, "Close")), content);
  if (!history) return panel("No such memory");
  if (!context) {
    const unpurged = warning?.id === history.id && h("p.notice", warning.warning);
    return [panel("Erased", h("p", "Its words are gone for good."), unpurged), changes(history)];
  }
  const [memory] = context.nodes;
  return [
    panel(isNamed(memory) ? memory.name : "Memory",
      memory.summary && !memory.body?.startsWith(memory.summary.slice(0, -1)) && h("p.text", memory.summary),
      memory.body && h("p.text", memory.body),
      h("small.inline", labels(memory)),
      gauge("Strength", vividness(memory.strength), toneOf(memory), memory.strength.toFixed(2)),
      memory.superseded_by && h("a", { href: href({ id: memory.superseded_by }) }, "See what replaced it"),
      actions(memory, refresh),
      editor(memory, refresh),
      eraser(memory, refresh)),
    links(context),
    changes(history),
  ];
}

function actions({ id, pinned, status }, refresh) {
  const hidden = ["forgotten", "superseded"].includes(status);
  const button = (action) => h("button", { name: "action", value: action }, capital(action));
  const submit = ({ action }) => post(action, { id }).then(refresh);
  return form({ submit, class: "inline" }, button(pinned ? "unpin" : "pin"), button(hidden ? "restore" : "forget"));
}

function editor({ id, name, summary, body = "", tags }, refresh) {
  const before = { name, summary, body, tags: tags.join(", ") };

  // Only what was changed is sent, so that a name that was taken from the text still follows it.
  async function submit(_, element) {
    const changed = Object.keys(before).filter((part) => element.elements[part].value !== before[part]);
    const edit = Object.fromEntries(changed.map((part) => [part, element.elements[part].value]));
    await post("update", { id }, { ...edit, tags: edit.tags?.split(",") });
    await refresh();
    return "Saved.";
  }

  return h("details.editor", h("summary", "Edit"),
    form({ submit },
      h(".fields", { key: JSON.stringify(before) },
        field("Name", input("name", { value: name })),
        field("Summary", h("textarea", { name: "summary", rows: 4 }, summary)),
        field("Full text", h("textarea", { name: "body", rows: body ? 6 : 1 }, body)),
        field("Tags", input("tags", { value: before.tags }), "With commas between them.")),
      h("button.primary", "Save")));
}

function eraser({ id }, refresh) {
  async function submit() {
    const outcome = await post("forget", { id, hard: true });
    warning = outcome.warning ? outcome : null;
    await refresh();
  }
  return h("details.eraser", h("summary", "Erase"),
    form({ submit },
      h("p.note", "This wipes every version of its words, and its links, from the disk. It cannot be undone."),
      h("button.danger", "Erase for good")));
}

function links({ nodes, edges, cut }) {
  const [{ id }] = nodes;
  const names = new Map(nodes.map((node) => [node.id, node.name]));
  const own = edges.filter((edge) => [edge.from_id, edge.to_id].includes(id));
  const link = ({ from_id: from, to_id: to, relation, custom_relation: custom }) => {
    const other = h("a", { href: href({ id: from === id ? to : from }) }, names.get(from === id ? to : from));
    const verb = h("small", (custom ?? relation).replaceAll("_", " "));
    return h("li", from === id ? [h("small", "this "), verb, " ", other] : [other, " ", verb, h("small", " this")]);
  };
  return card("Links",
    own.length ? [h(".scroll", rows(own, link)), cut && h("p.note", "It has more than these.")] : empty("None."),
    own.length > 0 && h("div", h("button", { onclick: () => go({ view: "graph" }) }, "Show in the graph")));
}

function changes({ changes: entries, cut }) {
  const entry = ({ time, action, summary, strength, relation }) =>
    h("li",
      h("small", new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })),
      h("p", capital(action), strength != null && ` at ${strength.toFixed(2)}`, relation && `: ${relation.replaceAll("_", " ")}`),
      summary && h("blockquote.words", summary));
  return card("History",
    h(".scroll", { tabindex: 0, role: "group", "aria-label": "History" }, rows(entries.toReversed(), entry)),
    cut && h("p.note", "Older reinforcements and links are left out."));
}
