// Editing a memory. What is typed is a draft, which outlasts a client's update and a look at another memory.

import { get, post } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { field, form, input } from "../kit/forms.js";
import { shortened } from "../kit/parts.js";
import { quoted } from "./cards.js";
import { attempt, notify } from "./notices.js";
import { readTags, writeTags } from "./tags.js";

/** For each memory's id, `{open, typed}`. For each part in `typed`, its `text` and the text that it was typed `over`. */
const drafts = new Map();

export const hasUnsaved = () => [...drafts.values()].some(({ typed }) => typed.size);
export const dropDraft = (id) => drafts.delete(id);

const partsOf = ({ name, summary, body = "", happened = "", tags }) => ({ name, summary, body, happened, tags: writeTags(tags) });

export function editor(memory, refresh) {
  if (!drafts.has(memory.id)) drafts.set(memory.id, { open: false, typed: new Map() });
  const draft = drafts.get(memory.id);
  const stored = partsOf(memory);

  function part(label, name, control, hint) {
    const typed = draft.typed.get(name);
    if (typed) typed.over ??= stored[name];
    function oninput({ target }) {
      if (target.value === stored[name]) draft.typed.delete(name);
      else draft.typed.set(name, { over: stored[name], ...draft.typed.get(name), text: target.value });
      target.form.querySelector(".outcome").textContent = "";
    }
    const isOvertaken = typed && ![typed.over, typed.text].includes(stored[name]);
    return [
      field(label, control(name, { ".value": typed?.text ?? stored[name], oninput }), hint),
      isOvertaken && h("p.overtaken", { key: name, role: "status" },
        `While you were editing, this was changed to “${shortened(stored[name], 200)}”. Saving will replace that.`),
    ];
  }

  function discard() {
    draft.typed.clear();
    refresh();
  }

  const lines = (rows) => (name, attributes) => h("textarea", { name, rows, ...attributes });
  const submit = () => attempt(`save ${memory.id}`, `Could not save ${quoted(memory)}.`, () => save(memory, draft.typed).finally(refresh));
  return h("details.editor", { open: draft.open, ontoggle: ({ target }) => (draft.open = target.open) },
    h("summary", "Edit"),
    form({ submit },
      h(".fields",
        part("Name", "name", input),
        part("Summary", "summary", lines(4)),
        part("Full text", "body", lines(stored.body ? 6 : 1)),
        part("When it happened", "happened", input, "Such as 2026-03-14, March 2026 or last Friday."),
        part("Tags", "tags", input, 'With commas between them, and quotes around one that has a comma: "Smith, Ann".')),
      h(".inline", h("button.primary", "Save"), h("button", { type: "button", onclick: discard }, "Discard changes"))));
}

/** Only what was typed is sent, so a part that was taken from the text follows it, and a client's changes stay. */
async function save(memory, typed) {
  const { id } = memory;
  const sent = Object.fromEntries([...typed].map(([name, { text }]) => [name, text]));
  const edit = "tags" in sent ? { ...sent, tags: readTags(sent.tags) } : sent;
  const { nodes: [latest] } = await get("graph", { id, depth: 0 });
  if (Object.keys(sent).some((name) => partsOf(latest)[name] !== partsOf(memory)[name])) {
    throw new Error("It was changed elsewhere a moment ago. Look at that change, and save again to replace it.");
  }
  const revision = await post("update", { id }, edit);
  for (const [name, text] of Object.entries(sent)) {
    if (typed.get(name)?.text === text) typed.delete(name);
    else delete typed.get(name)?.over;
  }
  notify(`save ${id}`, revision.warning && `Changed ${quoted(revision)}. ${revision.warning}`);
  return revision.warning ? null : "Saved.";
}
