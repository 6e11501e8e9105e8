// Forms that say how they went, and keep what was typed when they fail.

import { keepToken } from "./api.js";
import { h } from "./dom.js";

/** `submit` gets the fields that were filled in, and the form. What it returns or throws is shown below. */
export function form({ submit, ...attributes }, ...children) {
  async function onsubmit(event) {
    event.preventDefault();
    const element = event.currentTarget;
    const outcome = element.lastElementChild;
    if (element.ariaBusy === "true") return;
    element.ariaBusy = "true";
    outcome.textContent = "";
    outcome.classList.remove("fault");
    try {
      outcome.textContent = (await submit(filledIn(element, event.submitter), element)) ?? "";
    } catch (error) {
      outcome.classList.add("fault");
      outcome.textContent = error.message;
    } finally {
      element.ariaBusy = "false";
    }
  }
  return h("form", { ...attributes, onsubmit }, children, h("p.outcome", { role: "status" }));
}

function filledIn(element, submitter) {
  const values = {};
  for (const [name, value] of new FormData(element, submitter)) {
    const { type } = element.elements[name];
    if (value instanceof File ? !value.name : !value.trim()) continue;
    if (type === "select-multiple") (values[name] ??= []).push(value);
    else values[name] = type === "number" ? Number(value) : value;
  }
  return values;
}

export function field(label, control, hint) {
  return h("label.field", { key: label }, h("span", label), control, hint && h("small", hint));
}

export function input(name, attributes = {}) {
  return h("input", { name, type: "text", autocomplete: "off", ...attributes });
}

export function number(name, min, max, attributes = {}) {
  return input(name, { type: "number", min, max, step: "any", ...attributes });
}

/** Each option is a word, or [value, label]. */
export function select(name, options, attributes = {}) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  return h("select", { name, ...attributes }, pairs.map(([value, label]) => h("option", { key: value, value }, label)));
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
