// The frame around every widget: it names the options chosen, holds the controls still, and
// keeps the answer and any remark in view.

// Returns a function to call whenever the fields change.
export function mountFrame({ root, form }) {
  holdStill(root, form);
  pinStage(root);
  placeRemarks(form);
  revealRemarks(form);
  const choices = form.querySelector(".choices");
  const fields = choices?.dataset.names
    .split(" ")
    .filter(Boolean)
    .map((name) => form.elements.namedItem(name));
  return () => {
    if (choices) choices.textContent = fields.map(choice).filter(Boolean).join(" · ");
  };
}

function choice({ selectedOptions, labels, value }) {
  if (selectedOptions) return selectedOptions[0]?.text;
  return value && `${labels[0].textContent}: ${value}`;
}

// When an answer or a message above the control in use changes height, scroll by as much.
function holdStill(root, form) {
  let control = null;
  let top = 0;
  const measure = () => control?.getBoundingClientRect().top;

  function hold({ target }) {
    control = form.contains(target) ? target : null;
    top = measure();
  }

  for (const type of ["pointerdown", "keydown", "input"]) addEventListener(type, hold, true);
  addEventListener("scroll", () => (top = measure()), { passive: true });
  new ResizeObserver(() => {
    if (control?.offsetParent && top > 0 && top < innerHeight) scrollBy(0, measure() - top);
    top = measure();
  }).observe(root);
}

// A remark on an option lies beneath its field, or beneath the fold while that is shut.
function placeRemarks(form) {
  const fold = form.querySelector(".options");
  fold?.addEventListener("toggle", () => {
    for (const field of fold.querySelectorAll("[name]")) {
      const remarks = document.getElementById(field.getAttribute("aria-describedby"));
      if (fold.open) field.closest(".field").after(remarks);
      else form.append(remarks);
    }
  });
}

// Scrolls to a new refusal, or a new note on the field in use, while the reader is at the form.
function revealRemarks(form) {
  let used = null;
  const notice = ({ target }) => (used = form.contains(target) ? target : null);
  for (const type of ["pointerdown", "keydown", "input"]) addEventListener(type, notice, true);
  for (const remark of form.querySelectorAll(".remarks p")) {
    const reveal = () => remark.scrollIntoView({ block: "nearest" });
    new MutationObserver(() => {
      if (!used || !remark.textContent) return;
      if (!remark.matches(".problem") && remark.dataset.field !== used.name) return;
      // After the next drawing, by when its fold is open and the stage is pinned.
      requestAnimationFrame(() => setTimeout(reveal));
    }).observe(remark, { childList: true });
  }
}

// While a fold of controls is open, the cards and the answer stay on screen, if they leave room.
function pinStage(root) {
  const MOST = 0.62; // of the screen's height
  const HEADER_PX = 56;
  const stage = root.querySelector(".stage");
  const box = (selector) => root.querySelector(selector)?.getBoundingClientRect();
  function fit() {
    // The picker's keys are used together, and so is any remark above them.
    const keys = box(".picker[open] .keypad");
    const top = box(".remarks p:not(:empty)")?.top ?? Infinity;
    const needed = keys ? keys.bottom - Math.min(top, keys.top) + HEADER_PX : 0;
    const room = Math.min(MOST * visualViewport.height, visualViewport.height - needed);
    const pinned = root.querySelector("form details[open]") && stage.offsetHeight < room;
    stage.classList.toggle("pinned", Boolean(pinned));
    root.style.setProperty("--covered", `${pinned ? stage.offsetHeight : 0}px`);
  }
  const resizing = new ResizeObserver(fit);
  for (const part of [stage, root.querySelector("form")]) resizing.observe(part);
  root.addEventListener("toggle", fit, true);
  visualViewport.addEventListener("resize", fit);
}
