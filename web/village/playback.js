// Play, pause, step and speed. In the past they replay history; live, they work the server's clock.
// An exported page is never live, and on its last day Play starts again from its first.

import { slide } from "../kit/address.js";
import { clamp } from "../kit/parts.js";
import { isTicking } from "./pulse.js";

const FASTEST_REPLAY_SECONDS = 0.1;

export class Playback {
  #now = null;
  #timer = null;
  #replaySeconds = 1;

  keepUp(now) {
    this.#now = now;
    if (now.live) this.stop();
  }

  get playing() {
    return this.#now.live ? isTicking(this.#now.pulse) : this.#timer !== null;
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
    const { exported, tick, first, head } = this.#now;
    if (this.playing) this.stop();
    else this.#replay();
    if (this.playing && exported && tick === head) this.#show(first);
    this.#now.redraw();
  }

  /** No run of steps leads from the past to live, where one more would add a day to the world. */
  step(days) {
    const { live, exported, tick, first, head } = this.#now;
    if (live && days > 0) return this.#order({ running: false, ticks: days });
    this.stop();
    if (tick + days <= head || exported) slide({ tick: clamp(tick + days, first, head) });
    else this.#now.announce(`Day ${head} is the last so far. Choose Live to add days to the world.`);
  }

  seek(tick) {
    this.stop();
    this.#show(Math.max(this.#now.first, tick));
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = null;
  }

  #replay() {
    this.stop();
    const seconds = Math.max(this.#replaySeconds, FASTEST_REPLAY_SECONDS);
    this.#timer = setInterval(() => this.#replayOn(), seconds * 1000);
  }

  /** It joins a world that is ticking. At one that is not, a late click on Pause would meet Play, and start it. */
  #replayOn() {
    const { tick, head, pulse } = this.#now;
    if (tick + 1 < head || isTicking(pulse)) this.#show(tick + 1);
    else this.step(1);
  }

  #show(tick) {
    slide({ tick: tick < this.#now.head ? tick : null });
  }

  async #order(setting) {
    this.#now.announce(null, await this.#now.order(setting));
  }
}
