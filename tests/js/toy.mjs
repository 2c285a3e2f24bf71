// A small widget, with a stand-in for Python's side of it. It has one field of each kind.

export const START = { hand: "2S", rule: "any", moves: "", step: "0", seen: "" };

export const isHand = (text) => /^(\d+[SH]( |$))*$/.test(text);

// What one edit or action does. With a typo in the hand, only Clear works.
export function after(values, { set, value, do: action }) {
  const afresh = (changes) => ({ ...values, moves: "", step: "0", ...changes });
  if (set === "step") return { ...values, step: value };
  if (set) return value === values[set] ? values : afresh({ [set]: value });
  if (action === "clear") return afresh({ hand: "" });
  if (!isHand(values.hand)) return values;
  if (action === "move") return { ...values, moves: `${values.moves}m` };
  if (action === "peek") return { ...values, seen: "solution" };
  return afresh({ hand: `${values.hand} ${action.replace("add:", "")}`.trim() });
}

export function followed(link) {
  const fields = Object.keys(START).map((name) => [name, link[name] ?? START[name]]);
  const values = JSON.parse(`[${link.pending ?? ""}]`).reduce(after, Object.fromEntries(fields));
  return { ...values, seen: link.seen ?? "" };
}

export function python({ values, events }) {
  let notice = "";
  for (const event of events) {
    if (!event.link) values = after(values, event);
    else if (event.link.v === "1") values = followed(event.link);
    else notice = "bad link";
  }
  if (!isHand(values.hand)) return { values, notice, idle: [], problem: { field: "hand" } };
  return { values, notice, idle: [], figure: `${values.hand} by ${values.rule}` };
}

// As on the site, the first tap is recorded and the second must wait for Python.
const recorded = [START, after(START, { do: "add:7H" })];
const recording = {
  names: Object.keys(START),
  values: recorded.map(Object.values),
  replies: [[0], [1]],
  pieces: recorded.map((values) => JSON.stringify(python({ values, events: [] }))),
  ways: [[0], []],
  steps: [["add:7H", [{ hand: recorded[1].hand, moves: "", step: "0" }]]],
};

export const toy = (id, values = START) => ({
  id,
  start: { values, omitted: {}, idle: [], kept: ["seen"], private: ["seen"], seeds: 12 },
  types: { hand: "textarea", rule: "select-one" },
  example: python({ values, events: [] }),
  recording,
});
