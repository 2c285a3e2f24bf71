// The buttons under a block of code. The build has taken out its prompts and its output.

import { Runtime } from "./python/runtime.js";
import { Runner } from "./runner.js";

const COPIED_MS = 3000;

export function mountSnippets() {
  const runtime = new Runtime("whole"); // which starts at the first Run
  for (const snippet of document.querySelectorAll(".snippet")) {
    snippet.querySelector(".copy-code").addEventListener("click", () => copy(snippet));
    if (snippet.querySelector(".run")) mountRun(snippet, runtime);
  }
}

async function copy(snippet) {
  const said = snippet.querySelector("[aria-live]");
  try {
    await navigator.clipboard.writeText(snippet.dataset.code);
    said.textContent = "Copied";
    setTimeout(() => said.replaceChildren(), COPIED_MS);
  } catch {
    // Browsers lend the clipboard only to secure pages.
    const field = snippet.querySelector("textarea") ?? document.createElement("textarea");
    Object.assign(field, { value: snippet.dataset.code, readOnly: true, rows: 4 });
    field.setAttribute("aria-label", "The code");
    said.textContent = "Copy this:";
    snippet.append(field);
    field.select();
  }
}

function mountRun(snippet, runtime) {
  const [button, output] = [snippet.querySelector(".run"), snippet.querySelector("pre")];
  const runner = new Runner(runtime, output, () => (button.textContent = "Run"));
  button.addEventListener("click", () => {
    if (runner.running) return runner.stop();
    button.textContent = "Stop";
    runner.run(snippet.dataset.code);
    output.scrollIntoView({ block: "nearest" });
  });
}
