// Keeps up with a branch by asking for its pulse, and carries on by itself when a lost server is back.
// It holds no stream open: a browser allows six connections to a server over all its tabs, and a seventh waits for ever.

import { Refusal, get, goToPlayersPage } from "../kit/api.js";

const WAIT_MS = { ticking: 150, still: 400, lost: 1000, hidden: 2000 };
const PATIENCE_MS = 30_000;

export class Follower {
  #where;
  #onPulse;
  #onTrouble;
  #stopped = false;
  #timer = null;
  #looking = Promise.resolve();
  #heard = null;

  /** `onPulse` is told of each pulse that differs from the last, and of the first after any trouble. */
  constructor(where, onPulse, onTrouble) {
    this.#where = where;
    this.#onPulse = onPulse;
    this.#onTrouble = onTrouble;
    this.look();
  }

  /** Asks without waiting for its turn. Looks never overlap, so an old pulse cannot overtake a new one. */
  look() {
    this.#looking = this.#looking.then(() => this.#stopped || this.#ask()).catch(reportError);
    return this.#looking;
  }

  /** The same branch, under another name. */
  rename(branch) {
    this.#where = { ...this.#where, branch };
  }

  stop() {
    this.#stopped = true;
  }

  async #ask() {
    clearTimeout(this.#timer);
    const options = { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) };
    const answer = await get("pulse", this.#where, options).catch((refusal) => refusal);
    if (this.#stopped) return;
    if (isForPlayers(answer)) goToPlayersPage();
    else if (answer instanceof Refusal) this.#miss(answer);
    else this.#hear(answer);
  }

  #hear(pulse) {
    this.#lookAgain(isTicking(pulse) ? WAIT_MS.ticking : WAIT_MS.still);
    const heard = JSON.stringify(pulse);
    if (heard === this.#heard) return;
    this.#heard = heard;
    this.#onPulse(pulse);
  }

  #miss(refusal) {
    this.#lookAgain(WAIT_MS.lost);
    this.#heard = null;
    this.#onTrouble(refusal);
  }

  #lookAgain(wait) {
    this.#timer = setTimeout(() => this.look(), document.hidden ? WAIT_MS.hidden : wait);
  }
}

/** Their token gets a pulse of its own, or is refused if the address names a world or a branch. */
function isForPlayers(answer) {
  return answer.players === true || (answer.status === 403 && answer.message.startsWith("Players "));
}

export function isTicking({ clock, tick }) {
  return clock.running || clock.until > tick;
}
