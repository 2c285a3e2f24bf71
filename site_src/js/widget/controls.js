// A widget's fields and buttons: what they hold, and which of them can do nothing.

import { same } from "../state/log.js";
import { mountFrame } from "./frame.js";

const only = (names, values) =>
  Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name)));

export class Controls {
  #nameChoices;
  #counts;
  #omitted;
  #private;
  #version;

  constructor(root) {
    const start = JSON.parse(root.dataset.start);
    const { values, omitted, counts, idle, seeds, kept } = start;
    Object.assign(this, { start: values, names: Object.keys(values), idle, seeds, kept });
    this.form = root.querySelector("form");
    this.#nameChoices = mountFrame({ root, form: this.form });
    this.#counts = counts;
    this.#omitted = omitted;
    this.#private = start.private;
    this.#version = root.dataset.links;
  }

  #field(name) {
    return this.form.elements.namedItem(name);
  }

  typed(name) {
    return ["text", "textarea"].includes(this.#field(name).type);
  }

  // What the reader entered before the script arrived, as [name, value].
  early() {
    const entries = this.names.map((name) => [name, this.#field(name).value]);
    return entries.filter(([name, value]) => value !== this.start[name]);
  }

  // The values that a link asks for, which Python has yet to check. Null for another format.
  linked(link) {
    if (link.v !== this.#version) return null;
    const value = (name) => link[name] ?? this.#omitted[name] ?? this.start[name];
    return Object.fromEntries(this.names.map((name) => [name, value(name)]));
  }

  // What a link to this log carries: the fields, and as `pending` any events without an answer.
  shared(log) {
    const { link, asks } = log.events.at(-1) ?? {};
    // An older link lacks the newer fields, and is passed on as it came.
    if (link && same(asks, log.latest)) return only([...this.names, "pending"], link);

    const { values, events } = log.question;
    const followed = events.find((event) => event.link);
    const own = events.filter((event) => !event.link);
    const written = own.map((event) => JSON.stringify(event, ["set", "value", "do", "seed"]));
    const pending = [followed?.link.pending, ...written].filter(Boolean).join(",");
    const names = this.names.filter((name) => !this.#private.includes(name));
    const fields = only(names, followed?.asks ?? values);
    return pending ? { ...fields, pending } : fields;
  }

  // A saved log, fitted to these fields, since another build of the site may have saved it.
  fitted({ values, events, latest, faulty }) {
    const fit = (values) => only(this.names, { ...this.start, ...values });
    // A link is followed again, so that its notice shows again.
    const fitEvent = ({ after, ...event }) =>
      after && !event.link ? { ...event, after: fit(after) } : event;
    const known = events.filter(({ set }) => !set || this.names.includes(set));
    return { values: fit(values), events: known.map(fitEvent), latest: fit(latest), faulty };
  }

  // For "less:NAME" or "more:NAME", the field and its next text, which is the same at a limit.
  counted(action, values) {
    const [, way, name] = action.match(/^(less|more):(.*)/) ?? [];
    if (!way) return null;
    const [least, most, optional] = this.#counts[name];
    const text = values[name].trim();
    if (!/^\d*$/.test(text)) return [name, values[name]];
    const next = (text ? Number(text) : least - 1) + (way === "more" ? 1 : -1);
    if (way === "more" && next > most) return [name, values[name]];
    if (next < least && way === "less") return [name, optional ? "" : values[name]];
    return [name, String(Math.max(least, Math.min(next, most)))];
  }

  show(values) {
    for (const name of this.names) {
      const field = this.#field(name);
      if (field.value !== values[name]) field.value = values[name]; // or the caret would jump
    }
    for (const button of this.form.querySelectorAll(".button[data-do]")) {
      const action = button.dataset.do;
      const [name, next] = this.counted(action, values) ?? [];
      const idle = name ? next === values[name] : this.idle.includes(action);
      button.setAttribute("aria-disabled", String(idle));
    }
    this.#nameChoices();
  }
}
