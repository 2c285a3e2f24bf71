// Links to a widget's state.

export const SITE = new URL("../../../", import.meta.url);

export function linkTo(root, values) {
  const link = new URL(`#${root.id}`, location.href);
  link.search = new URLSearchParams({ v: root.dataset.links, w: root.id, ...values });
  return link;
}

export function linkInAddress() {
  const link = Object.fromEntries(new URLSearchParams(location.search));
  return "w" in link || "v" in link ? link : null;
}

export const embedded = () => "embed" in document.documentElement.dataset;

// Changes a link to show its figure alone. An anchor would scroll the other site to the frame.
export function markEmbedded(link) {
  link.searchParams.set("embed", "1");
  link.hash = "";
}
