// An edited scenario, applied as its difference from the world. The difference is always shown first.

import { h } from "../../../kit/dom.js";
import { field, fileInput, form, reportFault } from "../../../kit/forms.js";
import { card, count, rows } from "../../../kit/parts.js";
import { line } from "../../prose.js";
import { problemList, withProblems } from "../worlds/problems.js";
import { textOf } from "../worlds/scenario.js";

let text = "";
/** The last difference that was shown, with the text and the branch that it is of. */
let shown = null;

export function applying(now) {
  const { plan } = shown?.text === text && shown.branch === now.branchKey ? shown : {};

  async function send(dryRun) {
    const sent = text;
    return { text: sent, branch: now.branchKey, plan: await withProblems("apply", now, () => now.post("apply", { text: sent, dry_run: dryRun })) };
  }

  async function submit({ then }) {
    const seen = JSON.stringify(plan?.changes);
    try {
      shown = await send(true);
      if (then !== "apply") return "";
      if (JSON.stringify(shown.plan.changes) !== seen) throw new Error("The world has changed meanwhile, and so has the difference. Nothing was applied: read it again.");
      shown = await send(false);
      return `Applied, on day ${shown.plan.tick}.`;
    } finally {
      now.redraw();
    }
  }

  function edit({ target }) {
    text = target.value;
    target.form.elements.file.value = "";
    now.redraw();
  }

  async function load({ target: { files: [file], form: element } }) {
    if (!file) return;
    try {
      text = await textOf(file);
      now.redraw();
      element.requestSubmit();
    } catch (error) {
      reportFault(element, error);
    }
  }

  const isReady = plan && !plan.applied && plan.changes.length > 0;
  return card("Apply an edited scenario",
    h("p.note", "Give the whole file. What has changed in it since the founding, or since it was last applied, becomes edits. History stays as it is."),
    form({ submit, "aria-label": "Apply a scenario" },
      field("Scenario file", fileInput("file", { accept: ".yaml,.yml,.json", onchange: load })),
      field("Or paste its text", h("textarea.source", { name: "text", rows: 10, required: true, spellcheck: "false", ".value": text, oninput: edit })),
      problemList("apply"),
      h("button", { class: !isReady && "primary" }, "Show the difference"),
      h(".announced", { "aria-live": "polite" }, plan && difference(plan)),
      isReady && h("button.primary", { key: "apply", name: "then", value: "apply" }, `Apply ${count(plan.changes.length, "change")}`)));
}

function difference({ applied, changes, refused }) {
  const list = (label, lines) => h("div", { role: "group", "aria-label": label }, rows(lines, line));
  return h(".panel.receipt",
    h("h3", applied ? "What was changed" : "What would change"),
    changes.length ? list("Changes", changes) : h("p", "Nothing."),
    refused.length > 0 && [h("h3.fault", "What cannot be changed in a running world"), list("Refused", refused)]);
}
