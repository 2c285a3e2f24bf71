// The reader of a recording. tests/site/live/test_recording.py holds it to the real files.

import assert from "node:assert/strict";
import { test } from "node:test";
import { script, Tab } from "./tab.mjs";
import { START, toy } from "./toy.mjs";

const { Recording, seedFor } = await script("python/recording");
const recording = new Recording(toy("one").recording);
const reply = (...events) => recording.reply({ values: START, events });

test("a recorded tap is answered from any frame, and no other tap is", () => {
  assert.equal(reply({ do: "add:7H" }).figure, "2S 7H by any");
  assert.equal(reply({ set: "step", value: "3" }, { do: "add:7H" }).values.step, "0");
  assert.equal(reply({ do: "add:7H" }, { set: "step", value: "3" }).values.step, "3");
  assert.equal(reply({ do: "add:8H" }), null);
  assert.equal(reply({ do: "add:7H" }, { do: "add:7H" }), null);
});

test("a link is answered only if it asks for just a recorded state", () => {
  const asks = { ...START, hand: "2S 7H" };
  assert.deepEqual(reply({ link: {}, asks }).values, asks);
  assert.equal(reply({ link: {}, asks: null }), null);
  assert.equal(reply({ link: {}, asks: { ...asks, step: "-1" } }), null);
  assert.equal(reply({ link: { pending: '{"do":"clear"}' }, asks }), null);
});

test("a reader meets each recorded deal once, and then others", async () => {
  await new Tab([]).open();
  const seeds = Array.from({ length: 5 }, () => seedFor("deal", 4));
  assert.deepEqual(seeds.slice(0, 4).sort(), [0, 1, 2, 3]);
  assert.ok(seeds[4] >= 4);
});
