// "Try it in Python". It runs only what is in the box, and only when the reader presses Run.

import { Runtime } from "./python/runtime.js";
import { Runner } from "./runner.js";
import { recall, remember } from "./state/memory.js";

export function mountConsole(root) {
  const [run, stop] = root.querySelectorAll("button");
  const [box, output] = [root.querySelector("textarea"), root.querySelector("[role=status]")];
  let last = { code: box.defaultValue, text: output.textContent }; // what ran, and what it printed

  function save() {
    remember("snippet", { code: box.value, text: box.value === last.code ? last.text : "" });
  }

  // A snippet may import anything, so this worker has the whole standard library.
  const runner = new Runner(new Runtime("whole"), output, (text) => {
    last.text = text;
    save();
    stop.setAttribute("aria-disabled", "true");
  });

  run.addEventListener("click", () => {
    runner.run(box.value);
    last = { code: box.value, text: "" };
    save();
    stop.setAttribute("aria-disabled", "false");
  });
  stop.addEventListener("click", () => runner.stop());
  box.addEventListener("input", () => {
    // The reader's own output stays, to be read while mending the code. The example's goes.
    if (last.code === box.defaultValue && !runner.running) output.textContent = "";
    save();
  });

  const saved = recall("snippet") ?? { code: box.value, text: "" };
  if (saved.code !== last.code) {
    last = saved;
    box.value = saved.code;
    output.textContent = saved.text;
  }
}
