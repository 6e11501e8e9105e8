// The stories going round, and the tree of who told one to whom.

import { href } from "../../kit/address.js";
import { h } from "../../kit/dom.js";
import { card, count, empty, heading, legend, listed, rows, tag } from "../../kit/parts.js";
import { inTreeOrder, lanes } from "../drawing/lanes.js";
import { excerpt } from "../excerpt.js";
import { lieFacts, lieTag, verdictTag } from "../lies.js";
import { line, lit, traceHref, villagerHref } from "../prose.js";

export const title = "Rumours";

const MOST_RUMOURS = 80;

export async function load(now) {
  const rumours = await now.get("rumours");
  const id = now.hasHappened(now.address.id) ? now.address.id : rumours[0]?.origin;
  return { rumours, tree: id && (await now.get("rumour-tree", { id })) };
}

export function render({ rumours, tree }, now) {
  const summary = ({ origin, began_as: text, began, holders, god, blamed, accusing, lie, ruling }) =>
    h("li", { key: origin },
      h("a.choice", { href: href({ id: origin }), "aria-current": origin === tree.origin },
        text,
        h("small.inline",
          `Since day ${began} · held by ${holders}`, blamed.length > 0 && ` · ${accusing ? "laid on" : "told of"} ${listed(blamed, 3)}`,
          god && tag(god, "lantern"), lie ? lieTag("began as a lie") : verdictTag(ruling))));
  const [going, more] = excerpt("rumours", rumours, { most: MOST_RUMOURS, first: "the most widely held" });
  return [
    heading("Rumours", "Every story that someone has at second hand, as it began, and what the telling has done to it."),
    tree
      ? h(".beside.flipped",
          h(".aside", card("Going round", h(".scroll.tall", rows(going, summary, "None today.")), more)),
          h(".stack", family(tree), versions(tree)))
      : card("Going round", empty("No story has been passed on yet.", !now.exported && [" Let a few days go by, or ", h("a", { href: href({ view: "gods" }) }, "plant one"), "."])),
  ];
}

function family({ source, lie, carriers, tellings, tick }) {
  const lane = ({ memory, villager, parent, versions: told, lost, liar }) => ({
    id: memory,
    parent,
    label: h("a", { href: lost == null ? villagerHref(villager, memory) : traceHref(memory), title: villager }, villager, liar && [" ", lieTag("liar")]),
    spans: [{ from: told[0].tick, to: lost ?? tick, tone: lost == null ? "river" : "ash" }],
    dots: told.map((version, index) => ({
      at: version.tick,
      tone: !index ? "lantern" : version.blamed === told[index - 1].blamed ? "river" : "ember",
      title: `Day ${version.tick}: ${version.text}`,
    })),
  });
  const ordered = inTreeOrder(carriers, ({ memory }) => memory, ({ parent }) => parent);
  return card("Who told whom",
    lie ? h(".stack.close", lieFacts(lie)) : rows([source], line),
    h(".scroll", lanes({ label: `${count(tellings, "telling")} of the story`, rows: ordered.map(lane), from: source.tick, to: tick })),
    legend([["lantern", "saw or heard it"], ["river", "the words changed"], ["ember", "the doer changed"], ["ash dash", "since lost"]]));
}

function versions({ carriers }) {
  const alike = Map.groupBy(carriers.filter(({ lost, liar }) => lost == null && !liar), ({ text }) => text);
  const version = ([text, holders]) =>
    h("li",
      h("a.choice", { href: villagerHref(holders[0].villager, holders[0].memory) },
        h("blockquote", holders[0].changes.length ? lit(holders[0].changes, "removed") : text),
        h("small", listed([...new Set(holders.map(({ villager }) => villager))], 8))));
  return card("How it is told now", rows([...alike].sort((a, b) => b[1].length - a[1].length), version, "Nobody remembers it."));
}
