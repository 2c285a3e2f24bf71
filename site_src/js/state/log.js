// A widget's values at some moment, and what the reader has done since.
// An event is { set, value }, { do, seed } or { link }. Once answered, it holds the values `after`.

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Log {
  // `latest` is what the fields hold, and `faulty` whether the last answer was a refusal.
  constructor({ values, events = [], latest = values, faulty = false }) {
    Object.assign(this, { values, events, latest, faulty });
  }

  // The values that were last answered, and the events since: all that is needed for an answer.
  get question() {
    const last = this.events.findLastIndex(({ after }) => after);
    return { values: this.events[last]?.after ?? this.values, events: this.events.slice(last + 1) };
  }

  // Typing replaces the last edit of its field, so that a slip that is mended has changed nothing
  // but the `kept` fields.
  add(event, kept) {
    const earlier = event.typed ? this.events.findLastIndex(({ set }) => set === event.set) : -1;
    const later = this.events.slice(earlier + 1);
    const mending = this.faulty && later.every(({ set }) => set);
    if (earlier >= 0 && (mending || !later.length)) {
      for (const name of kept) this.values = { ...this.values, [name]: this.latest[name] };
      this.events.splice(earlier, Infinity, ...later.map(({ after, ...edit }) => edit));
    } else if (!this.faulty) Object.assign(this, this.question);
    this.events.push(event);
    if (event.set) this.latest = { ...this.latest, [event.set]: event.value };
  }

  settle({ values, problem }) {
    // A button that a slip made useless must not stand in the way of mending it.
    if (problem && this.events.at(-1)?.do && same(values, this.latest)) this.events.pop();
    if (this.events.length) this.events.at(-1).after = values;
    [this.latest, this.faulty] = [values, Boolean(problem)];
  }
}
