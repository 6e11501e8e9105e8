// Narrowing the list to a scope, a tag or a period, and moving memories between scopes.

import { go } from "../kit/address.js";
import { get, post } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { field, form, input, select } from "../kit/forms.js";
import { count } from "../kit/parts.js";
import { attempt, notify } from "./notices.js";

/** What is typed in each box that moves, which must outlast a look at the store. */
const typed = new Map();

export const narrowing = ({ scope, tag, since, until }) =>
  ({ scope, tag, since: moment(since, "00:00"), until: moment(until, "23:59:59.999") });

/** A day is the browser's, as on the cards, and the server may be in another zone. */
function moment(day, time) {
  const local = new Date(`${day}T${time}`);
  return local.getFullYear() > 1 && local.getFullYear() < 9999 ? local.toISOString() : day;
}

export async function loadLabels({ scope }) {
  const [{ scopes }, { tags }] = await Promise.all([get("scopes"), get("tags", { scope })]);
  return { scopes: scopes.filter(({ name }) => name), tags };
}

export function narrowers({ scopes, tags }, place) {
  const onchange = ({ target }) => go({ [target.name]: target.value, page: null });
  function chooser(label, name, counts) {
    const value = place[name] ?? "";
    const options = counts.map((each) => [each.name, `${each.name} (${each.count.toLocaleString("en")})`]);
    if (value && !counts.some((each) => each.name === value)) options.push([value, value]);
    return options.length > 0 && field(label, select(name, [["", "any"], ...options], { ".value": value, onchange }));
  }
  function date(label, name) {
    const unlessTyping = document.activeElement?.name !== name && { ".value": place[name] ?? "" };
    return field(label, input(name, { type: "date", max: "9999-12-31", onchange, ...unlessTyping }));
  }
  return h(".filters.narrowers",
    chooser("Scope", "scope", scopes), chooser("Tag", "tag", tags), date("Since", "since"), date("Until", "until"));
}

/** `which` is `{id}`, or `{from}` with or without a `tag`. */
export function mover(title, which, refresh) {
  const key = `move ${JSON.stringify(which)}`;
  const submit = () =>
    attempt(key, "Nothing was moved.", async () => {
      const { to, moved, merged } = await post("move", {}, { ...which, to: typed.get(key) ?? "" });
      const duplicates = merged ? ` ${count(merged, "duplicate was", "duplicates were")} merged.` : "";
      notify(key, `Moved ${count(moved, "memory", "memories")} to ${to ? `“${to}”` : "no scope"}.${duplicates}`, { tone: "moss" });
      typed.delete(key);
      await refresh();
    });
  const oninput = ({ target }) => typed.set(key, target.value);
  return h("details.mover", { key }, h("summary", title),
    form({ submit },
      field("New scope", input("to", { ".value": typed.get(key) ?? "", oninput }), "With none, it is seen in every project."),
      h("button", "Move")));
}

export function bulkMover({ scope, tag }, refresh) {
  const title = `Move all of “${scope}”${tag ? ` that has the tag “${tag}”` : ""}`;
  return scope && mover(title, { from: scope, tag }, refresh);
}
