// Stands in for every module that draws or handles a pointer. It notes what would be on show.

export class Display {
  constructor(root) {
    this.root = root;
  }
  get outdated() {
    return !this.root.shown;
  }
  clear() {}
  expire() {
    this.root.shown = null;
  }
  standIn(figure) {
    this.root.standIn = figure;
  }
  draw(reply) {
    this.root.shown = reply;
    this.root.drawn.push(reply);
  }
  hold() {}
  hideCopy() {}
  report() {}
}

export function mountCopying(root, values) {
  root.copy = values;
}

const paintsNothing = () => () => {};

export {
  paintsNothing as mountBoard,
  paintsNothing as mountFrame,
  paintsNothing as mountHand,
  paintsNothing as mountPicker,
  paintsNothing as mountStepper,
};
