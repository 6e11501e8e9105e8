// One page to take to the table: what has changed, and what each villager knows, hides and thinks of each player.

import { href, slide } from "../../kit/address.js";
import { download } from "../../kit/api.js";
import { h } from "../../kit/dom.js";
import { field, form, number, select } from "../../kit/forms.js";
import { count, empty, facts, heading, rows, table, tag } from "../../kit/parts.js";
import { isWhole } from "../excerpt.js";
import { verdictTag } from "../lies.js";
import { line, who } from "../prose.js";

export const title = "Brief";

const STANDINGS = { exile: "in exile", shunning: "shunned", inquiring: "inquiring" };
const RETICENCE = { goal: "on purpose", confidence: "a confidence", lie: "own lie" };
const REGARDS = { clears: "defends", wary: "is wary of", admires: "thinks well of" };

export async function load(now) {
  const [{ villagers }, { players }] = await Promise.all([now.get("society"), now.get("vocabulary")]);
  const people = [...players, ...villagers.map(({ name }) => name).sort()];
  const since = Number.parseInt(now.address.since);
  const asked = {
    of: people.find((name) => name === now.address.of),
    since: since >= 0 ? Math.min(since, now.tick) : null,
    everything: isWhole("brief"),
  };
  return { people, asked, brief: await now.get("brief", asked) };
}

export function render({ people, asked, brief }, now) {
  const save = () => download("brief", { ...now.where, at: now.tick, ...asked, format: "markdown" }, `${now.pulse.world}-brief-day-${now.tick}.md`);
  const actions = { print: () => print(), save };
  async function submit({ since, then }) {
    slide({ since });
    await actions[then]?.();
  }
  return h(".narrow",
    h(".stack",
      h(".unprinted",
        heading("The brief", "A page to take to the table."),
        form({ submit, class: "inline", "aria-label": "Brief" },
          field("Since day", number("since", 0, now.tick, {
            step: 1, value: asked.since, placeholder: brief.since, onchange: ({ target }) => target.validity.valid && slide({ since: target.value }),
          })),
          field("Of", select("of", [["", "the whole town"], ...people], { ".value": asked.of ?? "", onchange: ({ target }) => slide({ of: target.value }) })),
          h("button", { hidden: true }, "Show"),
          h("button.primary", { name: "then", value: "print" }, "Print"),
          h("button", { name: "then", value: "save" }, "Save as Markdown"))),
      sheet(brief)));
}

function sheet(brief) {
  const { name, of, tick, since, notes, changes, faded, stories, villagers, players } = brief;
  const columns = ["Villager", "Knows", "Hides", "Of the players"].slice(0, players.length ? 4 : 3);
  const happened = [...changes, ...faded.map((quote) => ({ text: "No longer told:", quote }))];
  return h("article.card.brief",
    h("h2", `${of ?? name}: the brief for day ${tick}`),
    Object.keys(notes).length > 0 && facts(Object.entries(notes)),
    h("h3", `Since day ${since}`),
    rows(happened, line, "Nothing of note has happened."),
    h("h3", "What is said, and what is hidden"),
    stories.length ? h("ol", stories.map(story)) : empty("Nothing is being said."),
    h("h3", "Who knows what"),
    table(columns, villagers.map((each) => [person(each), each.knows.join(", "), hides(each), thinks(each, since)].slice(0, columns.length))),
    h("p.note",
      stories.length > 0 && "The numbers are those of the stories above. ",
      players.length > 0 && "Of a player who is not named, they have no opinion. ",
      leftOut(brief)));
}

function leftOut({ more_changes: changes, more_stories: stories, more_villagers: villagers }) {
  const rest = [changes > 0 && count(changes, "lesser event"), stories > 0 && count(stories, "story", "stories"), villagers > 0 && count(villagers, "villager")];
  const toggle = (all, label) => h("a.unprinted", { href: href({ all }) }, label);
  if (isWhole("brief")) return toggle(null, "Keep to one page");
  return rest.some(Boolean) && [`Left out: ${rest.filter(Boolean).join(", ")}. `, toggle("brief", "Show all")];
}

function story(each) {
  const { number: value, text, reason, origin, secret, leaked, reached, said_by: said } = each;
  const reach = [
    said.length > 0 && `said by ${said.length}`,
    each.new ? "new" : leaked ? "no longer a secret" : reached.length > 0 && `${count(reached.length, "more has", "more have")} it`,
  ].filter(Boolean);
  return h("li", { value },
    h("a.quiet", { href: href({ view: "rumours", id: origin }) }, text), " ", verdictTag(each), " ", secret && [tag("secret", "myth"), " "],
    h("small", reason, reach.length > 0 && ` (${reach.join("; ")})`));
}

function person({ name, role, standing }) {
  return [who(name), " ", h("small", [role, STANDINGS[standing]].filter(Boolean).join(", "))];
}

function hides({ hides: hidden, hides_more: more }) {
  const groups = [...Map.groupBy(hidden, ({ why }) => why)];
  const told = groups.map(([why, some]) => `${some.map((each) => each.story).join(", ")} (${RETICENCE[why] ?? why})`);
  return [...told, ...(more ? [`${more} not listed`] : [])].join("; ");
}

/** Players who are regarded alike are named together. The stories go with the first thing said of each. */
function thinks({ opinions }, since) {
  const views = opinions.flatMap(({ player, regard, was, stories }) =>
    (regard.length || !stories.length ? regard : ["has heard of"]).map((view, index) => {
      const marks = [!index && stories.join(", "), since > 0 && regard.length > 0 && !was.includes(view) && "new"].filter(Boolean);
      return { view, whom: marks.length ? `${player} (${marks.join("; ")})` : player };
    }));
  return [...Map.groupBy(views, ({ view }) => view)]
    .map(([view, some]) => `${REGARDS[view] ?? view} ${some.map(({ whom }) => whom).join(", ")}`).join("; ");
}
