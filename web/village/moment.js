// Where the page stands: a world, a branch and a tick. Views read and act through it.

import { get, send } from "../kit/api.js";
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

  /** Whether the reader has gone back to a day that can no longer be changed. */
  get isPast() {
    return !this.live && this.tick < this.head;
  }

  /** The latest day can gain events with no tick, and this changes when it does. */
  get revision() {
    return this.tick === this.head ? this.pulse.digest : null;
  }

  /** What stays the same about the branch if it is renamed. */
  get branchKey() {
    const { world, branch, branches } = this.pulse;
    return `${world} ${branches.find(({ name }) => name === branch)?.number}`;
  }

  get where() {
    return { world: this.address.world, branch: this.address.branch };
  }

  get(route, values) {
    return get(route, { ...this.where, at: this.tick, ...values });
  }

  post(route, body = {}, values = {}) {
    return this.send("POST", route, body, values);
  }

  /** It ends once the pulse shows what it did, so that a form stays busy until the page has caught up. */
  async send(method, route, body, values) {
    const answer = await send(method, route, { ...this.where, ...values }, body);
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

  /** For a change that the pulse does not show. */
  reload() {
    this.#page.reload();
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
