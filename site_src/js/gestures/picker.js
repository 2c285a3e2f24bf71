// The card picker. Python lists the cards that are taken, and the keys show them.
// Until it has answered a tap, the cards tapped so far stand in for the figure and the field.

const EDITS = /^(add:|remove$|clear$)/;

// Returns a function to call with the events that have no answer yet, whenever they change.
export function mountPicker(widget) {
  const { root, form, figure } = widget;
  const picker = form.querySelector(".picker");
  if (!picker) return () => {};
  const keys = new Map(
    [...picker.querySelectorAll("[data-key]")].map((key) => [key.dataset.key, key]),
  );
  const waiting = document.importNode(
    picker.querySelector("template").content.firstElementChild,
    true,
  );

  picker.addEventListener("toggle", () => {
    // Once the figure is pinned, which says how much of the screen is left.
    const show = () => picker.querySelector(".keypad").scrollIntoView({ block: "nearest" });
    if (picker.open) requestAnimationFrame(show);
  });

  // Done leads on to the plan, which a short screen has no room for beside the keys.
  picker.querySelector("[data-done]").addEventListener("click", () => {
    picker.open = false;
    const next = figure.querySelector('[data-turn="1"]') ?? picker.querySelector("summary");
    next.focus({ preventScroll: true });
    const header = parseFloat(getComputedStyle(root).scrollMarginTop);
    if (root.getBoundingClientRect().top < header) root.scrollIntoView();
  });

  function press(cards, { do: action }) {
    if (action === "clear") return [];
    if (action === "remove") return cards.slice(0, -1);
    const card = action.slice("add:".length);
    const key = keys.get(card);
    const most = JSON.parse(key.dataset.most ?? "{}")[widget.values.deck] ?? 1;
    const full = key.hasAttribute("aria-pressed") && copies(cards, card) >= most;
    return full ? cards.filter((held) => held !== card) : [...cards, card];
  }

  function showTapped(cards) {
    const hand = waiting.querySelector(".hand");
    hand.replaceChildren(
      ...cards.map((card) => {
        const slot = Object.assign(document.createElement("span"), { className: "slot" });
        slot.append(keys.get(card)?.querySelector(".card").cloneNode(true) ?? card);
        return slot;
      }),
    );
    hand.style.setProperty("--row", Math.min(cards.length, 13));
    waiting.style.minHeight = `${figure.offsetHeight || waiting.offsetHeight}px`;
    figure.before(waiting);
  }

  return (events) => {
    // What a deal or some typing left is not known yet, so the taps are counted from there.
    const unknown = events.findLastIndex(
      (event) => event.typed || event.link || (event.do && !EDITS.test(event.do)),
    );
    const taken = figure.querySelector("[data-taken]")?.dataset.taken.split(" ").filter(Boolean);
    const taps = events.slice(unknown + 1).filter((event) => event.do);
    const cards = taps.reduce(press, (unknown < 0 && taken) || []);
    for (const [card, key] of keys) {
      if (!key.hasAttribute("aria-pressed")) continue;
      key.setAttribute("aria-pressed", String(cards.includes(card)));
      key.dataset.copies = copies(cards, card) > 1 ? copies(cards, card) : "";
    }
    if (!taps.length || root.hasAttribute("data-problem")) return waiting.remove();
    showTapped(cards);
    // An edit replaces the hand, so the field must hold the taps too, or they would be lost.
    if (unknown < 0 && taken) {
      form.elements.hand.value = cards.map((card) => keys.get(card).dataset.text).join(" ");
    }
  };
}

function copies(cards, card) {
  return cards.filter((held) => held === card).length;
}
