// What is wrong with a form, said in the words of its own labels.

import { whole } from "./parts.js";

class Mistake extends Error {
  constructor(control, problem) {
    super(`“${control.labels[0]?.firstElementChild.textContent ?? control.name}” ${problem}`);
    this.control = control;
  }
}

/** Throws the first mistake among the form's fields. */
export async function check(form) {
  for (const control of form.querySelectorAll("input, select, textarea")) {
    const problem = problemWith(control);
    if (problem) throw new Mistake(control, problem);
    if (control.files?.length) await checkFile(control);
  }
}

function problemWith(control) {
  const { type, value, required, validity } = control;
  const lost = control.querySelector(".lost:checked");
  if (lost) return `is still set to ${lost.text}. Choose again.`;
  if (type === "number" && !validity.valid) return `should be ${numberWanted(control)}.`;
  if (required && !value.trim()) return type === "file" || control.options ? "has nothing chosen." : "cannot be blank.";
  return !validity.valid && "has characters in it that cannot be used.";
}

function numberWanted({ min, max, step }) {
  const range = [min && `from ${whole(Number(min))}`, max && `${min ? "to" : "up to"} ${whole(Number(max))}`];
  return [step === "1" ? "a whole number" : "a number", ...range].filter(Boolean).join(" ");
}

/** A browser will not read a file that changed after it was chosen, and blames permissions or the network. */
async function checkFile(control) {
  const [file] = control.files;
  const reader = file.stream().getReader();
  try {
    await reader.read();
  } catch {
    throw new Error(`${file.name} has changed or moved since you chose it. Choose it again.`);
  }
  await reader.cancel();
}

/** The server names a field by its path, as in `stranger.name: is 90 long`. Where the form has it, its label is used. */
export function explain(error, form) {
  const [, parent, name, problem] = error.message.match(/^(\w+\.)*(\w+): (.+)/s) ?? [];
  const control = name && (form.elements.namedItem(`${parent}${name}`) ?? form.elements.namedItem(name));
  if (!control?.labels) return error;
  return new Mistake(control, /^(is|should) /.test(problem) ? problem : `cannot be used: ${problem}`);
}
