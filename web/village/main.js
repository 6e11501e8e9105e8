// Wires the page together: the address and the stream say what to show, and the chosen view shows it.

import { address, href, onAddress } from "../kit/address.js";
import { Refusal, takeTokenFromAddress } from "../kit/api.js";
import { h, oneAtATime, patch } from "../kit/dom.js";
import { tokenGate } from "../kit/forms.js";
import { masthead } from "./masthead.js";
import { Moment } from "./moment.js";
import { Playback } from "./playback.js";
import { scrubber } from "./scrubber.js";
import { follow } from "./stream.js";
import { viewNamed } from "./views/index.js";

const [header, main, footer] = ["masthead", "main", "scrubber"].map((id) => document.getElementById(id));
const playback = new Playback(draw);
let following = { branch: null, stop() {} };
let pulse = null;
let trouble = null;
let timeline = null;
let shown = null;

function moment() {
  return new Moment(address(), pulse, timeline, draw);
}

function onMoved() {
  const { world, branch } = address();
  const wanted = JSON.stringify([world, branch]);
  if (wanted !== following.branch) {
    following.stop();
    playback.stop();
    pulse = timeline = trouble = null;
    following = { branch: wanted, stop: follow({ world, branch }, onPulse, onTrouble) };
  }
  draw();
  loadView();
}

function onPulse(latest) {
  if (trouble && shown) shown.wanted = null;
  if (trouble) timeline = null;
  pulse = latest;
  trouble = null;
  draw();
  loadView();
  loadTimeline();
}

function onTrouble(refusal) {
  trouble = refusal;
  draw();
}

const loadTimeline = oneAtATime(async () => {
  if (!pulse || timeline?.tick >= pulse.tick) return;
  const asked = following;
  const loaded = await moment().get("timeline", { at: null }).catch(() => timeline);
  if (asked === following) timeline = loaded;
  draw();
});

const loadView = oneAtATime(async () => {
  if (!pulse) return;
  const now = moment();
  const view = viewNamed(now.address.view);
  const wanted = JSON.stringify([now.address, now.tick, view.dependsOn?.(now)]);
  if (wanted === shown?.wanted) return;
  const before = shown;
  try {
    shown = { wanted, view, now, data: await view.load(now) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === 0) return; // the stream says so, and loads again when the server is back
    shown = { wanted, view, now, refusal: error };
  }
  draw();
  if (before && before.view !== view) {
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
  }
  if (before?.now.address.id !== now.address.id) main.querySelector(".lit")?.scrollIntoView({ block: "nearest" });
});

function draw() {
  if (trouble?.status >= 400 && trouble.status < 500) {
    patch(header, masthead(null, null));
    patch(main, trouble.status === 401 ? tokenGate("It is the server's LETHE_TOKEN.") : refused(trouble, "?"));
    patch(footer);
    return;
  }
  const now = pulse && moment();
  patch(header, masthead(now, trouble));
  if (!now) return;
  playback.keepUp(now);
  patch(footer, scrubber(now, playback));
  if (!shown) return;
  const { view, data, refusal } = shown;
  // A view is drawn for the tick that it loaded, with the news of the clock and branches as they are now.
  if (shown.now.pulse.world === pulse.world && shown.now.pulse.branch === pulse.branch) {
    Object.assign(shown.now, { pulse, timeline });
  }
  const content = refusal ? refused(refusal, href({ view: null, id: null, other: null })) : view.render(data, shown.now);
  patch(main, h("div", { key: view.title, "data-view": view.title, "data-tick": shown.now.tick }, content));
  document.title = `${view.title} · ${pulse.name} · Lethe`;
}

function refused(refusal, back) {
  return h("section.card.gate",
    h("h1", "Nothing to show here"), h("p", refusal.message), h("a", { href: back }, "Back to the village"));
}

takeTokenFromAddress();
onAddress(onMoved);
addEventListener("resize", draw);
onMoved();
