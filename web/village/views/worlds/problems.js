// All that is wrong with a scenario, each problem with a button that goes to its line in the text.

import { h } from "../../../kit/dom.js";
import { rows } from "../../../kit/parts.js";

const PLACED = /^.*?\bline (\d+)(?:, column \d+)?: (.+)$/i;

/** By the name of the form whose scenario has them. */
const found = new Map();

/** Sends a scenario. If it is refused for problems on its lines, they are kept for `problemList`. */
export async function withProblems(name, now, send) {
  found.delete(name);
  try {
    return await send();
  } catch (error) {
    const [first, ...rest] = error.message.split("\n").map((each) => each.trim()).filter(Boolean);
    const isList = rest.length > 0 && first.endsWith(":");
    const problems = (isList ? rest : [first]).map((each) => {
      const [, line, text = each] = each.match(PLACED) ?? [];
      return { line: Number(line), text };
    });
    if (!problems.some(({ line }) => line)) throw error;
    found.set(name, problems);
    throw isList ? new Error(`${first.slice(0, -1)}, listed under its text.`) : error;
  } finally {
    now.redraw();
  }
}

export function problemList(name) {
  const row = ({ line, text }) =>
    h("li", line > 0 && h("button.small", { type: "button", onclick: ({ target }) => selectLine(target.form.elements.text, line) }, `Line ${line}`), h("span", text));
  return found.has(name) && h(".panel.problems", h("h3", "To put right"), rows(found.get(name), row));
}

function selectLine(box, number) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, each) => sum + each.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  box.scrollTop = (number - 3) * Number.parseFloat(getComputedStyle(box).lineHeight);
}
