// The fields for each edit of the setting. They are named as in a scenario file.

import { h } from "../../../kit/dom.js";
import { checkbox, field, input, select } from "../../../kit/forms.js";
import { choice, optional } from "../../acts.js";

const STANDINGS = ["allied", "friendly", "neutral", "wary", "rival", "hostile"];
const LISTS = ["things", "words"];

const name = (placeholder) => field("Name", input("name", { required: true, placeholder }));
const notes = () => field("Notes", h("textarea", { name: "notes", rows: 2 }), "For you alone. No villager or player sees them.");
const needed = (key, options) => choice(key, [["", "choose one"], ...options], { required: true });
const outsider = (placeholder, factions) => [
  h(".pairs", name(placeholder), field("Role", input("role")), field("Pronouns", optional("pronouns", ["she", "he", "they"], "by the name"))),
  factions.length > 0 && field("Belongs to", choice("faction", factions, { multiple: true })),
  notes(),
];

/** `has` gives those of the kind that the world has already. */
export const KINDS = {
  place: {
    label: "Place",
    meaning: "Somewhere to go, and for things to happen.",
    action: "Add the place",
    has: ({ places }) => places,
    fields: ({ homes }) => [h(".pairs", name("the smithy"), homes.length > 1 && field("Neighbourhood", needed("neighbourhood", homes))), notes()],
  },
  matter: {
    label: "Matter",
    meaning: "A standing topic that people form beliefs about.",
    action: "Add the matter",
    has: ({ matters }) => matters,
    fields: () => [
      name("the relics"),
      field("Things that stand for it", input("things", { placeholder: "the chalice, the finger bone" }), "With commas between."),
      field("Other words for it", input("words", { placeholder: "relic, reliquary" }), "With commas between."),
    ],
  },
  player: {
    label: "Player",
    meaning: "Someone whom a person plays. They ask, speak and are talked about, and the simulation never moves them.",
    action: "Add the player",
    has: ({ players }) => players,
    fields: ({ factions }) => outsider("Wren", factions),
  },
  offstage: {
    label: "Someone offstage",
    meaning: "Someone who is only talked about. A new villager is a stranger, under Gods.",
    action: "Add them",
    has: ({ offstage, players }) => offstage.filter((each) => !players.includes(each)),
    fields: ({ factions }) => [outsider("the Baron", factions), checkbox("dead", "They are dead")],
  },
  faction: {
    label: "Faction",
    meaning: "Its members trust and shield each other.",
    action: "Add the faction",
    has: ({ factions }) => factions,
    fields: ({ names, offstage, places }) => [
      h(".pairs", name("the Smugglers"), field("Meets at", optional("place", places, "nowhere in particular"))),
      field("Members", choice("members", [...names, ...offstage], { multiple: true, size: 6 })),
      notes(),
    ],
  },
  join: {
    label: "Membership",
    meaning: "Someone joins a faction, or leaves one.",
    action: "Change it",
    fields: ({ people, offstage, factions }) => h(".pairs",
      field("Who", needed("who", [...people, ...offstage])),
      field("Joins or leaves", select("kind", [["join", "joins"], ["leave", "leaves"]])),
      field("Faction", needed("faction", factions))),
  },
  standing: {
    label: "Standing",
    meaning: "How two factions regard each other.",
    action: "Change it",
    fields: ({ factions }) => h(".pairs",
      field("Between", needed("from", factions)), field("And", needed("to", factions)), field("They are", needed("standing", STANDINGS))),
  },
};

export function editOf(kind, values) {
  const listed = (text) => text.split(",").map((each) => each.trim()).filter(Boolean);
  return { kind, ...Object.fromEntries(Object.entries(values).map(([key, value]) => [key, LISTS.includes(key) ? listed(value) : value])) };
}
