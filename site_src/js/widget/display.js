// What a widget shows: Python's answer and figure, or why there is none yet.

import { slide } from "../gestures/slide.js";
import { SITE } from "../state/address.js";
import { keepingFocus } from "./focus.js";

const STALE_MS = 200; // an answer quicker than this just replaces the last
const WAITING = {
  idle: "Working…",
  ready: "Working…",
  loading: `Waiting for Python… <span class="download" aria-hidden="true"><progress max="100"></progress> <span></span></span>`,
  failed: "No answer until Python runs.",
};
const CRASHED = "This figure met an error, which is our fault. Other input may still work.";

export class Display {
  outdated = false; // the reader has acted since the last drawing
  #unfinished = false;
  #staleTimer = null;
  #answer;
  #figure;

  constructor(root, runtime) {
    this.root = root;
    this.runtime = runtime;
    runtime.addEventListener("change", () => this.report());
    this.report();
  }

  #part(selector) {
    return this.root.querySelector(selector);
  }

  // The page was built with the example, which is not what this reader has asked for.
  clear() {
    const figure = this.#part(".figure");
    figure.style.minHeight = `${figure.offsetHeight}px`;
    figure.replaceChildren();
    this.#figure = null;
    for (const note of this.root.querySelectorAll(".field-note")) note.replaceChildren();
    this.root.dataset.citations = "null";
    this.root.dataset.stale = "";
    this.report();
  }

  // An earlier figure, if there is one, to show until the answer comes.
  standIn(figure) {
    if (figure) this.#redraw(figure);
  }

  expire() {
    this.outdated = true;
    this.#part(".notice").textContent = "";
    this.root.setAttribute("aria-busy", "true");
    this.#staleTimer ??= setTimeout(() => {
      this.root.dataset.stale = "";
      this.report();
    }, STALE_MS);
  }

  // Python has replied, so stop short of saying that it is still working.
  hold() {
    clearTimeout(this.#staleTimer);
    this.#staleTimer = null;
  }

  // What was copied is no longer what is on show.
  hideCopy() {
    this.#part(".copied").hidden = true;
  }

  draw(reply) {
    keepingFocus(this.root, () => this.#draw(reply));
  }

  #draw({ answer, figure, citations, notes, problem, unfinished, notice }) {
    const { root } = this;
    this.hold();
    this.outdated = false;
    this.#unfinished = unfinished;
    delete root.dataset.stale;
    root.removeAttribute("aria-busy");
    root.toggleAttribute("data-problem", Boolean(problem));
    root.dataset.citations = JSON.stringify(citations ?? null);
    if (notice) this.#part(".notice").textContent = notice;
    this.hideCopy();
    for (const place of root.querySelectorAll(".problem")) {
      const html = problem?.field === place.dataset.field ? problem.html : "";
      if (place.innerHTML !== html) place.innerHTML = html;
      const field = this.#part(`[name="${place.dataset.field}"]`);
      field.setAttribute("aria-invalid", String(Boolean(html)));
      if (html) field.closest("details")?.setAttribute("open", "");
    }
    for (const place of root.querySelectorAll(".field-note")) {
      const html = notes?.[place.dataset.field] ?? "";
      if (place.innerHTML !== html) place.innerHTML = html;
    }
    this.#announce(answer ?? `<p>${this.#excuse(problem)}</p>`);
    if (!problem && figure !== this.#figure) this.#redraw(figure);
    this.#part(".figure").style.minHeight = "";
    for (const link of root.querySelectorAll("a[data-page]")) {
      link.href = new URL(link.dataset.page, SITE);
    }
  }

  #excuse({ crashed }) {
    const shown = this.#part(".figure").textContent.trim();
    const kept = shown ? " The last figure is kept." : "";
    return (crashed ? CRASHED : "No answer until that is mended.") + kept;
  }

  report() {
    keepingFocus(this.root, () => this.#report());
  }

  #report() {
    const { state, failure, remedy, percent } = this.runtime;
    const [why, retry] = this.#part(".python").children;
    if (this.root.dataset.python !== state) this.root.dataset.python = state;
    if (why.textContent !== failure) [why.textContent, retry.textContent] = [failure, remedy];
    if (state === "failed") this.root.removeAttribute("aria-busy");
    if ("stale" in this.root.dataset || (this.#unfinished && state === "failed")) {
      this.#announce(`<p>${WAITING[state]}</p>`);
    }
    const [bar, words] = this.#part(".download")?.children ?? [];
    if (bar) [bar.value, words.textContent] = [percent, `${percent}%`];
  }

  // Setting the same words again would make a screen reader repeat them.
  #announce(html) {
    if (html !== this.#answer) this.#part("[role=status]").innerHTML = this.#answer = html;
  }

  #redraw(html) {
    const figure = this.#part(".figure");
    const folds = () => [...figure.querySelectorAll("details")];
    const open = folds().map((fold) => fold.open);
    slide(figure, () => (figure.innerHTML = this.#figure = html));
    for (const [index, fold] of folds().entries()) fold.open = open[index];
  }
}
