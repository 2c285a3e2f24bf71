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
let seeds = null;
export function seedFor(action, recorded) {
  const anySeed = Math.floor(Math.random() * 2 ** 53);
  seeds ??= recall("seeds") ?? { first: anySeed % 2 ** 30, used: {} };
  const used = seeds.used[action] ?? 0;
  if (used >= recorded) return anySeed;
  seeds.used[action] = used + 1;
  remember("seeds", seeds);
  return (seeds.first + used) % recorded;
}

// States, each with Python's reply and the changes that Python made there for each step.
export class Recording {
  constructor({ names, values, ways, replies, steps, pieces }) {
    Object.assign(this, { names, ways, replies, steps, pieces });
    this.places = new Map(values.map((texts, place) => [JSON.stringify(texts), place]));
  }

  // Python's reply to a question, if it is recorded.
  reply({ values, events }) {
    for (const event of events) {
      const changes = event.link ? this.#linked(event) : this.#changes(values, event);
      if (!changes) return null;
      values = { ...values, ...changes };
    }
    const { place, laterFrame } = this.#find(values);
    if (place === undefined) return null;
    const reply = { ...this.#replyAt(place), values };
    return laterFrame ? { ...reply, idle: [] } : reply;
  }

  // A reply holds all the frames of a plan, so the state at the first serves for the others.
  #find(values) {
    const at = (values) => this.places.get(JSON.stringify(this.names.map((name) => values[name])));
    const place = at(values);
    if (place !== undefined) return { place };
    return { place: at({ ...values, step: "0" }), laterFrame: true };
  }

  #replyAt(place) {
    return JSON.parse(this.replies[place].map((piece) => this.pieces[piece]).join(""));
  }

  // A link to a recorded answer gets the values that it `asks` for. Any other is Python's to check.
  #linked({ link, asks }) {
    if (!asks || link.pending) return null;
    const { place, laterFrame } = this.#find(asks);
    return laterFrame || this.#replyAt(place).problem ? null : asks;
  }

  #changes(values, { set, value, do: action, seed }) {
    if (set === "step" || (set && values[set] === value)) return { [set]: value };
    const { place, laterFrame } = this.#find(values);
    const taken = ([step]) => (action ? step === action : step[0] === set && step[1] === value);
    const [, outcomes = []] = this.ways[place]?.map((way) => this.steps[way]).find(taken) ?? [];
    const changes = outcomes[outcomes.length > 1 ? seed : 0];
    // Only an action that just goes to another frame depends on the frame that it starts from.
    const onlySteps = Object.keys(changes ?? {}).join() === "step";
    return laterFrame && onlySteps ? null : changes;
  }
}
