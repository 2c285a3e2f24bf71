// Runs one snippet at a time, and shows what it prints as it prints it.

export class Runner {
  #runtime;
  #output;
  #onFinish;
  #request = null;
  #printed = "";

  constructor(runtime, output, onFinish) {
    this.#runtime = runtime;
    this.#output = output;
    this.#onFinish = onFinish;
    runtime.addEventListener("change", () => this.#report());
  }

  get running() {
    return this.#request !== null;
  }

  run(code) {
    this.stop();
    this.#printed = "";
    if (this.#runtime.state === "failed") this.#runtime.retry();
    this.#output.setAttribute("aria-busy", "true"); // a screen reader waits for the whole output
    const hear = (text) => this.#hear(text);
    const print = (piece) => this.#print(piece);
    this.#request = this.#runtime.ask("snippet", code, hear, "endless", print);
    this.#report();
  }

  stop(why = "Stopped.") {
    if (!this.running) return;
    this.#runtime.drop(this.#request);
    const midLine = /[^\n]$/.test(this.#printed);
    this.#finish(this.#printed + (midLine ? "\n" : "") + why);
  }

  #hear(text) {
    if (text === null) this.stop("Python crashed.");
    else this.#finish(text || "(Nothing was printed.)");
  }

  #print(piece) {
    // One drawing a frame, however fast the snippet prints.
    if (this.#output.textContent === this.#printed || !this.#printed) {
      requestAnimationFrame(() => this.running && this.#show(this.#printed));
    }
    this.#printed += piece;
  }

  #report() {
    if (!this.running) return;
    const { state, failure, remedy, percent } = this.#runtime;
    if (state === "failed") this.stop(`${failure} Run to ${remedy.toLowerCase()}.`);
    else this.#show(state === "loading" ? `Loading Python… ${percent}%` : "Running…");
  }

  #finish(text) {
    this.#request = null;
    this.#show(text);
    this.#output.removeAttribute("aria-busy");
    this.#onFinish(text);
  }

  #show(text) {
    this.#output.textContent = text;
    this.#output.scrollTop = this.#output.scrollHeight; // the end says how the run went
  }
}
