// The top of the page: the views, the branch, and what the clock and the model are doing.

import { go, href } from "../kit/address.js";
import { h } from "../kit/dom.js";
import { select } from "../kit/forms.js";
import { GROUPS, viewNamed } from "./views/index.js";

export function masthead(now, trouble) {
  const reason = now?.pulse.clock.reason;
  return [
    h(".mast",
      h("a.brand", { href: href({ view: null, id: null }) }, h("img", { src: "/web/kit/lantern.svg", alt: "" }), "Lethe"),
      now && [navigation(now), whereabouts(now)]),
    now?.pulse.spend && spending(now.pulse),
    h("div", { role: "status" },
      trouble && h("p.notice", `${trouble.message} The page will carry on when it is back.`),
      reason && h("p.notice", `Paused. ${reason}`)),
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

function spending({ mind, spend, clock }) {
  return h("p.spend",
    [
      `Mind: ${mind}`,
      `${spend.calls.toLocaleString("en")} calls today`,
      `${spend.tokens.toLocaleString("en")} of ${spend.daily_tokens.toLocaleString("en")} tokens`,
      `$${spend.cost_usd.toFixed(2)} of $${spend.daily_cost_usd.toFixed(2)}`,
      clock.paced_seconds != null && `paced to a tick every ${Math.ceil(Math.max(clock.paced_seconds, clock.seconds))} s`,
    ].filter(Boolean).join(" · "));
}
