// The store as a whole: its counts, its export and import, and what to do with an empty one.

import { download, post } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { field, form, input } from "../kit/forms.js";
import { capital, card, count, facts, gauge, heading } from "../kit/parts.js";
import { toneOf } from "./cards.js";

export function summary(stats, refresh) {
  const number = (n) => n.toLocaleString("en");
  const kinds = Object.entries(stats.by_kind).sort((a, b) => b[1] - a[1]);

  async function take({ file }, element) {
    const { imported } = await post("import", {}, file);
    element.reset();
    refresh();
    return `Imported ${count(imported, "memory", "memories")}.`;
  }

  return [
    card(count(stats.total_nodes, "memory", "memories"),
      kinds.length > 0 && h("div", kinds.map(([kind, n]) => gauge(capital(kind), n / kinds[0][1], toneOf({ kind }), number(n)))),
      facts([
        ["Links", number(stats.total_edges)],
        ["New this week", number(stats.recent_count)],
        ["Pinned", number(stats.pinned_count)],
        ["Fading", number(stats.fading_count)],
        ["Forgotten", number(stats.forgotten_count)],
      ]),
      h("p.note", `Unused, a memory loses half its strength in ${count(stats.half_life_days, "day")}. Looking here changes nothing.`)),
    card("Move memories",
      form({ submit: () => download("export", {}, "lethe-memories.json") }, h("button", "Export")),
      form({ submit: take },
        field("File to import", input("file", { type: "file", required: true }), "An export, or the JSONL of the reference memory server."),
        h("button", "Import"))),
  ];
}

export function welcome() {
  return [
    heading("Nothing is remembered yet", "What you tell Claude to remember will gather here, and fade unless it is used."),
    card("To begin",
      h("p", "Add Lethe to Claude Code:"),
      h("p", h("code", "claude mcp add --scope user lethe -- lethe mcp")),
      h("p", "Then say something like ", h("q", "Remember that Sam is allergic to walnuts."))),
  ];
}
