// Wires the page together: the address and the pulse say what to show, and the chosen view shows it.

import { address, entry, href, onAddress, slide } from "../kit/address.js";
import { Refusal, takeTokenFromAddress, whenReachable } from "../kit/api.js";
import { h, oneAtATime, patch } from "../kit/dom.js";
import { tokenGate } from "../kit/forms.js";
import { leavePlace, resumePlace } from "../kit/place.js";
import { masthead } from "./masthead.js";
import { Moment } from "./moment.js";
import { Playback } from "./playback.js";
import { Follower } from "./pulse.js";
import { scrubber } from "./scrubber.js";
import { viewNamed } from "./views/index.js";

const [header, main, footer] = ["masthead", "main", "scrubber"].map((id) => document.getElementById(id));
export const playback = new Playback();
let followed = null;
let follower = null;
let pulse = null;
let trouble = null;
let announcement = null;
let timeline = null;
let shown = null;

function moment() {
  return new Moment(address(), pulse, timeline, { redraw: draw, reload, announce, catchUp: () => follower.look() });
}

function reload() {
  if (shown) shown.wanted = null;
  loadView();
}

function announce(text) {
  announcement = text;
  draw();
}

function onMoved() {
  leavePlace();
  announcement = null;
  const { world, branch } = address();
  const wanted = JSON.stringify([world, branch]);
  if (wanted !== followed) {
    follower?.stop();
    playback.stop();
    pulse = timeline = trouble = null;
    followed = wanted;
    follower = new Follower({ world, branch }, onPulse, onTrouble);
  }
  draw();
  loadView();
}

function onPulse(latest) {
  if (trouble && shown) shown.wanted = null;
  if (trouble) timeline = null;
  const before = pulse;
  pulse = latest;
  trouble = null;
  followRenames(before);
  draw();
  loadView();
  loadTimeline();
}

/** A branch answers to its old name only until another takes that, so the address is given the new one. */
function followRenames(before) {
  const { world, branch, other } = address();
  const number = before?.branches.find(({ name }) => name === other)?.number;
  const names = { branch: branch && pulse.branch, other: pulse.branches.find((each) => each.number === number)?.name ?? other };
  if (names.branch === branch && names.other === other) return;
  followed = JSON.stringify([world, names.branch]);
  follower.rename(names.branch);
  slide(names);
}

function onTrouble(refusal) {
  trouble = refusal;
  draw();
}

const loadTimeline = oneAtATime(async () => {
  if (!pulse || (timeline && timeline.digest === pulse.digest)) return;
  const [asker, { tick, digest }] = [follower, pulse];
  const loaded = await moment().get("timeline", { at: tick }).catch((refusal) => {
    if (refusal.status === 0) whenReachable(loadTimeline);
  });
  if (loaded && asker === follower) timeline = { ...loaded, digest };
  draw();
});

const loadView = oneAtATime(async () => {
  if (!pulse) return;
  const now = moment();
  const view = viewNamed(now.address.view);
  const step = entry();
  const wanted = JSON.stringify([step, now.address, now.tick, now.revision, view.dependsOn?.(now)]);
  if (wanted === shown?.wanted) return;
  const loaded = { wanted, follower, view, now };
  try {
    loaded.data = await view.load(now);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === 0) return whenReachable(loadView);
    loaded.refusal = error;
  }
  if (step === entry()) show(loaded);
});

function show(loaded) {
  const before = shown;
  shown = loaded;
  draw();
  const anotherView = before && before.view !== shown.view;
  if (anotherView || (before && before.follower !== follower)) main.focus({ preventScroll: true });
  if (resumePlace()) return;
  if (anotherView) scrollTo(0, 0);
  if (before?.now.address.id !== shown.now.address.id) main.querySelector(".lit")?.scrollIntoView({ block: "nearest" });
}

function draw() {
  if (trouble?.status >= 400 && trouble.status < 500) return drawDeadEnd();
  const now = pulse && moment();
  if (now) playback.keepUp(now);
  patch(header, masthead(now));
  patch(footer, notices(), now && scrubber(now, playback));
  // Until another branch's view has loaded, the forms on the screen would still act on the last one.
  main.inert = shown && shown.follower !== follower;
  if (shown && !main.inert) drawView();
}

function drawView() {
  const { view, data, refusal, now } = shown;
  // A view is drawn for the tick that it loaded, with the news of the clock and branches as they are now.
  Object.assign(now, { pulse, timeline });
  const content = refusal ? refused(refusal, href({ view: null, id: null, other: null })) : view.render(data, now);
  patch(main, h("div", { key: view.title, "data-view": view.title, "data-tick": now.tick }, content));
  document.title = `${view.title} · ${pulse.name} · Lethe`;
}

function drawDeadEnd() {
  shown = null;
  main.inert = false;
  patch(header, masthead(null));
  patch(main, trouble.status === 401 ? tokenGate("It is the server's LETHE_TOKEN.") : refused(trouble, "?"));
  patch(footer);
}

/** They sit on the scrubber, which never scrolls out of sight. */
function notices() {
  const held = pulse?.clock.reason && `Paused. ${pulse.clock.reason}`;
  const texts = trouble ? [`${trouble.message} The page will carry on when it is back.`] : [held, announcement];
  return h("div", { role: "status" }, texts.filter(Boolean).map((text) => h("p.notice", text)));
}

function refused(refusal, back) {
  return h("section.card.gate",
    h("h1", "Nothing to show here"), h("p", refusal.message), h("a", { href: back }, "Back to the village"));
}

takeTokenFromAddress();
onAddress(onMoved);
addEventListener("resize", draw);
document.addEventListener("visibilitychange", () => document.hidden || follower.look());
onMoved();
