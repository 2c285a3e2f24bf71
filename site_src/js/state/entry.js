// The one home of a reader's work: `history.state`, which outlives reload and Back. It holds the
// widgets' `logs`, and names the `newest` in use. The address and the tab's memory are written
// from it, and are read only in an entry that has no state.

import { embedded, linkInAddress, linkTo, markEmbedded } from "./address.js";
import { same } from "./log.js";
import { recall, remember } from "./memory.js";

const LONGEST = 6000; // hosts refuse an address of about 8 KB, and a reload would then fail
// Browsers refuse all writes for a while after 100 in ten seconds. These allow 90.
const [GAP_MS, BURST] = [200, 40];

const stored = () => (history.state?.logs ? history.state : null);

export class Entry {
  #link = stored() ? null : linkInAddress();
  #state = stored() ?? recall("work") ?? { logs: {} };
  #widgets = new Map();
  #hash = location.hash;
  #nextTurn = -Infinity;
  #timer = null;

  constructor() {
    if (this.#link) this.#state.newest = null; // a link stays in the address as it came
    addEventListener("popstate", () => this.#return());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#save());
    // A reload has chosen its address by now, and Chrome drops the state if that then changes.
    addEventListener("beforeunload", () => this.#timer && this.#write(location.href));
  }

  open(widget) {
    const { id } = widget.root;
    this.#widgets.set(id, widget);
    if (this.#link?.w === id) widget.follow(this.#link);
    else if (this.#state.logs[id]) widget.resume(this.#state.logs[id]);
  }

  // The reader has acted in this widget, so the address is now to be a link to it.
  turnTo(id) {
    [this.#state.newest, this.#hash] = [id, `#${id}`];
  }

  keep(id, log) {
    this.#state.logs[id] = log;
    this.#save();
  }

  #save() {
    if (this.#state.newest && !embedded()) remember("work", this.#state);
    clearTimeout(this.#timer);
    const written = this.#takeTurn() && this.#write(this.#address());
    this.#timer = written ? null : setTimeout(() => this.#save(), GAP_MS);
  }

  // A move within the page. What the entry lacks, as a new anchor's lacks all, is carried along.
  #return() {
    const left = this.#state;
    const { logs, newest } = stored() ?? left;
    this.#state = { logs: { ...left.logs, ...logs }, newest: newest ?? left.newest };
    this.#hash = location.hash;
    for (const [id, log] of Object.entries(logs)) {
      if (!same(log, left.logs[id])) this.#widgets.get(id)?.resume(log);
    }
    this.#save();
  }

  #address() {
    const widget = this.#widgets.get(this.#state.newest);
    if (!widget) return location.href;
    const link = Object.assign(linkTo(widget.root, widget.shared), { hash: this.#hash });
    if (embedded()) markEmbedded(link);
    if (link.href.length <= LONGEST) return link;
    return embedded() ? location.href : location.pathname + this.#hash;
  }

  #takeTurn() {
    const now = performance.now();
    if (this.#nextTurn > now) return false;
    this.#nextTurn = Math.max(this.#nextTurn, now - BURST * GAP_MS) + GAP_MS;
    return true;
  }

  #write(address) {
    try {
      history.replaceState(this.#state, "", address);
      return true;
    } catch {
      return false; // an older Safari is stricter still
    }
  }
}
