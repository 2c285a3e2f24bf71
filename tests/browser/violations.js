// Runs axe within part of a page, and lists the rules that are broken. The page loads axe first.

// Contrast takes most of axe's time, and is the same for texts that look alike in alike boxes.
// So it is measured on the first two of each look.
function markSamples(within) {
  const looks = new Map([[null, ""]]);
  function lookOf(element) {
    if (!looks.has(element)) {
      const { color, background, opacity, fontSize, fontWeight, fill } = getComputedStyle(element);
      const own = [element.getAttribute("class"), element.ariaDisabled, element.disabled];
      const drawn = [color, background, opacity, fontSize, fontWeight, fill];
      looks.set(element, [lookOf(element.parentElement), element.localName, own, drawn].join());
    }
    return looks.get(element);
  }
  const isWords = ({ nodeType, data }) => nodeType === Node.TEXT_NODE && /[\p{L}\d]/u.test(data);
  const met = new Map();
  for (const element of document.querySelectorAll(`:is(${within}) *`)) {
    let sample = element.matches("input, select, textarea");
    if ([...element.childNodes].some(isWords) && element.checkVisibility()) {
      const look = lookOf(element);
      met.set(look, (met.get(look) ?? 0) + 1);
      sample ||= met.get(look) <= 2;
    }
    element.toggleAttribute("data-contrast-sample", sample);
  }
}

window.violations = async (within) => {
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  markSamples(within);
  axe.configure({ rules: [{ id: "color-contrast", selector: "[data-contrast-sample]" }] });
  // Describing every element that passes would take far longer than the checks.
  const options = { preload: false, selectors: false, resultTypes: ["violations"] };
  const { violations } = await axe.run(within, options);
  return violations.map(({ id, nodes }) => [id, nodes.slice(0, 3).map(({ html }) => html)]);
};
