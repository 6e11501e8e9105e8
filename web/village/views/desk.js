// The game master's desk: what is being said, by whom, and whether it is true; and a table to roll on.

import { href, slide } from "../../kit/address.js";
import { h } from "../../kit/dom.js";
import { checkbox, field, filledIn, form, input, select } from "../../kit/forms.js";
import { card, count, heading, listed, rows, tag } from "../../kit/parts.js";
import { choicesIn } from "../acts.js";
import { excerpt, isWhole } from "../excerpt.js";
import { VERDICTS, verdictTag } from "../lies.js";
import { traceHref, who } from "../prose.js";
import { USUAL_DIE, rollable } from "./desk/table.js";

export const title = "Desk";

const MOST_RUMOURS = 30;
const MOST_NAMES = 8;
const NO_FILTER = { about: null, by: null, place: null, verdict: null, everything: null };

/** A filter or a die that is refused is told of in its place, where it can be put right. */
function orRefusal(refusal) {
  if (![400, 404].includes(refusal.status)) throw refusal;
  return { refusal };
}

export async function load(now) {
  if (now.exported) return { desk: await now.get("desk") };
  const { about, by, place, verdict, everything, die = USUAL_DIE } = now.address;
  const filter = { about, by, place, everything };
  const [scene, desk, table] = await Promise.all([
    now.get("scene"),
    now.get("desk", { ...filter, verdict, limit: isWhole("talk") ? null : MOST_RUMOURS }).catch(orRefusal),
    now.get("rumour-table", { ...filter, die }).catch(orRefusal),
  ]);
  return { choices: choicesIn(scene, {}), desk, table, filter };
}

export function render({ choices, desk, table, filter }, now) {
  const lede = "What is being said and hidden, each with a verdict against what happened.";
  if (now.exported) return h(".narrow", heading("The desk", [lede, desk.tick < now.tick && ` As of day ${desk.tick}.`]), talk(desk));
  return [
    heading("The desk", lede, playersLink()),
    h(".beside.wide", h(".aside", rollable(table, filter, now)), talk(desk, filters(choices, now.address), now.address)),
  ];
}

function talk({ rumours = [], total = 0, refusal }, controls, address = {}) {
  const [shown, more] = excerpt("talk", rumours, { most: MOST_RUMOURS, total, first: "the most notable" });
  const isFiltered = Object.keys(NO_FILTER).some((part) => address[part]);
  return card("What is being said",
    controls,
    refusal ? h("p.fault", refusal.message) : rows(shown, rumour, isFiltered ? "Nothing like that is being said." : "Nobody has anything to tell yet."),
    more);
}

function playersLink() {
  return h(".aside-link.unprinted",
    h("a.button", { href: "/players", target: "_blank" }, "Open the players’ page"),
    h("small", "No spoilers. It shows today, on the branch being served."));
}

function filters({ names, factions, places }, address) {
  const apply = (values) => slide({ ...NO_FILTER, ...values });
  const among = (name, none, options) => {
    const chosen = address[name] ?? "";
    const isOffered = !chosen || options.some((option) => [option].flat()[0] === chosen);
    return select(name, [["", none], ...options, ...(isOffered ? [] : [chosen])], { ".value": chosen });
  };
  return form({ submit: apply, onchange: ({ currentTarget }) => apply(filledIn(currentTarget)), role: "search", "aria-label": "Filter the talk" },
    h(".pairs",
      field("About", input("about", { type: "search", value: address.about, placeholder: "a name or words" })),
      field("Known to", among("by", "anyone", [...names, ...factions])),
      field("Heard at", among("place", "any place", places)),
      field("Verdict", among("verdict", "any", Object.entries(VERDICTS).map(([verdict, [label]]) => [verdict, label])))),
    checkbox("everything", "With the small talk", { ".checked": Boolean(address.everything) }));
}

function people(label, names) {
  const linked = names.slice(0, MOST_NAMES).map((name, index) => [index > 0 && ", ", who(name)]);
  const rest = names.slice(MOST_NAMES);
  return names.length > 0 &&
    h("span", `${label} `, linked, rest.length > 0 && h("span", { title: listed(rest, Infinity) }, ` and ${count(rest.length, "other")}`));
}

function rumour(each) {
  const { text, reason, happening, origin, began, secret, said_by: said, hidden_by: hidden, heard_by: heard } = each;
  return h("li.rumour", { key: `${origin} ${text}` },
    verdictTag(each),
    h("div",
      h("p", h("a.quiet", { href: href({ view: "rumours", id: origin }) }, text), secret && [" ", tag("secret", "myth")]),
      h("p.reason", reason),
      h("small.inline.links",
        people("Said by", said), people("Hidden by", hidden), people("Heard by", heard),
        h("span", `Since day ${began}`),
        h("a", { href: href({ view: "rumours", id: origin }) }, "Who told whom"),
        happening && h("a", { href: traceHref(happening) }, "What happened"))));
}
