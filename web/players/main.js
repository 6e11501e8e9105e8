// The players' page. It asks for the players' view by name, so that it shows no more with the owner's token.

import { address, go, onAddress } from "../kit/address.js";
import { Refusal, get, takeTokenFromAddress } from "../kit/api.js";
import { h, oneAtATime, patch } from "../kit/dom.js";
import { tokenGate } from "../kit/forms.js";
import { latest, neighbourhoodChips, people, talkOfTheTown } from "./cards.js";
import { conversation } from "./conversation.js";
import { map } from "./map.js";
import { wordsFor } from "./words.js";

const LOOK_MS = 1000;
const PATIENCE_MS = 30_000;
const DAYS_OF_NEWS = 30;
const MOST_ITEMS = 10;
const [NARROW, BESIDE] = [900, 26 * 16 + 16];

const [header, main] = ["masthead", "main"].map((id) => document.getElementById(id));
let seen = null;
let trouble = null;

const look = oneAtATime(async () => {
  const { language } = address();
  const read = (route, values) =>
    get(route, { players: true, language, ...values }, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
  try {
    const { edition } = await read("pulse");
    if (edition === seen?.edition && !trouble) return;
    const [town, talk, news] = await Promise.all([read("village"), read("talk", { limit: MOST_ITEMS }), read("news", { days: DAYS_OF_NEWS })]);
    seen = { edition, town, talk, news: news.slice(-MOST_ITEMS) };
    trouble = null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    trouble = error;
  }
  draw();
});

function draw() {
  const words = wordsFor(seen?.town.language);
  if (trouble?.status === 401) seen = null;
  const town = seen?.town;
  const player = town?.players.find((name) => name === address().as);
  patch(header, masthead(town, player, words),
    h("div", { role: "status" }, trouble && trouble.status !== 401 && h("p.notice", trouble.status ? trouble.message : words.away)));
  if (!town) return patch(main, trouble?.status === 401 && tokenGate(words.gate));

  const { villager, neighbourhood } = address();
  const wanted = neighbourhood ?? town.villagers.find(({ name }) => name === villager)?.among;
  const shown = town.neighbourhoods.find(({ name }) => name === wanted) ?? town.neighbourhoods[0];
  patch(main, h(".table", { "data-tick": town.tick },
    h(".stack.close.scene", neighbourhoodChips(town, shown, words), map(town, shown, villager, mapWidth(), words)),
    conversation(town, villager, player, words, spoke),
    h(".stack.tidings", people(town, shown, words), h(".halves", talkOfTheTown(seen.talk, words), latest(seen.news, words)))));
  document.documentElement.lang = town.language;
  document.title = `${town.name} · ${town.day}`;
}

function masthead(town, player, words) {
  const option = (value, label) => h("option", { key: value, value }, label);
  return h(".mast",
    h(".brand", h("img", { src: "/web/kit/lantern.svg", alt: "" }), town ? h("h1", town.name) : "Lethe"),
    h("p.today", town?.day),
    town?.players.length > 0 && h("label.inline", h("small", words.playingAs),
      h("select", { ".value": player ?? "", onchange: ({ target }) => go({ as: target.value }) },
        option("", words.stranger), town.players.map((name) => option(name, name)))));
}

function mapWidth() {
  const inside = main.clientWidth - 2 * parseFloat(getComputedStyle(main).paddingLeft);
  return Math.max(300, Math.round(inside - (innerWidth > NARROW ? BESIDE : 0)));
}

function showLastWords() {
  const log = main.querySelector("[role=log]");
  log?.scrollTo(0, log.scrollHeight);
}

function spoke() {
  draw();
  showLastWords();
  look();
}

takeTokenFromAddress();
let talkingTo = address().villager;
onAddress(() => {
  draw();
  showLastWords();
  if (talkingTo !== (talkingTo = address().villager)) main.querySelector("[name=said]")?.focus();
});
addEventListener("resize", draw);
addEventListener("hashchange", () => (takeTokenFromAddress(), look()));
setInterval(() => document.hidden || look(), LOOK_MS);
look().then(showLastWords);
