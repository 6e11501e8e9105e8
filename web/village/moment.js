// Where the page stands: a world, a branch and a tick. Views read and act through it.

import { get, post } from "../kit/api.js";
import { clamp } from "../kit/parts.js";

export class Moment {
  #page;

  constructor(address, pulse, timeline, page) {
    Object.assign(this, { address, pulse, timeline });
    this.#page = page;
    const tick = Number.parseInt(address.tick);
    /** With no tick in the address, the page keeps up with the world. */
    this.live = Number.isNaN(tick) && !this.exported;
    this.tick = Number.isNaN(tick) ? pulse.tick : clamp(tick, this.first, pulse.tick);
  }

  /** An exported page has no server, so it offers nothing that would change the world or question it. */
  get exported() {
    return Boolean(this.pulse.exported);
  }

  get first() {
    return this.pulse.first ?? 0;
  }

  get head() {
    return this.pulse.tick;
  }

  get where() {
    return { world: this.address.world, branch: this.address.branch };
  }

  get(route, values) {
    return get(route, { ...this.where, at: this.tick, ...values });
  }

  /** It ends once the pulse shows what it did, so that a form stays busy until the page has caught up. */
  async post(route, body, values) {
    const answer = await post(route, { ...this.where, ...values }, body);
    await this.#page.catchUp();
    return answer;
  }

  /** Sets this branch's clock, or the one that `where` names. Gives the refusal, if there is one. */
  order(setting, where) {
    return this.post("clock", setting, where).then(() => null, (refusal) => refusal);
  }

  redraw() {
    this.#page.redraw();
  }

  /** A notice, until the address changes or another is given. A lost server has its own, which goes when it is back. */
  announce(text, refusal) {
    this.#page.announce([text, refusal?.status && refusal.message].filter(Boolean).join(" "));
  }

  /** An id begins with a letter and the tick on which it was made. */
  hasHappened(id) {
    return Boolean(id) && !(Number.parseInt(id.slice(1)) > this.tick);
  }
}
