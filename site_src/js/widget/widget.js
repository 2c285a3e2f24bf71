// One widget: logs the reader's input, has it answered, and draws only the newest answer.

import { mountBoard } from "../gestures/board.js";
import { mountHand } from "../gestures/hand.js";
import { mountPicker } from "../gestures/picker.js";
import { mountStepper } from "../gestures/stepper.js";
import { Answers } from "../python/answers.js";
import { seedFor } from "../python/recording.js";
import { embedded } from "../state/address.js";
import { Log } from "../state/log.js";
import { Controls } from "./controls.js";
import { mountCopying } from "./copy.js";
import { Display } from "./display.js";

// Typing must rest this long before a long search starts, or half a card is called a mistake.
const PAUSE_MS = 350;

export class Widget {
  #runtime;
  #entry;
  #answers;
  #controls;
  #display;
  #log;
  #painters;
  #markKeys;
  #pause = null;

  constructor(root, runtime, entry) {
    this.root = root;
    this.form = root.querySelector("form");
    this.figure = root.querySelector(".figure");
    this.#runtime = runtime;
    this.#entry = entry;
    this.#answers = new Answers(root, runtime);
    this.#controls = new Controls(root);
    this.#display = new Display(root, runtime);
    this.#log = new Log({ values: this.#controls.start });
    this.#painters = [mountStepper(this), mountHand(this)];
    this.#markKeys = mountPicker(this);
    mountBoard(this);
    mountCopying(root, () => this.shared);

    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("input", ({ target }) => this.set(target.name, target.value));
    // Safari leaves a clicked button without the focus, and so deaf to Escape.
    const focus = ({ target }) => target.closest("button")?.focus({ preventScroll: true });
    root.addEventListener("click", focus, { capture: true });
    root.addEventListener("click", ({ target }) => this.#click(target));

    const early = this.#controls.early();
    entry.open(this);
    this.#controls.show(this.values);
    for (const [name, value] of early) this.set(name, value);
  }

  get values() {
    return this.#log.latest;
  }

  // What a link carries.
  get shared() {
    return this.#controls.shared(this.#log);
  }

  // True while the figure may show other cards than a gesture would be applied to.
  get mismatched() {
    return this.#log.faulty || !this.#log.question.events.every(({ gesture }) => gesture);
  }

  // Loads the recorded answers and then Python, with this widget's code, before they are needed.
  async wake({ python }) {
    await this.#answers.fetchRecording(); // which the larger download would hold up
    if (python) this.#answers.askPython({ values: this.#controls.start, events: [] }, () => {});
  }

  follow(link) {
    const { start } = this.#controls;
    const asks = this.#controls.linked(link);
    this.resume({ values: start, events: [{ link, asks }], latest: asks ?? start });
    if (!location.hash && !embedded()) this.root.scrollIntoView();
  }

  async resume(saved) {
    this.#log = new Log(this.#controls.fitted(saved));
    this.#display.clear();
    await this.#ask();
    // Presses that still wait for Python are shown on the figure that they were made on.
    const { values, events } = this.#log.question;
    if (!events.length || !events.every((event) => event.do && !event.gesture)) return;
    this.#display.standIn(this.#answers.recording?.reply({ values, events: [] })?.figure);
    this.#markKeys(events);
  }

  set(name, value) {
    if (value === this.values[name]) return;
    const edit = { set: name, value, typed: this.#controls.typed(name) };
    // The figure holds every frame of a plan, so a step in it needs no new answer.
    const drawn = name === "step" && !this.#display.outdated;
    this.#add(drawn ? { ...edit, after: { ...this.values, step: value } } : edit);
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

  #add(event) {
    this.#log.add(event, this.#controls.kept);
    this.#entry.turnTo(this.root.id);
    this.#display.hideCopy();
    if (event.after) this.#publish([]);
    else this.#ask();
    this.#markKeys(this.#log.question.events);
  }

  async #ask() {
    clearTimeout(this.#pause);
    this.#publish([]);
    this.#display.expire();
    await this.#answers.ask(this.#log.question, (reply) => this.#hear(reply));
    this.#display.report();
  }

  #hear(answer) {
    // After a crash, the events go, or they would crash every later request.
    if (!answer) this.#log = new Log({ values: this.values });
    const reply = answer ?? { values: this.values, problem: { crashed: true }, idle: [] };
    const halfTyped = reply.problem && !this.#log.faulty && this.#log.events.at(-1)?.typed;
    this.#log.settle(reply);
    this.#publish(reply.idle);
    if (!halfTyped) return this.#draw(reply);
    this.#display.hold();
    this.#pause = setTimeout(() => this.#draw(reply), PAUSE_MS);
  }

  #draw(reply) {
    this.#display.draw(reply);
    if (!reply.problem) for (const paint of this.#painters) paint();
    this.#markKeys([]); // a key that was tapped in vain goes back up
    if (reply.unfinished) this.#pause = setTimeout(() => this.#searchLonger(), PAUSE_MS);
  }

  // The reader may step through the plan meanwhile, so the reply's values are not taken.
  #searchLonger() {
    const hear = (reply) => this.#hear(reply && { ...reply, values: this.values });
    this.#answers.ask({ ...this.#log.question, long_search: true }, hear);
  }

  // The fields and the history follow the log. `idle` lists the buttons that can do nothing.
  #publish(idle) {
    this.#controls.idle = idle;
    this.#controls.show(this.values);
    this.#entry.keep(this.root.id, this.#log);
  }
}
