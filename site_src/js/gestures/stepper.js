// Turn the frames that Python drew. The step is kept in the field named "step".

import { slide } from "./slide.js";

export function mountStepper(widget) {
  const { figure } = widget;
  const frames = () => [...figure.querySelectorAll(".frame")];
  const clamp = (step) => Math.max(0, Math.min(step, frames().length - 1));
  const current = () => clamp(Number(widget.values.step));

  function paint() {
    const slider = figure.querySelector("[type=range]");
    if (!slider) return;
    const step = current();
    for (const [at, frame] of [...frames()].entries())
      frame.classList.toggle("current", at === step);
    slider.value = step;
    for (const button of figure.querySelectorAll("[data-turn]")) {
      const spent = clamp(step + Number(button.dataset.turn)) === step;
      button.setAttribute("aria-disabled", String(spent));
    }
  }

  function turn(step) {
    widget.set("step", String(clamp(step)));
    slide(figure, paint);
    const caption = figure.querySelector(".current .caption").textContent;
    figure.querySelector(".turns [aria-live]").textContent = caption;
  }

  figure.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-turn]");
    if (button) turn(current() + Number(button.dataset.turn));
  });
  figure.addEventListener("input", ({ target }) => turn(target.valueAsNumber));
  return paint;
}
