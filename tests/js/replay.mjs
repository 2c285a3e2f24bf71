// What the site's scripts make of a built figure with its recording alone. JSON in, JSON out.

import { readFileSync } from "node:fs";
import { script, Tab } from "./tab.mjs";

const { Recording } = await script("python/recording");
const { figure, file, logs, taps } = JSON.parse(readFileSync(0, "utf8"));
const recording = JSON.parse(readFileSync(file, "utf8"));

// A tap is an action, or a menu and its choice. Each is made on a page that is opened anew.
const waiting = [];
for (const tap of taps) {
  const tab = new Tab([{ ...figure, recording }]);
  await tab.open();
  if (typeof tap === "string") tab.figure(figure.id).press(tap);
  else tab.figure(figure.id).enter(...tap);
  await tab.wait(0);
  if (!tab.figure(figure.id).shown) waiting.push(tap);
}

const reader = new Recording(recording);
const replies = logs.map((events) => reader.reply({ values: figure.start.values, events }));
console.log(JSON.stringify({ waiting, replies }));
