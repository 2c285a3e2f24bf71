// Seeded random visits to a page of two widgets. After every step the fields, the figure, a copied
// link and the address must hold all that was entered, as a plain model of the reader has it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab } from "./tab.mjs";
import { after, followed, isHand, python, START, toy } from "./toy.mjs";

const [VISITS, STEPS] = [300, 50];
const IDS = ["one", "two"];
const RESTED_MS = 1000;

// The model keeps only values. Each place in the history has the `work` that it was left with.
class Visit {
  tab = new Tab(
    IDS.map((id) => toy(id)),
    python,
  );
  places = [];
  remembered = null;
  #cards = 10;

  constructor(seed) {
    this.seed = seed;
  }

  pick(choices) {
    this.seed = (this.seed * 48271) % (2 ** 31 - 1);
    return choices[this.seed % choices.length];
  }

  newCard() {
    return `${this.#cards++}S`;
  }

  get place() {
    return this.places[this.tab.at];
  }

  values(id) {
    return this.place?.work[id]?.values ?? START;
  }

  // `typed` is true if the last thing done was typing, and `beforeSlip` is what a typo replaced.
  entered(id, values, more = {}) {
    this.arrive({ work: { ...this.place.work, [id]: { values, ...more } }, newest: id });
  }

  arrive(place) {
    this.places[this.tab.at] = place;
    if (place?.newest) this.remembered = place;
  }

  act(id, event, more) {
    const figure = this.tab.figure(id);
    if (event.do) figure.press(event.do);
    else figure.enter(event.set, event.value);
    this.place ?? this.arrive({ work: {} });
    this.entered(id, after(this.values(id), event), more);
  }

  async open(address, place) {
    await this.tab.open(address);
    this.places.length = this.tab.at;
    this.arrive(place);
  }

  // Within one page, a widget that was not yet used at the new place stays as it is.
  async go(by) {
    const { tab } = this;
    const target = tab.entries[tab.at + by];
    if (!target) return;
    const cached = this.pick([true, false]);
    const alive = target.page === tab.page || cached;
    const left = tab.entries.indexOf(target.page.entry);
    // A cached page may have been left at an entry that is gone.
    if (alive && left < 0) return;
    await tab.go(by, { cached });
    if (!alive) return this.arrive(this.place ?? this.remembered);
    const [before, here] = [this.places[left], this.place];
    this.arrive({
      work: { ...before?.work, ...here?.work },
      newest: here?.newest ?? before?.newest,
    });
  }
}

const STEP = {
  tap: (visit, id) => visit.act(id, { do: `add:${visit.pick(["7H", visit.newCard()])}` }),
  press: (visit, id) => visit.act(id, { do: visit.pick(["move", "move", "peek", "clear"]) }),
  type: (visit, id) => visit.act(id, { set: "hand", value: visit.newCard() }, { typed: true }),
  choose: (visit, id) => visit.act(id, { set: "rule", value: `rule ${visit.newCard()}` }),
  step: (visit, id) => visit.act(id, { set: "step", value: visit.newCard() }),
  mistype(visit, id) {
    const beforeSlip = visit.place?.work[id]?.beforeSlip ?? visit.values(id);
    visit.act(id, { set: "hand", value: `${visit.newCard()}x` }, { typed: true, beforeSlip });
  },
  mend(visit, id) {
    const beforeSlip = visit.place?.work[id]?.beforeSlip;
    if (!beforeSlip) return;
    visit.tab.figure(id).enter("hand", beforeSlip.hand);
    visit.entered(id, beforeSlip, { typed: true });
  },
  async reload(visit) {
    await visit.tab.reload();
    visit.arrive(visit.place ?? visit.remembered);
  },
  back: (visit) => visit.go(-1),
  forward: (visit) => visit.go(1),
  async anchor(visit) {
    const place = visit.place ?? { work: {} };
    await visit.tab.toAnchor(`#${visit.newCard()}`);
    visit.places.length = visit.tab.at;
    visit.arrive(place);
  },
  menu: (visit) => visit.open("", visit.remembered),
  link(visit, id) {
    const link = visit.tab.figure(id).copyLink();
    const values = { ...visit.values(id), seen: "" };
    return visit.open(link, { work: { ...visit.remembered?.work, [id]: { values } } });
  },
  python: (visit) => visit.tab.pythonArrives(),
};
const OFTEN = ["tap", "tap", "press", "back", "python"];

const opens = (link) => followed(Object.fromEntries(new URL(link).searchParams));

function check(visit, id, rested) {
  const { tab, place } = visit;
  const [figure, values] = [tab.figure(id), visit.values(id)];
  const shared = { ...values, seen: "" };
  assert.deepEqual(opens(figure.copyLink()), shared, "the copied link");
  if (rested && place?.newest === id) assert.deepEqual(opens(tab.entry.url), shared, "the address");
  if (place?.work[id]?.typed) assert.equal(figure.fields.hand.value, values.hand, "the typing");
  if (rested && tab.page.pythonArrived) assert.ok(figure.shown, "an answer");
  if (!figure.shown) return;

  const fields = Object.values(figure.fields).map(({ name, value }) => [name, value]);
  assert.deepEqual(Object.fromEntries(fields), values, "the fields");
  if (!isHand(values.hand)) assert.ok(figure.shown.problem, "the typo's cause");
  else assert.equal(figure.shown.figure, `${values.hand} by ${values.rule}`, "the figure");
}

test("nothing that a reader enters is lost", async () => {
  for (let seed = 1; seed <= VISITS; seed++) {
    const [visit, story] = [new Visit(seed), []];
    await visit.open("", null);
    for (let count = 0; count < STEPS; count++) {
      const name = visit.pick([...Object.keys(STEP), ...OFTEN]);
      const [id, pause] = [visit.pick(["one", ...IDS]), visit.pick([0, 0, 50, RESTED_MS])];
      story.push(`${name} ${id} (${pause} ms)`);
      await STEP[name](visit, id);
      await visit.tab.wait(pause);
      try {
        for (const each of IDS) check(visit, each, pause === RESTED_MS);
      } catch (cause) {
        throw new Error(`Visit ${seed}: ${story.join(", ")}`, { cause });
      }
    }
  }
});
