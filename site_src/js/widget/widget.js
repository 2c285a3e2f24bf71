// One widget: logs the reader's input, has it answered, and draws only the newest answer.

import { mountBoard } from "../gestures/board.js";
import { mountHand } from "../gestures/hand.js";
import { mountPicker } from "../gestures/picker.js";
import { mountStepper } from "../gestures/stepper.js";
import { fetchRecording, seedFor } from "../python/recording.js";
import { embedded } from "../state/address.js";
import { Bookmark } from "../state/bookmark.js";
import { Log } from "../state/log.js";
import { Controls } from "./controls.js";
import { mountCopying } from "./copy.js";
import { Display } from "./display.js";

// Typing must rest this long before a long search starts, or half a card is called a mistake.
const PAUSE_MS = 350;

export class Widget {
  #runtime;
  #fetching = null;
  #recording = null;
  #controls;
  #display;
  #log;
  #painters;
  #markKeys;
  #bookmark;
  #reply = null; // the newest
  #request = null;
  #pause = null;
  #touched = false;

  constructor(root, runtime) {
    this.root = root;
    this.form = root.querySelector("form");
    this.figure = root.querySelector(".figure");
    this.#runtime = runtime;
    this.#controls = new Controls(root);
    this.#bookmark = new Bookmark(root, this.#controls);
    this.#display = new Display(root, runtime);
    this.#log = new Log({ values: this.#controls.start });
    this.#painters = [mountStepper(this), mountHand(this)];
    this.#markKeys = mountPicker(this);
    mountBoard(this);
    mountCopying(root, () => this.#bookmark.shared(this.values));

    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("input", ({ target: { name, value } }) => {
      this.set(name, value, { keyed: this.#controls.typed(name) });
    });
    // Safari leaves a clicked button without the focus, and so deaf to Escape.
    const focus = ({ target }) => target.closest("button")?.focus({ preventScroll: true });
    root.addEventListener("click", focus, { capture: true });
    root.addEventListener("click", ({ target }) => this.#click(target));
    addEventListener("popstate", () => this.#return());
  }

  get values() {
    return this.#log.latest;
  }

  // True while the figure may show other cards than a gesture would be applied to.
  get mismatched() {
    const drawn = ({ quiet, gesture }) => quiet || gesture;
    return this.#log.faulty || !this.#log.unanswered.every(drawn);
  }

  // Starts from a link, or else from where the reader left off.
  open() {
    const early = this.#controls.early();
    const saved = this.#bookmark.resume();
    if (saved) this.#resume(saved);
    else if (this.#bookmark.link) this.#follow(this.#bookmark.link);
    this.#controls.show(this.values);
    for (const [name, value] of early) this.set(name, value);
  }

  // Loads the recorded answers and then Python, with this widget's code, before they are needed.
  async wake({ python }) {
    await this.#fetchRecording(); // which the larger download would hold up
    if (!python) return;
    const live = () => (this.root.dataset.live = "true");
    this.#askPython({ values: this.#controls.start, events: [] }, false, live);
  }

  // A quiet change, such as a step, needs no new answer. A keyed one may be half finished.
  set(name, value, { quiet = false, keyed = false } = {}) {
    if (value === this.values[name]) return;
    const typed = this.#controls.typed(name);
    this.#add({ set: name, value, quiet, keyed, typed }, { [name]: value });
  }

  // A gesture is an action made on the cards themselves.
  send({ do: action }, gesture = true) {
    const recorded = this.#runtime.state === "ready" ? 0 : this.#controls.seeds;
    this.#add({ do: action, seed: seedFor(action, recorded), gesture });
  }

  #click(target) {
    if (target.closest("[data-retry]")) this.#runtime.retry();
    const button = target.closest("[data-do]");
    if (!button || (button.matches("[aria-disabled=true]") && !this.#display.outdated)) return;
    const counted = this.#controls.counted(button.dataset.do, this.values);
    if (counted) this.set(...counted);
    else this.send({ do: button.dataset.do }, false);
  }

  #add(event, changes) {
    this.#touched = true;
    this.#log.add(event, changes, this.#controls.kept);
    this.#controls.idle = []; // until the next answer says
    this.#publish();
    this.#display.hideCopy();
    this.#markKeys(this.#log.unanswered);
    if (event.quiet) return;
    this.#display.say("");
    this.#answer();
  }

  #follow(link) {
    this.#log.add({ link: this.#controls.completed(link) }, this.#controls.linked(link));
    this.#display.clear();
    if (!location.hash && !embedded()) this.root.scrollIntoView();
    this.#answer();
  }

  // Back and Forward within the page. Each place in the history keeps the state that it was left in.
  #return() {
    const values = this.#bookmark.returnTo(this.values);
    if (!values) return;
    this.#resume({ log: { values } });
    this.#controls.show(values);
  }

  #resume({ log, reply }) {
    this.#log = new Log(log);
    this.#display.clear();
    if (!reply || !this.#log.unanswered.every(({ quiet }) => quiet)) return this.#answer();
    this.#reply = reply;
    this.#controls.idle = reply.idle;
    this.#draw();
  }

  // Once Python runs, a recording is not worth fetching or waiting for.
  async #fetchRecording() {
    if (this.#runtime.state === "ready") return;
    this.#fetching ??= fetchRecording(this.root.dataset.recording);
    this.#recording = await this.#fetching;
  }

  async #answer(patient = false) {
    clearTimeout(this.#pause);
    // The new request replays the same events, so nothing is lost with the old one.
    this.#runtime.drop(this.#request?.id);
    const request = {};
    this.#request = request;
    if (!patient) this.#display.expire();
    await this.#fetchRecording();
    if (request !== this.#request) return;
    const log = { values: this.#log.values, events: [...this.#log.events] };
    const hear = (reply) => this.#hear(log.events, reply);
    const recorded = !patient && this.#recording?.reply(log, (link) => this.#controls.linked(link));
    if (recorded) hear(recorded);
    else request.id = this.#askPython(log, patient, hear);
  }

  #askPython(log, patient, hear) {
    const text = JSON.stringify({ widget: this.root.dataset.widget, ...log, long_search: patient });
    const onReply = (reply) => {
      this.root.dataset.live = "true";
      hear(JSON.parse(reply));
    };
    const id = this.#runtime.ask("widget", text, onReply, patient ? "search" : "quick");
    this.#display.report();
    return id;
  }

  #hear(asked, reply) {
    // After a crash, the events go, or they would crash every later request.
    reply ??= { values: this.values, problem: { crashed: true }, idle: [] };
    if (reply.problem?.crashed) this.#log = new Log({ values: this.values });
    const halfTyped = reply.problem && !this.#log.faulty && asked.at(-1)?.keyed;
    this.#log.settle(asked, reply);
    this.#reply = reply;
    this.#controls.idle = reply.idle;
    if (reply.notice) this.#display.say(reply.notice);
    this.#publish();
    if (!halfTyped) return this.#draw();
    this.#display.hold();
    this.#pause = setTimeout(() => this.#draw(), PAUSE_MS);
  }

  #draw() {
    const { problem, unfinished } = this.#reply;
    this.#display.draw(this.#reply);
    if (!problem) for (const paint of this.#painters) paint();
    this.#markKeys([]); // a key that was tapped in vain goes back up
    if (unfinished) this.#pause = setTimeout(() => this.#answer(true), PAUSE_MS);
  }

  // The fields, the memory and the address bar all follow the log.
  #publish() {
    this.#controls.show(this.values);
    if (!this.#touched && this.#reply.notice) return; // a bad link costs the reader nothing
    this.#bookmark.keep(this.#log, this.#reply);
    if (this.#touched) this.#bookmark.show(this.values);
  }
}
