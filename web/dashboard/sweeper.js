// Forgetting all that has a tag. The button that does it comes only with a preview, and acts on that preview.

import { post } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { checkbox, field, form, input } from "../kit/forms.js";
import { card, count, rows, shortened } from "../kit/parts.js";
import { labels } from "./cards.js";
import { attempt, notify } from "./notices.js";
import { readTags } from "./tags.js";

/** What was asked, and the server's answer. */
let shown = null;

const memories = (n) => count(n, "memory", "memories");

export function sweeper(refresh) {
  async function submit({ tags, hard = false, keep_pinned = false }, element) {
    const asked = { tags: readTags(tags ?? ""), hard, keep_pinned };
    shown = { asked, preview: await post("forget-tagged", {}, asked) };
    await refresh();
    element.nextElementSibling?.scrollIntoView({ block: "nearest" });
  }
  function oninput() {
    if (!shown) return;
    shown = null;
    refresh();
  }
  return card("Forget by tag",
    form({ submit, oninput, key: "ask" },
      field("Tag to forget", input("tags", { required: true }), "With several, only the memories that have them all."),
      checkbox("keep_pinned", "Keep the pinned ones"),
      checkbox("hard", "Wipe them from the disk"),
      h("button", "Preview")),
    shown && previewed(shown, refresh));
}

function previewed({ asked, preview }, refresh) {
  const { total, pinned, left, cut, confirm } = preview;
  const kept = left > 0 && ` ${memories(left)} would be kept, as pinned.`;
  if (!total) return h("p.note", { role: "status" }, "There is nothing to forget with that tag.", kept);
  const submit = () =>
    attempt("sweep", "Could not forget them.", async () => {
      const done = await post("forget-tagged", {}, { ...asked, confirm });
      const said = [
        `${asked.hard ? "Erased" : "Forgot"} ${memories(done.total)}.`,
        done.left > 0 && `Still with that tag: ${done.left}, pinned or changed since the preview.`,
        done.warning,
      ];
      notify("sweep", said.filter(Boolean).join(" "), { tone: done.warning ? "lantern" : "moss" });
      shown = null;
      await refresh();
    });
  const item = (memory) =>
    h("li", { key: memory.id }, h("p.words", shortened(memory.summary || memory.name, 120)), h("small.inline", labels(memory)));
  return form({ submit, key: "confirm" },
    h("p", { role: "status" }, `${memories(total)} with ${asked.tags.map((tag) => `#${tag}`).join(" ")}`, pinned > 0 && `, ${pinned} pinned`, ".", kept),
    h(".scroll", { tabindex: 0, role: "group", "aria-label": "What would be forgotten" }, rows(preview.memories, item)),
    cut && h("p.note", `These are the first ${preview.memories.length}, the pinned ones first.`),
    h("p.note", asked.hard ? "This cannot be undone." : "Each can be restored from the Forgotten shelf."),
    h("button.danger", asked.hard ? `Erase ${memories(total)} for good` : `Forget ${memories(total)}`));
}
