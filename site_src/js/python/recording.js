// The answers that the build recorded (see recording.py), which need no Python.

import { recall, remember } from "../state/memory.js";

const PATIENCE_MS = 10_000;

// Resolves to null if there is none to be had. Python then answers everything.
export async function fetchRecording(file) {
  if (!file) return null;
  try {
    const options = { signal: AbortSignal.timeout(PATIENCE_MS), priority: "high" };
    const response = await fetch(new URL(`../../${file}`, import.meta.url), options);
    return new Recording(await response.json());
  } catch {
    return null;
  }
}

// The seed for an action that may take a chance. The first `recorded` seeds have answers, and
// each reader meets them from a different one on, and none twice.
let luck = null;
export function seedFor(action, recorded) {
  luck ??= recall("luck") ?? { first: Math.floor(Math.random() * 2 ** 30), used: {} };
  const turn = luck.used[action] ?? 0;
  if (turn >= recorded) return Math.floor(Math.random() * 2 ** 53);
  luck.used[action] = turn + 1;
  remember("luck", luck);
  return (luck.first + turn) % recorded;
}

// States, each with Python's reply and the changes that Python made there for each step.
export class Recording {
  constructor({ names, values, ways, replies, steps, pieces }) {
    Object.assign(this, { names, ways, replies, steps, pieces });
    this.places = new Map(values.map((texts, place) => [JSON.stringify(texts), place]));
  }

  // Python's reply to a log, if it is recorded. `linked` gives the values that a link asks for.
  reply({ values, events }, linked) {
    for (const event of events) {
      const changes = event.link ? this.#sound(linked(event.link)) : this.#changes(values, event);
      if (!changes) return null;
      values = { ...values, ...changes };
    }
    const { place, turned } = this.#find(values);
    if (place === undefined) return null;
    return { ...this.#replyAt(place), values, ...(turned && { idle: [] }) };
  }

  // A reply holds all the frames of a plan, so the state at the first serves for the others.
  #find(values) {
    const at = (values) => this.places.get(JSON.stringify(this.names.map((name) => values[name])));
    const place = at(values);
    return place === undefined ? { place: at({ ...values, step: "0" }), turned: true } : { place };
  }

  #replyAt(place) {
    return JSON.parse(this.replies[place].map((piece) => this.pieces[piece]).join(""));
  }

  // Any other link is for Python to check.
  #sound(values) {
    const { place, turned } = this.#find(values ?? {});
    return turned || this.#replyAt(place).problem ? null : values;
  }

  #changes(values, { set, value, quiet, do: action, seed }) {
    if (quiet || (set && values[set] === value)) return { [set]: value };
    const { place, turned } = this.#find(values);
    const taken = ([step]) => (action ? step === action : step[0] === set && step[1] === value);
    const [, outcomes = []] = this.ways[place]?.map((way) => this.steps[way]).find(taken) ?? [];
    const changes = outcomes[outcomes.length > 1 ? seed : 0];
    // Only an action that just turns to another frame depends on the frame that it starts from.
    return turned && changes && Object.keys(changes).join() === "step" ? null : changes;
  }
}
