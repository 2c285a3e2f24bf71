// One widget's answers: from its recording if they are there, and otherwise from Python.

import { fetchRecording } from "./recording.js";

export class Answers {
  recording = null;
  #root;
  #runtime;
  #fetching = null;
  #request = null;

  constructor(root, runtime) {
    this.#root = root;
    this.#runtime = runtime;
  }

  // Once Python runs, a recording is not worth fetching or waiting for.
  async fetchRecording() {
    if (this.#runtime.state === "ready") return;
    this.#fetching ??= fetchRecording(this.#root.dataset.recording);
    this.recording = await this.#fetching;
  }

  // Only the newest question is answered. It holds the events of the one that it replaces.
  async ask(question, hear) {
    this.#runtime.drop(this.#request?.id);
    const request = {};
    this.#request = request;
    await this.fetchRecording();
    if (request !== this.#request) return;
    const recorded = question.long_search ? null : this.recording?.reply(question);
    if (recorded) hear(recorded);
    else request.id = this.askPython(question, hear);
  }

  // If Python crashes on the question, the reply is null.
  askPython(question, hear) {
    const text = JSON.stringify({ widget: this.#root.dataset.widget, ...question });
    const onReply = (reply) => {
      this.#root.dataset.live = "true";
      hear(JSON.parse(reply));
    };
    return this.#runtime.ask("widget", text, onReply, question.long_search ? "search" : "quick");
  }
}
