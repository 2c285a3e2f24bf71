"""Finding text that cannot be read whole."""

# The shown text that reaches past the screen, or past the side of a box that hides its overflow.
CUT_OFF = r"""() => {
  document.querySelectorAll("article details").forEach((fold) => (fold.open = true));
  const walker = document.createTreeWalker(document.querySelector("article"), NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const found = new Set();
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (!data.trim() || !parent.checkVisibility()) continue;
    if (parent.closest(".unseen, .katex-mathml, .headerlink, pre > code")) continue;
    range.selectNode(walker.currentNode);
    range.setEnd(walker.currentNode, data.trimEnd().length);
    const text = range.getBoundingClientRect();
    for (let box = parent; box; box = box.parentElement) {
      if (box.parentElement && getComputedStyle(box).overflowX === "visible") continue;
      const { left, right } = box.getBoundingClientRect();
      if (text.width && (text.left < left - 1 || text.right > right + 1)) {
        found.add((box.parentElement ? box : parent).textContent.trim().slice(0, 60));
      }
    }
  }
  return [...found];
}"""


def cut_off(reader):
    """What is cut off once every fold is open."""
    return reader.page.evaluate(CUT_OFF)
