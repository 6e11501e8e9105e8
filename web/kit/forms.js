// Forms that say how they went, and keep what was typed when they fail.

import { keepToken, whenReachable } from "./api.js";
import { h } from "./dom.js";
import { check, explain } from "./mistakes.js";

/** `submit` gets the fields that were filled in, and the form. What it returns or throws is shown below. */
export function form({ submit, ...attributes }, ...children) {
  async function onsubmit(event) {
    event.preventDefault();
    const element = event.currentTarget;
    if (element.ariaBusy === "true") return;
    const values = filledIn(element, event.submitter);
    element.ariaBusy = "true";
    report(element, "");
    try {
      await check(element);
      report(element, await submit(values, element));
    } catch (error) {
      reportFault(element, error);
    } finally {
      element.ariaBusy = "false";
    }
  }
  return h("form", { ...attributes, novalidate: true, onsubmit, onclick: ignoreEcho, onkeydown: ignoreEcho },
    children, h("p.outcome", { role: "status" }));
}

/** A quick server has answered before the second click of a double click, or the repeat of a held Enter. */
function ignoreEcho(event) {
  const clickedAgain = event.detail > 1 && event.target.closest("button")?.type === "submit";
  const held = event.repeat && event.key === "Enter" && event.target.type !== "textarea";
  if (clickedAgain || held) event.preventDefault();
}

function report(element, text, { fault = false } = {}) {
  const outcome = element.lastElementChild;
  outcome.textContent = text ?? "";
  outcome.classList.toggle("fault", fault);
}

export function reportFault(element, error) {
  const { message, control } = explain(error, element);
  const outcome = element.lastElementChild;
  report(element, message, { fault: true });
  control?.closest("details")?.setAttribute("open", "");
  control?.focus({ preventScroll: true });
  outcome.scrollIntoView({ block: "nearest" });
  if (error.status !== 0) return;
  whenReachable(() => {
    if (outcome.textContent === message) outcome.textContent = "The server was away when you tried that. It is back now.";
  });
}

export function filledIn(element, submitter) {
  const values = {};
  for (const [name, value] of new FormData(element, submitter)) {
    const { type } = element.elements[name];
    if (value instanceof File ? !value.name : !value.trim()) continue;
    if (type === "select-multiple") (values[name] ??= []).push(value);
    else values[name] = type === "number" ? Number(value) : type === "checkbox" || value;
  }
  return values;
}

export function field(label, control, hint) {
  return h("label.field", { key: label }, h("span", label), control, hint && h("small", hint));
}

export function input(name, attributes = {}) {
  return h("input", { name, type: "text", autocomplete: "off", ...attributes });
}

export function checkbox(name, label, attributes = {}) {
  return h("label.check", { key: name }, h("input", { name, type: "checkbox", ...attributes }), label);
}

/** Buttons of which one is pressed. Each option is [value, label]. */
export function switches(label, options, chosen, choose) {
  return h(".chips", { role: "group", "aria-label": label },
    options.map(([value, text]) => h("button.chip", { type: "button", "aria-pressed": value === chosen, onclick: () => choose(value) }, text)));
}

export function number(name, min, max, attributes = {}) {
  return input(name, { type: "number", min, max, step: "any", ...attributes });
}

/**
 * Each option is a word, or [value, label]. A browser quietly picks another when the chosen one goes. With `lost`,
 * it stays instead, under the label that `lost(value)` gives, and the form is refused until another is chosen.
 */
export function select(name, options, { lost, ...attributes } = {}) {
  const labels = new Map(options.map((option) => (Array.isArray(option) ? option : [option, option])));
  const kept = ({ selectedOptions }) =>
    [...selectedOptions]
      .filter(({ value }) => !labels.has(value))
      .map(({ value }) => h("option.lost", { key: value, value }, lost(value)));
  return h("select", { name, ...attributes },
    [...labels].map(([value, label]) => h("option", { key: value, value }, label)), lost && kept);
}

/** It forgets its file when it is opened, or a browser would take choosing the same one again for no change. */
export function fileInput(name, attributes = {}) {
  return input(name, { type: "file", onclick: ({ target }) => void (target.value = ""), ...attributes });
}

export function suggestions(id, words) {
  return h("datalist", { id }, words.map((value) => h("option", { value })));
}

export function tokenGate(hint) {
  const submit = ({ token }) => {
    keepToken(token);
    location.reload();
  };
  return h("section.card.gate",
    h("h1", "This page needs its token"),
    h("p", hint),
    form({ submit },
      field("Token", input("token", { type: "password", required: true, pattern: "[ -~]+" })),
      h("button.primary", "Enter")));
}
