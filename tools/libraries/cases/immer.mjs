import { applyPatches, current, enableMapSet, enablePatches, immerable, produce, produceWithPatches } from "immer";

enableMapSet();
enablePatches();

class Point {
  [immerable] = true;
  x = 1;
}
const base = { todos: [{ title: "a", done: false }, { title: "b", done: false }], users: new Map([["k", { seen: new Set([1]) }]]), point: new Point(), kept: {} };
const [next, patches, inverse] = produceWithPatches(base, draft => {
  draft.todos[1].done = true;
  draft.todos.unshift({ title: "c" });
  draft.todos.sort((a, b) => b.title.localeCompare(a.title));
  draft.users.get("k").seen.add(2);
  draft.point.x++;
  delete draft.todos[0].title;
  console.log(current(draft.todos));
});
console.dir({ next, patches, inverse }, { depth: null });
console.log(next.kept === base.kept, Object.isFrozen(next.todos), produce(base, () => {}) === base);
console.dir(applyPatches(next, inverse), { depth: null });

let escaped;
produce(base, draft => void (escaped = draft));
try {
  escaped.todos;
} catch (error) {
  console.log(error.name);
}
