// A widget's fields and buttons: what they hold, and which of them can do nothing.

import { mountFrame } from "./frame.js";

export class Controls {
  #nameChoices;
  #counts;
  #omitted;
  #version;

  constructor(root) {
    const { values, omitted, counts, idle, seeds, kept } = JSON.parse(root.dataset.start);
    Object.assign(this, { start: values, names: Object.keys(values), idle, seeds, kept });
    this.form = root.querySelector("form");
    this.#nameChoices = mountFrame({ root, form: this.form });
    this.#counts = counts;
    this.#omitted = omitted;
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

  // A link with the fields that it leaves out, where their defaults have changed since.
  completed(link) {
    return { ...this.#omitted, ...link };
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
