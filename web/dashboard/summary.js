// The store as a whole: its counts, its export and import, and what to do with an empty one.

import { download, post } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { field, fileInput, form } from "../kit/forms.js";
import { capital, card, count, facts, gauge, heading } from "../kit/parts.js";
import { toneOf } from "./cards.js";
import { attempt, notify } from "./notices.js";
import { sweeper } from "./sweeper.js";

/** The server's limit, so that a wrong file is not sent whole only to be refused. */
const MOST_MB = 200;
let importsUnderWay = 0;

export const isImporting = () => importsUnderWay > 0;

function byMeaning({ model, status, done, total }) {
  if (status === "embedding") return `${model}: ${done.toLocaleString("en")} of ${total.toLocaleString("en")} so far`;
  return status === "not fetched" ? `${model}: not fetched yet` : model ?? "off";
}

export function summary(stats, refresh) {
  const number = (n) => n.toLocaleString("en");
  const kinds = Object.entries(stats.by_kind).sort((a, b) => b[1] - a[1]);
  const give = () => attempt("export", "The export failed.", () => download("export", {}, "lethe-memories.json"));
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const publish = () => attempt("export", "The export failed.", () => download("markdown", { zone }, "lethe-memories.md"));
  const submit = ({ file }, element) => take(file).then(() => element.reset()).then(refresh);

  return [
    card(count(stats.total_nodes, "memory", "memories"),
      kinds.length > 0 && h("div", kinds.map(([kind, n]) => gauge(capital(kind), n / kinds[0][1], toneOf({ kind }), number(n)))),
      facts([
        ["Links", number(stats.total_edges)],
        ["New this week", number(stats.recent_count)],
        ["Pinned", number(stats.pinned_count)],
        ["Fading", number(stats.fading_count)],
        ["Forgotten", number(stats.forgotten_count)],
        ["Search by meaning", byMeaning(stats.embedder)],
      ]),
      h("p.note", `Unused, a memory loses half its strength in ${count(stats.half_life_days, "day")}. Looking here changes nothing.`)),
    card("Move memories",
      form({ submit: give }, h("button", "Export")),
      form({ submit: publish }, h("button", "Save as Markdown")),
      form({ submit },
        field("File to import", fileInput("file", { required: true }), "An export, or the JSONL of the reference memory server."),
        h("button", "Import"))),
    stats.total_nodes + stats.forgotten_count > 0 && sweeper(refresh),
  ];
}

async function take(file) {
  const subject = `import ${file.name}`;
  importsUnderWay++;
  await attempt(subject, `${file.name}:`, async () => {
    if (file.size > MOST_MB * 1e6) throw new Error(`The file is past the limit of ${MOST_MB} MB for an import.`);
    notify(subject, `Importing ${file.name}…`, { lasting: true });
    const { imported } = await post("import", {}, file);
    notify(subject, `Imported ${count(imported, "memory", "memories")}.${imported ? "" : " The file has none that is new."}`, { tone: "moss" });
  });
  importsUnderWay--;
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
