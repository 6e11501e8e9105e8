// The top of the page: the views, the branch, and what its model has spent.

import { go, href } from "../kit/address.js";
import { h } from "../kit/dom.js";
import { select } from "../kit/forms.js";
import { count, whole } from "../kit/parts.js";
import { GROUPS, viewNamed } from "./views/index.js";

export function masthead(now) {
  return [
    h(".mast",
      h("a.brand", { href: href({ view: null, id: null }) }, h("img", { src: "/web/kit/lantern.svg", alt: "" }), "Lethe"),
      now && [navigation(now), now.exported ? provenance(now) : whereabouts(now)]),
    now?.pulse.spend && spending(now.pulse),
  ];
}

function navigation(now) {
  const current = viewNamed(now.address.view);
  const link = ([name, view]) =>
    h("a", { href: href({ view: name, id: null }), "aria-current": view === current && "page" }, view.title);
  return h("nav", { "aria-label": "Views" },
    Object.entries(GROUPS).map(([group, views]) => h(".group", h("span", group), Object.entries(views).map(link))));
}

function whereabouts({ pulse }) {
  return h(".whereabouts",
    select("branch", pulse.branches.map(({ name }) => [name, `branch: ${name}`]), {
      "aria-label": "Branch",
      ".value": pulse.branch,
      onchange: (event) => go({ branch: event.target.value, id: null, other: null }),
    }),
    h("a.button", { href: href({ view: "worlds", id: null }) }, "Worlds"));
}

function provenance({ pulse, first, head }) {
  return h("p.note.provenance", [pulse.name, pulse.branch !== "main" && pulse.branch, `days ${first} to ${head}`].filter(Boolean).join(" · "));
}

function spending({ mind, spend, clock }) {
  const paced = clock.running && !clock.reason && clock.paced_seconds > clock.seconds;
  return h("p.spend",
    [
      `Mind: ${mind}`,
      `${count(spend.calls, "call")} today`,
      `${whole(spend.tokens)} of ${count(spend.daily_tokens, "token")}`,
      `${dollars(spend.cost_usd)} of ${dollars(spend.daily_cost_usd)}`,
      paced && `paced to a tick every ${whole(Math.ceil(clock.paced_seconds))} s`,
    ].filter(Boolean).join(" · "));
}

/** A sum of less than a cent is not shown as nothing. */
function dollars(sum) {
  const digits = sum > 0 && sum < 0.01 ? { maximumSignificantDigits: 2 } : {};
  return sum.toLocaleString("en", { style: "currency", currency: "USD", ...digits });
}
