// A villager's memories: as curves, as a list, and one at a time beside how it began.

import { href } from "../../../kit/address.js";
import { chart } from "../../../kit/chart.js";
import { h } from "../../../kit/dom.js";
import { bar, card, count, empty, gauge, legend, percent, rows, tag, whole } from "../../../kit/parts.js";
import { lieTag, verdictTag } from "../../lies.js";
import { lineage, sideBySide, villagerHref } from "../../prose.js";

const FEWEST_DAYS = 10;
const MOST_BRIGHT_CURVES = 12;
const THRESHOLDS = {
  drift: "details drift",
  source: "the teller is forgotten",
  misattribution: "the blame moves",
  conflation: "memories merge",
};
const OCCASIONS = {
  telling: "in telling it",
  reminder: "on being reminded",
  thought: "in a passing thought",
  reflection: "in thinking a trouble over",
};

/** The fidelity of a human memory is the chance that its gist comes to mind. */
const isHuman = ({ curve }) => curve.kind === "history" || curve.uses?.length > 0;

export function forgettingCurves({ memories, thresholds, since, tick }, villager, chosen) {
  const held = new Map(villager.memories.map((memory) => [memory.id, memory]));
  const picked = memories.some(({ memory }) => memory === chosen);
  const brightest = new Set(picked ? [chosen] : [...held.keys()].slice(0, MOST_BRIGHT_CURVES));
  const colour = (id) => (id === chosen ? "lantern bold" : held.get(id).core ? "myth" : "river");
  const tone = (id) => [colour(id), !brightest.has(id) && "faint"];
  const marked = memories.filter(({ memory }) => brightest.has(memory));
  const today = ({ memory, fidelity }) => ({ x: fidelity.at(-1)?.[0], y: fidelity.at(-1)?.[1], tone: colour(memory) });
  const human = villager.memories.some(isHuman);
  // The telling that rewrites a human memory also lifts it, so its mark goes where the day left the line.
  const rewritten = ({ rewrites, fidelity: line }) =>
    rewrites.map(({ tick: x, fidelity, kind, occasion }) => ({
      x,
      y: (human && line.find(([day]) => day === x)?.[1]) || fidelity,
      tone: "ember",
      title: `Day ${x}: ${kind}${occasion ? `, ${OCCASIONS[occasion]}` : ""}`,
    }));
  return card("How the memories fade",
    chart({
      label: `The ${human ? "chance of recall" : "fidelity"} of ${count(memories.length, "memory", "memories")}, from day ${since} to day ${tick}`,
      lines: memories.map(({ memory, fidelity }) => ({ points: fidelity, tone: tone(memory) })),
      rules: Object.entries(thresholds).map(([kind, y]) => ({ y, label: `${percent(y)}: ${THRESHOLDS[kind]}` })),
      dots: [...marked.map(today).filter(({ x }) => x === tick), ...marked.flatMap(rewritten).filter(({ x }) => x >= since)],
      from: since, to: Math.max(tick, since + FEWEST_DAYS), height: 210,
    }),
    legend([["river dash", "held"], ["myth dash", "core"], ["ember", "rewritten"]]),
    human && h("p.note", "Each line is the chance that a memory's gist comes to mind, from 100% at the top to none. Telling it or hearing it again lifts the line."),
    memories.length < held.size && h("p.note", `Drawn for the most important ${memories.length} of ${whole(held.size)}.`));
}

export function memoryRow(name, memory, chosen) {
  const { id, text, fidelity, confidence, core, secrecy, lapsed, lie } = memory;
  return h("li", { key: id },
    h("a.choice.memory", { href: villagerHref(name, id), "aria-current": id === chosen },
      h("span", { class: lie && "untrue" }, text),
      h("small.inline",
        bar(fidelity, core ? "myth" : "river"),
        `${source(name, memory)} · ${percent(fidelity)} ${isHuman(memory) ? "chance of recall" : "intact"}`,
        !lie && ` · ${percent(confidence)} sure`,
        veracity(memory),
        core && tag("core", "myth"),
        memory.pinned && tag("pinned", "lantern"),
        secrecy >= 0.5 && tag("secret"),
        !memory.comes_to_mind && tag("no longer comes to mind")),
      lapsed.length > 0 && h("small", `Lapsed: ${lapsed.join("; ")}`)));
}

/** Accuracy is measured against how a story began, so it says nothing of the truth of one that was planted. */
function veracity({ accuracy, planted, ruling, lie, from_lie: fromLie }) {
  if (fromLie) return lieTag(lie ? "their own lie" : "began as a lie");
  if (planted) return [tag("planted"), ruling && verdictTag(ruling)];
  return tag(`${percent(accuracy)} true`, accuracy < 0.75 ? "ember" : "moss");
}

function source(name, { source: believed, hearsay, teller, formed, lie }) {
  if (lie) return `${name} made it up on day ${formed}, and does not believe it`;
  if (believed === "seen") {
    return hearsay ? `${name} only heard it, on day ${formed}, but remembers seeing it` : `${name} saw it on day ${formed}`;
  }
  return `${name} heard ${believed === "voice" ? "a voice say it" : teller ? `it from ${teller}` : "it somewhere"} on day ${formed}`;
}

export function memoryList({ name, memories }, chosen) {
  return card("Memories",
    memories.length
      ? [
          h("p.note", "Choose one to lay it beside how it began."),
          h(".scroll", rows(memories, (memory) => memoryRow(name, memory, chosen))),
        ]
      : empty(`${name} remembers nothing yet.`));
}

/** `memory` is undefined once it has been forgotten. */
export function autopsy(trace, memory, controls) {
  const { rewrites, retellings, fidelity } = trace.autopsy;
  return h("section.card.lit",
    h(".spread", h("h2", "Autopsy of a memory"), h("a.button", { href: href({ id: null }) }, "Close")),
    sideBySide(trace.autopsy),
    trace.finding && h("p", trace.finding, trace.root === "lie" && [" ", lieTag()]),
    memory?.parts.length > 0 && retention(memory.parts),
    h("p.note", `Rewritten ${count(rewrites.length, "time")}, and heard again ${count(retellings.length, "time")}.`, fidelity == null && " It has since been forgotten.",
      memory?.comes_to_mind === false && " It no longer comes to mind."),
    controls,
    h("details", h("summary", "Every step"), h(".stack", lineage({ ...trace, finding: null }))));
}

function retention(parts) {
  const part = ({ text, retention: share, lapsed }) => gauge([text, lapsed && [" ", tag("lapsed", "ember")]], share, lapsed ? "ember" : "river");
  return h(".retention", h("h3", "The chance of keeping each part this long"), parts.map(part));
}
