// The worker's keeper: no request is lost, and nothing spins for ever.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab } from "./tab.mjs";

// This Python echoes its request, but never ends on "endless".
async function started() {
  const tab = new Tab([], (request) => (request === "endless" ? undefined : request));
  await tab.open();
  const { runtime } = tab.page;
  const replies = [];
  const ask = (request, pace = "quick") =>
    runtime.ask("widget", JSON.stringify(request), (text) => replies.push(JSON.parse(text)), pace);
  return { tab, runtime, ask, replies };
}

test("Python starts at the first request, and answers in order all that are not dropped", async () => {
  const { tab, runtime, ask, replies } = await started();
  assert.equal(runtime.state, "idle");
  ask("first");
  runtime.drop(ask("unwanted"));
  ask("last");
  assert.equal(runtime.state, "loading");
  await tab.pythonArrives();
  await tab.wait(100);
  assert.deepEqual(replies, ["first", "last"]);
});

const FAILURES = {
  "the server answered 404": (tab) =>
    tab.worker.onmessage({ data: { failure: "the server answered 404" } }),
  "the download stalled": async (tab, runtime) => {
    await tab.wait(15_000);
    tab.worker.onmessage({ data: { progress: 0.5 } });
    await tab.wait(15_000);
    assert.deepEqual([runtime.state, runtime.percent], ["loading", 50]);
    await tab.wait(6000);
  },
  "it took too long to start": async (tab, runtime) => {
    tab.worker.onmessage({ data: { progress: 1 } });
    await tab.wait(119_000);
    assert.equal(runtime.state, "loading");
    await tab.wait(2000);
  },
  "it stopped unexpectedly": (tab) => tab.worker.onerror({ preventDefault() {} }),
};

for (const [cause, fail] of Object.entries(FAILURES)) {
  test(`when ${cause}, the request waits for a retry`, async () => {
    const { tab, runtime, ask, replies } = await started();
    ask("kept");
    await fail(tab, runtime);
    assert.equal(runtime.failure, `Python is not running: ${cause}.`);
    assert.ok(tab.worker.terminated);
    runtime.retry();
    await tab.pythonArrives();
    await tab.wait(100);
    assert.deepEqual([runtime.failure, replies], ["", ["kept"]]);
  });
}

const DEATHS = {
  "in silence": (worker) => worker.die(),
  "with an error": (worker) => worker.onerror({ preventDefault() {} }),
};

for (const [how, die] of Object.entries(DEATHS)) {
  test(`a worker that dies ${how} in a search is noticed, and a retry sends it again`, async () => {
    const { tab, runtime, ask, replies } = await started();
    ask("endless", "search");
    await tab.pythonArrives();
    die(tab.worker);
    assert.match(runtime.failure, /it stopped unexpectedly/);
    tab.python = () => "found";
    runtime.retry();
    await tab.wait(100);
    assert.deepEqual(replies, ["found"]);
  });
}

for (const dropped of [true, false]) {
  test(`typing does not wait for a search that is ${dropped ? "dropped" : "wanted"}`, async () => {
    const { tab, runtime, ask, replies } = await started();
    const search = ask("endless", "search");
    await tab.pythonArrives();
    if (dropped) runtime.drop(search);
    ask("typed");
    tab.python = (request) => request;
    await tab.wait(1000);
    assert.deepEqual(replies, dropped ? ["typed"] : ["typed", "endless"]);
    assert.equal(tab.page.workers.length, 2);
  });
}

test("a request that never ends gets null, and the others go on", async () => {
  const { tab, ask, replies } = await started();
  ask("endless");
  ask("next");
  await tab.pythonArrives();
  await tab.wait(31_000);
  assert.deepEqual(replies, [null, "next"]);
});
