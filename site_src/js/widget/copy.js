// "Copy link", "Embed", "Open alone", and citations, which Python writes but for the addresses.

import { linkTo, SITE } from "../state/address.js";
import { aloneLink, frameFor } from "./embed.js";

export function mountCopying(root, values) {
  function link() {
    if (values) return linkTo(root, values());
    return new URL(`${location.pathname}#${root.dataset.anchor}`, location.href);
  }

  function textFor(form) {
    if (form === "link") return link().href;
    if (form === "frame") return frameFor(root, link());
    const citation = JSON.parse(root.dataset.citations)?.[form];
    const unsettled = root.matches("[data-problem], [data-stale], [aria-busy]");
    return citation && !unsettled ? withAddresses(citation, { link: link(), site: SITE }) : null;
  }

  root.addEventListener("click", ({ target }) => {
    if (target.matches("[data-open-alone]")) open(aloneLink(link()), "_blank", "noopener");
    if (target.matches("[data-copy]")) copy(textFor(target.dataset.copy), root);
  });
}

// Browsers lend the clipboard only to secure pages, so the text is shown as well.
function copy(text, root) {
  const box = root.querySelector(".copied");
  const [label, field] = box.children;
  box.hidden = false;
  field.hidden = !text;
  label.textContent = text ? "Copy this:" : "There is no answer to copy yet.";
  box.scrollIntoView({ block: "nearest" });
  if (!text) return;
  field.value = text;
  navigator.clipboard?.writeText(text).then(
    () => (label.textContent = "Copied:"),
    () => field.select(),
  );
}

// TeX reads % and # as its own within a footnote or a bibliography, unless they are escaped.
function withAddresses(citation, addresses) {
  return citation.replace(/<(tex-)?(link|site)>/g, (_, tex, name) => {
    const { href } = addresses[name];
    return tex ? href.replace(/[%#]/g, "\\$&") : href;
  });
}
