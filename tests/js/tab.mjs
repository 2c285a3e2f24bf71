// As much of a browser's tab as the site's scripts need: a history, storage, a clock and workers.
// The scripts are the real ones, but for those that `screen.mjs` stands in for.

import { registerHooks } from "node:module";

const DRAWING = /\/gestures\/|\/(display|frame|copy)\.js$/;
const SCREEN = new URL("screen.mjs", import.meta.url).href;
registerHooks({ resolve: (name, from, next) => next(DRAWING.test(name) ? SCREEN : name, from) });

export const script = (name) => import(`../../site_src/js/${name}.js`);
const { Runtime } = await script("python/runtime");
const { linkTo } = await script("state/address");
const { Entry } = await script("state/entry");
const { Widget } = await script("widget/widget");

export const HOME = "https://example.org/";
const ANSWER_MS = 20;

// A widget as its page has it: `start` is its data-start, and `types` says what each field is.
class Figure {
  drawn = [];
  #listeners = [];

  constructor({ id, start, types, recording, example = {} }) {
    this.id = id;
    this.shown = example;
    this.dataset = { widget: id, links: "1", start: JSON.stringify(start) };
    this.dataset.recording = recording && id;
    const field = ([name, value]) => [name, { name, value, type: types[name] }];
    this.fields = Object.fromEntries(Object.entries(start.values).map(field));
    this.elements = { namedItem: (name) => this.fields[name] };
  }

  // It is its own form, too.
  querySelector = () => this;
  querySelectorAll = () => [];
  scrollIntoView() {}

  addEventListener(type, listener) {
    this.#listeners.push([type, listener]);
  }

  #fire(type, target) {
    for (const [heard, listener] of this.#listeners) if (heard === type) listener({ target });
  }

  enter(name, value) {
    this.#fire("input", Object.assign(this.fields[name], { value }));
  }

  press(action) {
    const button = { dataset: { do: action }, matches: () => false, focus() {} };
    this.#fire("click", { closest: (selector) => (selector === "[data-retry]" ? null : button) });
  }

  copyLink() {
    return linkTo(this, this.copy()).href;
  }
}

export class Tab {
  entries = [];
  at = -1;
  now = 0;
  storage = new Map();
  writes = []; // the time of each call to replaceState
  refusesWrites = false;

  // `python` gives the reply to a request, or undefined if it would never end.
  constructor(figures, python) {
    Object.assign(this, { figures, python });
    const tab = this;
    const getters = {
      location: () => new URL(this.entry.url),
      document: () => ({ documentElement: { dataset: this.page.embedded ? { embed: "" } : {} } }),
      history: () => ({
        state: structuredClone(this.entry.state),
        replaceState: (state, _, url) => this.#replace(state, url),
      }),
      sessionStorage: () => ({
        getItem: (key) => this.storage.get(key) ?? null,
        setItem: (key, text) => this.storage.set(key, text),
        removeItem: (key) => this.storage.delete(key),
      }),
      navigator: () => ({ locks: { request: (_, freed) => (this.worker.die = freed) } }),
      performance: () => ({ now: () => this.now }),
      addEventListener: () => (type, listener) => this.page.listeners.push([type, listener]),
      setTimeout: () => (act, ms) => {
        const timer = { act, due: this.now + ms };
        this.page.timers.add(timer);
        return timer;
      },
      clearTimeout: () => (timer) => this.page.timers.delete(timer),
      fetch: () => async (url) => ({
        text: async () => "",
        json: async () => this.figures.find(({ id }) => `${url}`.endsWith(id)).recording,
      }),
      Worker: () =>
        class {
          constructor() {
            tab.page.workers.push(this);
          }
          postMessage(message) {
            tab.#work(this, message);
          }
          terminate() {
            this.terminated = true;
          }
        },
    };
    for (const [name, get] of Object.entries(getters)) {
      Object.defineProperty(globalThis, name, { get, configurable: true });
    }
  }

  get entry() {
    return this.entries[this.at];
  }

  get page() {
    return this.entry.page;
  }

  get worker() {
    return this.page.workers.at(-1);
  }

  figure(id) {
    return this.page.figures.find((figure) => figure.id === id);
  }

  open(address = "") {
    this.#leave();
    this.#push(new URL(address, HOME).href, {});
    return this.#load();
  }

  // Chrome chooses the address first, and drops the state if the page then changes it.
  reload() {
    const { url } = this.entry;
    this.#leave();
    if (this.entry.url !== url) Object.assign(this.entry, { url, state: null });
    return this.#load();
  }

  toAnchor(hash) {
    this.#push(new URL(hash, this.entry.url).href, this.page);
    this.#fire("popstate");
    return this.wait(0);
  }

  // Back or Forward. A page that was left is either `cached` whole, or loaded again.
  go(by, { cached = false } = {}) {
    const elsewhere = this.entries[this.at + by].page !== this.page;
    if (elsewhere) this.#leave();
    this.at += by;
    if (elsewhere && !cached) return this.#load();
    if (this.page.entry !== this.entry) this.#fire("popstate");
    if (elsewhere) this.#fire("pageshow", { persisted: true });
    this.page.entry = this.entry;
    return this.wait(0);
  }

  pythonArrives() {
    if (!this.page.pythonArrived) this.worker?.onmessage({ data: { ready: "lock" } });
    this.page.pythonArrived = true;
    return this.wait(0);
  }

  async wait(ms) {
    const end = this.now + ms;
    for (;;) {
      await new Promise(setImmediate);
      const [timer] = [...this.page.timers].sort((one, other) => one.due - other.due);
      if (!timer || timer.due > end) break;
      this.now = Math.max(this.now, timer.due);
      this.page.timers.delete(timer);
      timer.act();
    }
    this.now = end;
  }

  #push(url, page) {
    this.entries.splice(++this.at, Infinity, { url, state: null, page });
    page.entry = this.entry;
  }

  #leave() {
    if (this.entry) this.#fire("beforeunload");
  }

  // The entries that anchors made share their page, before it is loaded again and after.
  #load() {
    const page = Object.assign(this.page, { listeners: [], timers: new Set(), workers: [] });
    page.entry = this.entry;
    page.pythonArrived = false;
    page.embedded = this.entry.url.includes("embed=1");
    page.runtime = new Runtime("trimmed");
    page.figures = this.figures.map((figure) => new Figure(figure));
    const entry = new Entry();
    for (const figure of page.figures) new Widget(figure, page.runtime, entry);
    return this.wait(0);
  }

  #fire(type, event) {
    for (const [heard, listener] of this.page.listeners) if (heard === type) listener(event);
  }

  #replace(state, url) {
    if (this.refusesWrites) throw new Error("SecurityError");
    this.writes.push(this.now);
    this.entry.state = structuredClone(state);
    this.entry.url = new URL(url, this.entry.url).href;
  }

  #work(worker, { library, id, text }) {
    const post = (data) => setTimeout(() => worker.onmessage({ data }), ANSWER_MS);
    if (library) {
      if (this.page.pythonArrived) post({ ready: "lock" });
      return;
    }
    const reply = this.python(JSON.parse(text));
    if (reply !== undefined) post({ id, text: reply && JSON.stringify(reply) });
  }
}
