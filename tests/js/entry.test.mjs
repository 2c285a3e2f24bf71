// The history entry at its edges: rate limits, long links, other builds and embedded figures.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HOME, Tab } from "./tab.mjs";
import { python, START, toy } from "./toy.mjs";

async function opened(address = "", answer = python) {
  const tab = new Tab([toy("one")], answer);
  await tab.open(address);
  return tab;
}

async function answered(tab) {
  await tab.pythonArrives();
  await tab.wait(1000);
  return tab.figure("one").shown;
}

const inAddress = (tab, name) => new URL(tab.entry.url).searchParams.get(name);

test("taps that wait for Python outlast reloads and Back, on the figure they were made on", async () => {
  const tab = await opened();
  const cards = ["7H", "8S", "9S", "10H"];
  for (const card of cards) {
    tab.figure("one").press(`add:${card}`);
    await tab.wait(300);
  }
  await tab.reload();
  await tab.reload();
  await tab.open("elsewhere/");
  await tab.go(-1);
  assert.equal(tab.figure("one").standIn, "2S 7H by any");
  assert.equal((await answered(tab)).values.hand, ["2S", ...cards].join(" "));
});

test("no reply is stored", async () => {
  const tab = await opened();
  tab.figure("one").enter("hand", "3S");
  const { figure } = await answered(tab);
  assert.ok(!JSON.stringify([tab.entry.state, ...tab.storage]).includes(figure));
});

test("a held key stays within the browsers' limit on writes, and loses nothing", async () => {
  const tab = await opened();
  await tab.pythonArrives();
  for (let count = 1; count <= 600; count++) {
    tab.figure("one").enter("hand", `${count}S`);
    await tab.wait(30);
  }
  for (const start of tab.writes) {
    assert.ok(tab.writes.filter((time) => start <= time && time < start + 10_000).length < 100);
  }
  tab.figure("one").enter("hand", "1H");
  await tab.reload();
  assert.equal((await answered(tab)).values.hand, "1H");
});

test("a write that the browser refuses is made later", async () => {
  const tab = await opened();
  tab.refusesWrites = true;
  tab.figure("one").enter("hand", "3S");
  await answered(tab);
  tab.refusesWrites = false;
  await tab.wait(1000);
  assert.equal(inAddress(tab, "hand"), "3S");
});

test("the address holds each edit at once, so a reload that loses the state loses no input", async () => {
  const tab = await opened();
  await tab.pythonArrives();
  tab.figure("one").enter("hand", "3S");
  tab.entry.state = null;
  await tab.reload();
  assert.equal((await answered(tab)).values.hand, "3S");
});

test("a state too long for an address leaves a plain one, and outlasts a reload", async () => {
  const [tab, hand] = [await opened(), "3S ".repeat(3000)];
  tab.figure("one").enter("hand", hand);
  await answered(tab);
  assert.equal(tab.entry.url, `${HOME}#one`);
  tab.storage.clear();
  await tab.reload();
  assert.equal((await answered(tab)).values.hand, hand);
});

test("another build's state is fitted to this build's fields", async () => {
  const { rule, ...older } = { ...START, gone: "1" };
  const tab = new Tab([toy("one", older)], python);
  await tab.open();
  tab.figure("one").enter("gone", "2");
  tab.figure("one").press("add:8S");
  tab.figures = [toy("one")];
  await tab.reload();
  assert.deepEqual((await answered(tab)).values, { ...START, hand: "2S 8S" });
});

test("an embedded figure stays embedded, and leaves its page's memory alone", async () => {
  const tab = await opened("?v=1&w=one&hand=3S&embed=1");
  tab.figure("one").enter("hand", "4S");
  await answered(tab);
  assert.deepEqual([inAddress(tab, "hand"), inAddress(tab, "embed")], ["4S", "1"]);
  assert.ok(!tab.entry.url.includes("#"));
  await tab.reload();
  assert.equal((await answered(tab)).values.hand, "4S");
  await tab.open();
  assert.equal((await answered(tab)).values.hand, START.hand);
});

test("a bad link stays in the address with its notice, and costs the reader nothing", async () => {
  const tab = await opened();
  tab.figure("one").enter("hand", "3S");
  await tab.open("?v=2&w=one&hand=4S");
  await answered(tab);
  await tab.reload();
  assert.equal((await answered(tab)).notice, "bad link");
  assert.equal(inAddress(tab, "v"), "2");
  await tab.open();
  assert.equal((await answered(tab)).values.hand, "3S");
});

test("a button that is pressed in vain does not cost a mended slip its game", async () => {
  const tab = await opened("?v=1&w=one&moves=mm");
  await answered(tab);
  tab.figure("one").enter("hand", "2Sx");
  await tab.wait(1000);
  tab.figure("one").press("move");
  await tab.wait(1000);
  tab.figure("one").enter("hand", "2S");
  assert.equal((await answered(tab)).values.moves, "mm");
});

test("fast typing draws only the newest answer", async () => {
  const tab = await opened();
  await tab.pythonArrives();
  for (let count = 1; count <= 40; count++) {
    tab.figure("one").enter("hand", `${count}H`);
    await tab.wait(5);
  }
  await tab.wait(1000);
  const hands = tab.figure("one").drawn.map(({ values }) => values.hand);
  assert.deepEqual(hands, ["40H"]);
});

test("a step that is taken during a long search is kept", async () => {
  const tab = await opened("", (asked) => ({ ...python(asked), unfinished: !asked.long_search }));
  await tab.pythonArrives();
  tab.figure("one").enter("hand", "3S");
  await tab.wait(380);
  assert.ok(tab.figure("one").shown.unfinished);
  tab.figure("one").enter("step", "2");
  const { unfinished, values } = await answered(tab);
  assert.deepEqual([unfinished, values.step], [false, "2"]);
});

test("an event that crashes Python is not sent again", async () => {
  const crashes = ({ events }) => events.some((event) => event.do === "crash");
  const tab = await opened("", (asked) => (crashes(asked) ? null : python(asked)));
  tab.figure("one").press("crash");
  assert.ok((await answered(tab)).problem.crashed);
  tab.figure("one").press("add:8S");
  assert.equal((await answered(tab)).values.hand, "2S 8S");
});
