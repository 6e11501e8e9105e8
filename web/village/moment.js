// Where the page stands: a world, a branch and a tick. Views read and act through it.

import { get, post } from "../kit/api.js";
import { clamp } from "../kit/parts.js";

export class Moment {
  constructor(address, pulse, timeline, redraw) {
    Object.assign(this, { address, pulse, timeline, redraw });
    const tick = Number.parseInt(address.tick);
    /** With no tick in the address, the page keeps up with the world. */
    this.live = Number.isNaN(tick);
    this.tick = this.live ? pulse.tick : clamp(tick, 0, pulse.tick);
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

  post(route, body, values) {
    return post(route, { ...this.where, ...values }, body);
  }

  /** An id begins with a letter and the tick on which it was made. */
  hasHappened(id) {
    return Boolean(id) && !(Number.parseInt(id.slice(1)) > this.tick);
  }
}
