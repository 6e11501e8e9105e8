// Play, pause, step and speed. In the past they replay history; live, they work the server's clock.

import { slide } from "../kit/address.js";

const FASTEST_REPLAY_SECONDS = 0.1;

export class Playback {
  #redraw;
  #now = null;
  #timer = null;
  #replaySeconds = 1;
  /** Why the server last refused an order. */
  fault = null;

  constructor(redraw) {
    this.#redraw = redraw;
  }

  keepUp(now) {
    this.#now = now;
    if (now.live) this.stop();
  }

  get playing() {
    const { live, head, pulse } = this.#now;
    return live ? pulse.clock.running || pulse.clock.until > head : this.#timer !== null;
  }

  get seconds() {
    return this.#now.live ? this.#now.pulse.clock.seconds : this.#replaySeconds;
  }

  set seconds(seconds) {
    if (this.#now.live) return void this.#order({ seconds });
    this.#replaySeconds = seconds;
    if (this.playing) this.#replay();
  }

  toggle() {
    if (this.#now.live) return this.#order({ running: !this.playing });
    if (this.playing) this.stop();
    else this.#replay();
    this.#redraw();
  }

  step(days) {
    if (this.#now.live && days > 0) return this.#order({ running: false, ticks: days });
    this.seek(this.#now.tick + days);
  }

  seek(tick) {
    this.stop();
    this.#show(Math.max(0, tick));
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = null;
  }

  #replay() {
    this.stop();
    const seconds = Math.max(this.#replaySeconds, FASTEST_REPLAY_SECONDS);
    this.#timer = setInterval(() => this.#show(this.#now.tick + 1), seconds * 1000);
  }

  #show(tick) {
    slide({ tick: tick < this.#now.head ? tick : null });
  }

  async #order(setting) {
    this.fault = await this.#now.post("clock", setting).then(() => null, (refusal) => refusal.message);
    this.#redraw();
  }
}
