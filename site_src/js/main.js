// Bring the page's widgets to life. Python starts when the first of them nears the viewport.

import { mountConsole } from "./console.js";
import { Runtime } from "./python/runtime.js";
import { mountSearch } from "./search.js";
import { mountSnippets } from "./snippets.js";
import { embedded, linkInAddress } from "./state/address.js";
import { Entry } from "./state/entry.js";
import { mountCopying } from "./widget/copy.js";
import { showAlone } from "./widget/embed.js";
import { Widget } from "./widget/widget.js";

const ASTRAY = "This link names no figure on this page.";

function mountWidgets(roots) {
  const runtime = new Runtime("trimmed");
  const entry = new Entry();
  const link = linkInAddress();
  const astray = link && !roots.some(({ id }) => id === link.w);
  for (const root of roots) {
    try {
      const widget = new Widget(root, runtime, entry);
      if (astray) root.querySelector(".notice").textContent = ASTRAY;
      whenNear(root, () => widget.wake({ python: !navigator.connection?.saveData }));
    } catch (error) {
      reportError(error); // and the other widgets still start
    }
  }
}

function whenNear(element, act) {
  const notice = (entries, watcher) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    watcher.disconnect();
    act();
  };
  new IntersectionObserver(notice, { rootMargin: "600px" }).observe(element);
}

const all = (selector) => [...document.querySelectorAll(selector)];

const roots = embedded() ? showAlone(all("[data-widget]")) : all("[data-widget]");
mountSearch();
for (const result of all(".result")) mountCopying(result);
if (!("unable" in document.documentElement.dataset)) {
  all("[data-console]").forEach(mountConsole);
  mountSnippets();
  if (roots.length) mountWidgets(roots);
}
delete document.documentElement.dataset.resuming;
