// One figure alone, for a slide or another site's frame. early.html has hidden the page by now.

import { embedded, linkInAddress, markEmbedded } from "../state/address.js";

const AROUND_PX = 280; // the title, the legend and the credit, and room for an answer to grow
const FITTING = `<script>
// Optional: keeps each frame as tall as its figure.
addEventListener("message", ({ source, data }) => {
  for (const frame of document.querySelectorAll("iframe.handsort"))
    if (frame.contentWindow === source && data.height) frame.height = data.height;
});
</script>`;

// Returns the widgets that stay on show. A link that names none gets the whole page.
export function showAlone(roots) {
  const root = roots.find(({ id }) => id === linkInAddress()?.w);
  if (!root) delete document.documentElement.dataset.embed;
  if (!embedded()) return roots;
  const title = root.getAttribute("aria-label");
  const back = new URL(`#${root.id}`, location.href);
  back.searchParams.delete("embed");
  const main = make(
    "main",
    { className: "md-typeset alone" },
    make("h1", {}, title),
    withCaption(root),
    root.querySelector(".when-alone"),
    make("p", { className: "credit" }, "From ", make("a", { href: back }, document.title)),
  );
  document.title = `${title} - handsort`;
  document.head.append(make("base", { target: "_blank" }));
  document.body.append(main);
  if (parent === window) root.querySelector("[data-open-alone]").remove();
  else reportHeight(main);
  return [root];
}

export function aloneLink(link) {
  const alone = new URL(link);
  markEmbedded(alone);
  return alone;
}

// The HTML that another site needs. Without its script, a figure that outgrows the frame scrolls.
export function frameFor(root, link) {
  const frame = make("iframe", {
    src: aloneLink(link),
    title: root.getAttribute("aria-label"),
    className: "handsort",
    height: heightWhenShut(withCaption(root)) + AROUND_PX,
    style: "width: 100%; max-width: 44em; border: 0",
  });
  frame.setAttribute("allow", "clipboard-write");
  return `${frame.outerHTML}\n${FITTING}`;
}

function reportHeight(main) {
  const report = () => parent.postMessage({ height: main.offsetHeight + 1 }, "*");
  new ResizeObserver(report).observe(main);
}

function withCaption(root) {
  return root.closest("figure") ?? root;
}

function heightWhenShut(figure) {
  const opened = figure.querySelectorAll("details[open] > :not(summary), .widget > .copied");
  return [...opened].reduce((height, part) => height - part.offsetHeight, figure.offsetHeight);
}

function make(name, properties, ...children) {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}
