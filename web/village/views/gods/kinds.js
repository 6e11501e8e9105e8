// The fields for each kind of intervention. They are named as in a scenario file.

import { href } from "../../../kit/address.js";
import { h } from "../../../kit/dom.js";
import { checkbox, field, input, number, select, suggestions } from "../../../kit/forms.js";
import { capital } from "../../../kit/parts.js";
import { GOAL_HINT, TRAITS, choice, optional } from "../../acts.js";
import { LAST_DAY } from "../../settings.js";

const AIMS = ["find out", "hide", "blame", "protect", "spread"];

const words = (label, placeholder, required = true) =>
  field(label, h("textarea", { name: "text", rows: 2, placeholder, required }));
const target = (label, options) => field(label, choice("to", options, { required: true }));
const others = (options) => field("And to", choice("others", options, { multiple: true }), "They all get the one story.");
const secret = (barrable) => [
  field("Secrecy", number("secrecy", 0, 1), "0 to 1"),
  field("Kept from", choice("keep_from", barrable, { multiple: true })),
  field("Kept out of", optional("reason", ["guilt", "loyalty", "fear"], "whatever they feel")),
];
const tale = (barrable) => [
  field("Charge", number("charge", -1, 1), "−1 dreadful, 1 joyful"),
  field("Importance", number("importance", 0, 1), "0 to 1"),
  secret(barrable),
  checkbox("pinned", "Pin it, so that it neither fades nor changes"),
];

/** For each kind: what it does, then its main fields and its finer ones, given what the village has. */
export const KINDS = {
  whisper: ["A voice in one head, from nowhere.", ({ hearers, barrable }) => [
    [target("To", hearers), words("Words", "The river remembers what you did.")],
    [others(hearers), tale(barrable)],
  ]],
  rumour: ["A story that someone thinks they heard, and will want to pass on.", ({ names, hearers, barrable }) => [
    [target("To", hearers), words("Words", `${names.at(-1) ?? "Someone"} was seen at the well by night.`)],
    [field("As if from", optional("from", names, "nobody")), others(hearers), tale(barrable)],
  ]],
  happening: ["Something that really happens, in front of witnesses.", ({ hearers, barrable, places }) => [
    [field("Where", optional("place", places, "as the words say")), words("What happens", "Lightning split the old oak.")],
    [field("Done by", input("actor")), field("Witnesses", choice("witnesses", hearers, { multiple: true })), tale(barrable)],
  ]],
  scarcity: ["A shortage, which people will want to explain.", ({ matters, homes }) => [
    [field("Of", input("resource", { required: true, list: "matters", placeholder: matters[0] })), suggestions("matters", matters),
      field("For days", number("days", 1, LAST_DAY, { value: 10, step: 1 }))],
    [field("In", optional("neighbourhood", homes, "every neighbourhood"))],
  ]],
  nudge: ["A push on someone's mood, aims or whereabouts.", ({ hearers, places }) => [
    [target("Whom", hearers),
      h(".pairs", field("Mood", number("mood", -1, 1), "−1 to 1"), field("Agitation", number("arousal", -1, 1), "−1 to 1"),
        field("Send to", optional("place", places, "nowhere"))),
      field("A new goal", input("goal", { placeholder: "find out who took the grain" }), GOAL_HINT)],
    [field("The goal's aim", optional("aim", AIMS, "as its words say"), "With one, the goal is only what or whom it is about."),
      field("Blame them for", input("for")), others(hearers)],
  ]],
  stranger: ["A newcomer, with a story to tell if you like.", ({ names, homes, factions, barrable }) => [
    [h(".pairs", field("Name", input("name", { required: true })), field("Role", input("role", { placeholder: "pedlar" }))),
      words("Their story", "In the next valley the wells have turned to salt.", false)],
    [field("Settles in", optional("neighbourhood", homes, "any neighbourhood")), field("Speaks", input("voice")),
      field("Wants to", input("goals"), GOAL_HINT), field("Knows", choice("knows", names, { multiple: true })),
      factions.length > 0 && field("Belongs to", choice("faction", factions, { multiple: true })),
      field("Looks into misdeeds", optional("inquires", [["true", "yes"], ["false", "no"]], "as their role says")),
      TRAITS.map((trait) => field(capital(trait), number(trait, 0, 1), "0 to 1")), tale(barrable)],
  ]],
  depart: ["Someone leaves or dies, and their memories go with them.", ({ names, hearers, barrable, places }) => [
    [h(".pairs", target("Who", [...names, ["", "nobody"]]), field("How", select("how", ["leaves", "dies"]))),
      words("What is said of it", "If someone does it in secret, only they and any witnesses know who.", false)],
    [field("Where", optional("place", places, "wherever they are")), field("Witnesses", choice("witnesses", hearers, { multiple: true })),
      secret(barrable)],
  ]],
  tell: ["One villager tells another a story of their own, as well as they remember it.", ({ names, hearers }) => [
    [h(".pairs", field("Teller", choice("from", names, { required: true })), target("Hearer", [["", "choose someone"], ...hearers])),
      field("About", input("about"), "Words from the story. If left out, whatever they would most readily tell.")],
    [others(hearers)],
  ]],
  lie: ["Someone says what they do not believe, and may be caught out.", ({ names, hearers, barrable }) => [
    [h(".pairs", field("Liar", choice("from", names, { required: true })), field("To", optional("to", hearers, "whomever they choose"))),
      words("The lie, in their words", "I never took the grain.")],
    [others(hearers), tale(barrable)],
  ]],
  say: ["A player says something. It is believed as far as they are trusted, and may be passed on.", ({ players, hearers, barrable }) => [
    [!players.length && h("p.note", "This world has no players yet. ", h("a", { href: href({ view: "edit", id: null }) }, "Add one"), "."),
      h(".pairs", field("Player", choice("from", players, { required: true })), target("To", hearers)),
      words("What they say", "I never went near the mill."),
      checkbox("lie", "It is a lie: the player knows it to be false")],
    [others(hearers), tale(barrable)],
  ]],
  meet: ["Villagers talk, and pass on whatever they would.", ({ people, places }) => [
    [h(".pairs", field("Who", choice("who", people, { required: true })), field("Meets", choice("with", [["", "choose someone"], ...people], { required: true }))),
      field("Where", optional("place", places, "wherever they are"))],
    [field("And with", choice("company", people, { multiple: true }), "Each two of them talk.")],
  ]],
  move: ["Someone goes somewhere, and sees whatever happens there.", ({ hearers, places }) => [
    [h(".pairs", field("Who", choice("who", hearers, { required: true })), field("Goes to", choice("place", [["", "choose a place"], ...places], { required: true })))],
    [field("And with", choice("company", hearers, { multiple: true }))],
  ]],
};

/** The form's values as a scenario file would have them. */
export function actOf(kind, { others, with: partner, company = [], aim, for: trouble, ...values }) {
  if (aim && !values.goal) throw new Error("Say what or whom the goal is about.");
  const partOf = ([name]) => (TRAITS.includes(name) ? "traits" : name.startsWith("story.") ? "story" : "rest");
  const { traits, story, rest } = Object.groupBy(Object.entries({ kind, ...values }), partOf);
  return {
    ...Object.fromEntries(rest),
    ...(traits && { traits: Object.fromEntries(traits) }),
    ...(story && { story: Object.fromEntries(story.map(([name, value]) => [name.slice("story.".length), value])) }),
    ...(others && { to: [values.to, ...others].filter(Boolean) }),
    ...(values.who && { who: [values.who, partner, ...company].filter(Boolean) }),
    ...((aim || trouble) && { goal: { [aim ?? "text"]: values.goal, for: trouble } }),
  };
}
